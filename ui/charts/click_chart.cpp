#include "ui/charts/click_chart.h"

#include "models/core/text.h"
#include "models/domain/clicks/time_buckets.h"
#include "models/features/common/wording.h"
#include "ui/widgets/layout/painting.h"

#include <QFocusEvent>
#include <QHash>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QResizeEvent>
#include <QWheelEvent>
#include <Qt>

namespace linkdesk::ui {

ClickChart::ClickChart(bool canZoom)
    : m_canZoom(canZoom)
{
    setObjectName(u"chart"_s);
    setScene(&m_scene);
    setInteractive(false);
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setFocusPolicy(canZoom ? Qt::StrongFocus : Qt::TabFocus);
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    setAccessibleName(tr("Chart of the clicks"));
}

void ClickChart::setChart(const features::Chart &chart)
{
    ChartScene::Setup setup = m_scene.setup();
    if (chart == setup.chart)
        return;
    StepSpan span{0, chart.steps.size()};
    if (const std::optional<features::Period> stretch = zoom()) {
        const qsizetype first = clicks::indexOfStep(chart.steps, stretch->from);
        // A zoom that reaches the present keeps up with it.
        const bool followsEnd = stretch->to == setup.chart.end.start && chart.step == setup.chart.step;
        const qsizetype end =
            followsEnd ? span.count : clicks::indexOfStep(chart.steps, stretch->to - std::chrono::milliseconds(1)) + 1;
        if (first >= 0 && end > first)
            span = {first, end - first};
    }
    if (m_pointed >= 0)
        m_pointed = clicks::indexOfStep(chart.steps, setup.chart.steps[m_pointed].start);
    setup.chart = chart;
    setup.span = span;
    lay(setup);
    emit zoomChanged();
}

std::optional<features::Period> ClickChart::zoom() const
{
    const ChartScene::Setup &setup = m_scene.setup();
    return isZoomed() ? std::optional(setup.chart.periodOf(setup.span.first, setup.span.count)) : std::nullopt;
}

void ClickChart::setSeriesShown(qsizetype series, bool isShown)
{
    ChartScene::Setup setup = m_scene.setup();
    if (setup.hidden.contains(series) != isShown)
        return;
    if (!setup.hidden.remove(series))
        setup.hidden.insert(series);
    lay(setup);
}

void ClickChart::resetZoom()
{
    zoomTo({0, m_scene.setup().chart.steps.size()});
}

void ClickChart::lay(ChartScene::Setup setup)
{
    setup.size = viewport()->size().expandedTo({120, 80});
    setup.paint = PaintStyle::ofWindow();

    setRenderHint(QPainter::Antialiasing, setup.chart.isComparison || (setup.chart.baseline && setup.span.count < 200));
    m_scene.lay(setup);
}

void ClickChart::zoomTo(StepSpan span)
{
    // Longer steps give way to shorter ones, so a single one can still be zoomed into.
    const qsizetype minSteps = m_scene.setup().chart.step <= clicks::Step::Hour ? 3 : 1;
    ChartScene::Setup setup = m_scene.setup();
    const qsizetype all = setup.chart.steps.size();
    span.count = std::min(std::max(span.count, minSteps), all);
    span.first = std::clamp<qsizetype>(span.first, 0, all - span.count);
    if (std::exchange(setup.span, span) == span)
        return;
    lay(setup);
    emit zoomChanged();
}

void ClickChart::pointAt(qsizetype step)
{
    if (std::exchange(m_pointed, step) == step)
        return;
    if (const StepSpan span = m_scene.setup().span; step >= 0)
        zoomTo({std::clamp(span.first, step - span.count + 1, step), span.count});
    setAccessibleDescription(tipLines().join(u", "));
    viewport()->update();
}

QStringList ClickChart::tipLines() const
{
    const features::Chart &chart = m_scene.setup().chart;
    if (m_pointed < 0)
        return {};
    QStringList lines{chart.labelOf(m_pointed)};
    for (qsizetype i = 0; i < chart.series.size(); ++i) {
        const qint64 value = chart.series[i].values.value(m_pointed, -1);
        if (!m_scene.setup().hidden.contains(i) && value >= (i == 0 || chart.isComparison ? 0 : 1))
            lines.append(tr("%1: %2").arg(abridged(chart.series[i].name), features::numberText(value)));
    }
    if (chart.baseline && m_pointed < chart.baseline->values.size())
        lines.append(
            tr("%1: %2").arg(abridged(chart.baseline->name), features::numberText(chart.baseline->values[m_pointed])));
    for (const features::Chart::Mark &mark : chart.marks) {
        if (static_cast<qsizetype>(mark.position) == m_pointed && !lines.contains(mark.label))
            lines.append(mark.label);
    }
    if (chart.isLastRunning && m_pointed == chart.steps.size() - 1)
        lines.append(tr("Still running"));
    return lines;
}

void ClickChart::drawBackground(QPainter *painter, const QRectF &exposed)
{
    painter->fillRect(exposed, Colors::current().card);
    QGraphicsView::drawBackground(painter, exposed);
}

void ClickChart::drawForeground(QPainter *painter, const QRectF &exposed)
{
    QGraphicsView::drawForeground(painter, exposed);
    const QRectF plot = m_scene.plotArea();
    const StepSpan span = m_scene.setup().span;
    QColor veil = Colors::current().accent;
    veil.setAlphaF(0.14F);
    if (m_drag) {
        painter->fillRect(
            QRectF(QPointF(m_drag->first, plot.top()), QPointF(m_drag->second, plot.bottom())).normalized() & plot,
            veil);
    } else if (m_pointed >= span.first && m_pointed < span.first + span.count) {
        const qreal left = m_scene.xOf(static_cast<double>(m_pointed));
        painter->fillRect(QRectF(left, plot.top(),
                                 std::max(m_scene.xOf(static_cast<double>(m_pointed + 1)) - left, 2.0), plot.height()),
                          veil);
        paintTip(*painter);
    }
}

void ClickChart::paintTip(QPainter &painter) const
{
    const PaintStyle &paint = m_scene.setup().paint;
    const QStringList lines = tipLines();
    const QFontMetrics metrics(paint.font(TextStyle::SmallStrong));
    int widest = 0;
    for (const QString &line : lines)
        widest = std::max(widest, metrics.horizontalAdvance(line));
    const int lineHeight = metrics.height() + 3;
    QRect box(qRound(m_scene.xOf(static_cast<double>(m_pointed + 1))) + 8, qRound(m_scene.plotArea().top()),
              widest + 22, lineHeight * static_cast<int>(lines.size()) + 12);
    if (box.right() >= viewport()->width())
        box.moveRight(qRound(m_scene.xOf(static_cast<double>(m_pointed))) - 8);
    box.moveLeft(std::max(box.left(), 0));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(paint.colors.text);
    painter.drawRoundedRect(box, 6, 6);
    for (int i = 0; i < lines.size(); ++i)
        paintLine(painter, QRect(box.left() + 10, box.top() + 6 + i * lineHeight, widest + 2, lineHeight),
                  Qt::AlignVCenter, lines[i], paint.font(i == 0 ? TextStyle::SmallStrong : TextStyle::Small),
                  paint.colors.card);
}

void ClickChart::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    lay(m_scene.setup());
}

