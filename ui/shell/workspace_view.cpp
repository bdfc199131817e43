#include "ui/shell/workspace_view.h"

#include "models/core/text.h"
#include "ui/links/links_page.h"
#include "ui/widgets/placeholder.h"

namespace linkdesk::ui {

using services::Workspace;

WorkspaceView::WorkspaceView(services::Workspaces &workspaces, services::Preferences &preferences, const Clock &clock)
    : m_workspaces(workspaces)
    , m_preferences(preferences)
    , m_clock(clock)
    , m_status(new Placeholder)
{
    m_status->setObjectName(u"workspaceStatus"_s);
    addWidget(m_status);
    connect(&workspaces, &services::Workspaces::changed, this, &WorkspaceView::follow);
}

LinksPage *WorkspaceView::linksPage() const
{
    return qobject_cast<LinksPage *>(currentWidget());
}

void WorkspaceView::follow()
{
    // A page belongs to one connection: it goes when its workspace is closed, removed or given another key.
    const QList<Workspace> all = m_workspaces.all();
    for (const QStringList ids = m_pages.keys(); const QString &id : ids) {
        const auto workspace = std::ranges::find(all, id, &Workspace::id);
        if (workspace == all.end() || workspace->shortener != m_pages[id]->workspace().shortener) {
            m_drafts.insert(id, m_pages[id]->composer().input());
            m_pages.take(id)->deleteLater();
        }
    }
    const Workspace current = m_workspaces.current();
    if (current.status != Workspace::Status::Open) {
        showStatus(current);
    } else if (m_pages.contains(current.id)) {
        setCurrentWidget(m_pages[current.id]);
    } else {
        LinksPage *page = makePage(current);
        setCurrentWidget(page);
        if (current.kind == Workspace::Kind::ThisComputer)
            page->compose();
        else
            page->focusSearch();
    }
    emit changed();
}

LinksPage *WorkspaceView::makePage(const Workspace &workspace)
{
    auto *page = new LinksPage({workspace, m_clock, m_preferences});

    connect(page, &LinksPage::sampleRequested, &m_workspaces, &services::Workspaces::openSample);
    connect(page, &LinksPage::thisComputerRequested, this,
            [this] { m_workspaces.open(m_workspaces.thisComputer().id); });
    if (m_drafts.contains(workspace.id))
        page->composer().setInput(m_drafts.take(workspace.id));
    m_pages.insert(workspace.id, page);
    addWidget(page);
    return page;
}

void WorkspaceView::showStatus(const Workspace &workspace)
{
    const Placeholder::Step retry{tr("Retry"), [this, id = workspace.id] { m_workspaces.open(id); }};
    if (workspace.status != Workspace::Status::Failed) {
        m_status->present({}, tr("Opening “%1”…").arg(workspace.name));
    } else if (workspace.needsKey) {
        m_status->present(
            tr("“%1” needs a key").arg(workspace.name), workspace.failure,
            {{tr("Enter a key…"), [this, address = workspace.address] { emit keyRequested(address); }}, retry});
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
