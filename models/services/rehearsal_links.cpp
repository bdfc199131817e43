#include "models/services/rehearsal_links.h"

#include "models/core/text.h"

#include <Qt>

namespace linkdesk::services {

namespace {

using Moment = std::optional<Instant>;

template <typename Order>
Moment firstOf(const RehearsalLinks &rehearsed, Moment links::CampaignSettings::*ofCampaign,
               Moment (*ofLink)(const links::Link &), Order order)
{
    Moment amongCampaigns;
    Moment amongLinks;
    const auto weigh = [order](Moment &best, Moment other) {
        if (other && (!best || order(*other, *best)))
            best = other;
    };
    QSet<QString> seen;
    for (const links::Link &link : rehearsed.links) {
        if (!seen.contains(link.settings.campaign))
            weigh(amongCampaigns, rehearsed.campaignOf(link).*ofCampaign);
        seen.insert(link.settings.campaign);
        weigh(amongLinks, ofLink(link));
    }
    return amongCampaigns ? amongCampaigns : amongLinks;
}

} // namespace

QString RehearsalLinks::title() const
{
    if (!campaignName.isEmpty())
        return campaignName;
    return links.size() == 1 ? u'/' + links.first().code : Tr::tr("%1 links").arg(QLocale().toString(links.size()));
}

const links::Link *RehearsalLinks::find(const QString &code) const
{
    const links::Link *oldestAlias = nullptr;
    const links::Link *further = nullptr;
    for (const links::Link &link : links) {
        if (link.code == code || link.settings.aliases.contains(code))
            return &link;
        if (further == nullptr && link.settings.aliases.contains(code, Qt::CaseInsensitive))
            further = &link;
        if (link.codeKind == links::CodeKind::Alias && link.code.compare(code, Qt::CaseInsensitive) == 0
            && (oldestAlias == nullptr || link.createdAt < oldestAlias->createdAt))
            oldestAlias = &link;
    }
    return oldestAlias != nullptr ? oldestAlias : further;
}

links::CampaignSettings RehearsalLinks::campaignOf(const links::Link &link) const
{
    // A link carries its campaign's name as the campaign spells it, so no case needs folding.
    const auto found =
        std::ranges::find(campaigns, link.settings.campaign,
                          [](const links::Campaign &campaign) -> const QString & { return campaign.settings.name; });
    return found == campaigns.end() ? links::CampaignSettings() : found->settings;
}

QString RehearsalLinks::fallbackOf(const links::Link &link) const
{
    return link.settings.fallbackUrl.isEmpty() ? campaignOf(link).fallbackUrl : link.settings.fallbackUrl;
}

std::optional<Instant> RehearsalLinks::start() const
{
    return firstOf(
        *this, &links::CampaignSettings::startsAt, [](const links::Link &link) { return link.settings.startsAt; },
        std::less());
}

std::optional<Instant> RehearsalLinks::end() const
{
    return firstOf(
        *this, &links::CampaignSettings::endsAt, [](const links::Link &link) { return link.effectiveExpiresAt; },
        std::greater());
}

Instant RehearsalLinks::launchOf(const links::Link &link, Instant now) const
{
    return std::max(now, campaignOf(link).startsAt.value_or(link.settings.startsAt.value_or(now)));
}

links::LinkState stateAt(const links::Link &link, Instant moment)
{
    return link.lifetime().stateAt(moment);
}

} // namespace linkdesk::services
