#include "models/domain/links/missed_code.h"

#include "models/core/json.h"
#include "models/core/text.h"

namespace linkdesk::links {

QJsonObject toJson(const MissedCode &missed)
{
    return {{u"code"_s, missed.code}, {u"people"_s, missed.people}, {u"nearest"_s, orNull(missed.nearest)}};
}

std::optional<QList<MissedCode>> missedCodesFromJson(const QJsonObject &object)
{
    return itemsFromJson(object, [](const QJsonObject &item) {
        return MissedCode{item["code"_L1].toString(), item["people"_L1].toInteger(), item["nearest"_L1].toString()};
    });
}

} // namespace linkdesk::links
