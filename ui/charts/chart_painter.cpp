#include "ui/charts/chart_painter.h"

#include "ui/charts/chart_scene.h"
#include "ui/charts/figure_painters.h"
#include "ui/charts/series_style.h"
#include "ui/widgets/layout/painting.h"

namespace linkdesk::ui {

int paintLineLegend(QPainter &painter, const QRect &place, const QString &name, const QPen &pen,
                    const PaintStyle &paint)
{
    constexpr int sample = 18;
    const QFont small = paint.font(TextStyle::Small);
    const int width = std::min(QFontMetrics(small).horizontalAdvance(name) + 2, place.width() - sample - 5);
    const int left = place.right() - width - sample - 5;
    paintLine(painter, QRect(place.right() - width, place.top(), width, place.height()), Qt::AlignVCenter, name, small,
              paint.colors.muted);
    painter.setPen(pen);
    painter.drawLine(QPointF(left, place.center().y() + 1), QPointF(left + sample, place.center().y() + 1));
    return left;
}

void paintChartCard(QPainter &painter, const QRect &place, const features::Chart &chart, const PaintStyle &paint,
                    bool chartsEveryone)
{
    const QRect inner = place.adjusted(16, 14, -16, -10);
    const int head = chart.isRunningTotal ? 38 : 22;
    ChartScene::Setup setup{chart, {0, chart.steps.size()}, {}, inner.size() - QSize(0, head), paint};
    paintCard(painter, place, paint);
    paintLine(painter, inner, Qt::AlignTop, chart.title(), paint.font(TextStyle::Strong), paint.colors.text);

    int right = inner.right();
    const auto lineLegend = [&](const QString &name, const QPen &pen, int width) {
        right =
            paintLineLegend(painter, QRect(right - width, inner.top() + head - 22, width, 16), name, pen, paint) - 12;
    };
    if (chart.baseline)
        lineLegend(chart.baseline->name, baselinePen(paint.colors), inner.width() * 2 / 5);
    if (chart.isRunningTotal) {
        lineLegend(chart.series.last().name, baselinePen(paint.colors), inner.width() / 2);
        lineLegend(chart.series.first().name, QPen(paint.colors.accent, 2), right - inner.left());
    }
    // The headlines are the legend of any other comparison.
    const QFont small = paint.font(TextStyle::Small);
    for (qsizetype i = chart.series.size() - 1; i >= 0 && !chart.isComparison && chart.heading.isEmpty(); --i) {
        if (i > 0 && (!chartsEveryone || chart.series[i].total() == 0)) {
            setup.hidden.insert(i);
            continue;
        }
        const int width = QFontMetrics(small).horizontalAdvance(chart.series[i].name) + 2;
        if (right - width - 30
            < inner.left() + QFontMetrics(paint.font(TextStyle::Strong)).horizontalAdvance(chart.title()))
            continue;
        paintLine(painter, QRect(right - width, inner.top(), width, 16), Qt::AlignVCenter, chart.series[i].name, small,
                  paint.colors.muted);
        paintSwatch(painter, QPointF(right - width - 15, inner.top() + 8), i, false, paint.colors);
        right -= width + 28;
    }

    ChartScene scene;
    scene.lay(setup);
    // Qt Charts would fill each line with the brush that it finds, over the lines before it.
    painter.setBrush(Qt::NoBrush);
    scene.render(&painter, QRectF(inner.topLeft() + QPoint(0, head), setup.size));
}

} // namespace linkdesk::ui
