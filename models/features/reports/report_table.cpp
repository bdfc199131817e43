#include "models/core/text.h"
#include "models/features/reports/report_content.h"

namespace linkdesk::features {

namespace {

/// Fills a table below its notes, from left to right. Row 0 has the headings.
struct ColumnWriter
{
    sheets::Table &table;
    qsizetype column = 0;

    void put(qsizetype row, qsizetype offset, const QString &text) const
    {
        table.rows.resize(std::max(table.rows.size(), table.headingRow + row + 1));
        QStringList &cells = table.rows[table.headingRow + row];
        cells.resize(std::max(cells.size(), column + offset + 1));
        cells[column + offset] = text;
    }

    void addSteps(const Chart &chart)
    {
        const bool isHourly = chart.step <= clicks::Step::Hour;
        const bool hasOffsets = isHourly && !chart.isSinceLaunch;
        put(0, 0, stepHeading(chart.step));
        if (hasOffsets)
            put(0, 1, Tr::tr("Offset"));
        for (qsizetype i = 0; i < chart.steps.size(); ++i) {
            const QString start = toRfc3339(chart.steps[i].start, chart.steps[i].utcOffset);
            put(i + 1, 0, chart.isSinceLaunch ? chart.labelOf(i) : start.left(isHourly ? 16 : 10).replace(u'T', u' '));
            if (const auto span = chart.oddSpanOf(i))
                put(i + 1, 0,
                    Tr::tr("%1 to %2")
                        .arg(span->first.toString(u"yyyy-MM-dd HH:mm"), span->second.toString(u"yyyy-MM-dd HH:mm")));
            if (hasOffsets)
                put(i + 1, 1, u"UTC"_s + start.mid(19).remove(u'Z'));
        }
        column += hasOffsets ? 2 : 1;
        for (const Chart::Series &series : chart.series) {
            put(0, 0, series.name);
            for (qsizetype i = 0; i < series.values.size(); ++i)
                put(i + 1, 0, QString::number(series.values[i]));
            table.numberColumns.insert(column++);
        }
    }

    /// After an empty column. The first column has names, and the others counts.
    void addBlock(const QList<QStringList> &rows)
    {
        for (qsizetype row = 0; row < rows.size(); ++row) {
            for (qsizetype i = 0; i < rows[row].size(); ++i)
                put(row, i + 1, rows[row][i]);
        }
        for (qsizetype i = 1; i < rows.first().size(); ++i)
            table.numberColumns.insert(column + i + 1);
        column += rows.first().size() + 1;
    }

    void addRanking(const Ranking &ranking)
    {
        QList<QStringList> rows{{ranking.title, clickClasses().first().name}};
        // Programs know a link by its code.
        for (const RankedRow &row : ranking.rows)
            rows.append({ranking.kind == Ranking::Kind::Links && !row.isRest ? u'/' + row.key : row.name,
                         QString::number(row.people)});
        if (!ranking.whyUnknown.isEmpty())
            rows.append({ranking.whyUnknown});
        addBlock(rows);
    }
};

QString cellOf(std::optional<qint64> count, bool isLowerBound)
{
    return count && !isLowerBound ? QString::number(*count) : countText(count, isLowerBound);
}

} // namespace

sheets::Table ReportContent::toTable() const
{
    sheets::Table table{.rows = {{plainTitle}, {subtitle}}, .name = Tr::tr("Clicks")};
    if (isSample)
        table.rows.append({Tr::tr("Sample data: these figures are made up.")});
    for (const QString &note : notes)
        table.rows.append({note});
    table.rows.emplace_back();
    table.headingRow = table.rows.size();

    ColumnWriter writer{table};
    writer.addSteps(chart);
    for (const Ranking &ranking : rankings)
        writer.addRanking(ranking);
    if (countries)
        writer.addRanking(*countries);
    if (visitors.isEmpty())
        return table;

    QList<QStringList> rows{{breakdowns.last().title, Tr::tr("Visits")}};
    for (const ExplainedCount &kind : breakdowns.last().rows)
        rows.append({kind.name, cellOf(kind.count, kind.isLowerBound)});
    writer.addBlock(rows);
    rows = {{Tr::tr("Report on"), Tr::tr("Daily visitors"), Tr::tr("Clicks with a known visitor")}};
    for (const VisitorCount &one : visitors)
        rows.append({one.subject, cellOf(one.count, one.isLowerBound), QString::number(one.coveredPeople)});
    writer.addBlock(rows);
    return table;
}

} // namespace linkdesk::features
