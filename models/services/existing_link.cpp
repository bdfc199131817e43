#include "models/services/existing_link.h"

#include "models/core/text.h"
#include "models/domain/links/link_json.h"
#include "models/domain/links/utm.h"
#include "models/services/capabilities.h"

namespace linkdesk::services {

QString departureOf(const links::Link &holder, const sheets::PlannedRow &row)
{
    const links::LinkSettings wanted = row.settings();
    if (links::utmOf(holder.settings.longUrl) != links::utmOf(wanted.longUrl))
        return Tr::tr("Already there, but with other UTM values than the row asks for: %1")
            .arg(holder.settings.longUrl);
    // Other makers' services respell an address.
    if (holder.settings.longUrl != wanted.longUrl && !holder.foreign)
        return Tr::tr("Already there, but it leads to %1").arg(holder.settings.longUrl);
    if ((wanted.clickLimit && holder.settings.clickLimit != wanted.clickLimit)
        || (!wanted.aliases.isEmpty() && holder.settings.aliases != wanted.aliases)
        || (!wanted.rules.isEmpty() && holder.settings.rules != wanted.rules)
        || (!wanted.variants.isEmpty() && holder.settings.variants != wanted.variants))
        return Tr::tr("Already there, but with other rules, variants, aliases or another click limit");
    if (wanted.expiresAt && !isSameEnd(holder.settings.expiresAt, wanted.expiresAt))
        return Tr::tr("Already there, but it ends at another time");
    return {};
}

bool stemsFrom(const links::Link &link, QList<links::Revision> history, const links::LinkDraft &draft)
{
    const auto plain = [](QJsonObject settings) {
        for (const QLatin1StringView name : {"campaign"_L1, "channel"_L1})
            settings.insert(name, nameKey(settings.value(name).toString()));
        // A row names no domain: that is chosen for the whole sheet, and is part of the key.
        settings.remove("domain"_L1);
        return settings;
    };
    if (link.codeKind != (draft.isPrivate ? links::CodeKind::Private : links::CodeKind::Generated))
        return false;
    const QJsonObject wanted = plain(toJson(draft.settings));
    QJsonObject settings = toJson(link.settings);
    std::ranges::sort(history, std::greater(), &links::Revision::version);
    for (const links::Revision &revision : std::as_const(history)) {
        if (plain(settings) == wanted)
            return true;
        for (const links::FieldChange &change : revision.changes) {
            if (settings.contains(change.field))
                settings.insert(change.field, change.from);
        }
    }
    return plain(settings) == wanted;
}

Result<QString> shortUrlIfPresent(const links::Link &link)
{
    if (link.state == links::LinkState::Deleted)
        return Error{Tr::tr("This was made before, as /%1, and then deleted. Restore that link.").arg(link.code)};
    return link.shortUrl;
}

} // namespace linkdesk::services
