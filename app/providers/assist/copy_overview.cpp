#include "app/providers/assist/copy_overview.h"

#include "app/offline/local_links.h"
#include "app/providers/assist/check_book.h"

namespace linkdesk::providers {

using links::Overview;

Overview overviewOfCopy(offline::LocalDatabase &database, CampaignBook &campaigns, Instant now)
{
    offline::LocalLinks copy(database);
    Overview overview{.hasLinks = copy.list({.limit = 1}, now).total > 0};
    overview.pickCampaigns(campaigns.campaigns(), now);

    CheckBook checks(database, campaigns, now);
    for (const QList<links::Link> gone = copy.withGonePages(now, Overview::maxGoneLinks + 1);
         const links::Link &link : gone)
        overview.gone.items.append({link, checks.recordOf(link.code).result.value_or(links::CheckResult()).checkedAt});
    overview.gone.cutTo(Overview::maxGoneLinks);

    const links::LinkPage ending = copy.list({.endsWithin = std::chrono::hours(Overview::lookAhead),
                                              .state = links::LinkState::Active,
                                              .sortKey = links::SortKey::ExpiresAt,
                                              .descending = false,
                                              .limit = Overview::maxEndingLinks},
                                             now);
    overview.ending = {ending.items, !ending.nextCursor.isEmpty()};
    return overview;
}

} // namespace linkdesk::providers
