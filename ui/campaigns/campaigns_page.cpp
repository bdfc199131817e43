#include "ui/campaigns/campaigns_page.h"

#include "models/core/text.h"
#include "models/features/common/signature_wording.h"
#include "models/features/common/wording.h"
#include "ui/campaigns/campaign_panel.h"
#include "ui/campaigns/channels_panel.h"
#include "ui/campaigns/repeat_panel.h"
#include "ui/campaigns/repeat_table.h"
#include "ui/links/operation_toasts.h"
#include "ui/widgets/feedback/list_card.h"
#include "ui/widgets/feedback/workspace_banner.h"
#include "ui/widgets/layout/data_table.h"
#include "ui/widgets/layout/parts.h"

#include <QHash>
#include <QKeyEvent>
#include <QMenu>

namespace linkdesk::ui {

namespace {

using features::Cell;
using features::Loading;
using links::Campaign;

enum CampaignColumn : quint8 { NameColumn, StateColumn, PeriodColumn, LinksColumn, ClicksColumn, SignOffColumn };

features::StatusMessage stateOf(const links::CampaignSettings &campaign, Instant now)
{
    const links::LinkState state = links::Lifetime{campaign.startsAt, campaign.endsAt}.stateAt(now);
    if (state == links::LinkState::Active)
        return {features::Tone::Good, CampaignsPage::tr("Running")};
    return {features::Tone::Neutral,
            state == links::LinkState::Expired ? CampaignsPage::tr("Ended") : CampaignsPage::tr("Upcoming")};
}

} // namespace

CampaignsPage::CampaignsPage(const features::ViewContext &context)
    : m_context(context)
    , m_rows({tr("Campaign"), tr("State"), tr("Runs"), tr("Links"), tr("Clicks"), tr("Sign-off")})
    , m_operations(context, this)
    , m_list(buildList())
    , m_toast(new Toast(m_list))
    , m_exporter(context, *m_toast)
    , m_menu(new QMenu(this))
    , m_panel(new CampaignPanel(context, m_menu))
    , m_channels(new ChannelsPanel(context))
    , m_repeatPanel(new RepeatPanel(context, m_repeater))
{
    QHBoxLayout *row = makeRow(0);
    row->addWidget(m_list, 1);
    row->addWidget(m_panel);
    row->addWidget(m_channels);
    row->addWidget(m_repeatPanel);
    setLayout(row);
    showPanel(nullptr);
    connectPanels();
    connectRepeating();
    announceOperations(m_operations, *m_toast);

    connect(m_menu, &QMenu::aboutToShow, this, &CampaignsPage::fillMenu);
    connect(&context.catalog, &features::Catalog::changed, this, [this] {
        if (isVisible())
            showCampaigns();
    });
    connect(&m_refreshTimer, &QTimer::timeout, this, [this] {
        if (isVisible() && !window()->isMinimized())
            m_context.catalog.refresh();
    });
}

QWidget *CampaignsPage::buildList()
{
    m_total = makeMutedLabel({}, TextStyle::Body);
    m_new = makeButton(tr("New campaign"), ButtonRole::Primary);
    m_new->setObjectName(u"newCampaign"_s);
    QPushButton *channels = makeButton(tr("Channels…"));
    channels->setObjectName(u"editChannels"_s);
    connect(m_new, &QPushButton::clicked, this, &CampaignsPage::createCampaign);
    connect(channels, &QPushButton::clicked, this, [this] {
        closePanel();
        m_channels->reload();
        showPanel(m_channels);
    });

    QHBoxLayout *heading = makeRow(8);
    heading->addWidget(makeLabel(tr("Campaigns"), TextStyle::Title));
    heading->addWidget(m_total, 1);
    for (QPushButton *button : {channels, m_new}) {
        heading->addWidget(button);
        if (m_context.workspace.isReadOnly())
            button->hide();
    }

    m_table = new DataTable(m_rows, tr("Campaigns"), NameColumn);
    m_table->setObjectName(u"campaignTable"_s);
    m_table->setColumnHidden(ClicksColumn, !m_context.can(services::Ability::ClicksInLists));
    m_table->setColumnHidden(SignOffColumn, !m_context.can(services::Ability::StoredChecks));
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &chosen) {
                if (const qint64 id = chosen.isEmpty() ? 0 : m_rows.rows()[chosen.first().top()].id.toLongLong();
                    id != 0 && id != m_selectedId)
                    select(id);
            });
    connect(m_table, &DataTable::activated, this, [this](const QModelIndex &index) {
        if (m_table->selectionModel()->isSelected(index))
            emit linksRequested(selected().settings.name);
        else
            m_table->selectRow(index.row());
    });
    m_card = new ListCard(m_table, u"campaignStatus"_s);

    auto *list = new QWidget;
    QVBoxLayout *column = makePageColumn();
    column->addLayout(heading);
    column->addWidget(new WorkspaceBanner(m_context, WorkspaceBanner::Scope::Figures, list));
    column->addWidget(m_failures = new Banner);
    m_failures->setObjectName(u"warningBanner"_s);
    column->addWidget(m_card, 1);
    column->addWidget(m_repeatTable = new RepeatTable(m_repeater), 1);
    list->setLayout(column);
    return list;
}

