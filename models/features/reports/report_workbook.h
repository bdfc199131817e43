#pragma once

#include "models/features/reports/export_loader.h"
#include "models/features/reports/report_content.h"

namespace linkdesk::features {

/// What a reader must know about the Data sheet, which may be nothing.
QStringList caveatsOf(const QList<Report> &reports, const ReportContent &content, const ClickTable &table);
/// The table that a CSV file has, then the flat Data sheet, and then each summary.
QList<sheets::Table> workbookOf(const QList<Report> &reports, const ReportContent &content, const ClickTable &table);

} // namespace linkdesk::features
