#include "models/domain/clicks/click_table.h"

#include "models/core/json.h"
#include "models/core/text.h"
#include "models/domain/clicks/stats_json.h"

namespace linkdesk::clicks {

QJsonObject toJson(const ClickTableRow &row)
{
    QJsonObject object = toJson(row.step);
    object.insert("code"_L1, orNull(row.code));
    object.insert("title"_L1, orNull(row.title));
    object.insert("campaign"_L1, orNull(row.campaign));
    object.insert("channel"_L1, orNull(row.channel));
    return object;
}

QJsonObject toJson(const ClickTablePage &page)
{
    return {{u"items"_s, toJsonArray(page.rows)}, {u"next"_s, orNull(page.next)}};
}

std::optional<ClickTablePage> clickTablePageFromJson(const QJsonObject &object)
{
    bool isSound = true;
    const auto rows = itemsFromJson(object, [&isSound](const QJsonObject &item) {
        const std::optional<SeriesPoint> step = seriesPointFromJson(item);
        isSound = isSound && step;
        return ClickTableRow{step.value_or(SeriesPoint()), item["code"_L1].toString(), item["title"_L1].toString(),
                             item["campaign"_L1].toString(), item["channel"_L1].toString()};
    });
    if (!rows || !isSound)
        return std::nullopt;
    return ClickTablePage{*rows, instantFromJson(object["next"_L1])};
}

} // namespace linkdesk::clicks
