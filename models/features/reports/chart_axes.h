#pragma once

#include "models/domain/clicks/stats.h"

namespace linkdesk::features {

/// A label at a value of an axis.
struct Tick
{
    qint64 value = 0;
    QString label;

    bool operator==(const Tick &) const = default;
};

struct CountAxis
{
    /// A little above the highest bar.
    qint64 top = 2;
    /// Round, whole values from zero on.
    QList<Tick> ticks;
};

CountAxis countAxisFor(qint64 highest);
/// About so many ticks at most, on round hours, midnights or months of the steps' own zone. Values are indexes.
QList<Tick> calendarTicks(const QList<clicks::SeriesPoint> &steps, clicks::Step step, int most, bool isRoomy);

/// The same for steps that count from a launch in 1970.
QList<Tick> elapsedTicks(const QList<clicks::SeriesPoint> &steps, clicks::Step step, int most);

} // namespace linkdesk::features
