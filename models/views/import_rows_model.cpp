#include "models/views/import_rows_model.h"

#include "models/core/text.h"
#include "models/views/table_model.h"
#include "models/views/wording.h"

namespace linkdesk::views {

ImportRowsModel::ImportRowsModel(ImportSession &session)
    : m_session(session)
{
    connect(&session, &ImportSession::previewChanged, this,
            [this] { follow(m_session.stage() == ImportSession::Stage::Finished); });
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
    follow(true);
}

void ImportRowsModel::follow(bool isAfresh)
{
    const sheets::ImportPreview &preview = m_session.preview();
    QList<Place> places;
    for (qsizetype i = 0; i < preview.plan.size(); ++i) {
        const Place place(preview.plan[i].row, i);
        if (!m_onlyProblems || m_session.verdictOf(i).tone >= Tone::Warning
            || (!isAfresh && std::ranges::binary_search(std::as_const(m_places), place)))
            places.append(place);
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

void ImportRowsModel::paste(const QModelIndex &corner, const QString &text)
{
    QList<ImportSession::CellText> cells;
    const QStringList lines = text.trimmed().split(u'\n');
    for (int down = 0; corner.column() >= FirstCellColumn && down < lines.size() && corner.row() + down < rowCount();
         ++down) {
        const QStringList pieces = lines[down].split(u'\t');
        for (int across = 0; across < pieces.size() && corner.column() + across < columnCount(); ++across)
            cells.append({m_places[corner.row() + down].first, corner.column() + across - FirstCellColumn,
                          pieces[across].trimmed()});
    }
    m_session.setCells(cells);
}

QModelIndex ImportRowsModel::faultIn(int row) const
{
    const sheets::ImportPreview &preview = m_session.preview();
    const qsizetype planned = m_places[row].second;
    if (planned < 0 || planned >= preview.plan.size() || m_session.verdictOf(planned).tone != Tone::Error)
        return {};
    const int column = preview.layout.columns.value(preview.plan[planned].suspect, -1);
    return column < 0 ? QModelIndex() : index(row, FirstCellColumn + column);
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
    if (index == faultIn(index.row()))
        return Cell::toned({Tone::Error, row.cells.value(column)}).data(role);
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
    const bool isEditable = index.column() >= FirstCellColumn && !m_session.isLocked(m_places[index.row()].first);
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

bool ImportRowsModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role))
        return false;
    m_session.setCells({{m_places[index.row()].first, index.column() - FirstCellColumn, value.toString()}});
    emit dataChanged(index, index);
    return true;
}

} // namespace linkdesk::views
