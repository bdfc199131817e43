#pragma once

#include "models/core/result.h"

#include <QStringList>

namespace linkdesk::sheets {

/// Cells to write. The first row has the headings.
struct Table
{
    QList<QStringList> rows;
    /// The columns from this one on hold whole numbers. All others are text, whatever they look like.
    qsizetype firstNumberColumn = std::numeric_limits<qsizetype>::max();
};

/// Whether writeTable() knows the format that the path's ending asks for: .csv or .xlsx.
bool isTablePath(const QString &path);

/// A file that is there is replaced only by a whole new one.
Result<> writeTable(const Table &table, const QString &path);

/// In a CSV file, a text that Excel would run as a formula has an apostrophe put in front. This takes it off again.
QString withoutFormulaGuard(const QString &cell);

} // namespace linkdesk::sheets
