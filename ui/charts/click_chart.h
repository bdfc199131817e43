#pragma once

#include "ui/charts/chart_scene.h"

#include <QGraphicsView>

namespace linkdesk::ui {

/// A chart to point at and step through. With zooming allowed, a drag or the plus and minus keys choose a stretch.
class ClickChart : public QGraphicsView
{
    Q_OBJECT

public:
    explicit ClickChart(bool canZoom);

    /// The zoom stays on the same stretch of time.
    void setChart(const features::Chart &chart);
    void setSeriesShown(qsizetype series, bool isShown);
    void resetZoom();
    bool isZoomed() const { return m_scene.setup().span.count < m_scene.setup().chart.steps.size(); }

    std::optional<features::Period> zoom() const;
    const ChartScene &drawing() const { return m_scene; }
    /// What the tooltip says: the step, and a line for each series.
    QStringList tipLines() const;

signals:
    void zoomChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void lay(ChartScene::Setup setup);
    void zoomTo(StepSpan span);
    /// -1 for none. The stretch moves to keep it in view.
    void pointAt(qsizetype step);
    void paintTip(QPainter &painter) const;

    ChartScene m_scene;
    bool m_canZoom;
    qsizetype m_pointed = -1;
    /// Where a drag began and is.
    std::optional<std::pair<qreal, qreal>> m_drag;
};

} // namespace linkdesk::ui
