#pragma once

#include "models/core/enum_names.h"
#include "models/core/result.h"

#include <QMap>

namespace linkdesk::sheets {

inline constexpr qint64 maxFileBytes = 100LL << 20;
inline constexpr qint64 maxUnpackedBytes = 1LL << 30;
inline constexpr int maxRows = 1'000'000;
/// Room for a title and the headings above that many.
inline constexpr int maxRowsAbove = 50;
/// Cells further right are not read: one far corner would otherwise cost memory in every row.
inline constexpr int maxColumns = 256;

enum class Encoding : quint8 { Utf8, Utf16LE, Utf16BE, Utf32, Windows1252 };
inline constexpr EnumNames<Encoding, 5> encodingNames{{"utf-8", "utf-16le", "utf-16be", "utf-32", "windows-1252"}};

struct Row
{
    /// Where it starts in the file, from 1.
    int line = 0;
    QStringList cells;
    /// Where the cells that are hyperlinks lead, by column.
    QMap<int, QString> hyperlinks;
    /// Why the row could not be read as it should.
    QString fault;
};

/// How a text file is laid out. What is not set is detected.
struct TextFormat
{
    std::optional<Encoding> encoding;
    std::optional<QChar> separator;
};

/// The cells of a file as text, without its empty rows. A workbook's dates are in ISO 8601.
struct Sheet
{
    QList<Row> rows;
    /// Empty for a workbook.
    TextFormat format;
};

/// Reads CSV, TSV or .xlsx, whatever the file is called.
Result<Sheet> readSheet(const QByteArray &bytes, const TextFormat &format = {});
Result<QByteArray> loadSheetFile(const QString &path);

Error tooManyRows();

} // namespace linkdesk::sheets
