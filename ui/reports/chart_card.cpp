#include "ui/reports/chart_card.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/charts/click_chart.h"
#include "ui/charts/series_style.h"
#include "ui/reports/side_chart.h"
#include "ui/widgets/inputs/combo_box.h"
#include "ui/widgets/layout/data_table.h"
#include "ui/widgets/layout/painting.h"
#include "ui/widgets/layout/parts.h"

#include <QAbstractButton>
#include <QPainter>
#include <QStackedWidget>

namespace linkdesk::ui {

namespace {

/// One entry of the legend. Unchecked, it is struck through and its series is hidden.
class LegendButton : public QAbstractButton
{
public:
    LegendButton(qsizetype series, const ClickChart &chart)
        : m_series(series)
        , m_chart(chart)
    {
        setObjectName(u"legend%1"_s.arg(series));
        setAccessibleName(ChartCard::tr("Show or hide this series"));
        setCheckable(true);
        setChecked(true);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setFont(fontFor(TextStyle::Small));
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override
    {
        return {std::min(fontMetrics().horizontalAdvance(name()), 130) + (isLine() ? 40 : 26),
                fontMetrics().height() + 8};
    }
    QSize minimumSizeHint() const override { return {48, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const Colors colors = Colors::current();
        QPainter painter(this);
        if (hasFocus()) {
            painter.setPen(colors.accent);
            painter.drawRoundedRect(rect().adjusted(0, 0, -1, -1), 4, 4);
        }
        painter.setOpacity(isChecked() ? 1 : 0.5);
        QFont struck = font();
        struck.setStrikeOut(!isChecked());
        const int swatch = paintSwatch(painter, QPointF(4, height() / 2.0), m_series, isLine(), colors);
        paintLine(painter, rect().adjusted(swatch + 9, 0, 0, 0), Qt::AlignVCenter, name(), struck, colors.muted);
    }

private:
    bool isLine() const { return m_chart.drawing().setup().chart.isComparison; }
    QString name() const { return m_chart.drawing().setup().chart.series.value(m_series).name; }

    qsizetype m_series;
    const ClickChart &m_chart;
};

} // namespace

ChartCard::ChartCard()
    : m_title(makeLabel({}, TextStyle::Strong))
    , m_hint(makeMutedLabel(tr("Drag to zoom")))
    , m_stretch(makeMutedLabel({}))
    , m_resetZoom(makeButton(tr("Reset zoom"), ButtonRole::Chip))
    , m_useZoom(makeButton(tr("Report on this stretch"), ButtonRole::Chip))
    , m_byHour(makeButton(tr("By hour"), ButtonRole::Quiet))
    , m_baseline(new LineLegend)
    , m_chart(new ClickChart(true))
    , m_views(new QStackedWidget)
{
    setRole(this, FrameRole::Card);
    m_resetZoom->setObjectName(u"resetZoom"_s);
    m_useZoom->setObjectName(u"useZoom"_s);
    m_hint->setMinimumWidth(1);

    QPushButton *asTable = makeButton(tr("Table"), ButtonRole::Quiet);
    asTable->setObjectName(u"asTable"_s);
    asTable->setCheckable(true);
    auto *table = new DataTable(m_rows, tr("The chart's figures"), 0);
    table->setObjectName(u"chartTable"_s);
    m_views->addWidget(m_chart);
    m_views->addWidget(table);
    m_views->setMinimumHeight(236);
    m_views->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QHBoxLayout *head = makeRow(8);
    for (QWidget *part : std::initializer_list<QWidget *>{m_title, m_hint, m_resetZoom, m_useZoom})
        head->addWidget(part);
    head->addStretch();
    QHBoxLayout *legend = makeRow(8);
    for (qsizetype i = 0; i < features::Chart::maxSeries; ++i) {
        legend->addWidget(m_legend.emplace_back(new LegendButton(i, *m_chart)));
        connect(m_legend.last(), &QAbstractButton::toggled, m_chart,
                [this, i](bool isShown) { m_chart->setSeriesShown(i, isShown); });
    }
    m_byHour->setObjectName(u"byHour"_s);
    m_byHour->setCheckable(true);
    legend->addWidget(m_baseline);
    legend->addStretch();
    legend->addWidget(m_stretch);
    head->addWidget(m_byHour);
    head->addWidget(asTable);
    QVBoxLayout *column = makeColumn(2, {16, 10, 16, 8});
    column->addLayout(head);
    column->addWidget(m_views, 1);
    column->addLayout(legend);
    setLayout(column);

    connect(asTable, &QPushButton::toggled, this, [this](bool isTable) {
        m_views->setCurrentIndex(isTable ? 1 : 0);
        showZoom();
    });
    connect(m_byHour, &QPushButton::clicked, this, &ChartCard::hoursRequested);
    connect(m_resetZoom, &QPushButton::clicked, m_chart, &ClickChart::resetZoom);
    connect(m_chart, &ClickChart::zoomChanged, this, &ChartCard::showZoom);
    connect(m_useZoom, &QPushButton::clicked, this, [this] {
        const features::Period stretch = *m_chart->zoom();
        emit rangeRequested(stretch.from, stretch.to);
    });
    showZoom();
}

void ChartCard::offerHours(bool isOffered, bool isOn)
{
    m_byHour->setVisible(isOffered);
    m_byHour->setChecked(isOn);
}

void ChartCard::setChart(const features::Chart &chart)
{
    m_baseline->setLines(chart.baseline ? QStringList{chart.baseline->name} : QStringList());
    const bool hasSameSeries = std::ranges::equal(chart.series, m_chart->drawing().setup().chart.series, {},
                                                  &features::Chart::Series::name, &features::Chart::Series::name);
    m_title->setText(chart.title());
    m_rows.setChart(chart);
    showZoom();
    for (qsizetype i = 0; i < m_legend.size(); ++i) {
        const features::Chart::Series series = chart.series.value(i);
        m_legend[i]->setChecked(m_legend[i]->isChecked() || !hasSameSeries);
        m_legend[i]->setText(literalCaption(series.name));
        m_legend[i]->setVisible(i < chart.series.size() && (i == 0 || chart.isComparison || series.total() > 0));
    }
    // Last, as a new zoom may bring another chart.
    m_chart->setChart(chart);
}

void ChartCard::showZoom()
{
    const bool isChart = m_views->currentIndex() == 0;
    const ChartScene::Setup &setup = m_chart->drawing().setup();
    m_hint->setVisible(isChart && !m_chart->isZoomed() && !setup.chart.isComparison);
    // The axis of a few hours has no date.
    const bool lacksDate = m_chart->isZoomed() && setup.chart.step < clicks::Step::Day && !setup.chart.isSinceLaunch;
    m_stretch->setText(lacksDate ? tr("From %1").arg(
                           features::dayText(features::wallClockOf(setup.chart.steps[setup.span.first]).date()))
                                 : QString());
    m_resetZoom->setVisible(isChart && m_chart->isZoomed());
    m_useZoom->setVisible(isChart && m_chart->isZoomed() && !m_chart->drawing().setup().chart.isSinceLaunch);
}

} // namespace linkdesk::ui
