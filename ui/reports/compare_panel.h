#pragma once

#include "models/features/reports/report_session.h"
#include "ui/widgets/layout/side_panel.h"

class QComboBox;

namespace linkdesk::ui {

class SubjectPicker;

/// Chooses what a report is compared with, or the links and campaigns to show side by side.
class ComparePanel : public SidePanel
{
    Q_OBJECT

public:
    ComparePanel(const features::ViewContext &context, features::ReportSession &session);

private:
    void showSubjects();
    void showBaselines();

    features::ReportSession &m_session;
    const features::Catalog &m_catalog;
    QComboBox *m_baseline;
    /// One for each of its entries.
    QList<features::Baseline> m_baselines;
    QVBoxLayout *m_subjects;
    QComboBox *m_alignment;
    QLabel *m_addLabel;
    SubjectPicker *m_picker;
};

} // namespace linkdesk::ui
