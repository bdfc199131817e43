#pragma once

#include "models/features/reports/report.h"
#include "models/services/shortener.h"

namespace linkdesk::features {

/// What the caller has at hand, so that it need not be fetched again.
struct KnownForReport
{
    /// What cannot have changed is taken from a report of the same request.
    const Report *earlier = nullptr;
    /// With their clicks of all time.
    std::optional<QList<links::Campaign>> campaigns;
    std::optional<QList<reports::ChartNote>> notes;
};

/// Makes the calls that a report takes. Without its subject or its stats it fails; any other part is left out if it
/// cannot be had.
void loadReport(services::Shortener &shortener, const ReportRequest &request, Instant now,
                const services::Reply<Report> &reply, const KnownForReport &known = {});
/// The same for several, in their order.
void loadReports(services::Shortener &shortener, const QList<ReportRequest> &requests, Instant now,
                 const services::Reply<QList<Report>> &reply, const QList<Report> &earlier = {});

} // namespace linkdesk::features