void ClickChart::changeEvent(QEvent *event)
{
    QGraphicsView::changeEvent(event);
    if ((event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        && m_scene.setup().paint.colors.card != Colors::current().card)
        lay(m_scene.setup());
}

void ClickChart::mousePressEvent(QMouseEvent *event)
{
    if (m_canZoom && event->button() == Qt::LeftButton && m_scene.setup().span.count > 0)
        m_drag = {event->position().x(), event->position().x()};
}

void ClickChart::mouseMoveEvent(QMouseEvent *event)
{
    if (m_drag) {
        m_drag->second = event->position().x();
        viewport()->update();
    } else if (m_scene.setup().span.count > 0) {
        pointAt(m_scene.plotArea().contains(event->position()) ? m_scene.stepAt(event->position().x()) : -1);
    }
}

void ClickChart::mouseReleaseEvent(QMouseEvent *event)
{
    const auto drag = std::exchange(m_drag, std::nullopt);
    if (const qreal x = event->position().x(); drag && std::abs(x - drag->first) >= 6) {
        const qsizetype first = m_scene.stepAt(std::min(x, drag->first));
        m_pointed = -1;
        zoomTo({first, m_scene.stepAt(std::max(x, drag->first)) - first + 1});
    }
    viewport()->update();
}

void ClickChart::mouseDoubleClickEvent(QMouseEvent *)
{
    resetZoom();
}

void ClickChart::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

void ClickChart::leaveEvent(QEvent *)
{
    pointAt(-1);
}

void ClickChart::focusInEvent(QFocusEvent *event)
{
    // Pointing at a step shows both that the chart has the focus and what the keys will do.
    if (const StepSpan span = m_scene.setup().span;
        span.count > 0 && (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason))
        pointAt(span.first);
}

void ClickChart::focusOutEvent(QFocusEvent *)
{
    pointAt(-1);
}

void ClickChart::keyPressEvent(QKeyEvent *event)
{
    const StepSpan span = m_scene.setup().span;
    const qsizetype last = m_scene.setup().chart.steps.size() - 1;
    // In the order of the steps: an hour, a day, a week, about a month, a year.
    const qsizetype day = QList{4, 24, 7, 4, 12}.at(static_cast<int>(m_scene.setup().chart.step));
    const QHash<int, qsizetype> moves{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_PageUp, -day}, {Qt::Key_PageDown, day}};
    const int key = event->key();
    if (last >= 0 && moves.contains(key)) {
        pointAt(m_pointed < 0 ? span.first + (moves[key] < 0 ? span.count - 1 : 0)
                              : std::clamp<qsizetype>(m_pointed + moves[key], 0, last));
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        pointAt(key == Qt::Key_Home ? std::min<qsizetype>(last, 0) : last);
    } else if (m_canZoom && (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)) {
        const qsizetype count = key == Qt::Key_Minus ? span.count * 2 : span.count / 2;
        zoomTo({(m_pointed >= 0 ? m_pointed : span.first + span.count / 2) - count / 2, count});
    } else if (event->matches(QKeySequence::Cancel) && isZoomed()) {
        resetZoom();
    } else {
        event->ignore();
    }
}

} // namespace linkdesk::ui
