#include "models/sheets/workbook_reader.h"

#include "models/core/text.h"
#include "models/sheets/columns.h"
#include "models/sheets/workbook_numbers.h"

#include <QRegularExpression>

namespace linkdesk::sheets {
namespace {

struct Place
{
    int line = 0;
    int column = 0;
};

/// Reads a reference such as "B7".
Place placeOf(QStringView reference)
{
    int column = 0;
    for (; !reference.isEmpty() && reference.front().isUpper() && column <= maxColumns; reference = reference.mid(1))
        column = column * 26 + (reference.front().unicode() - u'A' + 1);
    return {reference.toInt(), column - 1};
}

/// The text of a string item: its runs, without their phonetic guides.
QString readString(QXmlStreamReader &xml)
{
    static const QRegularExpression escape(u"_x([0-9A-Fa-f]{4})_"_s);
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    QRegularExpressionMatch found;
    for (qsizetype at = 0; text.contains(u"_x") && (at = text.indexOf(escape, at, &found)) >= 0; ++at)
        text.replace(at, found.capturedLength(), QChar(found.captured(1).toUShort(nullptr, 16)));
    return text;
}

/// Collects the rows of one worksheet.
class WorksheetReader
{
public:
    WorksheetReader(WorkbookPackage &package, const QStringList &strings, const WorkbookNumbers &numbers)
        : m_package(package)
        , m_strings(strings)
        , m_numbers(numbers)
    {}

    Sheet read(const QString &part)
    {
        const auto relations = m_package.relationsOf(part);
        m_package.read(part, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"c") {
                readCell(xml);
            } else if (xml.name() == u"row") {
                const int previous =
                    m_sheet.rows.isEmpty() ? m_place.line : std::max(m_place.line, m_sheet.rows.last().line);
                m_place = {std::clamp(attributeOf(xml, u"r").toInt(), previous + 1, previous + 2 * maxRows), -1};
            } else if (xml.name() == u"hyperlink" && relations.contains(attributeOf(xml, u"id"))) {
                const QString fragment = attributeOf(xml, u"location");
                const QString target =
                    relations[attributeOf(xml, u"id")].target + (fragment.isEmpty() ? fragment : u'#' + fragment);
                forRowsOf(attributeOf(xml, u"ref"),
                          [&](Row &row, int column) { row.hyperlinks.insert(column, target); });
            } else if (xml.name() == u"mergeCell") {
                fillDown(attributeOf(xml, u"ref"));
            }
        });
        return m_sheet;
    }

private:
    void readCell(QXmlStreamReader &xml)
    {
        static const QRegularExpression hyperlinkCall(uR"re(\AHYPERLINK\("((?:[^"]|"")+)"[,;)])re"_s,
                                                      QRegularExpression::CaseInsensitiveOption);
        const QString reference = attributeOf(xml, u"r");
        const QString type = attributeOf(xml, u"t");
        const int style = attributeOf(xml, u"s").toInt();
        m_place.column = reference.isEmpty() ? m_place.column + 1 : placeOf(reference).column;
        QString text;
        std::optional<QString> formula;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"is")
                text = readString(xml);
            else if (xml.name() == u"f")
                formula = xml.readElementText();
            else if (xml.name() == u"v")
                text = valueOf(xml.readElementText(), type, style);
            else
                xml.skipCurrentElement();
        }
        const QString target =
            formula ? hyperlinkCall.match(*formula).captured(1).replace(u"\"\""_s, u"\""_s) : QString();
        // A formula that was never worked out has no value. It must not pass for an empty cell.
        if (text.isEmpty() && formula && type != u"str")
            text = target.isEmpty() ? u"#FORMULA!"_s : target;
        if (!text.trimmed().isEmpty() && m_place.column >= 0 && m_place.column < maxColumns)
            store(text, target);
    }

    QString valueOf(const QString &stored, const QString &type, int style) const
    {
        if (type == u"s")
            return m_strings.value(stored.toInt());
        if (type == u"b")
            return stored == u"1" ? u"TRUE"_s : u"FALSE"_s;
        return type.isEmpty() || type == u"n" ? m_numbers.textOf(stored, style) : stored;
    }

    void store(const QString &text, const QString &target)
    {
        if (m_sheet.rows.isEmpty() || m_sheet.rows.last().line != m_place.line)
            m_sheet.rows.append(Row{m_place.line});
        if (m_sheet.rows.size() > maxRows + maxRowsAbove)
            m_package.fail(tooManyRows().message);
        setCell(m_sheet.rows.last(), m_place.column, text);
        if (!target.isEmpty())
            m_sheet.rows.last().hyperlinks.insert(m_place.column, target);
    }

    static void setCell(Row &row, int column, const QString &text)
    {
        row.cells.resize(std::max<qsizetype>(row.cells.size(), column + 1));
        row.cells[column] = text;
    }

    /// A value in cells that were merged down a column is meant for each of their rows.
    void fillDown(const QString &range)
    {
        std::optional<QString> value;
        forRowsOf(range, [&](Row &row, int column) {
            if (value)
                setCell(row, column, *value);
            else
                value = row.cells.value(column);
        });
    }

    void forRowsOf(const QString &range, const std::function<void(Row &, int column)> &visit)
    {
        const Place first = placeOf(range.section(u':', 0, 0));
        const Place last = placeOf(range.section(u':', -1));
        if (first.column < 0 || first.column >= maxColumns)
            return;
        auto row = std::ranges::lower_bound(m_sheet.rows, first.line, {}, &Row::line);
        for (; row != m_sheet.rows.end() && row->line <= last.line; ++row)
            visit(*row, first.column);
    }

    WorkbookPackage &m_package;
    const QStringList &m_strings;
    const WorkbookNumbers &m_numbers;
    Sheet m_sheet;
    Place m_place;
};

