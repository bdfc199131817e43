#include "ui/charts/chart_scene.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/charts/series_style.h"

#include <QAbstractSeries>
#include <QAreaSeries>
#include <QChart>
#include <QFontMetricsF>
#include <QGraphicsLayout>
#include <QLineF>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>
#include <Qt>

namespace linkdesk::ui {

namespace {

constexpr int classCount = 4;
constexpr int pointsPerBar = 4;

} // namespace

struct ChartScene::Parts
{
    Parts()
    {
        chart->legend()->hide();
        chart->setBackgroundVisible(false);
        chart->layout()->setContentsMargins(0, 0, 0, 0);
        for (const auto &[axis, side] : {std::pair{time, Qt::AlignBottom}, {counts, Qt::AlignLeft}}) {
            axis->setVisible(false);
            chart->addAxis(axis, side);
        }

        // A class's bars are one outline, as a bar series makes an item of each and is ten times slower. Each outline
        // reaches down to zero, and the lower classes are drawn over it.
        for (int i = 0; i < classCount; ++i) {
            stacks.prepend(new QAreaSeries(new QLineSeries(chart)));
            add(stacks.first());
        }
        for (int i = 0; i < features::Chart::maxSeries; ++i)
            add(lines.emplace_back(new QLineSeries));
    }

    void add(QAbstractSeries *series) const
    {
        chart->addSeries(series);
        series->attachAxis(time);
        series->attachAxis(counts);
    }

