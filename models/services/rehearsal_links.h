#pragma once

#include "models/domain/links/campaign.h"
#include "models/domain/links/channel.h"
#include "models/domain/links/checks.h"

namespace linkdesk::services {

/// The links of one rehearsal, as they were read from their workspace.
struct RehearsalLinks
{
    static constexpr qsizetype maxLinks = 20'000;

    /// Empty for links that were picked otherwise.
    QString campaignName;
    QList<links::Link> links;
    /// All of the workspace's.
    QList<links::Campaign> campaigns;
    QTimeZone zone;
    QList<links::Channel> channels;
    /// Empty where the workspace keeps none, or could not tell.
    std::optional<links::StoredChecks> stored;

    QString title() const;
    /// The link that a visit to this code would reach, or null.
    const links::Link *find(const QString &code) const;
    /// All empty for a link with no campaign.
    links::CampaignSettings campaignOf(const links::Link &link) const;
    QString fallbackOf(const links::Link &link) const;

    /// The first start and the last end among the links' campaigns, or else among the links.
    std::optional<Instant> start() const;
    std::optional<Instant> end() const;
    /// When readers first get the link: at its campaign's start, or else its own, but never before now.
    Instant launchOf(const links::Link &link, Instant now) const;
};

links::LinkState stateAt(const links::Link &link, Instant moment);

} // namespace linkdesk::services
