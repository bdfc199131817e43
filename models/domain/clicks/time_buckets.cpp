#include "models/domain/clicks/time_buckets.h"

#include "models/core/text.h"

#include <QLocale>

#include <algorithm>

namespace linkdesk::clicks {

using namespace std::chrono;

namespace {

/// Tells where a zone's steps begin. It reads the zone's offsets once, as asking QTimeZone is slow.
class StepGrid
{
public:
    StepGrid(const QTimeZone &zone, Step step, Instant from, Instant to)
        : m_step(step)
    {
        const QDateTime first = toDateTime(from, QTimeZone::utc());
        m_offsets.append({from, seconds(zone.offsetFromUtc(first))});
        for (const auto changes = zone.transitions(first, toDateTime(to, QTimeZone::utc()));
             const auto &change : changes) {
            // Windows has a change at midnight happen a millisecond early.
            m_offsets.append(
                {ceil<seconds>(instantFromMillis(change.atUtc.toMSecsSinceEpoch())), seconds(change.offsetFromUtc)});
        }
    }

    seconds offsetAt(Instant instant) const
    {
        return std::prev(std::ranges::upper_bound(m_offsets.begin() + 1, m_offsets.end(), instant, {}, &Offset::since))
            ->offset;
    }

    /// The start of the step that holds the instant.
    Instant startOf(Instant instant) const
    {
        Instant start = floor<Quarters>(instant);
        while (!beginsStep(start))
            start -= Quarters(1);
        return start;
    }

    /// The start of the step after the one that holds the instant.
    Instant endOf(Instant instant) const
    {
        Instant end = floor<Quarters>(instant) + Quarters(1);
        while (!beginsStep(end))
            end += Quarters(1);
        return end;
    }

private:
    struct Offset
    {
        Instant since;
        seconds offset;
    };

    bool beginsStep(Instant quarter) const
    {
        const Instant before = quarter - Quarters(1);
        const Instant local = quarter + offsetAt(quarter);
        const Instant localBefore = before + offsetAt(before);
        if (m_step == Step::Hour && local - localBefore != Quarters(1))
            return true;
        return m_step == Step::QuarterHour || localStepOf(local, m_step) > localStepOf(localBefore, m_step);
    }

    Step m_step;
    QList<Offset> m_offsets;
};

FieldErrors tooManySteps(Step step)
{
    const QString limit = QLocale().toString(maxSteps);
    if (step == Step::QuarterHour)
        return {
            u"step"_s,
            Tr::tr("The range has more than %1 quarters of an hour. Use step=hour, or a shorter range.").arg(limit)};
    if (step == Step::Hour)
        return {u"step"_s, Tr::tr("The range has more than %1 hours. Use step=day, or a shorter range.").arg(limit)};
    return {u"from"_s,
            Tr::tr("The range has more than %1 days, the most for step=%2. Shorten it.").arg(limit, stepNames[step])};
}

} // namespace

Instant localStepOf(Instant local, Step step)
{
    const sys_days day = floor<days>(local);
    switch (step) {
    case Step::QuarterHour:
        return floor<Quarters>(local);
    case Step::Hour:
        return floor<hours>(local);
    case Step::Day:
        break;
    case Step::Week:
        return day - (weekday(day) - Monday);
    case Step::Month:
        return day - (year_month_day(day).day() - 1d);
    }
    return day;
}

QList<SeriesPoint> regrouped(const QList<SeriesPoint> &series, Step step)
{
    QList<SeriesPoint> all;
    for (const SeriesPoint &point : series) {
        // An hour that the clocks repeat is a step of its own.
        if (all.isEmpty() || step == Step::QuarterHour
            || (step == Step::Hour && point.utcOffset != all.last().utcOffset)
            || localStepOf(localStartOf(point), step) > localStepOf(localStartOf(all.last()), step))
            all.append(point);
        else
            all.last().clicks += point.clicks;
    }
    return all;
}

qsizetype indexOfStep(const QList<SeriesPoint> &series, Instant at)
{
    return std::ranges::upper_bound(series, at, {}, &SeriesPoint::start) - series.begin() - 1;
}

Result<Stats, FieldErrors> emptyStats(const StatsQuery &query, Instant now)
{
    constexpr days defaultSpan(7);
    const minutes margin = usualLengthOf(query.step) + days(3);
    const Instant last = query.to ? *query.to - 1ms : now;
    const Instant first = query.from.value_or(last - defaultSpan);
    if (query.to && first > last)
        return FieldErrors(u"to"_s, Tr::tr("The end must lie after the start."));
    if (last - first > usualLengthOf(std::min(query.step, Step::Day)) * (maxSteps + 1))
        return tooManySteps(query.step);

    const StepGrid grid(query.zone, query.step, std::min(first, last) - margin, last + margin);
    Stats stats{.to = grid.endOf(last), .zoneName = QString::fromUtf8(query.zone.id()), .step = query.step};
    if (first >= stats.to)
        return FieldErrors(u"from"_s, Tr::tr("A range that starts in the future needs an end."));
    // Seven days back from the end can be an hour off a midnight. Noon of that day never is on the wrong one.
    const hours intoFirstStep(query.step >= Step::Day ? 12 : 0);
    const Instant defaultEnd = query.step > Step::Day ? std::min(stats.to, last + days(1) - 12h) : stats.to;
    stats.from = grid.startOf(query.from.value_or(defaultEnd - defaultSpan + intoFirstStep));

    for (Instant start = stats.from; start < stats.to; start = grid.endOf(start))
        stats.series.append({.start = start, .utcOffset = grid.offsetAt(start)});
    if (stats.series.size() > maxSteps)
        return tooManySteps(query.step);
    return stats;
}

void addClicks(Stats &stats, Instant at, const ClickCounts &clicks)
{
    Q_ASSERT(at >= stats.from && at < stats.to);
    stats.series[indexOfStep(stats.series, at)].clicks += clicks;
    stats.total += clicks;
}

} // namespace linkdesk::clicks
