#pragma once

#include "ui/exports/report_export.h"

#include <functional>

namespace linkdesk::ui {

/// Paints now, as Qt Charts needs the main thread, and returns the work that writes the file on any other. The path's
/// ending picks the format: .png, .svg, .pdf or .csv. Decks and workbooks take a features::ReportFileJob.
std::function<Result<>()> prepareReportFile(const features::ReportContent &content, const ReportExport &options,
                                            const QString &path);

} // namespace linkdesk::ui
