#pragma once

#include "models/core/clock.h"
#include "models/services/preferences.h"
#include "ui/shell/sidebar.h"

#include <QMainWindow>

class QStackedWidget;

namespace linkdesk::ui {

class LinksPage;
class WorkspaceView;

/// Assembles the sidebar, the pages and the menus, and does nothing else.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(services::Workspaces &workspaces, services::Preferences &preferences, const Clock &clock);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void buildMenus(services::Workspaces &workspaces);
    /// Adds an action that goes to the Links page and acts there. It is off while no workspace is open.
    void addLinksAction(QMenu *menu, const QString &text, const QKeySequence &keys,
                        std::function<void(LinksPage &)> act);
    void showPage(Page page);
    void showAbout();

    services::Preferences &m_preferences;
    Sidebar *m_sidebar;
    WorkspaceView *m_workspaceView;
    QStackedWidget *m_pages;
};

} // namespace linkdesk::ui