    QChart *chart = new QChart;
    QValueAxis *time = new QValueAxis;
    QValueAxis *counts = new QValueAxis;
    QList<QAreaSeries *> stacks;
    QList<QLineSeries *> lines;
};

ChartScene::ChartScene()
    : m_parts(std::make_unique<Parts>())
{
    setItemIndexMethod(NoIndex);
    addItem(m_parts->chart);
}

ChartScene::~ChartScene() = default;

void ChartScene::lay(const Setup &setup)
{
    m_setup = setup;
    const StepSpan &span = setup.span;
    qint64 highest = 0;
    for (qsizetype step = span.first; step < span.first + span.count; ++step)
        highest =
            std::max({highest, heightOf(step), setup.chart.baseline ? setup.chart.baseline->values.value(step) : 0});
    m_countAxis = features::countAxisFor(highest);
    m_isBlank = highest == 0 && std::ranges::all_of(setup.chart.series, [](const features::Chart::Series &series) {
                    return series.total() == 0;
                });

    const QFontMetrics metrics(setup.paint.font(TextStyle::Small));
    const bool isRoomy = setup.size.width() > 500;
    const int left = metrics.horizontalAdvance(m_countAxis.ticks.last().label) + 10;
    m_plot = QRectF(QPointF(), setup.size)
                 .adjusted(left,
                           metrics.height()
                               + (isRoomy || !setup.chart.marks.isEmpty() || setup.chart.isLastRunning ? 4 : -6),
                           -2, -metrics.height() - 8);
    const int labelWidth = setup.chart.step == clicks::Step::Month
                               ? metrics.horizontalAdvance(u"Mmm 2000"_s) + 8
                               : std::max(metrics.horizontalAdvance(features::timeText(QTime(22, 0))),
                                          metrics.horizontalAdvance(u"30 Mmm"_s))
                                     + (isRoomy ? 14 : 4);
    m_timeTicks = setup.chart.ticks(span.first, span.count, static_cast<int>(m_plot.width()) / labelWidth, isRoomy);
    const qsizetype maxBuckets = std::max(qRound(m_plot.width() / (setup.chart.isComparison ? 3 : 1.5)), 1);
    m_bucketSize = std::max<qsizetype>((span.count + maxBuckets - 1) / maxBuckets, 1);
    m_buckets = (span.count + m_bucketSize - 1) / m_bucketSize;

    // Each change below would lay the old points out again.
    for (const QAreaSeries *stack : std::as_const(m_parts->stacks))
        stack->upperSeries()->replace(QList<QPointF>());
    for (QLineSeries *line : std::as_const(m_parts->lines))
        line->replace(QList<QPointF>());
    setSceneRect(QRectF(QPointF(), setup.size));
    m_parts->chart->setGeometry(sceneRect());
    m_parts->chart->setPlotArea(m_plot);
    m_parts->time->setRange(static_cast<qreal>(span.first),
                            static_cast<qreal>(span.first + std::max<qsizetype>(span.count, 1)));
    m_parts->counts->setRange(0, static_cast<qreal>(m_countAxis.top));
    m_parts->chart->layout()->activate();
    const Colors &colors = setup.paint.colors;
    for (qsizetype i = 0; setup.chart.isComparison && i < setup.chart.series.size(); ++i) {
        if (!setup.hidden.contains(i))
            drawLine(i, setup.chart.series[i],
                     !setup.chart.isRunningTotal ? comparisonPen(i, colors)
                     : i == 0                    ? QPen(colors.accent, 2)
                                                 : baselinePen(colors));
    }
    if (!setup.chart.isComparison)
        drawBars();
    if (setup.chart.baseline)
        drawLine(0, *setup.chart.baseline, baselinePen(colors));
    update();
}

qint64 ChartScene::heightOf(qsizetype step) const
{
    qint64 height = 0;
    for (qsizetype i = 0; i < m_setup.chart.series.size(); ++i) {
        const qint64 value = m_setup.hidden.contains(i) ? 0 : m_setup.chart.series[i].values.value(step);
        height = m_setup.chart.isComparison ? std::max(height, value) : height + value;
    }
    return height;
}

qsizetype ChartScene::peakIn(qsizetype bucket, const std::function<qint64(qsizetype)> &height) const
{
    const qsizetype first = m_setup.span.first + bucket * m_bucketSize;
    qsizetype peak = first;
    for (qsizetype step = first + 1; step < std::min(first + m_bucketSize, m_setup.span.first + m_setup.span.count);
         ++step)
        peak = height(step) > height(peak) ? step : peak;
    return peak;
}

void ChartScene::drawBars()
{
    const qreal stepsPerPixel = static_cast<qreal>(m_setup.span.count) / m_plot.width();
    const auto bucketSize = static_cast<qreal>(m_bucketSize);
    // Narrow bars touch: with gaps, some would fall between two pixels and vanish.
    const qreal gap = bucketSize / stepsPerPixel < 4
                          ? 0
                          : std::max({bucketSize * 0.2, stepsPerPixel, bucketSize - 90 * stepsPerPixel});
    // One click beside ten million is still a line, unlike none.
    const qreal least = static_cast<qreal>(m_countAxis.top) / m_plot.height();

    std::array<QList<QPointF>, classCount> outlines;
    for (qsizetype bucket = 0; bucket < m_buckets; ++bucket) {
        const qsizetype peak = peakIn(bucket, [this](qsizetype step) { return heightOf(step); });
        const qreal left = static_cast<qreal>(m_setup.span.first + bucket * m_bucketSize) + gap / 2;
        const qreal right = left + bucketSize - gap;
        qint64 sum = 0;
        for (qsizetype i = 0; i < m_setup.chart.series.size(); ++i) {
            sum += m_setup.hidden.contains(i) ? 0 : m_setup.chart.series[i].values[peak];
            const qreal top = sum == 0 ? 0 : std::max(static_cast<qreal>(sum), least);
            // Bars that touch need no edges between them, and thousands of tall edges take long to fill.
            const qreal foot = gap > 0 ? 0 : top;
            outlines.at(i) += QList<QPointF>{{left, foot}, {left, top}, {right, top}, {right, foot}};
        }
    }
    for (int i = 0; i < classCount; ++i) {
        m_parts->stacks[i]->setPen(Qt::NoPen);
        m_parts->stacks[i]->setBrush(classColor(i, m_setup.paint.colors));
        if (i == 0 || outlines.at(i) != outlines.at(i - 1))
            m_parts->stacks[i]->upperSeries()->replace(outlines.at(i));
    }
}

void ChartScene::drawLine(qsizetype index, const features::Chart::Series &series, QPen pen)
{
    const QList<qint64> &values = series.values;
    QList<QPointF> points;
    for (qsizetype bucket = 0; bucket < m_buckets; ++bucket) {
        if (const qsizetype peak = peakIn(bucket, [&](qsizetype step) { return values.value(step); });
            peak < values.size())
            points.append({static_cast<qreal>(peak) + 0.5, static_cast<qreal>(values[peak])});
    }
    // Dashes cannot be made out on a dense line, and a wide one is slow to draw.
    if (m_bucketSize > 1 && !m_setup.chart.isRunningTotal)
        pen = QPen(pen.color(), 1);
    m_parts->lines[index]->setPen(pen);
    m_parts->lines[index]->setPointsVisible(points.size() == 1);
    m_parts->lines[index]->replace(points);
}

qreal ChartScene::xOf(double position) const
{
    return m_plot.left()
           + (position - static_cast<double>(m_setup.span.first)) * m_plot.width()
                 / static_cast<double>(m_setup.span.count);
}

qsizetype ChartScene::stepAt(qreal x) const
{
    const auto step =
        static_cast<qsizetype>((x - m_plot.left()) / m_plot.width() * static_cast<qreal>(m_setup.span.count));
    return peakIn(std::clamp<qsizetype>(step / m_bucketSize, 0, m_buckets - 1),
                  [this](qsizetype one) { return heightOf(one); });
}

QList<qint64> ChartScene::drawnValues(qsizetype series) const
{
    QList<qint64> values;
    if (m_setup.chart.isComparison) {
        for (const QList<QPointF> points = m_parts->lines[series]->points(); const QPointF &point : points)
            values.append(qRound64(point.y()));
        return values;
    }
    // An outline that would equal the one below it is left empty.
    const auto topOf = [this](qsizetype stack, qsizetype bar) {
        while (stack > 0 && m_parts->stacks[stack]->upperSeries()->count() == 0)
            --stack;
        return stack < 0
                   ? 0
                   : qRound64(m_parts->stacks[stack]->upperSeries()->at(static_cast<int>(bar * pointsPerBar + 1)).y());
    };
    for (qsizetype bar = 0; bar < m_buckets; ++bar)
        values.append(topOf(series, bar) - topOf(series - 1, bar));
    return values;
}

qreal ChartScene::yOf(qint64 count) const
{
    return m_plot.bottom() - m_plot.height() * static_cast<qreal>(count) / static_cast<qreal>(m_countAxis.top);
}

void ChartScene::drawBackground(QPainter *painter, const QRectF &)
{
    for (const features::Tick &tick : std::as_const(m_countAxis.ticks))
        painter->fillRect(QRectF(m_plot.left(), std::round(yOf(tick.value)), m_plot.width(), 1),
                          m_setup.paint.colors.line);
}

void ChartScene::drawForeground(QPainter *painter, const QRectF &)
{
    if (m_setup.span.count == 0)
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setFont(m_setup.paint.font(TextStyle::Small));
    paintAxes(*painter);
    paintMarks(*painter);
    if (m_isBlank) {
        painter->setPen(m_setup.paint.colors.muted);
        painter->drawText(m_plot.adjusted(0, 0, 0, -m_plot.height() / 2), Qt::AlignCenter,
                          tr("No clicks in this time"));
    }
    painter->restore();
}

void ChartScene::paintAxes(QPainter &painter) const
{
    const Colors &colors = m_setup.paint.colors;
    const QFontMetricsF metrics(painter.font());
    painter.setPen(colors.muted);
    for (const features::Tick &tick : m_countAxis.ticks) {
        const qreal y = yOf(tick.value);
        painter.drawText(QRectF(0, y - 10, m_plot.left() - 8, 20), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         tick.label);
    }
    qreal free = 0;
    for (const features::Tick &tick : m_timeTicks) {
        const qreal x = xOf(static_cast<double>(tick.value));
        const qreal width = metrics.horizontalAdvance(tick.label);
        painter.fillRect(QRectF(x, m_plot.bottom(), 1, 6), mixed(colors.line, colors.muted, 0.4F));
        if (x >= free && x + 4 + width <= sceneRect().right()) {
            painter.drawText(QPointF(x + 4, m_plot.bottom() + 6 + metrics.ascent()), tick.label);
            free = x + width + 6;
        }
    }
}

void ChartScene::paintMarks(QPainter &painter) const
{
    const features::Chart &chart = m_setup.chart;
    const Colors &colors = m_setup.paint.colors;
    const QFontMetricsF metrics(painter.font());
    QList<QRectF> taken;
    // A label that would cover another goes a line lower, and is left out only if that is taken too.
    const auto label = [&](qreal x, const QString &whole, bool isNote) {
        const QString text = metrics.elidedText(whole, Qt::ElideMiddle, m_plot.width() / 2);
        QRectF place(x + 5, m_plot.top() - metrics.height() - 2, metrics.horizontalAdvance(text), metrics.height());
        if (place.right() > sceneRect().right())
            place.moveRight(x - 5);
        const auto isTaken = [&] {
            return std::ranges::any_of(taken, [&](const QRectF &other) { return other.intersects(place); });
        };
        if (isTaken() && m_plot.height() > 6 * metrics.height()) {
            place.translate(0, metrics.height() + 3);
            if (!isTaken())
                painter.fillRect(place.adjusted(-2, 0, 2, 0), colors.card);
        }
        if (isTaken())
            return;
        taken.append(place.adjusted(-8, 0, 8, 0));
        painter.setPen(isNote ? colors.text : colors.muted);
        painter.drawText(place, Qt::TextDontClip, text);
    };

    if (const qsizetype last = chart.steps.size() - 1;
        chart.isLastRunning && last < m_setup.span.first + m_setup.span.count) {
        const qreal left = std::min(xOf(static_cast<double>(last)), m_plot.right() - 3);
        QColor veil = colors.muted;
        veil.setAlphaF(0.14F);
        painter.fillRect(QRectF(QPointF(left, m_plot.top()), m_plot.bottomRight()), veil);
        label(m_plot.right() + 5, tr("Still running"), false);
    }
    QList<features::Chart::Mark> marks = chart.marks;
    std::ranges::stable_sort(marks, std::greater(), &features::Chart::Mark::isNote);
    for (const features::Chart::Mark &mark : std::as_const(marks)) {
        if (const qreal x = xOf(mark.position); x >= m_plot.left() - 0.5 && x <= m_plot.right() + 0.5) {
            painter.setPen(QPen(colors.muted, 1, Qt::DashLine));
            painter.drawLine(QLineF(x, m_plot.top() - 10, x, m_plot.bottom()));
            label(x, mark.label, mark.isNote);
        }
    }
}

} // namespace linkdesk::ui
