#pragma once

#include "models/core/result.h"
#include "models/formats/sheets/list_separator.h"

#include <QSet>
#include <QStringList>

#include <functional>

namespace linkdesk::sheets {

/// Cells to write.
struct Table
{
    QList<QStringList> rows;
    /// Below the headings, these hold whole numbers. All other cells are text, whatever they look like.
    QSet<qsizetype> numberColumns;
    qsizetype headingRow = 0;
    /// Of a workbook's sheet.
    QString name = QStringLiteral("Links");
    /// So many further rows are made one at a time, as they are written. A long table then need not fit in memory.
    qsizetype furtherRowCount = 0;
    std::function<QStringList(qsizetype)> furtherRow;
    /// In a workbook, these become real dates if they read like "2026-10-12" or "2026-10-12 09:00", and these
    /// percentages if they read like "0.058".
    QSet<qsizetype> dateColumns;
    QSet<qsizetype> percentColumns;

    qsizetype rowCount() const { return rows.size() + furtherRowCount; }
    QStringList row(qsizetype index) const
    {
        return index < rows.size() ? rows[index] : furtherRow(index - rows.size());
    }
};

/// Whether writeTable() knows the format that the path's ending asks for: .csv or .xlsx.
bool isTablePath(const QString &path);

/// A file that is there is replaced only by a whole new one.
Result<> writeTable(const Table &table, const QString &path, QChar csvSeparator = localeSeparator());

/// An .xlsx file with a sheet for each table.
Result<QByteArray> toWorkbook(const QList<Table> &tables);
/// A workbook reads _x0041_ as "A" unless it is escaped like this.
QString withEscapedEscapes(QString text);
/// UTF-8, with tabs.
QByteArray toDelimitedText(const Table &table);

/// In CSV and on the clipboard, a text that Excel would run as a formula has an apostrophe put in front.
QString withFormulaGuard(const QString &cell);
QString withoutFormulaGuard(const QString &cell);

} // namespace linkdesk::sheets
