#pragma once

#include "models/features/reports/chart.h"
#include "ui/theme/paint_style.h"

#include <QGraphicsScene>
#include <QPainter>

#include <functional>
#include <memory>

namespace linkdesk::ui {

/// A stretch of a chart's steps.
struct StepSpan
{
    qsizetype first = 0;
    qsizetype count = 0;

    bool operator==(const StepSpan &) const = default;
};

/// Draws a features::Chart, for a view or straight into an export. Qt Charts stays behind this header, and draws the
/// series. The axes are painted here, as its own read labels as HTML, drop those that repeat, and use this machine's
/// zone.
class ChartScene : public QGraphicsScene
{
    Q_OBJECT

public:
    struct Setup
    {
        features::Chart chart;
        StepSpan span;
        /// Indexes of series.
        QSet<qsizetype> hidden;
        QSize size;
        PaintStyle paint;
    };

    ChartScene();
    ~ChartScene() override;

    void lay(const Setup &setup);
    const Setup &setup() const { return m_setup; }

    QRectF plotArea() const { return m_plot; }
    qreal xOf(double position) const;
    /// The step under x, or the nearest one. Where a bar stands for several steps, it is their peak.
    qsizetype stepAt(qreal x) const;
    /// The height of each bar or point of a series, read back from Qt Charts.
    QList<qint64> drawnValues(qsizetype series) const;

protected:
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;

private:
    struct Parts;

    qreal yOf(qint64 count) const;
    qint64 heightOf(qsizetype step) const;
    qsizetype peakIn(qsizetype bucket, const std::function<qint64(qsizetype)> &height) const;
    void drawBars();
    void drawLine(qsizetype index, const features::Chart::Series &series, QPen pen);
    void paintAxes(QPainter &painter) const;
    void paintMarks(QPainter &painter) const;

    std::unique_ptr<Parts> m_parts;
    Setup m_setup;
    bool m_isBlank = false;
    QRectF m_plot;
    /// How many steps share a bar, so that there are no more of those than pixels can show.
    qsizetype m_bucketSize = 1;
    qsizetype m_buckets = 0;
    features::CountAxis m_countAxis;
    QList<features::Tick> m_timeTicks;
};

} // namespace linkdesk::ui
