#include "ui/links/link_browser.h"

#include "models/core/text.h"
#include "models/links/reach.h"
#include "models/views/wording.h"
#include "ui/links/campaign_filter.h"
#include "ui/links/link_table.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/combo_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/placeholder.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QStackedWidget>

namespace linkdesk::ui {

using links::LinkState;
using views::Loading;
using views::Tone;

LinkBrowser::LinkBrowser(const views::ViewContext &context, QMenu *linkMenu)
    : m_context(context)
    , m_model(context)
    , m_staleBanner(new Banner)
{
    m_staleBanner->setObjectName(u"staleBanner"_s);
    QVBoxLayout *column = makeColumn(14, {24, 20, 24, 20});
    column->addLayout(buildHeading(linkMenu));
    column->addWidget(buildWorkspaceBanner());
    column->addLayout(buildFilters());
    column->addWidget(m_staleBanner);
    column->addWidget(buildList(), 1);
    setLayout(column);

    connect(m_staleBanner, &Banner::buttonClicked, this, &LinkBrowser::refresh);
    connect(&m_model, &views::LinkListModel::statusChanged, this, &LinkBrowser::showStatus);
    m_table->addActions(linkMenu->actions());
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_model.reload();
}

void LinkBrowser::showSelectionCount(qsizetype count)
{
    m_selected->setText(tr("%1 selected").arg(views::numberText(count)));
    m_selected->setVisible(count > 1);
}

void LinkBrowser::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void LinkBrowser::setFormOpen(bool isOpen)
{
    setRole(m_newLink, isOpen ? ButtonRole::Normal : ButtonRole::Primary);
}

void LinkBrowser::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Down || !m_search->hasFocus() || !m_table->isVisible()) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_table->setFocus();
    QCoreApplication::sendEvent(m_table, event);
}

void LinkBrowser::refresh()
{
    m_model.refresh(m_table->firstVisibleRow());
}

void LinkBrowser::reveal(const QString &code)
{
    clearFilters();
    m_typingPause.stop();
    m_model.setQuery({.includeLast24h = true});
    m_table->selectLink(code);
}

QLayout *LinkBrowser::buildHeading(QMenu *linkMenu)
{
    m_total = makeMutedLabel({}, TextStyle::Body);
    m_total->setObjectName(u"linkTotal"_s);
    m_newLink = makeButton(tr("New link"), ButtonRole::Primary);
    m_newLink->setObjectName(u"newLink"_s);
    connect(m_newLink, &QPushButton::clicked, this, &LinkBrowser::newLinkRequested);

    QHBoxLayout *row = makeRow(8);
    row->addWidget(makeLabel(tr("Links"), TextStyle::Title));
    row->addWidget(m_total, 1);
    m_selected = makeButton({}, ButtonRole::Menu);
    m_selected->setObjectName(u"selected"_s);
    m_selected->setMenu(linkMenu);
    QPushButton *exportList = makeButton(tr("Export…"));
    exportList->setObjectName(u"export"_s);
    connect(exportList, &QPushButton::clicked, this, &LinkBrowser::exportRequested);
    row->addWidget(m_selected);
    row->addWidget(exportList);
    row->addWidget(m_newLink);
    if (m_context.workspace.isReadOnly())
        m_newLink->hide();
    return row;
}

Banner *LinkBrowser::buildWorkspaceBanner()
{
    auto *banner = new Banner;
    banner->setParent(this);
    banner->setObjectName(u"workspaceBanner"_s);
    if (m_context.workspace.kind == services::Workspace::Kind::Sample) {
        banner->present(
            {Tone::Warning, tr("This is sample data: made-up links and clicks. Nothing you do here is kept.")},
            tr("Leave the sample"));
        connect(banner, &Banner::buttonClicked, this, &LinkBrowser::thisComputerRequested);
    } else if (m_context.workspace.kind == services::Workspace::Kind::Team) {
        const QString access = m_context.workspace.isReadOnly()
                                   ? tr("Your key can read links and clicks, but not change them.")
                                   : QString();
        banner->present({Tone::Info, (access + u' ' + links::reachWarning(m_context.rules().baseUrl)).trimmed()});
    } else {
        banner->present(
            {Tone::Info,
             tr("These links work only on this computer, while Linkdesk is open. Do not send them to readers.")});
    }
    return banner;
}

