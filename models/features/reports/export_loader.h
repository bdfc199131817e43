#pragma once

#include "models/domain/clicks/click_table.h"
#include "models/features/reports/report.h"
#include "models/services/shortener.h"

namespace linkdesk::features {

/// Is told how many parts of a job are done, and how many there are.
using ExportProgress = std::function<void(qsizetype done, qsizetype count)>;

/// For a report on everything, one on each campaign that ran or was clicked in its range, over that part of it.
/// Destroying the reply's context stops it.
void loadCampaignReports(services::Shortener &shortener, const Report &summary, const ExportProgress &progress,
                         const services::Reply<QList<Report>> &reply);

/// The clicks of some reports for each link and step.
struct ClickTable
{
    QList<clicks::ClickTableRow> rows;
    /// It is a longer one than was asked for if there would be too many rows.
    clicks::Step step = clicks::Step::Hour;
    /// Why the rows have no links, or nothing.
    QString whyWithoutLinks;
};

/// It never fails: where the service cannot tell the links apart, the rows are those of the reports' own steps.
void loadClickTable(services::Shortener &shortener, const QList<Report> &reports, clicks::Step step,
                    const ExportProgress &progress, const services::Reply<ClickTable> &reply);

} // namespace linkdesk::features
