#include "models/views/chart_axes.h"

#include "models/core/text.h"
#include "models/views/wording.h"

#include <QLocale>

namespace linkdesk::views {

QList<Tick> countTicks(qint64 highest)
{
    constexpr qint64 mostSteps = 4;
    qint64 step = 1;
    for (int round = 0; step * mostSteps < highest; ++round)
        step = round % 3 == 1 ? step * 5 / 2 : step * 2;

    QList<Tick> ticks;
    for (qint64 value = 0; value < std::max<qint64>(highest, 2) + step; value += step)
        ticks.append({value, numberText(value)});
    return ticks;
}

QList<Tick> hourTicks(const QList<stats::SeriesPoint> &series, int most)
{
    qsizetype hoursApart = 3;
    while (series.size() > hoursApart * std::max(most, 1))
        hoursApart += std::min<qsizetype>(hoursApart, 24);

    QList<Tick> ticks;
    QDateTime previous;
    for (qsizetype index = 0; index < series.size(); ++index) {
        const QDateTime start = wallClockOf(series[index]);
        const bool startsDay = previous.isValid() ? start.date() != previous.date() : start.time().hour() == 0;
        if (startsDay && start.date().toJulianDay() % std::max<qsizetype>(hoursApart / 24, 1) == 0)
            ticks.append({index, QLocale().toString(start.date(), Tr::tr("ddd d", "date format"))});
        else if (!startsDay && hoursApart < 24 && start.time().hour() % hoursApart == 0 && start != previous)
            ticks.append({index, timeText(start.time())});
        previous = start;
    }
    return ticks;
}

} // namespace linkdesk::views
