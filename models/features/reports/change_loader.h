#pragma once

#include "models/features/reports/report.h"
#include "models/services/shortener.h"

namespace linkdesk::features {

/// The query for a stretch of a report's subject that needs no top links. An offline copy keeps its answer by the name.
clicks::StatsQuery plainQueryFor(const services::Shortener &shortener, const Report &report, const Period &period,
                                 clicks::Step step, const QString &name);

/// When the oldest link of a campaign, or of all, was made. A deleted link's clicks stay in the totals, so it counts.
void findFirstLink(services::Shortener &shortener, const QString &campaign,
                   const services::Reply<std::optional<Instant>> &reply);

/// Fetches what a loaded report is compared with. An error says why there is no fair comparison. The other campaign is
/// that of its baseline, or null. The report's own `change` may be an earlier one, which can spare a call.
void loadChange(services::Shortener &shortener, const Report &report, const links::Campaign *other,
                const services::Reply<Change> &reply);

} // namespace linkdesk::features
