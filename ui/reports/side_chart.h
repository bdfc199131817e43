#pragma once

#include "models/features/reports/chart.h"

#include <QFrame>

class QLabel;

namespace linkdesk::ui {

class ClickChart;

/// Names the line of a baseline, and before it perhaps that of the report itself.
class LineLegend : public QWidget
{
public:
    void setLines(const QStringList &names);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {48, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QStringList m_names;
};

/// A small chart that goes with a report's main one: its first hours, or its running total.
class SideChart : public QFrame
{
public:
    explicit SideChart(const QString &name);

    /// With none, it is hidden.
    void setChart(const std::optional<features::Chart> &chart);

private:
    QLabel *m_title;
    LineLegend *m_legend;
    ClickChart *m_chart;
};

} // namespace linkdesk::ui
