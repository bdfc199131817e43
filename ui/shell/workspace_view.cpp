#include "ui/shell/workspace_view.h"

#include "models/core/text.h"
#include "ui/links/links_page.h"
#include "ui/shell/workspace_pages.h"
#include "ui/widgets/feedback/placeholder.h"

#include <QClipboard>
#include <QGuiApplication>

namespace linkdesk::ui {

using services::Workspace;

WorkspaceView::WorkspaceView(const features::Environment &environment)
    : m_workspaces(environment.workspaces)
    , m_environment(environment)
    , m_status(new Placeholder)
{
    m_status->setObjectName(u"workspaceStatus"_s);
    addWidget(m_status);
    connect(&m_workspaces, &services::Workspaces::changed, this, &WorkspaceView::follow);
}

WorkspacePages *WorkspaceView::pages() const
{
    return qobject_cast<WorkspacePages *>(currentWidget());
}

void WorkspaceView::showPage(Page page)
{
    m_page = page;
    if (pages() != nullptr)
        pages()->showPage(page);
}

void WorkspaceView::follow()
{
    // A page belongs to one connection: it goes when its workspace is closed, removed or given another key.
    const QList<Workspace> all = m_workspaces.all();
    for (const QStringList ids = m_pages.keys(); const QString &id : ids) {
        const auto workspace = std::ranges::find(all, id, &Workspace::id);
        if (workspace == all.end() || !workspace->hasSameConnection(m_pages[id]->workspace())) {
            m_drafts.insert(id, m_pages[id]->linksInBackground().composer().form());
            m_pages.take(id)->deleteLater();
        }
    }
    const Workspace current = m_workspaces.current();
    const QWidget *before = currentWidget();
    if (current.status != Workspace::Status::Open) {
        showStatus(current);
    } else if (m_pages.contains(current.id)) {
        setCurrentWidget(m_pages[current.id]);
    } else {
        setCurrentWidget(makePages(current));
    }
    if (currentWidget() == before)
        return;
    // A sheet is imported into one workspace. Any other page is as useful in the next.
    m_page = m_page == Page::Import ? Page::Links : m_page;
    if (isVisible())
        showPage(m_page);
    emit changed();
}

WorkspacePages *WorkspaceView::makePages(const Workspace &workspace)
{
    auto *made = new WorkspacePages(m_environment, workspace);
    connect(made, &WorkspacePages::pageShown, this, [this](Page page) { emit pageShown(m_page = page); });
    connect(made, &WorkspacePages::needCountChanged, this, &WorkspaceView::needCountChanged);
    if (m_drafts.contains(workspace.id))
        made->linksInBackground().composer().setForm(m_drafts.take(workspace.id));
    m_pages.insert(workspace.id, made);
    addWidget(made);
    return made;
}

void WorkspaceView::showStatus(const Workspace &workspace)
{
    const MessageAction retry{tr("Retry"), [this, id = workspace.id] { m_workspaces.open(id); }};
    if (workspace.status != Workspace::Status::Failed) {
        m_status->present({}, tr("Opening “%1”…").arg(workspace.name));
    } else if (workspace.needsKey) {
        m_status->present(tr("“%1” needs a key").arg(workspace.name), workspace.failure,
                          {{tr("Enter a key…"), [this, workspace] { emit keyRequested(workspace); }}, retry});
    } else if (!workspace.unsavedKey.isEmpty()) {
        const MessageAction copy{Tr::tr("Copy my key"),
                                 [key = workspace.unsavedKey] { QGuiApplication::clipboard()->setText(key); }};
        m_status->present(tr("“%1” cannot be opened").arg(workspace.name), workspace.failure + u'\n' + workspace.notice,
                          {retry, copy});
    } else if (const auto port = workspace.freePort) {
        const QString advice = tr("Close that program and retry, or use another port.\n"
                                  "Your links stay, but those that you copied before will need copying again.");
        m_status->present(workspace.failure, advice,
                          {{tr("Use port %1").arg(*port), [this, port] { m_workspaces.moveToPort(*port); }}, retry});
    } else {
        m_status->present(tr("“%1” cannot be opened").arg(workspace.name), workspace.failure, {retry});
    }
    setCurrentWidget(m_status);
    m_status->urgeFirstStep();
}

} // namespace linkdesk::ui
