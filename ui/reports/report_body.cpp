#include "ui/reports/report_body.h"

#include "models/core/text.h"
#include "ui/charts/click_chart.h"
#include "ui/reports/chart_card.h"
#include "ui/reports/figure_card.h"
#include "ui/reports/side_chart.h"
#include "ui/widgets/layout/data_table.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/text_block.h"

namespace linkdesk::ui {

ReportBody::ReportBody(features::ReportSession &session)
    : m_session(session)
    , m_campaignRows({})
    , m_chart(new ChartCard)
    , m_headline(new TextBlock(TextStyle::Title, 2))
    , m_firstHours(new SideChart(u"firstHours"_s))
    , m_runningTotal(new SideChart(u"runningTotal"_s))
    , m_week(new FigureCard(u"week"_s))
    , m_countries(new FigureCard(u"countries"_s))
    , m_breakdowns{new FigureCard(u"classes"_s), new FigureCard(u"bots"_s)}
    , m_notes(makeParagraph({}))
{
    constexpr int gap = 14;
    constexpr int rankingCards = 4;
    QHBoxLayout *headlines = makeRow(gap);
    for (int i = 0; i < features::Chart::maxSeries; ++i)
        headlines->addWidget(m_headlines.emplace_back(new FigureCard(u"headline%1"_s.arg(i))), 1);

    QHBoxLayout *charts = makeRow(gap);
    charts->addWidget(m_chart, 7);
    charts->addWidget(m_firstHours, 3);

    const std::array rows{makeRow(gap), makeRow(gap), makeRow(gap), makeRow(gap)};
    for (int i = 0; i < rankingCards; ++i) {
        rows.at(i < 2 ? 0 : 2)->addWidget(m_rankings.emplace_back(new FigureCard(u"ranking%1"_s.arg(i))), 1);
        connect(m_rankings.last(), &FigureCard::picked, &session, &features::ReportSession::narrowTo);
    }
    rows[1]->addWidget(m_runningTotal, 1);
    rows[1]->addWidget(m_week, 1);
    rows[2]->addWidget(m_countries, 1);
    for (FigureCard *card : std::as_const(m_breakdowns))
        rows[3]->addWidget(card, 1);
    QVBoxLayout *details = makeColumn(gap);
    for (QHBoxLayout *row : rows)
        details->addLayout(row);
    details->insertWidget(2, m_campaigns = buildCampaigns());

    m_foldingRows = {charts, rows[0]};
    m_headline->setObjectName(u"reportHeadline"_s);
    m_notes->setObjectName(u"reportNotes"_s);
    QVBoxLayout *column = makeColumn(gap);
    column->addWidget(m_headline);
    column->addLayout(headlines);
    column->addLayout(charts, 1);
    column->addWidget(m_details = makeGroup(details));
    column->addWidget(m_notes);
    setLayout(column);
    connectChart();
}

void ReportBody::resizeEvent(QResizeEvent *)
{
    for (QBoxLayout *row : std::as_const(m_foldingRows))
        row->setDirection(width() < 48 * fontMetrics().height() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void ReportBody::connectChart()
{
    ClickChart *chart = &m_chart->chart();
    connect(m_chart, &ChartCard::rangeRequested, this, [this](Instant from, Instant to) {
        // A stretch that reaches the present goes on as the range did.
        const bool isAtEnd = to == m_session.content().chart.end.start && m_session.reports().size() == 1;
        m_session.setRange(
            {.kind = features::ReportRange::Kind::Exact,
             .from = from,
             .to = isAtEnd && to - from > std::chrono::hours(6) ? m_session.reports().first().period.to : to});
    });
    connect(m_chart, &ChartCard::hoursRequested, this,
            [this](bool isOn) { m_session.setStep(isOn ? std::optional(clicks::Step::Hour) : std::nullopt); });
    connect(chart, &ClickChart::zoomChanged, this, [this, chart] { m_session.setZoom(chart->zoom()); });
    connect(&m_session, &features::ReportSession::requestChanged, chart, &ClickChart::resetZoom);
}

QWidget *ReportBody::buildCampaigns()
{
    QStringList headings{tr("Campaign")};
    for (const auto classes = features::clickClasses(); const features::ClickClassText &one : classes)
        headings.append(one.name);
    m_campaignRows.setHeadings(headings);
    m_campaignTable = new DataTable(m_campaignRows, tr("Clicks of each campaign in this range"), 0);
    m_campaignTable->setObjectName(u"campaignClicks"_s);
    connect(m_campaignTable, &DataTable::activated, this, [this](const QModelIndex &index) {
        const features::TableRow row = m_campaignRows.rows().value(index.row());
        m_session.open({clicks::Subject::campaign(row.id.toLongLong()), row.cells.value(0).text});
    });

    QLabel *title = makeLabel(m_campaignTable->accessibleName(), TextStyle::Strong);
    title->setContentsMargins(10, 0, 0, 0);
    QFrame *card = makeFrame(FrameRole::Card);
    card->setLayout(makeColumn(0, {6, 14, 6, 6}));
    card->layout()->addWidget(title);
    card->layout()->addWidget(m_campaignTable);
    return card;
}

void ReportBody::showContent()
{
    const features::ReportContent &content = m_session.content();
    for (qsizetype i = 0; i < m_headlines.size(); ++i) {
        m_headlines[i]->showHeadline(content.headlines.value(i), content.headlines);
        m_headlines[i]->setVisible(i < content.headlines.size());
    }
    m_headline->setText(content.headline);
    m_headline->setVisible(!content.headline.isEmpty());
    m_firstHours->setChart(content.firstHours);
    m_runningTotal->setChart(content.runningTotal);
    const clicks::Stats &stats = m_session.reports().first().stats;
    const bool isHourly = content.chart.step == clicks::Step::Hour;
    m_chart->offerHours(stats.step <= clicks::Step::Hour
                            && (!isHourly || features::stepToSuit(stats.to - stats.from) > clicks::Step::Hour),
                        isHourly);
    for (qsizetype i = 0; i < m_rankings.size(); ++i) {
        const features::Ranking ranking = content.rankings.value(i);
        m_rankings[i]->showRanking(ranking, m_session.canNarrowTo(ranking));
        m_rankings[i]->setVisible(i < content.rankings.size() && ranking.kind != features::Ranking::Kind::Campaigns);
    }
    m_week->showWeek(content.week.value_or(features::WeekGrid()));
    m_week->setVisible(content.week.has_value());
    m_countries->showRanking(content.countries.value_or(features::Ranking()));
    m_countries->setVisible(content.countries.has_value());
    for (qsizetype i = 0; i < m_breakdowns.size(); ++i) {
        m_breakdowns[i]->showBreakdown(content.breakdowns.value(i));
        m_breakdowns[i]->setVisible(i < content.breakdowns.size());
    }
    showCampaigns(m_session.reports().first().campaigns);
    m_details->setVisible(!content.chart.isComparison);
    m_notes->setText((content.notes + content.furtherNotes).join(u' '));
    // Last, and as a copy, as a new zoom comes back here.
    m_chart->setChart(features::Chart(m_session.shownChart()));
}

void ReportBody::showCampaigns(const QList<links::Campaign> &campaigns)
{
    using features::Cell;
    QList<features::TableRow> rows;
    for (const links::Campaign &campaign : campaigns) {
        const clicks::ClickCounts &clicks = campaign.clicks;
        rows.append({QString::number(campaign.id),
                     {{campaign.settings.name, Cell::Strong},
                      Cell::number(clicks.people),
                      Cell::number(clicks.bots),
                      Cell::number(clicks.tests),
                      Cell::number(clicks.late)}});
    }
    m_campaignRows.setRows(rows);
    m_campaignTable->setFixedHeight(m_campaignTable->heightFor(std::min(m_campaignRows.rowCount(), 12)));
    m_campaigns->setVisible(!rows.isEmpty());
}

} // namespace linkdesk::ui
