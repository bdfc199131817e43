#include "models/features/reports/chart_table_model.h"

#include "models/features/common/table_model.h"

namespace linkdesk::features {

void ChartTableModel::setChart(Chart chart)
{
    if (chart.baseline)
        chart.series.append(*chart.baseline);
    if (chart.steps.isEmpty() || chart.steps.size() != m_chart.steps.size()
        || chart.series.size() != m_chart.series.size()) {
        beginResetModel();
        m_chart = chart;
        endResetModel();
    } else if (std::exchange(m_chart, chart) != chart) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
}

int ChartTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_chart.steps.size());
}

int ChartTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_chart.series.size()) + 1;
}

QVariant ChartTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (index.column() == 0) {
        const QString label = m_chart.labelOf(index.row());
        return Cell{m_chart.isLastRunning && index.row() == rowCount() - 1 ? tr("%1, still running").arg(label) : label}
            .data(role);
    }
    const QList<qint64> &values = m_chart.series[index.column() - 1].values;
    return (index.row() < values.size() ? Cell::number(values[index.row()]) : Cell()).data(role);
}

QVariant ChartTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignVCenter | (section > 0 ? Qt::AlignRight : Qt::AlignLeft));
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (section == 0)
        return stepHeading(m_chart.step);
    return m_chart.series.value(section - 1).name;
}

} // namespace linkdesk::features
