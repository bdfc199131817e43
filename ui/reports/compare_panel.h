#pragma once

#include "models/views/report_session.h"
#include "ui/widgets/side_panel.h"

class QComboBox;

namespace linkdesk::ui {

class SubjectPicker;

/// Chooses the links and campaigns to compare, and how their times are lined up.
class ComparePanel : public SidePanel
{
    Q_OBJECT

public:
    ComparePanel(const views::ViewContext &context, views::ReportSession &session);

private:
    void showSubjects();

    views::ReportSession &m_session;
    QVBoxLayout *m_subjects;
    QComboBox *m_alignment;
    QLabel *m_addLabel;
    SubjectPicker *m_picker;
};

} // namespace linkdesk::ui
