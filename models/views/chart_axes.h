#pragma once

#include "models/stats/stats.h"

namespace linkdesk::views {

/// A label at a value of an axis.
struct Tick
{
    qint64 value = 0;
    QString label;

    bool operator==(const Tick &) const = default;
};

/// Round, whole values from zero up to one that the highest bar fits under.
QList<Tick> countTicks(qint64 highest);

/// At most so many ticks for an hourly series, on round hours or midnights of its own zone. Values are indexes.
QList<Tick> hourTicks(const QList<stats::SeriesPoint> &series, int most);

} // namespace linkdesk::views
