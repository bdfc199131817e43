#pragma once

#include "models/features/reports/report_session.h"
#include "models/features/reports/shared_reports.h"
#include "ui/widgets/feedback/form_panel.h"

class QLineEdit;

namespace linkdesk::ui {

class Toast;

/// Saves the report that is shown under a name, and lists those that are saved.
class SavedPanel : public FormPanel
{
    Q_OBJECT

public:
    SavedPanel(features::ReportSession &session, features::SharedReports &shared, Toast &toast);

protected:
    void showEvent(QShowEvent *event) override;
    void submit() override;

private:
    void remove(const reports::SavedReport &report);
    void showForm(const QString &failure = {});
    void showList();

    features::ReportSession &m_session;
    features::SharedReports &m_shared;
    Toast &m_toast;
    QLineEdit *m_name;
    TextBlock *m_note;
    QVBoxLayout *m_list;
    bool m_isSaving = false;
};

} // namespace linkdesk::ui
