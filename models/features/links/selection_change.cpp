#include "models/features/links/selection_change.h"

#include "models/core/text.h"
#include "models/domain/links/link_destinations.h"
#include "models/features/common/wording.h"

namespace linkdesk::features {

namespace {

bool staysInCampaign(const LinkEdit &edit)
{
    return nameKey(edit.link.settings.campaign) == nameKey(edit.settings.campaign);
}

links::Utm utmAfter(const SelectionChange &change, const links::LinkSettings &settings, const WorkspaceFacts &facts)
{
    links::Utm utm = change.dropsOtherUtm ? links::Utm() : links::utmOf(settings.longUrl);
    const auto ofCampaign = [&] { return utmCampaignOf(facts.campaign(settings.campaign)); };
    if (change.campaign && change.retags && utm != links::Utm())
        utm.campaign = ofCampaign();
    if (const auto preset = std::ranges::find(facts.channels, settings.channel, &links::Channel::name);
        change.channel && change.tagsForChannel && preset != facts.channels.end()) {
        utm.source = preset->utmSource.isEmpty() ? utm.source : preset->utmSource;
        utm.medium = preset->utmMedium.isEmpty() ? utm.medium : preset->utmMedium;
        utm.campaign = utm.campaign.isEmpty() ? ofCampaign() : utm.campaign;
    }
    for (const links::UtmParameter &parameter : links::utmParameters) {
        if (const QString typed = (change.utm.*parameter.value).trimmed(); !typed.isEmpty())
            utm.*parameter.value = typed;
    }
    return utm;
}

QStringList tagsAfter(const SelectionChange &change, QStringList tags)
{
    const auto has = [](const QStringList &list, const QString &tag) {
        return std::ranges::count(list, nameKey(tag), nameKey) > 0;
    };
    tags.removeIf([&](const QString &tag) { return has(change.removedTags, tag); });
    for (const QString &tag : change.addedTags) {
        if (!has(tags, tag))
            tags.append(tag);
    }
    return tags;
}

} // namespace

LinkCopies LinkCopies::of(const QList<links::Link> &links, const ViewContext &context)
{
    const Instant now = context.clock.now();
    LinkCopies copies;
    for (links::Link link : links) {
        link.settings = settingsForCopy(link, now);
        const std::optional<Instant> campaignEnd = context.catalog.endOf(link.settings.campaign);
        if (!link.settings.expiresAt && campaignEnd && *campaignEnd <= now)
            copies.homeless.append(link);
        else
            copies.ready.append({link, link.settings});
    }
    return copies;
}

QString LinkCopies::question() const
{
    const QString &first = homeless.first().settings.campaign;
    const bool isOne =
        std::ranges::all_of(homeless, [&](const links::Link &link) { return link.settings.campaign == first; });
    QStringList sentences{
        (isOne ? Tr::tr("“%1” has ended.") : Tr::tr("“%1” and other campaigns have ended.")).arg(first),
        Tr::tr("Where do the copies of %1 go? Move them to another campaign or to none, or give them an end.")
            .arg(linksText(homeless.size()))};
    if (!ready.isEmpty())
        sentences.append(Tr::tr("The other copies stay where their originals are."));
    return sentences.join(u' ');
}

WorkspaceFacts WorkspaceFacts::of(const ViewContext &context)
{
    WorkspaceFacts facts{.now = context.clock.now(),
                         .zone = context.preferences.zone(),
                         .rules = context.rules(),
                         .service = context.shortener().capabilities(),
                         .channels = context.catalog.channels()};
    for (const links::Campaign &campaign : context.catalog.campaigns())
        facts.campaigns.insert(nameKey(campaign.settings.name), campaign.settings);
    return facts;
}

std::optional<Instant> WorkspaceFacts::campaignEndAfter(const LinkEdit &edit) const
{
    return staysInCampaign(edit) && !edit.link.settings.expiresAt ? edit.link.effectiveExpiresAt
                                                                  : campaign(edit.settings.campaign).endsAt;
}

links::Lifetime WorkspaceFacts::lifetimeAfter(const LinkEdit &edit) const
{
    const links::LinkSettings &after = edit.settings;
    const std::optional<Instant> hold = staysInCampaign(edit) && !edit.link.settings.startsAt
                                            ? edit.link.heldUntil
                                            : campaign(after.campaign).holdsLinksUntil();
    return {after.startsAt ? after.startsAt : hold, after.expiresAt ? after.expiresAt : campaignEndAfter(edit),
            edit.link.disabled, false, edit.link.clicksLeftOf(after.clickLimit) == 0};
}

links::LinkSettings SelectionChange::appliedTo(links::LinkSettings settings, const Replacer &replacer,
                                               const WorkspaceFacts &facts) const
{
    links::changeDestinations(settings, [&replacer](const QString &url) { return replacer.replacedIn(url); });
    if (replacement.includesFallbacks)
        settings.fallbackUrl = replacer.replacedIn(settings.fallbackUrl);
    if (campaign)
        settings.campaign = facts.campaign(campaign->trimmed()).name;
    if (channel)
        settings.channel = channel->trimmed();
    if (start)
        settings.startsAt = start->asStart();
    if (expiry)
        settings.expiresAt = expiry->asEnd(facts.now);
    if (fallback)
        settings.fallbackUrl = fallback->trimmed();
    settings.tags = tagsAfter(*this, settings.tags);
    links::retag(settings, utmAfter(*this, settings, facts));
    return settings;
}

} // namespace linkdesk::features
