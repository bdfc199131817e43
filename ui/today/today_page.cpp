#include "ui/today/today_page.h"

#include "models/features/common/wording.h"
#include "ui/links/operation_toasts.h"
#include "ui/today/campaign_tile.h"
#include "ui/today/item_list.h"
#include "ui/widgets/feedback/workspace_banner.h"
#include "ui/widgets/inputs/switch.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/text_block.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QVBoxLayout>

namespace linkdesk::ui {
namespace {

using features::TodayAction;
using features::TodaySession;

QFrame *makeCard(const QString &heading, QWidget *besideHeading = nullptr)
{
    QHBoxLayout *row = makeRow(8);
    row->addWidget(makeLabel(heading, TextStyle::Heading), 1);
    if (besideHeading != nullptr)
        row->addWidget(besideHeading);
    QVBoxLayout *column = makeColumn(2, {16, 14, 16, 6});
    column->addLayout(row);
    QFrame *card = makeFrame(FrameRole::Card);
    card->setLayout(column);
    return card;
}

} // namespace

TodayPage::TodayPage(const features::ViewContext &context)
    : m_context(context)

{
    setObjectName(u"todayPage"_s);
    setAccessibleName(tr("Today"));
    setFocusPolicy(Qt::ClickFocus);
    QVBoxLayout *column = makePageColumn();
    column->addLayout(buildHeading());
    column->addWidget(new WorkspaceBanner(context, WorkspaceBanner::Scope::Figures, this));
    column->addWidget(m_campaigns = buildCampaigns());
    column->addWidget(buildNeeds());
    column->addWidget(m_changesCard = buildChanges());
    column->addWidget(buildDailyCheck());
    column->addStretch(1);
    setLayout(makeColumn(0));
    layout()->addWidget(makeScrolling(column));
    m_toast = new Toast(this);

    announceOperations(m_session.operations(), *m_toast);
    connect(&m_session, &TodaySession::changed, this, &TodayPage::showSession);
    connect(&m_session, &TodaySession::aliasFailed, this,
            [this](const QString &cause) { m_toast->present(tr("The alias was not added"), cause); });
    connect(&m_refreshTimer, &QTimer::timeout, this, [this] {
        // Behind another page it only keeps the sidebar's count, which is not worth a service's quota.
        const bool hasQuota = m_context.pollInterval({}).count() > 0;
        if (parentWidget()->isVisible() && !window()->isMinimized() && (isVisible() || !hasQuota))
            refresh();
    });
    showSession();
    refresh();
}

QLayout *TodayPage::buildHeading()
{
    m_date = makeMutedLabel({}, TextStyle::Body);
    m_date->setObjectName(u"todayDate"_s);
    QPushButton *draft = makeButton(tr("Shorten a draft"));
    QPushButton *link = makeButton(tr("New link"), ButtonRole::Primary);
    draft->setObjectName(u"todayDraft"_s);
    link->setObjectName(u"todayNewLink"_s);
    connect(draft, &QPushButton::clicked, this, &TodayPage::draftRequested);
    connect(link, &QPushButton::clicked, this, &TodayPage::newLinkRequested);

    QHBoxLayout *row = makeRow(8);
    row->addWidget(makeLabel(tr("Today"), TextStyle::Title));
    row->addWidget(m_date, 1);
    for (QPushButton *button : {draft, link}) {
        row->addWidget(button);
        if (m_context.workspace.isReadOnly())
            button->hide();
    }
    return row;
}

QWidget *TodayPage::buildCampaigns()
{
    QHBoxLayout *row = makeRow(14);
    for (int i = 0; i < links::Overview::maxCampaigns; ++i) {
        CampaignTile *tile = m_tiles.emplace_back(new CampaignTile);
        tile->setObjectName(u"campaignTile%1"_s.arg(i));
        QSizePolicy policy = tile->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        tile->setSizePolicy(policy);
        row->addWidget(tile, 1);
        connect(tile, &CampaignTile::clicked, this, [this, tile] { emit campaignRequested(tile->card().id); });
    }
    m_allCampaigns = makeButton({}, ButtonRole::Quiet);
    m_allCampaigns->setObjectName(u"allCampaigns"_s);
    connect(m_allCampaigns, &QPushButton::clicked, this, [this] { emit campaignRequested(0); });
    QVBoxLayout *column = makeColumn(4);
    column->addLayout(row);
    column->addWidget(m_allCampaigns, 0, Qt::AlignRight);
    return makeGroup(column);
}

QWidget *TodayPage::buildNeeds()
{
    m_dismissed = makeButton({}, ButtonRole::Quiet);
    m_dismissed->setObjectName(u"showDismissed"_s);
    m_needs = new ItemList(ItemList::Style::Needs);
    m_needs->setObjectName(u"needs"_s);
    m_status = new TextBlock(TextStyle::Strong, 1);
    m_status->setObjectName(u"todayStatus"_s);
    m_statusDetail = new TextBlock(TextStyle::Small, 4);
    m_statusDetail->setObjectName(u"todayStatusDetail"_s);
    m_retry = makeButton(tr("Retry"));
    m_retry->setObjectName(u"todayRetry"_s);

    connect(m_dismissed, &QPushButton::clicked, &m_session, &TodaySession::bringAllBack);
    connect(m_needs, &ItemList::actionChosen, this, &TodayPage::act);
    connect(m_needs, &ItemList::dismissed, this, &TodayPage::dismiss);
    connect(m_retry, &QPushButton::clicked, &m_session, &TodaySession::retry);

    QVBoxLayout *texts = makeColumn(2);
    texts->addWidget(m_status);
    texts->addWidget(m_statusDetail);
    QHBoxLayout *summary = makeRow(8, {0, 8, 0, 10});
    summary->addLayout(texts, 1);
    summary->addWidget(m_retry);
    QFrame *card = makeCard(tr("Needs you"), m_dismissed);
    card->layout()->addWidget(m_summary = makeGroup(summary));
    card->layout()->addWidget(m_needs);
    return card;
}

QWidget *TodayPage::buildChanges()
{
    m_changes = new ItemList(ItemList::Style::Changes);
    m_changes->setObjectName(u"changes"_s);
    connect(m_changes, &ItemList::actionChosen, this, &TodayPage::act);
    QFrame *card = makeCard(tr("Changed by others"));
    card->layout()->addWidget(m_changes);
    return card;
}

QWidget *TodayPage::buildDailyCheck()
{
    auto *agreed = new Switch(tr("Check the pages of running campaigns every day, while Linkdesk is open"));
    agreed->setObjectName(u"dailyCheck"_s);
    agreed->setChecked(m_dailyCheck.isOn());
    auto *status = new TextBlock(TextStyle::Small, 2);
    status->setObjectName(u"dailyCheckStatus"_s);
    connect(agreed, &Switch::toggled, &m_dailyCheck, &features::DailyCheck::setOn);
    connect(&m_dailyCheck, &features::DailyCheck::changed, status,
            [this, status] { status->setNote(m_dailyCheck.status()); });
    connect(&m_dailyCheck, &features::DailyCheck::stored, this, &TodayPage::refresh);

    QVBoxLayout *column = makeColumn(2);
    column->addWidget(agreed, 0, Qt::AlignLeft);
    column->addWidget(status);
    return makeGroup(column, m_dailyCheck.isOffered());
}

void TodayPage::refresh()
{
    m_refreshTimer.start(m_context.pollInterval(std::chrono::seconds(30)));
    m_session.refresh();
}

void TodayPage::act(const TodayAction &action)
{
    if (action.kind == TodayAction::Kind::AddAlias)
        m_session.addAlias(action);
    else if (action.kind == TodayAction::Kind::Revert)
        m_session.revert(action);
    else
        emit actionRequested(action);
}

void TodayPage::dismiss(const features::TodayItem &item)
{
    m_session.dismiss(item);
    m_toast->present(tr("Dismissed"), tr("It comes back if it gets worse."),
                     {{tr("Undo"), [this, item] { m_session.bringBack(item); }}});
}

void TodayPage::showSession()
{
    const QWidget *focused = window()->focusWidget();
    const bool hadFocus = isVisible() && focused != nullptr && isAncestorOf(focused);

    m_date->setText(features::dayText(toDateTime(m_context.clock.now(), m_context.preferences.zone()).date()));
    const QList<features::CampaignCard> cards = m_session.campaigns();
    for (qsizetype i = 0; i < m_tiles.size(); ++i) {
        m_tiles.at(i)->setCard(cards.value(i));
        m_tiles.at(i)->setVisible(i < cards.size());
    }
    m_allCampaigns->setText(
        tr("%1 more running or coming").arg(features::numberText(m_session.campaignCount() - cards.size())));
    m_allCampaigns->setVisible(m_session.campaignCount() > cards.size());
    m_campaigns->setVisible(!cards.isEmpty());

    const TodaySession::Summary summary = m_session.summary();
    m_status->setNote(summary.heading);
    m_status->setVisible(!summary.heading.text.isEmpty());
    m_statusDetail->setNote({features::Tone::Neutral, summary.detail});
    m_statusDetail->setVisible(!summary.detail.isEmpty());
    m_retry->setVisible(summary.offersRetry);
    m_summary->setVisible(!summary.heading.text.isEmpty() || !summary.detail.isEmpty());
    m_needs->setItems(m_session.needs());
    m_dismissed->setText(tr("Show what was dismissed (%1)").arg(features::numberText(m_session.dismissedCount())));
    m_dismissed->setVisible(m_session.dismissedCount() > 0);
    m_changes->setItems(m_session.changes());
    m_changesCard->setVisible(!m_session.changes().isEmpty());

    // Undo must still reach the page when the button that had the focus has gone.
    if (hadFocus && !focused->isVisible())
        setFocus();
}

void TodayPage::showEvent(QShowEvent *)
{
    if (m_session.loading() != features::Loading::Pending)
        refresh();
}

void TodayPage::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Undo))
        m_toast->undo();
    else if (event->matches(QKeySequence::Paste))
        emit pasteRequested();
    else
        QWidget::keyPressEvent(event);
}

} // namespace linkdesk::ui
