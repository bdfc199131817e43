#include "models/sheets/delimited_reader.h"

#include "models/core/text.h"
#include "models/sheets/columns.h"
#include "models/sheets/table_writer.h"
#include "models/sheets/text_encoding.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <algorithm>

namespace linkdesk::sheets {
namespace {

/// Cuts text into rows and cells.
class Splitter
{
public:
    Splitter(QStringView text, QChar separator)
        : m_text(text)
        , m_separator(separator)
    {}

    QList<Row> rows(qsizetype most)
    {
        QList<Row> rows;
        while (m_at < m_text.size() && rows.size() < most) {
            Row row{m_line};
            do {
                if (const QString cell = takeCell(row); row.cells.size() < maxColumns)
                    row.cells.append(withoutFormulaGuard(cell));
            } while (take(m_separator));
            take(u'\r');
            take(u'\n');
            ++m_line;
            if (std::ranges::any_of(std::as_const(row.cells),
                                    [](QStringView cell) { return !cell.trimmed().isEmpty(); }))
                rows.append(std::move(row));
        }
        return rows;
    }

private:
    bool take(QChar c)
    {
        const bool isNext = m_at < m_text.size() && m_text[m_at] == c;
        m_at += isNext ? 1 : 0;
        return isNext;
    }

    bool endsCell(qsizetype at) const
    {
        return at == m_text.size() || m_text[at] == m_separator || m_text[at] == u'\r' || m_text[at] == u'\n';
    }

    qsizetype afterSpaces(qsizetype at) const
    {
        while (at < m_text.size() && m_text[at] == u' ')
            ++at;
        return at;
    }

    QString takeCell(Row &row)
    {
        if (const qsizetype open = afterSpaces(m_at); m_text.mid(open).startsWith(u'"')) {
            qsizetype close = m_text.indexOf(u'"', open + 1);
            while (close >= 0 && m_text.mid(close).startsWith(u"\"\""))
                close = m_text.indexOf(u'"', close + 2);
            if (close >= 0 && endsCell(afterSpaces(close + 1))) {
                const QStringView inside = m_text.mid(open + 1, close - open - 1);
                m_line += static_cast<int>(inside.count(u'\n') + inside.count(u'\r') - inside.count(u"\r\n"));
                m_at = afterSpaces(close + 1);
                return inside.toString().replace(u"\"\""_s, u"\""_s);
            }
            // Reading on as plain text keeps a stray quote from swallowing the rows after it.
            row.fault = Tr::tr("A cell starts with a quotation mark, but does not end with one.");
        }
        const qsizetype start = m_at;
        while (!endsCell(m_at))
            ++m_at;
        return m_text.mid(start, m_at - start).toString();
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    int m_line = 1;
};

/// The separator under which most headings are known, or else the one that the first row has most of.
/// A list of bare addresses has none: their commas are their own.
QChar separatorOf(QStringView text)
{
    std::pair<qsizetype, qsizetype> bestScore{0, 1};
    QChar best = u'\t';
    for (const QChar candidate : QStringView(u"\t,;|")) {
        const QList<Row> rows = Splitter(text, candidate).rows(maxRowsAbove);
        qsizetype known = 0;
        for (const Row &row : rows)
            known = std::max(known, countKnownHeadings(row.cells));
        const bool hasBareAddress = known == 0 && !rows.isEmpty() && rows.first().cells.first().contains(u'?');
        const std::pair score(known, rows.isEmpty() || hasBareAddress ? 0 : rows.first().cells.size());
        if (score > bestScore) {
            bestScore = score;
            best = candidate;
        }
    }
    return best;
}

} // namespace

Result<Sheet> readDelimited(const QByteArray &bytes, TextFormat format)
{
    if (!format.encoding)
        format.encoding = encodingOf(bytes);
    QString text = decoded(bytes, *format.encoding);
    // What files that were joined, padded or written by DOS have in them.
    text.remove(QChar::ByteOrderMark);
    while (text.endsWith(QChar::Null) || text.endsWith(u'\x1a'))
        text.chop(1);
    if (text.contains(QChar::Null))
        return Error{Tr::tr("This is neither text nor an .xlsx workbook: it has NUL bytes.")};

    static const QRegularExpression excelHint(uR"re(\A"?sep=(.)"?(?=[\r\n]))re"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch hint = excelHint.match(text.left(10)); hint.hasMatch()) {
        format.separator = format.separator.value_or(hint.captured(1).at(0));
        text.remove(0, hint.capturedLength());
    }
    if (!format.separator)
        format.separator = separatorOf(text);

    Sheet sheet{Splitter(text, *format.separator).rows(maxRows + maxRowsAbove + 1), format};
    if (sheet.rows.size() > maxRows + maxRowsAbove)
        return tooManyRows();
    return sheet;
}

} // namespace linkdesk::sheets
