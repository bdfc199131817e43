#include "ui/links/details_panel.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "models/features/reports/audience.h"
#include "ui/charts/class_legend.h"
#include "ui/charts/click_chart.h"
#include "ui/links/destination_list.h"
#include "ui/links/qr_button.h"
#include "ui/widgets/feedback/placeholder.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/pill.h"

#include <QButtonGroup>
#include <QMenu>
#include <QStackedWidget>

namespace linkdesk::ui {

using features::Loading;
using features::Tone;

DetailsPanel::DetailsPanel(const features::ViewContext &context, QMenu *linkMenu)
    : SidePanel({})
    , m_context(context)
    , m_activity(context)
{
    setObjectName(u"details"_s);
    buildFacts();
    buildChart();

    QPushButton *copy = makeButton(tr("Copy link"));
    QPushButton *edit = makeButton(tr("Edit"));
    copy->setObjectName(u"copyLink"_s);
    edit->setObjectName(u"editLink"_s);
    foot()->addWidget(copy);
    foot()->addWidget(edit);
    if (!context.workspace.allows(services::Ability::Edit))
        edit->hide();
    QPushButton *more = makeButton(tr("More"), ButtonRole::Menu);
    more->setMenu(linkMenu);
    foot()->addWidget(more);
    foot()->addStretch();
    connect(copy, &QPushButton::clicked, this, &DetailsPanel::copyRequested);
    connect(edit, &QPushButton::clicked, this, &DetailsPanel::editRequested);
    connect(&m_activity, &features::LinkActivity::changed, this, [this] {
        showFacts();
        showRouting();
        showClicks();
        emit linkChanged();
    });
}

void DetailsPanel::buildFacts()
{
    m_state = new Pill;
    head()->addWidget(m_state);
    m_title = new TextBlock(TextStyle::Body, 2);
    m_title->setObjectName(u"linkTitle"_s);
    m_shortUrl = new TextBlock(TextStyle::Strong, 2);
    m_destination = new TextBlock(TextStyle::Body, 3);
    m_start = new TextBlock(TextStyle::Small, 2);
    m_end = new TextBlock(TextStyle::Small, 2);
    m_end->setObjectName(u"linkEnd"_s);
    m_aliases = new TextBlock(TextStyle::Small, 4);
    m_aliases->setObjectName(u"linkAliases"_s);
    m_limit = new TextBlock(TextStyle::Small, 2);
    m_limit->setObjectName(u"linkLimit"_s);
    m_destinations = new DestinationList;
    connect(m_destinations, &DestinationList::endSplitRequested, this, [this](const QString &url) {
        links::LinkSettings settings = link().settings;
        settings.longUrl = url;
        settings.variants.clear();
        emit changeRequested({link(), settings});
    });

    QPushButton *open = makeButton(tr("Open in browser"), ButtonRole::Chip);
    open->setObjectName(u"openLink"_s);
    if (m_context.can(services::Ability::TestVisits))
        open->setToolTip(tr("This visit counts as a test, not as a person."));
    connect(open, &QPushButton::clicked, this, &DetailsPanel::openRequested);
    QHBoxLayout *caption = makeRow(8);
    caption->addWidget(makeMutedLabel(tr("Short link")), 1);
    caption->addWidget(open);

    m_qrButton = new QrButton(m_context.preferences);
    connect(m_qrButton, &QrButton::clicked, this, &DetailsPanel::qrDesignRequested);
    QVBoxLayout *names = makeColumn(2);
    names->addLayout(caption);
    names->addWidget(m_shortUrl);
    names->addWidget(m_aliases);
    names->addStretch();
    QHBoxLayout *top = makeRow(10);
    top->addLayout(names, 1);
    top->addWidget(m_qrButton, 0, Qt::AlignTop);
    QVBoxLayout *route = makeColumn(2, {16, 8, 12, 12});
    route->addLayout(top);
    QVBoxLayout *landing = makeColumn(2, {0, 8, 0, 0});
    landing->addWidget(makeMutedLabel(tr("Visitors land on")));
    landing->addWidget(m_destination);
    route->addWidget(m_onlyDestination = makeGroup(landing));
    QFrame *box = makeFrame(FrameRole::Well);
    box->setLayout(route);

    m_title->setMinimumHeight(m_title->minimumSizeHint().height() + 6);
    body()->addWidget(m_title);
    body()->addWidget(box);
    body()->addSpacing(2);
    body()->addWidget(m_labels = makeNote(u"linkLabels"_s));
    body()->addWidget(m_start);
    body()->addWidget(m_end);
    body()->addWidget(m_limit);
    body()->addWidget(m_destinations);
    body()->addSpacing(12);
}

void DetailsPanel::buildChart()
{
    QHBoxLayout *top = makeRow(2);
    top->addWidget(m_chartTitle = makeLabel(tr("Clicks per hour"), TextStyle::Strong), 1);
    auto *spans = new QButtonGroup(this);
    for (const auto &[hours, caption] : {std::pair{24, tr("24 h")}, {72, tr("3 days")}, {168, tr("7 days")}}) {
        QPushButton *button = makeButton(caption, ButtonRole::Quiet);
        button->setObjectName(u"span%1"_s.arg(hours));
        button->setCheckable(true);
        button->setChecked(spans->buttons().isEmpty());
        spans->addButton(button, hours);
        top->addWidget(button);
    }
    connect(spans, &QButtonGroup::idClicked, this,
            [this](int hours) { m_activity.setSpan(std::chrono::hours(hours)); });

    m_chart = new ClickChart(false);
    m_status = new Placeholder;
    m_status->setObjectName(u"chartStatus"_s);
    m_chartOrStatus = new QStackedWidget;
    m_chartOrStatus->addWidget(m_status);
    m_chartOrStatus->addWidget(m_chart);
    m_chartOrStatus->setMinimumHeight(130);
    m_chartOrStatus->setMaximumHeight(260);
    m_chartOrStatus->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_legend = new ClassLegend;
    m_chartNote = new TextBlock(TextStyle::Small, m_context.serviceName().isEmpty() ? 3 : 6);
    m_chartNote->setObjectName(u"chartNote"_s);

    body()->addLayout(top);
    // The chart's size hint is ignored. Only a layout of its own has its least height counted, when the panel scrolls.
    QVBoxLayout *chartRoom = makeColumn(0);
    chartRoom->addWidget(m_chartOrStatus);
    body()->addLayout(chartRoom, 100);
    body()->addWidget(m_legend);
    body()->addSpacing(6);
    body()->addWidget(m_chartNote);
    body()->addStretch(1);
}

void DetailsPanel::showFacts()
{
    const links::Link &shown = link();
    const Instant now = m_context.clock.now();
    const QTimeZone zone = m_context.preferences.zone();
    heading()->setText(u'/' + shown.code);
    m_state->setNote(features::stateNote(shown, now));
    QStringList labels{shown.settings.campaign, shown.settings.channel, shown.settings.tags.join(u", ")};
    if (shown.foreign && shown.foreign->hasOwnRules)
        labels.append(tr("Has rules that only %1 shows").arg(m_context.serviceName()));
    labels.removeAll(QString());
    m_labels->setNote({Tone::Neutral, labels.join(u" · "_s)});
    m_labels->setVisible(!labels.isEmpty());
    m_title->setNote({Tone::Neutral, shown.settings.title});
    m_title->setVisible(!shown.settings.title.isEmpty());
    m_shortUrl->setAddress(shown.shortUrl);
    m_qrButton->setLink(shown.shortUrl);
    m_destination->setAddress(shown.settings.longUrl);
    const std::optional<Instant> start = shown.effectiveStart();
    if (start)
        m_start->setNote({Tone::Neutral, features::startSentence(*start, now, zone)});
    m_start->setVisible(start.has_value());
    m_end->setNote({Tone::Neutral, shown.disabled || shown.state == links::LinkState::Deleted
                                       ? tr("Visitors are told that it is no longer available")
                                       : features::expirySentence(shown.effectiveExpiresAt, now, zone)});
}

void DetailsPanel::showRouting()
{
    const links::LinkSettings &settings = link().settings;
    QStringList aliases = settings.aliases;
    for (QString &alias : aliases)
        alias.prepend(u'/');
    m_aliases->setNote({Tone::Neutral, tr("Also answers to %1").arg(QLocale().createSeparatedList(aliases))});
    m_aliases->setVisible(!aliases.isEmpty());

    const std::optional<qint64> left = link().clicksLeft();
    if (left == 0)
        m_limit->setNote({Tone::Warning, tr("Its limit of %1 is used up. Raise it to bring the link back.")
                                             .arg(features::numberText(*settings.clickLimit))});
    else if (left)
        m_limit->setNote(
            {Tone::Neutral, tr("Click limit: %1 of %2 left")
                                .arg(features::numberText(*left), features::numberText(*settings.clickLimit))});
    m_limit->setVisible(left.has_value());
    // "Works through Sunday" is not true of a link that is used up.
    m_end->setHidden(left == 0 && link().state == links::LinkState::Expired
                     && link().effectiveExpiresAt.value_or(Instant::max()) > m_context.clock.now());

    const bool hasSeveral = !settings.rules.isEmpty() || !settings.variants.isEmpty();
    m_onlyDestination->setHidden(hasSeveral);
    m_destinations->setVisible(hasSeveral);
    if (!hasSeveral)
        return;
    const auto &counted = m_activity.destinations();
    m_destinations->present(features::sharesOfDestinations(settings, counted.value_or(QList<clicks::Share>()),
                                                           m_context.preferences.zone()),
                            {counted.has_value(), !settings.variants.isEmpty()
                                                      && m_context.workspace.allows(services::Ability::Edit)
                                                      && link().state != links::LinkState::Deleted});
    orderTabs();
}

void DetailsPanel::showClicks()
{
    const Loading loading = m_activity.loading();
    const clicks::Stats &stats = m_activity.stats();
    const bool isOnlyATotal = loading == Loading::Done && stats.series.isEmpty();
    m_legend->setHidden(isOnlyATotal);
    m_legend->setCounts(loading == Loading::Done ? std::optional(stats.total) : std::nullopt, stats.knownClasses());
    m_chartTitle->setText(features::Chart{.step = stats.step}.title());
    m_chartOrStatus->setCurrentWidget(loading == Loading::Done && !isOnlyATotal ? static_cast<QWidget *>(m_chart)
                                                                                : m_status);
    if (loading == Loading::Pending)
        m_status->present({}, tr("Loading the clicks…"));
    else if (loading == Loading::Failed)
        m_status->present(tr("The clicks could not be loaded"), m_activity.failure(),
                          {{tr("Retry"), [this] { refresh(); }}});
    else if (isOnlyATotal)
        m_status->present(tr("Clicks in all: %1").arg(features::numberText(stats.total.people)),
                          tr("This service tells only a total, which may include bots."));
    else
        m_chart->setChart(features::Chart::ofStats(stats));

    const bool isOld = !m_activity.failure().isEmpty() || stats.copiedAt;
    if (loading != Loading::Done || (!isOld && !stats.source && !m_context.can(services::Ability::TestVisits)))
        m_chartNote->setNote({});
    else if (!m_activity.failure().isEmpty())
        m_chartNote->setNote({Tone::Warning, tr("These figures are out of date. %1").arg(m_activity.failure())});
    else if (stats.copiedAt)
        m_chartNote->setNote({Tone::Warning, tr("These figures are %1.")
                                                 .arg(features::ageText(*stats.copiedAt, m_context.clock.now(),
                                                                        m_context.preferences.zone()))});

    else if (stats.source)
        m_chartNote->setNote({Tone::Neutral, stats.source->notes.join(u' ')});
    else if (link().clicks.all() == 0 && stats.total.all() == 0)
        m_chartNote->setNote({Tone::Neutral, tr("No clicks yet. Each one shows here within seconds.")});
    else if (const features::Headline visitors = features::visitorsHeadline(stats);
             features::visitorsOf(stats).count > 0)
        m_chartNote->setNote(
            {Tone::Neutral, tr("%1 time. Daily visitors: %2 (%3). All-time clicks by people: %4")
                                .arg(features::placeOf(m_context.preferences.zone()), visitors.figure,
                                     visitors.detail.text, features::numberText(link().clicks.people))});
    else
        m_chartNote->setNote({Tone::Neutral, tr("%1 time. All-time clicks by people: %2")
                                                 .arg(features::placeOf(m_context.preferences.zone()),
                                                      features::numberText(link().clicks.people))});
}

} // namespace linkdesk::ui