void CampaignsPage::connectPanels()
{
    connect(m_panel, &CampaignPanel::linksRequested, this, [this] { emit linksRequested(selected().settings.name); });
    connect(m_panel, &CampaignPanel::newLinksRequested, this,
            [this] { emit newLinksRequested(selected().settings.name); });
    connect(&m_panel->form(), &features::CampaignForm::saved, this,
            [this](const Campaign &campaign, const QList<features::LinkEdit> &edits) {
                if (!m_panel->isHidden() && !m_panel->form().isChanged()) {
                    select(campaign.id);
                    m_card->takeFocus();
                }
                m_toast->present(tr("Saved “%1”").arg(campaign.settings.name));
                m_operations.edit(
                    edits, tr("The campaign is saved, and they now end with it. Undo gives them their own ends back."));
            });
    connect(&m_panel->form(), &features::CampaignForm::saved, this, &CampaignsPage::campaignSaved);
    connect(m_channels, &ChannelsPanel::saved, this, [this] {
        closePanel();
        m_toast->present(tr("Saved the channels"));
    });
    connect(m_panel, &SidePanel::closeRequested, this, &CampaignsPage::closePanel);
    connect(m_channels, &SidePanel::closeRequested, this, &CampaignsPage::closePanel);
}

void CampaignsPage::connectRepeating()
{
    connect(m_repeatPanel, &SidePanel::closeRequested, this, &CampaignsPage::closePanel);
    connect(&m_repeater, &features::CampaignRepeater::created, this,
            [this](const Campaign &campaign, const QList<features::LinkEdit> &moves,
                   const QList<features::LinkCopy> &copies) {
                if (!m_repeatPanel->isHidden()) {
                    select(campaign.id);
                    m_card->takeFocus();
                }
                m_toast->present(tr("Saved “%1”").arg(campaign.settings.name));
                m_operations.repeat(moves, copies);
            });
    connect(&m_operations, &features::LinkOperations::finished, this,
            [this](const features::LinkOperations::Report &report) {
                QList<MessageAction> steps{{tr("Dismiss"), [this] { m_failures->present({}); }}};
                if (report.operation == features::LinkOperations::Operation::Repeat)
                    steps.prepend({tr("Try the rest again"), [this, report] { m_operations.finishRepeat(report); }});
                m_failures->present({features::Tone::Warning, report.failureList()}, steps);
                emit linksChanged(report);
            });
    connect(&m_operations, &features::LinkOperations::started, this, [this] { m_failures->present({}); });
}

void CampaignsPage::repeat(const Campaign &campaign)
{
    showPanel(m_repeatPanel);
    m_repeater.begin(campaign);
    m_repeatPanel->focusName();
}

void CampaignsPage::fillMenu()
{
    const Campaign campaign = selected();
    const QString name = campaign.settings.name;
    const auto add = [this](const QString &text, bool isPossible, std::function<void()> act) {
        m_menu->addAction(text, this, std::move(act))->setEnabled(isPossible);
    };
    m_menu->clear();
    if (m_context.can(services::Ability::Reports))
        add(tr("&Report"), true, [this, campaign] { emit reportRequested(campaign); });
    add(tr("Re&hearse"), campaign.links > 0, [this, name] { emit rehearsalRequested(name); });
    add(tr("Save &QR Codes…"), campaign.links > 0, [this, name] { m_exporter.saveQrCodesOf(name); });
    add(tr("&Export Links…"), campaign.links > 0, [this, name] { m_exporter.saveTable({.campaign = name}); });
    add(tr("Copy to &Workspace…"), campaign.links > 0, [this, name] {
        m_exporter.fetchAll({.campaign = name},
                            [this](const QList<links::Link> &links) { emit copyElsewhereRequested(links); });
    });
    if (!m_context.workspace.isReadOnly()) {
        m_menu->addSeparator();
        add(tr("Re&peat…"), true, [this, campaign] { repeat(campaign); });
        add(campaign.links == 0 ? tr("&Delete") : tr("Delete (only with no links)"), campaign.links == 0,
            [this, campaign] { offerToRemove(campaign); });
    }
}

void CampaignsPage::createCampaign()
{
    closePanel();
    m_panel->form().load({});
    showPanel(m_panel);
    m_panel->focusName();
}

void CampaignsPage::select(qint64 id)
{
    m_selectedId = id;
    m_panel->form().load(selected());
    showPanel(m_panel);
    showCampaigns();
}

void CampaignsPage::editFallback(qint64 id)
{
    select(id);
    m_panel->focusFallback();
}

Campaign CampaignsPage::selected() const
{
    const Campaign *campaign = m_context.catalog.campaign(m_selectedId);
    return campaign != nullptr ? *campaign : Campaign();
}

