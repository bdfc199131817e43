#pragma once

#include "models/features/common/table_model.h"
#include "models/features/reports/report_session.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace linkdesk::ui {

class ChartCard;
class DataTable;
class FigureCard;
class SideChart;
class TextBlock;

/// The figures of a loaded report: headlines, the chart, the rankings, and the table of campaigns.
class ReportBody : public QWidget
{
    Q_OBJECT

public:
    explicit ReportBody(features::ReportSession &session);

    void showContent();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *buildCampaigns();
    void connectChart();
    void showCampaigns(const QList<links::Campaign> &campaigns);

    features::ReportSession &m_session;
    features::TableModel m_campaignRows;
    QList<FigureCard *> m_headlines;
    ChartCard *m_chart;
    TextBlock *m_headline;
    SideChart *m_firstHours;
    SideChart *m_runningTotal;
    /// Their cards go one below the other where there is little room, as beside a panel.
    QList<QBoxLayout *> m_foldingRows;
    QList<FigureCard *> m_rankings;
    FigureCard *m_week;
    FigureCard *m_countries;
    QList<FigureCard *> m_breakdowns;
    QWidget *m_details = nullptr;
    DataTable *m_campaignTable = nullptr;
    QWidget *m_campaigns = nullptr;
    QLabel *m_notes;
};

} // namespace linkdesk::ui
