#include "ui/shell/workspace_pages.h"

#include "ui/campaigns/campaigns_page.h"
#include "ui/drafts/drafts_page.h"
#include "ui/import/import_page.h"
#include "ui/links/links_page.h"
#include "ui/rehearsal/rehearsal_page.h"
#include "ui/reports/reports_page.h"
#include "ui/today/today_page.h"

#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMimeData>
#include <QUrl>
#include <Qt>

namespace linkdesk::ui {

WorkspacePages::WorkspacePages(const features::Environment &environment, const services::Workspace &workspace)
    : m_catalog(workspace)
    , m_context{environment, workspace, m_catalog}
    , m_today(new TodayPage(m_context))
    , m_links(new LinksPage(m_context))
{
    addWidget(m_today);
    addWidget(m_links);
    connectToday();
    connect(&m_samePages, &features::SamePageCheck::stored, this, &WorkspacePages::showNewResults);
    // The pages follow through queued connections, so they see the new domain.
    connect(&m_catalog, &features::Catalog::firstDomainLearned, this,
            [this](const links::ServiceInfo &info) { m_context.workspace.info = info; });
    setAcceptDrops(true);
    connect(m_links, &LinksPage::reportRequested, this, [this](const QList<links::Link> &chosen) {
        features::ReportSession &session = reports().session();
        session.open({clicks::Subject::link(chosen.first().code), u'/' + chosen.first().code});
        for (const QList<links::Link> others = chosen.mid(1); const links::Link &link : others)
            session.addSubject({clicks::Subject::link(link.code), u'/' + link.code});
    });
    connect(m_links, &LinksPage::rehearsalRequested, this, [this](const QList<links::Link> &chosen) {
        features::RehearsalChoice choice;
        std::ranges::transform(chosen, std::back_inserter(choice.codes), &links::Link::code);
        rehearsal().session().open(choice);
    });
    connect(m_links, &LinksPage::importRequested, this, [this](const QString &cells) {
        if (features::ImportSession &session = importing().session(); !cells.isEmpty())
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
    if (page == Page::Reports)
        return m_context.can(services::Ability::Reports);
    return page != Page::Import || !workspace().isReadOnly();
}

void WorkspacePages::showPage(Page page)
{
    if (page == Page::Today)
        today();
    else if (page == Page::Import && has(page))
        importing();
    else if (page == Page::Campaigns)
        campaigns();
    else if (page == Page::Drafts)
        drafts();
    else if (page == Page::Reports && has(page))
        reports();
    else if (page == Page::Rehearsal)
        rehearsal();
    else
        links();
}

void WorkspacePages::reload()
{
    m_catalog.refresh();
    m_links->reload();
    m_today->refresh();
}

void WorkspacePages::showNewResults()
{
    m_catalog.refresh();
    m_today->refresh();
    if (m_links->isVisible())
        m_links->refresh();
    if (m_rehearsal != nullptr && m_rehearsal->isVisible())
        m_rehearsal->session().refresh();
}

bool WorkspacePages::focusOwnSearch()
{
    const bool showsRehearsal = m_rehearsal != nullptr && m_rehearsal->isVisible();
    if (showsRehearsal)
        m_rehearsal->focusSearch();
    return showsRehearsal;
}

void WorkspacePages::connectToday()
{
    features::TodaySession &session = m_today->session();
    connect(&session, &features::TodaySession::changed, this, &WorkspacePages::needCountChanged);
    // A workspace with no links opens on the way to make one.
    connect(&session, &features::TodaySession::opened, this, [this] {
        if (m_today->isVisible() && m_today->session().isEmpty())
            links();
    });
    connect(&session.operations(), &features::LinkOperations::finished, m_links, &LinksPage::noteChange);
    connect(&m_today->dailyCheck(), &features::DailyCheck::stored, &m_samePages, &features::SamePageCheck::follow);
    connect(m_links, &LinksPage::linksChanged, m_today, &TodayPage::refresh);
    connect(m_today, &TodayPage::actionRequested, this, &WorkspacePages::carryOut);
    connect(m_today, &TodayPage::newLinkRequested, this, [this] { links().compose(); });
    connect(m_today, &TodayPage::pasteRequested, this, [this] { links().paste(); });
    connect(m_today, &TodayPage::draftRequested, this, [this] { drafts(); });
    connect(m_today, &TodayPage::campaignRequested, this, [this](qint64 id) {
        if (id == 0)
            campaigns();
        else
            withCampaign(id, [id](CampaignsPage &page) { page.select(id); });
    });
}

void WorkspacePages::carryOut(const features::TodayAction &action)
{
    using Kind = features::TodayAction::Kind;
    switch (action.kind) {
    case Kind::ShowLink:
        links().showLink(action.code);
        break;
    case Kind::ShowHistory:
        links().showHistory(action.code);
        break;
    case Kind::EditLink:
        links().editLink(action.code);
        break;
    case Kind::AddLinkFallback:
        links().editFallback(action.code);
        break;
    case Kind::RaiseLimit:
        links().editClickLimit(action.code);
        break;
    case Kind::EditLinks:
        links().edit(action.links);
        break;
    case Kind::Replace:
        links().replaceIn(action.links, action.text);
        break;
    case Kind::ShowLinks:
        links().showCampaign(action.text);
        break;
    case Kind::ShowOutbox:
        links().showOutbox();
        break;
    case Kind::AddCampaignFallback:
        withCampaign(action.campaignId, [id = action.campaignId](CampaignsPage &page) { page.editFallback(id); });
        break;
    case Kind::None:
    case Kind::AddAlias:
    case Kind::Revert:
        break;
    }
}

void WorkspacePages::withCampaign(qint64 id, const std::function<void(CampaignsPage &)> &use)
{
    CampaignsPage &page = campaigns();
    if (m_catalog.campaign(id) != nullptr)
        use(page);
    else
        m_catalog.refreshThen(&page, [&page, use] { use(page); });
}

qsizetype WorkspacePages::needCount() const
{
    return m_today->session().needs().size();
}

TodayPage &WorkspacePages::today()
{
    raise(m_today, Page::Today);
    const bool isFirstTime = isVisible() && !std::exchange(m_hasShownToday, true);
    if (const QWidget *focused = window()->focusWidget(); isFirstTime || focused == nullptr || isAncestorOf(focused))
        m_today->setFocus();
    return *m_today;
}

LinksPage &WorkspacePages::links()
{
    raise(m_links, Page::Links);
    if (isVisible() && !std::exchange(m_hasShownLinks, true)) {
        if (workspace().kind == services::Workspace::Kind::ThisComputer)
            m_links->compose();
        else
            m_links->focusSearch();
    }
    return *m_links;
}

ImportPage &WorkspacePages::importing()
{
    if (m_import == nullptr) {
        addWidget(m_import = new ImportPage(m_context));
        connect(m_import, &ImportPage::closed, this, [this] {
            // A sheet that is done with makes room for the next. One that is not stays, with its mended cells.
            if (m_import->session().stage() == features::ImportSession::Stage::Finished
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
        connect(m_campaigns, &CampaignsPage::reportRequested, this, [this](const links::Campaign &campaign) {
            reports().session().open({clicks::Subject::campaign(campaign.id), campaign.settings.name});
        });
        connect(m_campaigns, &CampaignsPage::rehearsalRequested, this,
                [this](const QString &name) { rehearsal().session().open({name}); });
        connect(m_campaigns, &CampaignsPage::linksChanged, m_links, &LinksPage::noteChange);
        connect(m_campaigns, &CampaignsPage::campaignSaved, m_today, &TodayPage::refresh);
        connect(m_campaigns, &CampaignsPage::copyElsewhereRequested, this,
                [this](const QList<links::Link> &chosen) { links().copyElsewhere(chosen); });
    }
    raise(m_campaigns, Page::Campaigns);
    return *m_campaigns;
}

DraftsPage &WorkspacePages::drafts()
{
    if (m_drafts == nullptr) {
        addWidget(m_drafts = new DraftsPage(m_context));
        connect(&m_drafts->session(), &features::DraftSession::pagesFound, &m_samePages,
                &features::SamePageCheck::follow);
    }
    raise(m_drafts, Page::Drafts);
    return *m_drafts;
}

ReportsPage &WorkspacePages::reports()
{
    if (m_reports == nullptr) {
        addWidget(m_reports = new ReportsPage(m_context));
        connect(m_reports, &ReportsPage::fallbackRequested, this, [this](const clicks::Subject &subject) {
            if (subject.kind == clicks::Subject::Kind::Link)
                links().editFallback(subject.id);
            else
                campaigns().editFallback(subject.id.toLongLong());
        });
    }
    raise(m_reports, Page::Reports);
    return *m_reports;
}

RehearsalPage &WorkspacePages::rehearsal()
{
    if (m_rehearsal == nullptr) {
        addWidget(m_rehearsal = new RehearsalPage(m_context, m_samePages));
        connect(&m_rehearsal->session(), &features::RehearsalSession::resultsStored, m_today, &TodayPage::refresh);
        connect(m_rehearsal, &RehearsalPage::editRequested, this,
                [this](const QString &code) { links().editLink(code); });
        connect(m_rehearsal, &RehearsalPage::replaceRequested, this,
                [this](const QList<links::Link> &chosen, const QString &text) { links().replaceIn(chosen, text); });
        m_rehearsal->checkedDraft = [this](const QString &campaign) {
            return m_drafts != nullptr ? m_drafts->resultsFor(campaign) : std::nullopt;
        };
    }
    raise(m_rehearsal, Page::Rehearsal);
    return *m_rehearsal;
}

void WorkspacePages::raise(QWidget *widget, Page page)
{
    setCurrentWidget(widget);
    emit pageShown(page);
}

std::optional<Page> WorkspacePages::pageFor(const QMimeData &dropped) const
{
    const bool showsDrafts = currentWidget() == m_drafts;
    const QList<QUrl> urls = dropped.urls();
    if (urls.size() == 1 && urls.first().isLocalFile()) {
        if (showsDrafts || features::Draft::isDraftFile(urls.first().toLocalFile()))
            return Page::Drafts;
        return has(Page::Import) ? std::optional(Page::Import) : std::nullopt;
    }
    const bool isDraft = urls.isEmpty() && dropped.hasText()
                         && (showsDrafts || features::Draft::looksLikeSource(dropped.text())
                             || features::Draft::hidesItsLinks(dropped.text(), dropped.html()));
    return isDraft ? std::optional(Page::Drafts) : std::nullopt;
}

void WorkspacePages::dragEnterEvent(QDragEnterEvent *event)
{
    if (pageFor(*event->mimeData()))
        event->acceptProposedAction();
}

void WorkspacePages::dropEvent(QDropEvent *event)
{
    if (pageFor(*event->mimeData()) == Page::Drafts)
        drafts().take(*event->mimeData());
    else
        importing().session().openFile(event->mimeData()->urls().value(0).toLocalFile());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace linkdesk::ui
