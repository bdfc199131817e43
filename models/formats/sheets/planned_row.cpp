#include "models/formats/sheets/planned_row.h"

#include "models/domain/links/link_json.h"
#include "models/domain/links/utm.h"
#include "models/formats/sheets/row_identity.h"

namespace linkdesk::sheets {

using links::LinkSettings;

LinkSettings LinkUpdate::appliedTo(LinkSettings current) const
{
    const auto take = [&](Field field, auto member) {
        if (fields.contains(field))
            current.*member = settings.*member;
    };
    if (!taggedUrl.isEmpty() && !links::utmOf(current.longUrl).source.isEmpty())
        current.longUrl = taggedUrl;
    else
        take(Field::Destination, &LinkSettings::longUrl);
    take(Field::Title, &LinkSettings::title);
    take(Field::Campaign, &LinkSettings::campaign);
    take(Field::Channel, &LinkSettings::channel);
    take(Field::Tags, &LinkSettings::tags);
    take(Field::Starts, &LinkSettings::startsAt);
    take(Field::Ends, &LinkSettings::expiresAt);
    take(Field::Fallback, &LinkSettings::fallbackUrl);
    take(Field::FurtherAliases, &LinkSettings::aliases);
    take(Field::ClickLimit, &LinkSettings::clickLimit);
    take(Field::Rules, &LinkSettings::rules);
    take(Field::Variants, &LinkSettings::variants);
    forEachPlainField([&](Field column, const auto &field) { take(column, field.member); });
    return current;
}

QJsonObject PlannedRow::body() const
{
    if (const auto *link = std::get_if<links::Link>(&outcome))
        return toTransferJson(*link);
    return toJson(std::get<links::LinkDraft>(outcome));
}

QString PlannedRow::fingerprint() const
{
    QJsonObject lasting = body();
    lasting.remove(QLatin1StringView("clicksElsewhere"));
    return digestText(digestOf(lasting));
}

LinkSettings PlannedRow::settings() const
{
    if (const auto *link = std::get_if<links::Link>(&outcome))
        return link->settings;
    if (const auto *update = std::get_if<LinkUpdate>(&outcome))
        return update->settings;
    return error() != nullptr ? LinkSettings() : std::get<links::LinkDraft>(outcome).settings;
}

QString PlannedRow::code() const
{
    if (const auto *link = std::get_if<links::Link>(&outcome))
        return link->code;
    if (const auto *update = std::get_if<LinkUpdate>(&outcome))
        return update->code;
    return error() != nullptr ? QString() : std::get<links::LinkDraft>(outcome).customAlias.value_or(QString());
}

bool PlannedRow::leadsTo(const QString &url) const
{
    return url == address || url == settings().longUrl || (written && url == written->longUrl);
}

} // namespace linkdesk::sheets
