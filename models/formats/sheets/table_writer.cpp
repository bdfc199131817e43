#include "models/formats/sheets/table_writer.h"

#include "models/core/save_file.h"

#include <QDateTime>
#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <xlsxwriter.h>

namespace linkdesk::sheets {
namespace {

/// Apostrophes in front are passed over, so that a text that has some of its own comes back with them.
bool needsFormulaGuard(QStringView cell)
{
    const auto first = std::ranges::find_if(cell, [](QChar c) { return c != u'\'' && c != u' '; });
    return first != cell.end() && QStringView(u"=+-@\t\r").contains(*first);
}

QByteArray csvLine(QStringList cells, QChar separator)
{
    for (QString &cell : cells) {
        cell = withFormulaGuard(cell);
        if (cell.contains(separator)
            || std::ranges::any_of(std::as_const(cell), [](QChar c) { return QStringView(u",;\t\"\r\n").contains(c); }))
            cell = u'"' + cell.replace(u'"', u"\"\""_s) + u'"';
    }
    return cells.join(separator).toUtf8() + "\r\n";
}

Result<> writeCsv(const Table &table, const QString &path, QChar separator)
{
    // Excel takes a file for UTF-8 only by its mark.
    return saveFileWith(path, [&](QIODevice &file) {
        bool isWritten = file.write("\xef\xbb\xbf") >= 0;
        for (qsizetype row = 0; isWritten && row < table.rowCount(); ++row)
            isWritten = file.write(csvLine(table.row(row), separator)) >= 0;
        return isWritten;
    });
}

struct CellFormats
{
    explicit CellFormats(lxw_workbook *workbook)
        : heading(workbook_add_format(workbook))
        , day(workbook_add_format(workbook))
        , moment(workbook_add_format(workbook))
        , percent(workbook_add_format(workbook))
    {
        format_set_bold(heading);
        format_set_num_format(day, "yyyy-mm-dd");
        format_set_num_format(moment, "yyyy-mm-dd hh:mm");
        format_set_num_format(percent, "0.0%");
    }

    lxw_format *heading;
    lxw_format *day;
    lxw_format *moment;
    lxw_format *percent;
};

lxw_error writeCell(lxw_worksheet *sheet, const Table &table, lxw_row_t row, lxw_col_t column, const QString &text,
                    const CellFormats &formats)
{
    const bool isInBody = row > table.headingRow;
    const bool isPercent = table.percentColumns.contains(column);
    bool isNumber = isInBody && (isPercent || table.numberColumns.contains(column));
    if (const double number = isNumber ? text.toDouble(&isNumber) : 0; isNumber)
        return worksheet_write_number(sheet, row, column, number, isPercent ? formats.percent : nullptr);
    if (isInBody && table.dateColumns.contains(column) && text.size() <= 16) {
        const QDate day = QDate::fromString(text.left(10), Qt::ISODate);
        const QTime time = QTime::fromString(text.mid(11), Qt::ISODate);
        lxw_datetime when{day.year(), day.month(), day.day(), std::max(time.hour(), 0), std::max(time.minute(), 0), 0};
        if (day.isValid())
            return worksheet_write_datetime(sheet, row, column, &when, time.isValid() ? formats.moment : formats.day);
    }
    return worksheet_write_string(sheet, row, column, withEscapedEscapes(text).toUtf8().constData(),
                                  row == table.headingRow ? formats.heading : nullptr);
}

lxw_error writeSheet(lxw_workbook *workbook, const Table &table, const CellFormats &formats)
{
    lxw_worksheet *sheet = workbook_add_worksheet(workbook, table.name.toUtf8().constData());
    if (sheet == nullptr)
        return LXW_ERROR_CREATING_TMPFILE;
    worksheet_freeze_panes(sheet, static_cast<lxw_row_t>(table.headingRow + 1), 0);
    worksheet_set_column(sheet, 0, static_cast<lxw_col_t>(table.rows.value(table.headingRow).size()), 24, nullptr);
    lxw_error failure = LXW_NO_ERROR;
    for (lxw_row_t row = 0; row < table.rowCount() && failure == LXW_NO_ERROR; ++row) {
        const QStringList cells = table.row(row);
        for (lxw_col_t column = 0; column < cells.size() && failure == LXW_NO_ERROR; ++column) {
            if (!cells[column].isEmpty())
                failure = writeCell(sheet, table, row, column, cells[column], formats);
        }
    }
    return failure;
}

} // namespace

QString withEscapedEscapes(QString text)
{
    static const QRegularExpression escapeStart(u"_(?=x[0-9A-Fa-f]{4}_)"_s);
    return text.contains(u"_x") ? text.replace(escapeStart, u"_x005F_"_s) : text;
}

Result<QByteArray> toWorkbook(const QList<Table> &tables)
{
    const auto failed = [](const QString &cause) {
        return Error{Tr::tr("The workbook could not be made: %1").arg(cause)};
    };
    const QTemporaryDir folder;
    QFile file(folder.filePath(u"table.xlsx"_s));
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    lxw_workbook *workbook =
        folder.isValid() ? workbook_new_opt(file.fileName().toUtf8().constData(), &options) : nullptr;
    if (workbook == nullptr)
        return failed(Tr::tr("There is no room for a temporary file."));

    const CellFormats formats(workbook);
    lxw_error failure = LXW_NO_ERROR;
    for (const Table &table : tables)
        failure = failure == LXW_NO_ERROR ? writeSheet(workbook, table, formats) : failure;
    failure = std::max(failure, workbook_close(workbook));
    if (failure == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED)
        return failed(
            Tr::tr("A cell has more than the 32,767 characters that a workbook can hold. Save a CSV file instead."));
    if (failure != LXW_NO_ERROR || !file.open(QIODevice::ReadOnly))
        return failed(failure != LXW_NO_ERROR ? QString::fromUtf8(lxw_strerror(failure)) : file.errorString());
    return file.readAll();
}

bool isTablePath(const QString &path)
{
    return path.endsWith(u".csv", Qt::CaseInsensitive) || path.endsWith(u".xlsx", Qt::CaseInsensitive);
}

Result<> writeTable(const Table &table, const QString &path, QChar csvSeparator)
{
    if (!path.endsWith(u".xlsx", Qt::CaseInsensitive))
        return writeCsv(table, path, csvSeparator);
    const Result<QByteArray> bytes = toWorkbook({table});
    return bytes ? saveFile(path, *bytes) : bytes.error();
}

QByteArray toDelimitedText(const Table &table)
{
    QByteArray text;
    for (qsizetype row = 0; row < table.rowCount(); ++row)
        text += csvLine(table.row(row), u'\t');
    return text;
}

QString withFormulaGuard(const QString &cell)
{
    return needsFormulaGuard(cell) ? QString(u'\'' + cell) : cell;
}

QString withoutFormulaGuard(const QString &cell)
{
    return cell.startsWith(u'\'') && needsFormulaGuard(cell) ? cell.mid(1) : cell;
}

} // namespace linkdesk::sheets
