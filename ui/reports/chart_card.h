#pragma once

#include "models/features/reports/chart_table_model.h"

#include <QFrame>

class QAbstractButton;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace linkdesk::ui {

class ClickChart;
class LineLegend;

/// The chart of a report with its legend, or the same figures as a table.
class ChartCard : public QFrame
{
    Q_OBJECT

public:
    ChartCard();

    void setChart(const features::Chart &chart);
    ClickChart &chart() const { return *m_chart; }
    /// A button that goes to hours in one click, and back.
    void offerHours(bool isOffered, bool isOn);

signals:
    /// The stretch that is zoomed in on is to become the report's range.
    void rangeRequested(linkdesk::Instant from, linkdesk::Instant to);
    void hoursRequested(bool isOn);

private:
    void showZoom();

    features::ChartTableModel m_rows;
    QLabel *m_title;
    QLabel *m_hint;
    QLabel *m_stretch;
    QPushButton *m_resetZoom;
    QPushButton *m_useZoom;
    QPushButton *m_byHour;
    LineLegend *m_baseline;
    QList<QAbstractButton *> m_legend;
    ClickChart *m_chart;
    QStackedWidget *m_views;
};

} // namespace linkdesk::ui
