#pragma once

#include "models/features/reports/report_session.h"
#include "ui/exports/report_export.h"
#include "ui/widgets/inputs/file_saver.h"

class QMenu;

namespace linkdesk::ui {

/// Saves and copies the report that is on the screen when it is asked.
class ReportExporter : public QObject
{
    Q_OBJECT

public:
    ReportExporter(const features::ViewContext &context, const features::ReportSession &session, Toast &toast,
                   std::function<ReportExport()> options);

    void fill(QMenu &menu);
    void copySlide();

private:
    void copyChart();
    QString pastingHint() const;
    void save(const QString &ending, const ReportExport &options);
    void startJob(const QList<features::Report> &reports, const features::ReportContent &content, const QString &path,
                  const ReportExport &options);

    const features::ViewContext &m_context;
    const features::ReportSession &m_session;
    Toast &m_toast;
    std::function<ReportExport()> m_options;
    FileSaver m_saver;
};

} // namespace linkdesk::ui
