#include "models/features/import/change_text.h"

#include "models/core/json.h"
#include "models/core/text.h"
#include "models/domain/links/link_fields.h"
#include "models/features/common/wording.h"
#include "models/features/links/history_wording.h"

namespace linkdesk::features {
namespace {

QString changedValueText(const QString &field, const QJsonValue &value, const QTimeZone &zone)
{
    if (value.isBool())
        return value.toBool() ? Tr::tr("yes") : Tr::tr("no");
    if (const auto instant = field.endsWith(u"At") ? parseRfc3339(value.toString()) : std::nullopt)
        return momentText(*instant, zone);
    const QString text = value.isArray() ? stringsFromJson(value).join(u", ") : value.toVariant().toString();
    return text.isEmpty() ? Tr::tr("none") : text;
}

} // namespace

QString changeText(const QList<links::FieldChange> &changes, const QTimeZone &zone)
{
    QStringList lines;
    const auto add = [&](QLatin1StringView name, const QString &label) {
        const auto change = std::ranges::find(changes, QString(name), &links::FieldChange::field);
        if (change != changes.end() && (name == "rules"_L1 || name == "variants"_L1))
            lines.append(changesText({*change}, zone));
        else if (change != changes.end())
            lines.append(u"%1: %2 → %3"_s.arg(label, changedValueText(name, change->from, zone),
                                              changedValueText(name, change->to, zone)));
    };
    links::forEachLinkField([&](const auto &field) { add(QLatin1StringView(field.name), Tr::tr(field.label)); });
    add("disabled"_L1, Tr::tr("Paused"));
    return lines.join(u'\n');
}

} // namespace linkdesk::features
