#include "models/features/reports/chart_axes.h"

#include "models/core/text.h"
#include "models/domain/clicks/time_buckets.h"
#include "models/features/common/wording.h"

#include <QLocale>

namespace linkdesk::features {

using namespace std::chrono;
using clicks::SeriesPoint;

namespace {

constexpr hours aMonth = days(30);

minutes tickDistance(qsizetype count, clicks::Step step, int most)
{
    const minutes stepLength = clicks::usualLengthOf(step);
    for (const minutes distance :
         std::initializer_list<minutes>{15min, 30min, 1h, 2h, 3h, 6h, 12h, days(1), days(2), days(3), days(4), days(5),
                                        days(7), days(14), aMonth, 2 * aMonth, 3 * aMonth, 6 * aMonth, 12 * aMonth}) {
        if (distance >= stepLength && stepLength * count <= distance * std::max(most, 1))
            return distance;
    }
    return 60 * aMonth;
}

/// Each week or month has a bar of its own, so every so many of them get a label.
QList<Tick> ticksOfLongSteps(const QList<SeriesPoint> &steps, clicks::Step step, int most)
{
    const QString format =
        step == clicks::Step::Month ? Tr::tr("MMM yyyy", "date format") : Tr::tr("d MMM", "date format");
    QList<Tick> ticks;
    for (qsizetype i = 0; i < steps.size(); i += (steps.size() - 1) / std::max(most, 1) + 1)
        ticks.append({i, QLocale().toString(wallClockOf(steps[i]).date(), format)});
    return ticks;
}

} // namespace

CountAxis countAxisFor(qint64 highest)
{
    constexpr qint64 maxGaps = 5;
    CountAxis axis{std::max<qint64>(highest + highest / 25, 2)};
    qint64 step = 1;
    for (int round = 0; step * (maxGaps + 1) <= axis.top; ++round)
        step = round % 3 == 1 ? step * 5 / 2 : step * 2;
    for (qint64 value = 0; value <= axis.top; value += step)
        axis.ticks.append({value, numberText(value)});
    return axis;
}

QList<Tick> calendarTicks(const QList<SeriesPoint> &steps, clicks::Step step, int most, bool isRoomy)
{
    if (step > clicks::Step::Day)
        return ticksOfLongSteps(steps, step, most);
    const minutes distance = tickDistance(steps.size(), step, most);
    QString format = isRoomy && steps.size() * clicks::usualLengthOf(step) * 3 <= distance * most * 2
                         ? Tr::tr("ddd d MMM", "date format")
                         : Tr::tr("ddd d", "date format");
    if (distance > days(1))
        format = distance >= aMonth ? Tr::tr("MMM yyyy", "date format") : Tr::tr("d MMM", "date format");
    QList<Tick> ticks;
    for (qsizetype i = 0; i < steps.size(); ++i) {
        const Instant local = localStartOf(steps[i]);
        const sys_days day = floor<days>(local);
        const Instant before = i > 0 ? localStartOf(steps[i - 1]) : local - clicks::usualLengthOf(step);
        const year_month_day date(day);
        if (floor<days>(before) == day) {
            if (distance < days(1) && (clicks::localStepOf(local, step) - day) % distance == 0h && local > before)
                ticks.append({i, timeText(wallClockOf(steps[i]).time())});
            continue;
        }
        // Weeks count from a Monday.
        const bool isRound =
            distance >= aMonth
                ? date.day() == 1d
                      && (int(date.year()) * 12 + int(unsigned(date.month())) - 1) % (distance / aMonth) == 0
                : (day - (distance < days(7) ? floor<days>(localStartOf(steps.first())) : sys_days(1970y / 1 / 5)))
                          % std::max<minutes>(distance, 24h)
                      == 0h;
        if (isRound)
            ticks.append({i, QLocale().toString(wallClockOf(steps[i]).date(), format)});
    }
    return ticks;
}

QList<Tick> elapsedTicks(const QList<SeriesPoint> &steps, clicks::Step step, int most)
{
    const minutes distance = tickDistance(steps.size(), step, most);
    QList<Tick> ticks;
    for (qsizetype i = 0; i < steps.size(); ++i) {
        const auto elapsed = floor<hours>(steps[i].start.time_since_epoch());
        if (elapsed % distance != 0h)
            continue;
        const QString label = step == clicks::Step::Hour ? Tr::tr("%1 h").arg(numberText(elapsed.count()))
                                                         : Tr::tr("Day %1").arg(numberText(elapsed / 24h + 1));
        ticks.append({i, elapsed == 0h ? Tr::tr("Launch") : label});
    }
    return ticks;
}

} // namespace linkdesk::features
