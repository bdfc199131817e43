#pragma once

#include "models/services/workspaces.h"
#include "ui/shell/page.h"

#include <QButtonGroup>
#include <QFrame>

namespace linkdesk::ui {

class Pill;

/// The workspace switch and the list of pages.
class Sidebar : public QFrame
{
    Q_OBJECT

public:
    explicit Sidebar(services::Workspaces &workspaces);

    void setPage(Page page);
    void setPageOffered(Page page, bool isOffered);
    /// How many things on the Today page need a person.
    void setNeedCount(qsizetype count);

signals:
    void addTeamRequested();
    void pageChosen(linkdesk::ui::Page page);

private:
    QButtonGroup m_pages;
    Pill *m_badge;
};

} // namespace linkdesk::ui
