#pragma once

#include "models/views/composer.h"

#include <QStackedWidget>

namespace linkdesk::ui {

class LinksPage;
class Placeholder;

/// The current workspace's pages, or why they cannot be shown. Each open workspace keeps its pages, and so what was
/// typed in them, while another is in front.
class WorkspaceView : public QStackedWidget
{
    Q_OBJECT

public:
    WorkspaceView(services::Workspaces &workspaces, services::Preferences &preferences, const Clock &clock);

    /// Null unless the current workspace is open.
    LinksPage *linksPage() const;

signals:
    /// Another page, or none, is in front.
    void changed();
    void keyRequested(const QString &address);

private:
    void follow();
    LinksPage *makePage(const services::Workspace &workspace);
    void showStatus(const services::Workspace &workspace);

    services::Workspaces &m_workspaces;
    services::Preferences &m_preferences;
    const Clock &m_clock;
    Placeholder *m_status;
    QHash<QString, LinksPage *> m_pages;
    /// What was typed into a new link on a page that has gone, for the workspace's next one.
    QHash<QString, views::Composer::Input> m_drafts;
};

} // namespace linkdesk::ui
