#include "ui/charts/hourly_chart.h"

#include "models/core/text.h"
#include "models/views/chart_axes.h"
#include "models/views/wording.h"
#include "ui/theme/colors.h"
#include "ui/widgets/parts.h"

#include <QBarSet>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QStackedBarSeries>
#include <QToolTip>

namespace linkdesk::ui {
namespace {

using stats::ClickCounts;

constexpr std::array classes{&ClickCounts::people, &ClickCounts::bots, &ClickCounts::tests, &ClickCounts::late};

/// Qt Charts' own date axis uses this machine's zone, so both axes are given their labels.
void setTicks(QCategoryAxis *axis, const QList<views::Tick> &ticks, qreal shift)
{
    for (const QStringList old = axis->categoriesLabels(); const QString &label : old)
        axis->remove(label);
    axis->setStartValue(-1);
    // It drops a label that repeats another, and reads each as HTML. A numbered comment keeps them apart.
    for (const views::Tick &tick : ticks)
        axis->append(u"%1<!--%2-->"_s.arg(tick.label.toHtmlEscaped(), QString::number(tick.value)),
                     static_cast<qreal>(tick.value) + shift);
}

QString toolTipFor(const QList<stats::SeriesPoint> &series, qsizetype index)
{
    const ClickCounts &clicks = series[index].clicks;
    QStringList lines{HourlyChart::tr("People: %1").arg(views::numberText(clicks.people))};
    for (const auto &[count, line] : {std::pair{clicks.bots, HourlyChart::tr("Bots and previews: %1")},
                                      {clicks.tests, HourlyChart::tr("Tests: %1")},
                                      {clicks.late, HourlyChart::tr("After the end: %1")}}) {
        if (count != 0)
            lines.append(line.arg(views::numberText(count)));
    }
    return u"<p style='white-space:pre'><b>%1</b>\n%2</p>"_s.arg(views::hourText(series, index).toHtmlEscaped(),
                                                                 lines.join(u'\n').toHtmlEscaped());
}

} // namespace

QList<QColor> classColors()
{
    const Colors colors = Colors::current();
    return {colors.accent, mixed(colors.muted, colors.card, 0.5F), colors.good,
            mixed(colors.warning, QColor(0xf0a830), 0.6F)};
}

class HourlyChart::View : public QChartView
{
public:
    View()
    {
        chart()->legend()->hide();
        chart()->setBackgroundVisible(false);
        chart()->setMargins({0, 14, 4, 4});
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->addSeries(bars);
        for (std::size_t i = 0; i < classes.size(); ++i)
            bars->append(new QBarSet({}));
        for (const auto &[axis, side] : {std::pair{m_hours, Qt::AlignBottom}, {m_counts, Qt::AlignLeft}}) {
            axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
            axis->setLabelsFont(fontFor(TextStyle::Small));
            axis->setTruncateLabels(false);
            chart()->addAxis(axis, side);
            bars->attachAxis(axis);
        }
        m_hours->setGridLineVisible(false);
        m_counts->setLineVisible(false);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setMouseTracking(true);
        recolor();
    }

    void setSeries(const QList<stats::SeriesPoint> &series)
    {
        if (std::exchange(m_series, series) == series)
            return;
        qint64 highest = 0;
        for (const stats::SeriesPoint &point : series)
            highest = std::max(highest, point.clicks.all());
        for (std::size_t i = 0; i < classes.size(); ++i) {
            QList<qreal> heights;
            for (const stats::SeriesPoint &point : series)
                heights.append(static_cast<qreal>(point.clicks.*classes[i]));
            QBarSet *set = bars->barSets().at(static_cast<qsizetype>(i));
            set->remove(0, set->count());
            set->append(heights);
        }
        const QList<views::Tick> ticks = views::countTicks(highest);
        setTicks(m_counts, ticks, 0);
        m_counts->setRange(0, static_cast<qreal>(ticks.last().value));
        m_hours->setRange(-0.5, static_cast<qreal>(series.size()) - 0.5);
        fitToWidth();
    }

    QStackedBarSeries *const bars = new QStackedBarSeries;

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        QChartView::resizeEvent(event);
        fitToWidth();
    }

    void changeEvent(QEvent *event) override
    {
        QChartView::changeEvent(event);
        if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
            recolor();
    }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        const QPointF position = chart()->mapFromScene(mapToScene(event->position().toPoint()));
        const qsizetype index = qRound(chart()->mapToValue(position, bars).x());
        if (chart()->plotArea().contains(position) && index >= 0 && index < m_series.size())
            QToolTip::showText(event->globalPosition().toPoint(), toolTipFor(m_series, index), this);
        else
            QToolTip::hideText();
    }

private:
    void fitToWidth()
    {
        const int labelWidth =
            QFontMetrics(fontFor(TextStyle::Small)).horizontalAdvance(views::timeText(QTime(22, 0))) + 12;
        setTicks(m_hours, views::hourTicks(m_series, (width() - 40) / labelWidth), -0.5);
        // Narrow bars touch, and are smoothed: with gaps, some would fall between two pixels and vanish.
        const bool areNarrow = m_series.size() * 4 > width();
        bars->setBarWidth(areNarrow ? 1 : 0.78);
        setRenderHint(QPainter::Antialiasing, areNarrow);
    }

    void recolor()
    {
        const Colors colors = Colors::current();
        setBackgroundBrush(colors.card);
        for (qsizetype i = 0; i < bars->count(); ++i) {
            bars->barSets().at(i)->setBrush(classColors().at(i));
            bars->barSets().at(i)->setPen(Qt::NoPen);
        }
        for (QCategoryAxis *axis : {m_hours, m_counts}) {
            axis->setLabelsBrush(colors.muted);
            axis->setLinePen(QPen(colors.line));
            axis->setGridLinePen(QPen(colors.line));
        }
    }

    QCategoryAxis *const m_hours = new QCategoryAxis;
    QCategoryAxis *const m_counts = new QCategoryAxis;
    QList<stats::SeriesPoint> m_series;
};

HourlyChart::HourlyChart()
    : m_view(new View)
{
    setLayout(makeColumn(0));
    layout()->addWidget(m_view);
    setAccessibleName(tr("Clicks per hour"));
}

void HourlyChart::setSeries(const QList<stats::SeriesPoint> &series)
{
    m_view->setSeries(series);
}

QList<ClickCounts> HourlyChart::drawnBars() const
{
    const QList<QBarSet *> sets = m_view->bars->barSets();
    QList<ClickCounts> drawn(sets.first()->count());
    for (int bar = 0; bar < drawn.size(); ++bar) {
        for (std::size_t i = 0; i < classes.size(); ++i)
            drawn[bar].*classes[i] = qRound64(sets[static_cast<qsizetype>(i)]->at(bar));
    }
    return drawn;
}

} // namespace linkdesk::ui
