#pragma once

#include "models/core/result.h"

#include <QSet>
#include <QStringList>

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
};

/// Whether writeTable() knows the format that the path's ending asks for: .csv or .xlsx.
bool isTablePath(const QString &path);

/// A file that is there is replaced only by a whole new one.
Result<> writeTable(const Table &table, const QString &path);

/// In a CSV file, a text that Excel would run as a formula has an apostrophe put in front. This takes it off again.
QString withoutFormulaGuard(const QString &cell);

} // namespace linkdesk::sheets
