#include "ui/links/link_browser.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/links/filter_bar.h"
#include "ui/links/link_table.h"
#include "ui/widgets/feedback/list_card.h"
#include "ui/widgets/feedback/workspace_banner.h"
#include "ui/widgets/layout/parts.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace linkdesk::ui {

using features::Loading;
using features::Tone;

LinkBrowser::LinkBrowser(const features::ViewContext &context, const features::WaitingLinks &waiting)
    : m_context(context)
    , m_model(context)
    , m_filters(new FilterBar(context))
    , m_replace(makeButton(tr("Replace…")))
    , m_staleBanner(new Banner)
    , m_outboxBanner(new Banner)
    , m_warningBanner(new Banner)
    , m_table(new LinkTable(m_model))
    , m_card(new ListCard(m_table, u"listStatus"_s))
{
    m_staleBanner->setObjectName(u"staleBanner"_s);
    m_outboxBanner->setObjectName(u"outboxBanner"_s);
    QVBoxLayout *column = makePageColumn();
    column->addLayout(buildHeading());
    column->addWidget(new WorkspaceBanner(context, WorkspaceBanner::Scope::Links, this));
    column->addWidget(m_outboxBanner);
    m_warningBanner->setObjectName(u"warningBanner"_s);
    column->addWidget(m_warningBanner);
    column->addWidget(m_filters);
    column->addWidget(m_staleBanner);
    column->addWidget(m_card, 1);
    setLayout(column);

    m_replace->setObjectName(u"replace"_s);
    m_filters->addButton(m_replace);
    connect(m_replace, &QPushButton::clicked, this, &LinkBrowser::replaceRequested);
    connect(m_filters, &FilterBar::changed, this, &LinkBrowser::applyFilters);
    connect(&m_model, &features::LinkListModel::statusChanged, this, &LinkBrowser::showStatus);
    // Queued, as the answer that the copy was made for is still on its way.
    connect(&m_model, &features::LinkListModel::outdated, this,
            [this] { QTimer::singleShot(200, this, &LinkBrowser::refresh); });
    const auto showWaiting = [this, &waiting] {
        m_outboxBanner->present(waiting.summary(), {{tr("Show"), [this] { emit outboxRequested(); }}});
    };
    connect(&waiting, &features::WaitingLinks::changed, this, showWaiting);
    showWaiting();
    m_model.reload();
}

void LinkBrowser::setLinkMenu(QMenu *linkMenu)
{
    m_selected->setMenu(linkMenu);
    m_table->addActions(linkMenu->actions());
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void LinkBrowser::setPreview(QWidget *preview)
{
    m_preview = preview;
    m_preview->hide();
    qobject_cast<QBoxLayout *>(layout())->addWidget(preview, 1);
}

void LinkBrowser::showPreview(bool isShown)
{
    const bool takesFocus = !isShown && m_preview->isAncestorOf(window()->focusWidget());
    m_filters->setVisible(!isShown);
    m_card->setVisible(!isShown);
    if (takesFocus)
        focusList();
    m_preview->setVisible(isShown);
}

QString LinkBrowser::searchText() const
{
    return m_filters->search()->text().trimmed();
}

void LinkBrowser::relist()
{
    m_model.relist();
    refreshFilterChoices();
}

void LinkBrowser::refreshFilterChoices()
{
    m_filters->refreshChoices();
}

void LinkBrowser::showSelectionCount(const features::LinkSelection &selection)
{
    m_selected->setText(
        tr("%1 selected").arg(features::LinkListModel::countText(selection.count, selection.isCountExact)));
    // There is no room for both.
    const bool offersEdit = selection.count > 1 && m_context.workspace.allows(services::Ability::Edit);
    m_import->setVisible(!offersEdit && !m_context.workspace.isReadOnly());
    m_edit->setVisible(offersEdit);
    m_selected->setVisible(selection.count > 1);
}

void LinkBrowser::warn(const QString &sentence)
{
    m_warnings.append(sentence);
    m_warningBanner->present({Tone::Warning, m_warnings.join(u'\n')}, {{tr("Dismiss"), [this] {
                                                                            m_warnings.clear();
                                                                            m_warningBanner->present({});
                                                                        }}});
}

void LinkBrowser::focusList()
{
    m_card->takeFocus();
}

void LinkBrowser::focusSearch()
{
    m_filters->search()->setFocus();
    m_filters->search()->selectAll();
}

void LinkBrowser::setFormOpen(bool isOpen)
{
    setRole(m_newLink, isOpen ? ButtonRole::Normal : ButtonRole::Primary);
}

void LinkBrowser::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Down || !m_filters->search()->hasFocus() || !m_table->isVisible()) {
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

void LinkBrowser::reveal(const QList<links::Link> &links)
{
    const bool staysInCampaign = nameKey(m_filters->campaign()) == nameKey(links.first().settings.campaign);
    showCampaign(staysInCampaign ? m_filters->campaign() : QString());
    QSet<QString> codes;
    for (const links::Link &link : links)
        codes.insert(link.code);
    m_table->selectLinks(codes);
}

void LinkBrowser::showCampaign(const QString &name)
{
    m_filters->showCampaign(name);
    m_model.setQuery({.campaign = name, .includeLast24h = true});
}

QLayout *LinkBrowser::buildHeading()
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
    m_edit = makeButton(tr("Edit"));
    m_edit->setObjectName(u"editSelection"_s);
    connect(m_edit, &QPushButton::clicked, this, &LinkBrowser::editRequested);
    m_import = makeButton(tr("Import…"));
    m_import->setObjectName(u"import"_s);
    connect(m_import, &QPushButton::clicked, this, &LinkBrowser::importRequested);
    QPushButton *exportList = makeButton(tr("Export…"));
    exportList->setObjectName(u"export"_s);
    connect(exportList, &QPushButton::clicked, this, &LinkBrowser::exportRequested);
    for (QPushButton *button : {m_selected, m_edit, m_import, exportList, m_newLink})
        row->addWidget(button);
    if (m_context.workspace.isReadOnly()) {
        m_import->hide();
        m_newLink->hide();
    }
    return row;
}

