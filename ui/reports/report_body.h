#pragma once

#include "models/views/report_session.h"
#include "models/views/table_model.h"

#include <QWidget>

class QLabel;

namespace linkdesk::ui {

class ChartCard;
class DataTable;
class FigureCard;

/// The figures of a loaded report: headlines, the chart, the rankings, and the table of campaigns.
class ReportBody : public QWidget
{
    Q_OBJECT

public:
    explicit ReportBody(views::ReportSession &session);

    void showContent();
    ChartCard &chartCard() const { return *m_chart; }

private:
    QWidget *buildCampaigns();
    void showCampaigns(const QList<links::Campaign> &campaigns);

    views::ReportSession &m_session;
    views::TableModel m_campaignRows;
    QList<FigureCard *> m_headlines;
    ChartCard *m_chart;
    QList<FigureCard *> m_rankings;
    FigureCard *m_week;
    FigureCard *m_classes;
    QWidget *m_details = nullptr;
    DataTable *m_campaignTable = nullptr;
    QWidget *m_campaigns = nullptr;
    QLabel *m_notes;
};

} // namespace linkdesk::ui
