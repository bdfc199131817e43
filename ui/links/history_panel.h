#pragma once

#include "models/views/view_context.h"
#include "ui/widgets/side_panel.h"

class QPlainTextEdit;
class QStackedWidget;

namespace linkdesk::ui {

class Placeholder;

/// Who changed what in a link, newest first.
class HistoryPanel : public SidePanel
{
    Q_OBJECT

public:
    explicit HistoryPanel(const views::ViewContext &context);

    void showLink(const links::Link &link);

private:
    void showRevisions(const links::Link &link, const QList<links::Revision> &revisions);

    const views::ViewContext &m_context;
    services::LatestCall m_call{this};
    QStackedWidget *m_textOrStatus;
    QPlainTextEdit *m_text;
    Placeholder *m_status;
};

} // namespace linkdesk::ui
