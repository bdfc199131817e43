#include "ui/shell/workspace_pages.h"

#include "ui/campaigns/campaigns_page.h"
#include "ui/import/import_page.h"
#include "ui/links/links_page.h"

#include <QDropEvent>
#include <QMimeData>

namespace linkdesk::ui {

WorkspacePages::WorkspacePages(const views::Environment &environment, const services::Workspace &workspace)
    : m_catalog(*workspace.shortener)
    , m_context{environment, workspace, m_catalog}
    , m_links(new LinksPage(m_context))
{
    addWidget(m_links);
    setAcceptDrops(has(Page::Import));
    connect(m_links, &LinksPage::importRequested, this, [this](const QString &cells) {
        if (views::ImportSession &session = importing().session(); !cells.isEmpty())
            session.openCells(cells);
    });
}

WorkspacePages::~WorkspacePages()
{
    // They refer to the context, which would be gone by the time that QWidget deleted them.
    while (count() > 0)
        delete widget(0);
}

bool WorkspacePages::has(Page page) const
{
    return page != Page::Import || !workspace().isReadOnly();
}

void WorkspacePages::showPage(Page page)
{
    if (page == Page::Import && has(page))
        importing();
    else if (page == Page::Campaigns)
        campaigns();
    else
        links();
}

LinksPage &WorkspacePages::links()
{
    raise(m_links, Page::Links);
    return *m_links;
}

ImportPage &WorkspacePages::importing()
{
    if (m_import == nullptr) {
        addWidget(m_import = new ImportPage(m_context));
        connect(m_import, &ImportPage::closed, this, [this] {
            // A sheet that is done with makes room for the next. One that is not stays, with its mended cells.
            if (m_import->session().stage() == views::ImportSession::Stage::Finished
                && m_import->session().importer()->unsentCount() == 0)
                m_import->session().close();
            links();
        });
    }
    raise(m_import, Page::Import);
    return *m_import;
}

CampaignsPage &WorkspacePages::campaigns()
{
    if (m_campaigns == nullptr) {
        addWidget(m_campaigns = new CampaignsPage(m_context));
        connect(m_campaigns, &CampaignsPage::linksRequested, this,
                [this](const QString &name) { links().showCampaign(name); });
        connect(m_campaigns, &CampaignsPage::newLinksRequested, this, [this](const QString &name) {
            links().showCampaign(name);
            m_links->composer().setCampaign(name);
            m_links->compose();
        });
        connect(m_campaigns, &CampaignsPage::copyElsewhereRequested, this,
                [this](const QList<links::Link> &chosen) { links().copyElsewhere(chosen); });
    }
    raise(m_campaigns, Page::Campaigns);
    return *m_campaigns;
}

void WorkspacePages::raise(QWidget *widget, Page page)
{
    setCurrentWidget(widget);
    emit pageShown(page);
}

void WorkspacePages::dragEnterEvent(QDragEnterEvent *event)
{
    if (const QList<QUrl> urls = event->mimeData()->urls(); urls.size() == 1 && urls.first().isLocalFile())
        event->acceptProposedAction();
}

void WorkspacePages::dropEvent(QDropEvent *event)
{
    importing().session().openFile(event->mimeData()->urls().value(0).toLocalFile());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace linkdesk::ui
