#pragma once

#include "models/services/shortener.h"
#include "models/stats/report.h"

namespace linkdesk::services {

/// Makes the calls that a report takes. Without its subject or its stats it fails; any other part is left out if it
/// cannot be had. What cannot have changed is taken from an earlier report of the same request.
void loadReport(Shortener &shortener, const stats::ReportRequest &request, Instant now,
                const Reply<stats::Report> &reply, const stats::Report *earlier = nullptr);

} // namespace linkdesk::services