QString partOfType(const QMap<QString, WorkbookPackage::Relation> &relations, QStringView type)
{
    const auto found =
        std::find_if(relations.begin(), relations.end(), [&](const auto &relation) { return relation.type == type; });
    return found == relations.end() ? QString() : found->target;
}

} // namespace

Result<Sheet> readWorkbook(const QByteArray &bytes)
{
    WorkbookPackage package(bytes);
    const QString workbook = partOfType(package.relationsOf({}), u"officeDocument");
    const auto relations = package.relationsOf(workbook);
    QList<std::pair<QString, QString>> namesAndParts;
    bool countsFrom1904 = false;
    package.read(workbook, [&](const QXmlStreamReader &xml) {
        if (xml.name() == u"sheet" && !attributeOf(xml, u"state").contains(u"hidden", Qt::CaseInsensitive))
            namesAndParts.append({attributeOf(xml, u"name"), relations.value(attributeOf(xml, u"id")).target});
        if (const QString flag = attributeOf(xml, u"date1904"); flag == u"1" || flag == u"true")
            countsFrom1904 = true;
    });
    QStringList strings;
    package.read(partOfType(relations, u"sharedStrings"), [&](QXmlStreamReader &xml) {
        if (xml.name() == u"si")
            strings.append(readString(xml));
    });
    const WorkbookNumbers numbers(package, partOfType(relations, u"styles"), countsFrom1904);

    Sheet chosen;
    QStringList withLinks;
    for (const auto &[name, part] : std::as_const(namesAndParts)) {
        const Sheet sheet = WorksheetReader(package, strings, numbers).read(part);
        const bool hasLinks = findHeadings(sheet).has_value();
        if (hasLinks)
            withLinks.append(name);
        if (hasLinks || chosen.rows.isEmpty())
            chosen = sheet;
    }
    if (!package.failure().isEmpty())
        return Error{package.failure()};
    if (namesAndParts.isEmpty())
        return Error{Tr::tr("This is not an .xlsx workbook. Save it as .xlsx or CSV.")};
    if (withLinks.size() > 1)
        return Error{
            Tr::tr("Several sheets have links: %1. Hide all but one, and save again.").arg(withLinks.join(u", "))};
    return chosen;
}

} // namespace linkdesk::sheets
