#include "models/features/reports/report_workbook.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"

namespace linkdesk::features {

namespace {

using sheets::Table;

QString timeCellOf(const clicks::SeriesPoint &point, clicks::Step step)
{
    return toRfc3339(point.start, point.utcOffset).left(step < clicks::Step::Day ? 16 : 10).replace(u'T', u' ');
}

QString offsetCellOf(const clicks::SeriesPoint &point)
{
    return u"UTC"_s + toRfc3339(point.start, point.utcOffset).mid(19).remove(u'Z');
}

QSet<qsizetype> columnsFrom(qsizetype first, qsizetype end)
{
    QSet<qsizetype> columns;
    for (qsizetype column = first; column < end; ++column)
        columns.insert(column);
    return columns;
}

/// The rows, and one with no clicks for each link of a campaign that has none, so that a pivot table lists it.
QList<clicks::ClickTableRow> rowsWithIdleLinks(const QList<Report> &reports, const ClickTable &table)
{
    QList<clicks::ClickTableRow> rows = table.rows;
    QSet<QString> codes;
    for (const clicks::ClickTableRow &row : table.rows)
        codes.insert(row.code);
    for (const Report &report : table.whyWithoutLinks.isEmpty() ? reports : QList<Report>()) {
        const clicks::SeriesPoint &first = report.stats.series.first();
        for (const clicks::Share &link : report.stats.topLinks) {
            if (link.people == 0 && !codes.contains(link.name))
                rows.append({{first.start, first.utcOffset}, link.name, link.title, report.name});
        }
    }
    return rows;
}

Table dataSheetOf(const QList<clicks::ClickTableRow> &rows, clicks::Step step, int classCount)
{
    const QList<ClickClassText> classes = clickClasses().first(classCount);
    QStringList headings{Tr::tr("Time"), Tr::tr("Campaign"), Tr::tr("Link"), Tr::tr("Title"), Tr::tr("Channel")};
    const qsizetype firstCount = headings.size();
    for (const ClickClassText &one : classes)
        headings.append(one.name);
    const auto cellsOf = [rows, step, classes](qsizetype index) {
        const clicks::ClickTableRow &row = rows[index];
        QStringList cells{timeCellOf(row.step, step), row.campaign, row.code.isEmpty() ? QString() : u'/' + row.code,
                          row.title, row.channel};
        for (const ClickClassText &one : classes)
            cells.append(QString::number(row.step.clicks.*one.count));
        return cells << offsetCellOf(row.step);
    };
    return {.rows = {headings + QStringList{Tr::tr("Offset")}},
            .numberColumns = columnsFrom(firstCount, headings.size()),
            .name = Tr::tr("Data"),
            .furtherRowCount = rows.size(),
            .furtherRow = cellsOf,
            .dateColumns = {0}};
}

Table summarySheetOf(const ReportContent &content, const QStringList &caveats)
{
    Table table{.rows = {{content.heading()}, {content.subheading()}, {}}, .name = Tr::tr("Summary")};
    for (const Headline &headline : content.headlines)
        table.rows.append({headline.label, headline.figure, headline.detail.text});
    table.rows.emplace_back();
    if (content.isSample)
        table.rows.append({Tr::tr("Sample data: these figures are made up.")});
    for (const QString &note : content.notes + content.furtherNotes + caveats)
        table.rows.append({note});
    return table;
}

Table stepsSheetOf(const QString &name, const Chart &chart, const QList<Chart::Series> &columns)
{
    Table table{.rows = {{stepHeading(chart.step)}},
                .numberColumns = columnsFrom(1, columns.size() + 1),
                .name = name,
                .dateColumns = {0}};
    for (const Chart::Series &series : columns)
        table.rows.first().append(series.name);
    for (qsizetype i = 0; i < chart.steps.size(); ++i) {
        QStringList &cells = table.rows.emplace_back(QStringList{
            chart.isSinceLaunch || chart.oddSpanOf(i) ? chart.labelOf(i) : timeCellOf(chart.steps[i], chart.step)});
        for (const Chart::Series &series : columns)
            cells.append(i < series.values.size() ? QString::number(series.values[i]) : QString());
    }
    return table;
}

Table linksSheetOf(const QList<clicks::ClickTableRow> &rows)
{
    QMap<QString, clicks::ClickTableRow> byCode;
    for (const clicks::ClickTableRow &row : rows) {
        byCode[row.code].code = row.code;
        byCode[row.code].title = row.title;
        byCode[row.code].step.clicks += row.step.clicks;
    }
    QList<clicks::ClickTableRow> sorted = byCode.values();
    std::ranges::stable_sort(sorted, std::greater(),
                             [](const clicks::ClickTableRow &row) { return row.step.clicks.people; });
    const QList<ClickClassText> classes = clickClasses();
    Table table{.rows = {{Tr::tr("Link"), Tr::tr("Title")}},
                .numberColumns = columnsFrom(2, 2 + classes.size()),
                .name = Tr::tr("Links")};
    for (const ClickClassText &one : classes)
        table.rows.first().append(one.name);
    for (const clicks::ClickTableRow &row : std::as_const(sorted)) {
        QStringList &cells = table.rows.emplace_back(
            QStringList{row.code.isEmpty() ? Tr::tr("Other links") : u'/' + row.code, row.title});
        for (const ClickClassText &one : classes)
            cells.append(QString::number(row.step.clicks.*one.count));
    }
    return table;
}

Table channelsSheetOf(const ReportContent &content)
{
    Table table{.rows = {{Tr::tr("Channel"), clickClasses().first().name, Tr::tr("Sent"), Tr::tr("Rate")}},
                .numberColumns = {1, 2, 4, 5, 6},
                .name = Tr::tr("Channels"),
                .percentColumns = {3}};
    if (content.channels.value(0).change)
        table.rows.first() +=
            {Tr::tr("In the time compared"), content.chart.baseline.value_or(Chart::Series{Tr::tr("Before")}).name,
             Tr::tr("Difference")};
    for (const ChannelFigures &channel : content.channels) {
        QStringList &cells =
            table.rows.emplace_back(QStringList{channel.name(), QString::number(channel.people), {}, {}});
        if (channel.sent > 0) {
            cells[2] = QString::number(channel.sent);
            cells[3] =
                QString::number(static_cast<double>(channel.people) / static_cast<double>(channel.sent), 'g', 15);
        }
        if (const auto &change = channel.change)
            cells += {QString::number(change->first), QString::number(change->second),
                      QString::number(change->first - change->second)};
    }
    return table;
}

Table rankingSheetOf(const Ranking &ranking)
{
    Table table{.rows = {{ranking.title, clickClasses().first().name}}, .numberColumns = {1}, .name = ranking.title};
    for (const RankedRow &row : ranking.rows)
        table.rows.append({row.name, QString::number(row.people)});
    if (!ranking.whyUnknown.isEmpty())
        table.rows.append({ranking.whyUnknown});
    return table;
}

} // namespace

QStringList caveatsOf(const QList<Report> &reports, const ReportContent &content, const ClickTable &table)
{
    QStringList caveats;
    if (!table.whyWithoutLinks.isEmpty() && reports.first().request.subject.kind != clicks::Subject::Kind::Link)
        caveats.append(Tr::tr("The Data sheet does not tell links apart. %1").arg(table.whyWithoutLinks));
    if (table.step != content.chart.step)
        caveats.append(Tr::tr("The Data sheet would be too long, so its step is: %1.").arg(stepHeading(table.step)));
    qint64 inRows = 0;
    qint64 inReports = 0;
    for (const clicks::ClickTableRow &row : table.rows)
        inRows += row.step.clicks.people;
    for (const Report &report : reports)
        inReports += report.stats.total.people;
    if (inRows != inReports)
        caveats.append(Tr::tr("The Data and Links sheets were read a moment later, and have %1 by people.")
                           .arg(clicksText(inRows)));
    if (reports.size() > 1)
        caveats.append(Tr::tr("A click that belongs to two of those compared is in the Data sheet twice."));
    return caveats;
}

QList<Table> workbookOf(const QList<Report> &reports, const ReportContent &content, const ClickTable &table)
{
    const QList<clicks::ClickTableRow> rows = rowsWithIdleLinks(reports, table);
    const Chart &chart = content.chart;
    QList<Table> all{content.toTable(), dataSheetOf(rows, table.step, reports.first().stats.knownClasses()),
                     summarySheetOf(content, caveatsOf(reports, content, table)),
                     stepsSheetOf(Tr::tr("Over time"), chart,
                                  chart.baseline ? chart.series + QList{*chart.baseline} : chart.series)};
    // So that its column adds up to all of the earlier period.
    if (const qint64 beyond = chart.baseline ? reports.first().change->before - chart.baseline->total() : 0; beyond > 0)
        all.last().rows.append(QStringList{Tr::tr("Extra time")} + QStringList(chart.series.size())
                               + QStringList{QString::number(beyond)});
    for (const QList<Chart> sides = content.sideCharts(); const Chart &side : sides)
        all.append(stepsSheetOf(side.title(), side, side.series));
    const bool hasLinks = table.whyWithoutLinks.isEmpty();
    if (hasLinks)
        all.append(linksSheetOf(rows));
    for (const Ranking &ranking : content.countries ? content.rankings + QList{*content.countries} : content.rankings) {
        if (ranking.kind != Ranking::Kind::Links || !hasLinks)
            all.append(ranking.kind == Ranking::Kind::Channels ? channelsSheetOf(content) : rankingSheetOf(ranking));
    }
    return all;
}

} // namespace linkdesk::features