void CampaignsPage::showCampaigns()
{
    const features::Catalog &catalog = m_context.catalog;
    m_refreshTimer.start(m_context.pollInterval(std::chrono::seconds(3) + catalog.restAfterListing()));
    const QTimeZone ownZone = m_context.preferences.zone();
    // Finding a zone is slow, and most campaigns share one.
    QHash<QString, std::optional<QTimeZone>> zones;
    QList<features::TableRow> rows;
    for (const Campaign &campaign : catalog.campaigns()) {
        const links::CampaignSettings &settings = campaign.settings;
        if (!zones.contains(settings.timeZone))
            zones.insert(settings.timeZone, findZone(settings.timeZone));
        const std::optional<QTimeZone> zone = zones.value(settings.timeZone);
        QString period = features::periodText(settings.startsAt, settings.endsAt, zone.value_or(ownZone));
        if (!zone && !settings.timeZone.isEmpty() && (settings.startsAt || settings.endsAt))
            period = tr("%1 in %2").arg(period, features::placeOf(ownZone));
        rows.append({QString::number(campaign.id),
                     {{settings.name, Cell::Strong},
                      Cell::pill(stateOf(settings, m_context.clock.now())),
                      {period, Cell::Muted},
                      Cell::number(campaign.links),
                      Cell::number(campaign.clicks.people),
                      Cell::pill(features::signatureNote(campaign.signature))}});
    }
    m_rows.setRows(rows);
    m_total->setText(catalog.loading() == Loading::Done ? features::numberText(rows.size()) : QString());
    if (const int row = m_rows.rowOf(QString::number(m_selectedId)); row >= 0) {
        if (!m_table->selectionModel()->isRowSelected(row))
            m_table->selectRow(row);
        if (m_panel->form().campaign() != selected())
            m_panel->form().load(selected());
    } else if (m_selectedId != 0) {
        closePanel();
    }

    if (!rows.isEmpty())
        m_card->showView();
    else if (catalog.loading() == Loading::Pending)
        m_card->showStatus({}, tr("Loading the campaigns…"));
    else if (catalog.loading() == Loading::Failed)
        m_card->showStatus(tr("The campaigns could not be loaded"), catalog.failure(),
                           {{tr("Retry"), [this] { m_context.catalog.refresh(); }}});
    else
        m_card->showStatus(tr("No campaigns yet"),
                           m_context.can(services::Ability::FallbackPages)
                               ? tr("A campaign gives its links one end, one fallback page and one report.")
                               : tr("A campaign gives its links one end and one report."),
                           m_context.workspace.isReadOnly()
                               ? QList<MessageAction>()
                               : QList<MessageAction>{{tr("Plan a campaign"), [this] { createCampaign(); }}});
}

void CampaignsPage::showPanel(SidePanel *panel)
{
    SidePanel::showOnly(panel, {m_panel, m_channels, m_repeatPanel});
    const bool isRepeating = panel == m_repeatPanel;
    m_card->setVisible(!isRepeating);
    m_repeatTable->setVisible(isRepeating);
    if (!isRepeating)
        m_repeater.end();
    setRole(m_new, panel != nullptr ? ButtonRole::Normal : ButtonRole::Primary);
}

void CampaignsPage::closePanel()
{
    m_selectedId = 0;
    m_table->clearSelection();
    showPanel(nullptr);
    m_card->takeFocus();
}

void CampaignsPage::offerToRemove(const Campaign &campaign)
{
    if (m_context.catalog.canBringBack(campaign)) {
        remove(campaign);
        return;
    }
    // The first step is the one that Ctrl+Z takes.
    m_toast->present(tr("Delete “%1” and its report?").arg(campaign.settings.name),
                     tr("This service cannot bring them back."),
                     {{tr("Keep it"), [] {}}, {tr("Delete for good"), [this, campaign] { remove(campaign); }}});
}

void CampaignsPage::remove(const Campaign &campaign)
{
    const services::Reply<Campaign> announceFailure(this, [this](const auto &back) {
        if (!back)
            m_toast->present(tr("It could not be brought back"), back.error().message);
    });
    QList<MessageAction> steps;
    if (m_context.catalog.canBringBack(campaign))
        steps.append({tr("Undo"),
                      [this, campaign, announceFailure] { m_context.catalog.bringBack(campaign, announceFailure); }});
    const auto announce = [this, name = campaign.settings.name, steps](const auto &done) {
        if (done)
            m_toast->present(tr("Deleted “%1”").arg(name), {}, steps);
        else
            m_toast->present(tr("Nothing was deleted"), done.error().message);
    };
    m_context.catalog.remove(campaign, {this, announce});
}

void CampaignsPage::showEvent(QShowEvent *event)
{
    showCampaigns();
    if (!event->spontaneous() && !m_rows.rows().isEmpty())
        m_card->takeFocus();
    m_context.catalog.refresh();
}

void CampaignsPage::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel))
        closePanel();
    else if (event->matches(QKeySequence::Undo))
        m_toast->undo();
    else
        QWidget::keyPressEvent(event);
}

} // namespace linkdesk::ui