void LinkBrowser::applyFilters()
{
    if (const links::LinkQuery query = m_filters->queryLike(m_model.query()); query != m_model.query()) {
        m_model.setQuery(query);
        m_table->scrollToTop();
    }
}

void LinkBrowser::showReplaceButton()
{
    // Searching for the old address is how its replacement begins. The first screen can do without the button.
    m_replace->setVisible(m_context.workspace.allows(services::Ability::Edit) && !m_model.query().search.isEmpty()
                          && m_model.total() > 1);
}

void LinkBrowser::showStatus()
{
    const Loading loading = m_model.loading();
    const bool showsRows = m_model.rowCount() > 0 && loading != Loading::Failed;
    const bool isStale = loading == Loading::Done && !m_model.failure().isEmpty();
    if (isStale)
        m_staleBanner->present({Tone::Error, tr("This list is out of date. %1").arg(m_model.failure())},
                               {{tr("Retry"), [this] { refresh(); }}});
    else
        m_staleBanner->present(
            {Tone::Info, m_model.isCutShort()
                             ? tr("The list stops after %1. Search, filter or sort to reach the others.")
                                   .arg(features::linksText(features::LinkListModel::maxRows))
                             : QString()});
    if (loading != Loading::Pending)
        m_total->setText(loading == Loading::Done ? m_model.totalText() : QString());

    showReplaceButton();
    links::LinkQuery besideCampaign = m_model.query();
    besideCampaign.campaign.clear();
    if (showsRows) {
        m_card->showView();
    } else if (loading == Loading::Pending) {
        m_card->showStatus({}, tr("Loading the links…"));
    } else if (loading == Loading::Failed) {
        m_card->showStatus(tr("The links could not be loaded"), m_model.failure(),
                           {{tr("Retry"), [this] { m_model.reload(); }}});
    } else if (!besideCampaign.isFiltered() && !m_model.query().campaign.isEmpty()) {
        m_card->showStatus(tr("No links in this campaign yet"), {},
                           {{tr("Show all links"), [this] { showCampaign({}); }}});
    } else if (besideCampaign.isFiltered()) {
        m_card->showStatus(tr("No link matches"),
                           tr("Search looks in the short link, the title, the tags and the destination."),
                           {{tr("Show all links"), [this] { showCampaign({}); }}});
    } else if (m_context.workspace.isReadOnly()) {
        m_card->showStatus(tr("No links yet"), tr("Those that your colleagues make will show here."));
    } else {
        m_card->showStatus(tr("No links yet"), tr("Paste a web address into a new link and press Enter."),
                           {{tr("Make a link"), [this] { emit newLinkRequested(); }},
                            {tr("Look at sample data"), [this] { m_context.workspaces.openSample(); }}});
    }
}

} // namespace linkdesk::ui
