#include "models/views/import_rows_model.h"

#include "models/core/text.h"
#include "models/views/table_model.h"
#include "models/views/wording.h"

namespace linkdesk::views {

ImportRowsModel::ImportRowsModel(ImportSession &session)
    : m_session(session)
{
    connect(&session, &ImportSession::previewChanged, this, &ImportRowsModel::follow);
}

QString ImportRowsModel::columnName(const sheets::ImportPreview &preview, int column)
{
    QString letters;
    for (int rest = column; rest >= 0; rest = rest / 26 - 1)
        letters.prepend(QChar(u'A' + rest % 26));
    const QString heading = preview.sheet.rows.value(preview.layout.headingRow).cells.value(column).simplified();
    return heading.isEmpty() ? letters : tr("%1: %2").arg(letters, abridged(heading));
}

void ImportRowsModel::setOnlyProblems(bool onlyProblems)
{
    m_onlyProblems = onlyProblems;
    follow();
}

void ImportRowsModel::follow()
{
    const sheets::ImportPreview &preview = m_session.preview();
    QList<Place> places;
    for (qsizetype i = 0; i < preview.plan.size(); ++i) {
        if (!m_onlyProblems || m_session.verdictOf(i).tone >= Tone::Warning)
            places.append({preview.plan[i].row, i});
    }
    for (qsizetype row = preview.layout.headingRow + 1; preview.plan.isEmpty() && row < preview.sheet.rows.size();
         ++row)
        places.append({row, -1});

    // A reset would close the editor of the cell that is being mended next.
    if (places == m_places && preview.width == m_width && !places.isEmpty()) {
        emit dataChanged(index(0, VerdictColumn), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        return;
    }
    beginResetModel();
    m_places = places;
    m_width = preview.width;
    endResetModel();
}

int ImportRowsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_places.size());
}

int ImportRowsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : FirstCellColumn + m_width;
}

QVariant ImportRowsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const sheets::ImportPreview &preview = m_session.preview();
    const auto [sheetRow, planned] = m_places[index.row()];
    const sheets::Row row = preview.sheet.rows.value(sheetRow);
    if (index.column() == LineColumn)
        return Cell{numberText(row.line), Cell::Muted}.data(role);
    if (index.column() == VerdictColumn)
        return Cell::toned(planned >= 0 && planned < preview.plan.size() ? m_session.verdictOf(planned) : Note())
            .data(role);
    const int column = index.column() - FirstCellColumn;
    const bool isRead = std::ranges::count(preview.layout.columns, column) > 0;
    return Cell{row.cells.value(column), isRead ? Cell::Plain : Cell::Muted}.data(role);
}

QVariant ImportRowsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (section < FirstCellColumn)
        return section == LineColumn ? tr("Line") : tr("Result");
    return columnName(m_session.preview(), section - FirstCellColumn);
}

Qt::ItemFlags ImportRowsModel::flags(const QModelIndex &index) const
{
    // A row that has become a link would become a second one if it were changed.
    const qsizetype planned = m_places.value(index.row()).second;
    const sheets::Importer *importer = m_session.importer();
    const bool isMade = importer != nullptr && planned >= 0 && importer->results()[planned];
    const bool isEditable =
        index.column() >= FirstCellColumn && m_session.stage() != ImportSession::Stage::Sending && !isMade;
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

bool ImportRowsModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role))
        return false;
    m_session.setCell(m_places[index.row()].first, index.column() - FirstCellColumn, value.toString());
    emit dataChanged(index, index);
    return true;
}

} // namespace linkdesk::views
