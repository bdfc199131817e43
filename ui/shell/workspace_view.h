#pragma once

#include "models/features/common/view_context.h"
#include "models/features/links/link_form.h"
#include "ui/shell/page.h"

#include <QStackedWidget>

namespace linkdesk::ui {

class Placeholder;
class WorkspacePages;

/// The current workspace's pages, or why they cannot be shown. Each open workspace keeps its pages, and so what was
/// typed in them, while another is in front.
class WorkspaceView : public QStackedWidget
{
    Q_OBJECT

public:
    explicit WorkspaceView(const features::Environment &environment);

    /// Null unless the current workspace is open.
    WorkspacePages *pages() const;
    /// The page to show of whichever workspace is current.
    void showPage(Page page);

signals:
    /// Another workspace, or none, is in front.
    void changed();
    void pageShown(linkdesk::ui::Page page);
    /// Of any workspace.
    void needCountChanged();
    void keyRequested(const linkdesk::services::Workspace &workspace);

private:
    void follow();
    WorkspacePages *makePages(const services::Workspace &workspace);
    void showStatus(const services::Workspace &workspace);

    services::Workspaces &m_workspaces;
    features::Environment m_environment;
    Page m_page = Page::Today;
    Placeholder *m_status;
    QHash<QString, WorkspacePages *> m_pages;
    /// What was typed into a new link on a page that has gone, for the workspace's next one.
    QHash<QString, features::LinkForm> m_drafts;
};

} // namespace linkdesk::ui
