#pragma once

#include "models/core/field_errors.h"
#include "models/core/result.h"
#include "models/domain/clicks/stats.h"

namespace linkdesk::clicks {

/// The unit in which clicks are counted. Every zone's hours and days begin on a quarter of an hour of UTC.
using Quarters = std::chrono::duration<qint64, std::ratio<900>>;

inline constexpr int quartersPerDay = 96;
inline constexpr int maxSteps = 10'000;

/// The number of the quarter that holds the instant, counted from 1970.
constexpr qint64 quarterOf(Instant instant)
{
    return std::chrono::floor<Quarters>(instant.time_since_epoch()).count();
}

constexpr Instant startOfQuarter(qint64 quarter)
{
    return Instant(Quarters(quarter));
}

/// The number of the UTC day that holds the quarter.
constexpr qint64 dayOfQuarter(qint64 quarter)
{
    return quarter / quartersPerDay - (quarter % quartersPerDay < 0 ? 1 : 0);
}

/// With no change of the clocks, and for a month of 30 days.
constexpr std::chrono::minutes usualLengthOf(Step step)
{
    constexpr std::array<int, 5> minutes{15, 60, 24 * 60, 7 * 24 * 60, 30 * 24 * 60};
    return std::chrono::minutes(minutes.at(static_cast<std::size_t>(step)));
}

/// Where the step begins that holds a time on the wall clock. Weeks begin on Monday.
Instant localStepOf(Instant local, Step step);
/// Adds steps up to longer ones of their own zone. The first and the last may be only a part of one.
QList<SeriesPoint> regrouped(const QList<SeriesPoint> &series, Step step);
/// The last step that begins no later than the instant, or -1.
qsizetype indexOfStep(const QList<SeriesPoint> &series, Instant at);

/// The query's range, widened to whole steps of its zone, with every step present and no clicks yet.
Result<Stats, FieldErrors> emptyStats(const StatsQuery &query, Instant now);

/// Adds clicks to the total and to the step that holds the instant, which must lie in the range.
void addClicks(Stats &stats, Instant at, const ClickCounts &clicks);

} // namespace linkdesk::clicks
