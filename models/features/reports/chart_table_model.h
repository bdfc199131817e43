#pragma once

#include "models/features/reports/chart.h"

#include <QAbstractTableModel>

namespace linkdesk::features {

/// The figures of a chart, a row for each step.
class ChartTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    void setChart(Chart chart);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Chart m_chart;
};

} // namespace linkdesk::features