QLayout *LinkBrowser::buildFilters()
{
    m_search = new QLineEdit;
    m_search->setObjectName(u"search"_s);
    m_search->setAccessibleName(tr("Search links"));
    m_search->setPlaceholderText(tr("Search links"));
    m_search->setMaxLength(links::LinkQuery::maxSearchLength);
    m_state = new ComboBox(tr("State"));
    m_state->setObjectName(u"stateFilter"_s);
    m_state->addItem(tr("Any state"));
    for (const LinkState state :
         {LinkState::Active, LinkState::Scheduled, LinkState::Expired, LinkState::Disabled, LinkState::Deleted})
        m_state->addItem(views::stateName(state), links::linkStateNames[state]);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(150));
    connect(m_search, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(&m_typingPause, &QTimer::timeout, this, &LinkBrowser::applyFilters);
    connect(m_state, &QComboBox::currentIndexChanged, this, &LinkBrowser::applyFilters);

    QHBoxLayout *row = makeRow(8);
    row->addWidget(m_search, 1);
    m_campaign = new CampaignFilter(m_context.shortener());
    connect(m_campaign, &CampaignFilter::activated, this, &LinkBrowser::applyFilters);
    row->addWidget(m_campaign);
    row->addWidget(m_state);
    return row;
}

QWidget *LinkBrowser::buildList()
{
    m_table = new LinkTable(m_model);
    m_status = new Placeholder;
    m_status->setObjectName(u"listStatus"_s);
    m_tableOrStatus = new QStackedWidget;
    m_tableOrStatus->addWidget(m_status);
    m_tableOrStatus->addWidget(m_table);
    QFrame *card = makeFrame(FrameRole::Card);
    card->setLayout(makeColumn(0, {6, 2, 6, 6}));
    card->layout()->addWidget(m_tableOrStatus);
    return card;
}

void LinkBrowser::applyFilters()
{
    links::LinkQuery query = m_model.query();
    // The list shows a code as "/sale", and people paste whole short links to find them.
    query.search = m_search->text().simplified().remove(m_context.rules().baseUrl);
    if (query.search.startsWith(u'/'))
        query.search.remove(0, 1);
    query.campaign = m_campaign->campaign();
    query.state = links::linkStateNames.find(m_state->currentData().toString());
    if (query != m_model.query())
        m_model.setQuery(query);
}

void LinkBrowser::clearFilters()
{
    m_search->clear();
    m_campaign->setCurrentIndex(0);
    m_state->setCurrentIndex(0);
    applyFilters();
}

void LinkBrowser::showStatus()
{
    const Loading loading = m_model.loading();
    const bool showsRows = m_model.rowCount() > 0 && loading != Loading::Failed;
    const bool isStale = loading == Loading::Done && !m_model.failure().isEmpty();
    m_tableOrStatus->setCurrentWidget(showsRows ? static_cast<QWidget *>(m_table) : m_status);
    m_staleBanner->present(
        {Tone::Error, isStale ? tr("This list is out of date. %1").arg(m_model.failure()) : QString()}, tr("Retry"));
    if (loading != Loading::Pending)
        m_total->setText(loading == Loading::Done ? m_model.totalText() : QString());

    if (loading == Loading::Pending) {
        m_status->present({}, tr("Loading the links…"));
    } else if (loading == Loading::Failed) {
        m_status->present(tr("The links could not be loaded"), m_model.failure(),
                          {{tr("Retry"), [this] { m_model.reload(); }}});
    } else if (!m_model.query().search.isEmpty() || m_model.query().state || !m_model.query().campaign.isEmpty()) {
        m_status->present(tr("No link matches"), tr("Search looks in the short link, the title and the destination."),
                          {{tr("Show all links"), [this] { clearFilters(); }}});
    } else if (m_context.workspace.isReadOnly()) {
        m_status->present(tr("No links yet"), tr("Those that your colleagues make will show here."));
    } else {
        m_status->present(tr("No links yet"), tr("Paste a web address into a new link and press Enter."),
                          {{tr("Make a link"), [this] { emit newLinkRequested(); }},
                           {tr("Look at sample data"), [this] { emit sampleRequested(); }}});
    }
}

} // namespace linkdesk::ui
