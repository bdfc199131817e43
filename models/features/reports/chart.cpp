#include "models/features/reports/chart.h"

#include "models/core/text.h"
#include "models/domain/clicks/time_buckets.h"
#include "models/features/common/wording.h"

#include <numeric>

namespace linkdesk::features {

namespace {

using namespace std::chrono;
using clicks::SeriesPoint;
using clicks::Step;

QList<SeriesPoint> stepsOf(const Report &report, Step step)
{
    if (report.request.range.kind != ReportRange::Kind::SinceLaunch)
        return report.seriesBy(step);
    QList<SeriesPoint> steps = report.stats.series;
    for (qsizetype i = 0; i < steps.size(); ++i)
        steps[i] = {Instant(hours(i)), {}, steps[i].clicks};
    return clicks::regrouped(steps, step);
}

QString markLabelOf(const Marker &marker)
{
    switch (marker.kind) {
    case Marker::Kind::Note:
        break;
    case Marker::Kind::Start:
        return Tr::tr("Start");
    case Marker::Kind::End:
        return Tr::tr("End");
    case Marker::Kind::DestinationEdit:
        return marker.text.isEmpty() ? Tr::tr("Destination changed")
                                     : Tr::tr("%1: destination changed").arg(abridged(marker.text));
    }
    return marker.text;
}

QList<Chart::Mark> marksOf(const QList<Marker> &markers, const Chart &chart)
{
    QList<Chart::Mark> marks;
    for (const Marker &marker : markers) {
        const qsizetype index = clicks::indexOfStep(chart.steps, marker.at);
        if (index < 0 || marker.at > chart.end.start
            || (marker.at == chart.end.start && marker.kind != Marker::Kind::End))
            continue;
        const Period step = chart.periodOf(index, 1);
        const Chart::Mark mark{static_cast<double>(index)
                                   + (marker.at - step.from) / duration<double>(step.to - step.from),
                               markLabelOf(marker), marker.kind == Marker::Kind::Note};
        if (!marks.contains(mark))
            marks.append(mark);
    }
    return marks;
}

SeriesPoint endOf(const clicks::Stats &stats)
{
    return {stats.to,
            stats.series.isEmpty()
                ? 0s
                : seconds(toDateTime(stats.to, findZone(stats.zoneName).value_or(QTimeZone::utc())).offsetFromUtc())};
}

/// The steps that cover all the reports, which may each have dates of their own.
void coverAll(const QList<Report> &reports, Chart &chart)
{
    const Report *longest = &reports.first();
    Period all{longest->stats.from, longest->stats.to};
    for (const Report &report : reports) {
        all = {std::min(all.from, report.stats.from), std::max(all.to, report.stats.to)};
        const auto lengthOf = [](const Report &one) { return one.asOf < one.stats.from ? 0 : one.stats.series.size(); };
        longest = lengthOf(report) > lengthOf(*longest) ? &report : longest;
    }
    chart.steps = stepsOf(*longest, chart.step);
    chart.end = endOf(longest->stats);
    if (chart.isSinceLaunch)
        chart.end = {Instant(hours(longest->stats.series.size()))};
    if (chart.isSinceLaunch || all == Period{longest->stats.from, longest->stats.to})
        return;
    for (; chart.step <= Step::Month; chart.step = static_cast<Step>(static_cast<int>(chart.step) + 1)) {
        if (const auto grid = clicks::emptyStats({all.from, all.to, chart.step, longest->request.zone}, all.to)) {
            chart.steps = grid->series;
            chart.end = endOf(*grid);
            return;
        }
    }
    chart.step = Step::Month;
}

std::optional<QDateTime> endOfOwnDaysIn(const clicks::Stats &stats)
{
    if (!stats.source || stats.step != Step::Day)
        return std::nullopt;
    return wallClockOf(endOf(stats));
}

} // namespace

QList<ClickClassText> clickClasses()
{
    using clicks::ClickCounts;
    return {{&ClickCounts::people, Tr::tr("People"),
             Tr::tr("Clicks from a browser. Someone who clicks twice counts twice.")},
            {&ClickCounts::bots, Tr::tr("Bots and previews"),
             Tr::tr("Crawlers, link previews, mail scanners and scripts such as curl.")},
            {&ClickCounts::tests, Tr::tr("Tests"),
             Tr::tr("Visits that were marked as tests, such as those opened from Linkdesk.")},
            {&ClickCounts::late, Tr::tr("After the end"), Tr::tr("People who came when the link had already ended.")}};
}

qint64 Chart::Series::total() const
{
    return std::accumulate(values.begin(), values.end(), qint64(0));
}

Chart Chart::ofClasses(const QList<SeriesPoint> &steps, Step step, int classCount)
{
    Chart chart{.step = step, .steps = steps};
    for (const QList<ClickClassText> classes = clickClasses().first(classCount); const ClickClassText &one : classes) {
        QList<qint64> &values = chart.series.emplace_back(Series{one.name}).values;
        for (const SeriesPoint &point : steps)
            values.append(point.clicks.*one.count);
    }
    return chart;
}

Chart Chart::ofStats(const clicks::Stats &stats)
{
    Chart chart = ofClasses(stats.series, stats.step, stats.knownClasses());
    chart.endOfOwnDays = endOfOwnDaysIn(stats);
    chart.end = endOf(stats);
    return chart;
}

Chart Chart::ofReports(const QList<Report> &reports, Step step)
{
    const Report &first = reports.first();
    const bool isSinceLaunch = first.request.range.kind == ReportRange::Kind::SinceLaunch;
    QList<Marker> markers;
    for (const Report &report : reports) {
        step = std::max(step, report.stats.step);
        std::ranges::copy_if(report.markers, std::back_inserter(markers), [&](const Marker &marker) {
            return reports.size() == 1 || marker.kind == Marker::Kind::Note;
        });
    }
    // A service's own days do not add up to weeks of the calendar.
    if (isSinceLaunch || endOfOwnDaysIn(first.stats))
        step = std::min(step, Step::Day);
    Chart chart = ofClasses(stepsOf(first, step), step, first.stats.knownClasses());
    chart.isSinceLaunch = isSinceLaunch;
    chart.isLastRunning = !isSinceLaunch && std::ranges::any_of(reports, &Report::isRunning);
    chart.endOfOwnDays = endOfOwnDaysIn(first.stats);
    coverAll(reports, chart);
    chart.isLastRunning = chart.isLastRunning && first.asOf >= chart.steps.last().start;
    chart.marks = isSinceLaunch ? QList<Mark>() : marksOf(markers, chart);
    if (reports.size() == 1)
        return chart;

    chart.isComparison = true;
    chart.series.clear();
    for (const Report &report : reports) {
        QList<qint64> &values = chart.series.emplace_back(Series{report.name}).values;
        // What has not been launched has no line, rather than one at zero.
        for (const SeriesPoint &point :
             report.asOf < report.stats.from ? QList<SeriesPoint>() : stepsOf(report, chart.step)) {
            const qsizetype index = std::max<qsizetype>(clicks::indexOfStep(chart.steps, point.start), 0);
            values.resize(index + 1);
            values[index] += point.clicks.people;
        }
    }
    return chart;
}

std::optional<Chart> Chart::ofFirstHours(const Report &report)
{
    if (report.firstHours.isEmpty() || report.asOf < report.stats.from || report.stats.to - report.stats.from <= 48h)
        return std::nullopt;
    Chart chart = ofClasses(report.firstHours, Step::Hour, 1);
    chart.end = {chart.steps.last().start + 1h, chart.steps.last().utcOffset};
    chart.isLastRunning = report.asOf < chart.end.start;
    chart.heading = Tr::tr("The first 24 hours");
    return chart;
}

Chart Chart::addBaseline(const Report &report, const QString &name)
{
    const Change &change = *report.change;
    const QList<SeriesPoint> &earlier = change.earlierStats.series;
    const bool isByLaunch = report.request.baseline.kind == Baseline::Kind::Campaign;
    const Instant localFrom = localStartOf(report.stats.series.first());
    // Months differ in length, so they are matched by their order.
    const auto beginsMonth = [](Instant local) { return local == clicks::localStepOf(local, Step::Month); };
    const bool isByOrder = step == Step::Month && !isByLaunch && beginsMonth(localFrom)
                           && beginsMonth(localStartOf(earlier.first())) && beginsMonth(localStartOf(end))
                           && change.compared.to == end.start;
    QList<qint64> values;
    for (const SeriesPoint &point : isByOrder ? clicks::regrouped(earlier, step) : earlier) {
        const Instant local = localStartOf(point) + (localFrom - localStartOf(earlier.first()));
        qsizetype index = std::max<qsizetype>(values.size() - 1, 0);
        while (index + 1 < steps.size() && localStartOf(steps[index + 1]) <= local)
            ++index;
        if (isByOrder)
            index = values.size();
        else if (isByLaunch)
            index = clicks::indexOfStep(steps, point.start + (change.compared.from - change.earlier.from));
        else if (local >= localStartOf(end))
            index = steps.size();
        values.resize(std::max(values.size(), index + 1));
        values[index] += point.clicks.people;
    }
    baseline = {name, values.mid(0, steps.size())};

    Chart totals = *this;
    totals.isComparison = totals.isRunningTotal = true;
    totals.heading = Tr::tr("Running total");
    totals.marks.clear();
    totals.series = {{report.name, series.first().values}, *std::exchange(totals.baseline, std::nullopt)};
    // October has a day that November lacks, and its total must still end at all of October's.
    totals.series.last().values.last() += change.before - baseline->total();
    for (Series &one : totals.series)
        std::partial_sum(one.values.begin(), one.values.end(), one.values.begin());
    return totals;
}

QString stepHeading(Step step)
{
    return QStringList{Tr::tr("Quarter of an hour"), Tr::tr("Hour"), Tr::tr("Day"), Tr::tr("Week"), Tr::tr("Month")}.at(
        static_cast<int>(step));
}

QString Chart::title() const
{
    if (!heading.isEmpty())
        return heading;
    const QStringList titles =
        isComparison ? QStringList{Tr::tr("Clicks by people per quarter of an hour"),
                                   Tr::tr("Clicks by people per hour"), Tr::tr("Clicks by people per day"),
                                   Tr::tr("Clicks by people per week"), Tr::tr("Clicks by people per month")}
                     : QStringList{Tr::tr("Clicks per quarter of an hour"), Tr::tr("Clicks per hour"),
                                   Tr::tr("Clicks per day"), Tr::tr("Clicks per week"), Tr::tr("Clicks per month")};
    return titles.at(static_cast<int>(step));
}

Period Chart::periodOf(qsizetype first, qsizetype count) const
{
    return {steps[first].start, first + count < steps.size() ? steps[first + count].start : end.start};
}

std::optional<std::pair<QDateTime, QDateTime>> Chart::oddSpanOf(qsizetype index) const
{
    if (!endOfOwnDays || isSinceLaunch)
        return std::nullopt;
    const QDateTime start = wallClockOf(steps[index]);
    const QDateTime end = index + 1 < steps.size() ? wallClockOf(steps[index + 1]) : *endOfOwnDays;
    if (start.time() == QTime(0, 0) && end <= start.addDays(1))
        return std::nullopt;
    return std::pair(start, end);
}

QString Chart::labelOf(qsizetype index) const
{
    if (const auto span = oddSpanOf(index))
        return Tr::tr("%1 to %2").arg(momentText(span->first), momentText(span->second));
    if (isSinceLaunch)
        return (step == Step::Hour ? Tr::tr("Hour %1 since launch") : Tr::tr("Day %1 since launch"))
            .arg(numberText(index + 1));
    const QDateTime start = wallClockOf(steps[index]);
    if (step == Step::Hour)
        return hourText(steps, index);
    if (step == Step::Day)
        return dayText(start.date());
    if (step == Step::QuarterHour)
        return quarterText(steps, index);
    const Instant from = localStartOf(steps[index]);
    const Instant to = localStartOf(index + 1 < steps.size() ? steps[index + 1] : end);
    if (step == Step::Month && from == clicks::localStepOf(from, step) && to == clicks::localStepOf(to, step))
        return QLocale().toString(start.date(), Tr::tr("MMM yyyy", "date format"));
    return periodText(from, to, QTimeZone::utc());
}

QString Chart::shortLabelOf(qsizetype index) const
{
    if (isSinceLaunch)
        return step == Step::Hour ? Tr::tr("%1 h").arg(numberText(index)) : Tr::tr("Day %1").arg(numberText(index + 1));
    const QDateTime start = wallClockOf(steps[index]);
    QString day = QLocale().toString(start.date(), step == Step::Month ? Tr::tr("MMM yyyy", "date format")
                                                                       : Tr::tr("d MMM", "date format"));
    if (step >= Step::Day)
        return day;
    return end.start - steps.first().start <= 25h ? timeText(start.time())
                                                  : Tr::tr("%1, %2").arg(day, timeText(start.time()));
}

QList<Tick> Chart::ticks(qsizetype first, qsizetype count, int most, bool isRoomy) const
{
    QList<Tick> all = isSinceLaunch ? elapsedTicks(steps.mid(first, count), step, most)
                                    : calendarTicks(steps.mid(first, count), step, most, isRoomy);
    for (Tick &tick : all)
        tick.value += first;
    return all;
}

} // namespace linkdesk::features
