#pragma once

#include "models/stats/stats.h"

#include <QWidget>

namespace linkdesk::ui {

/// The colour of each class of visit, in the order people, bots, tests, late.
QList<QColor> classColors();

/// Clicks by the hour as stacked bars, with people at the bottom. Qt Charts stays behind this header.
class HourlyChart : public QWidget
{
    Q_OBJECT

public:
    HourlyChart();

    void setSeries(const QList<stats::SeriesPoint> &series);
    /// The heights of the bars, read back from the chart itself.
    QList<stats::ClickCounts> drawnBars() const;

private:
    class View;
    View *m_view;
};

} // namespace linkdesk::ui
