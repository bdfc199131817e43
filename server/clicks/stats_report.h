#pragma once

#include "server/storage/tables/counter_reader.h"

namespace linkdesk::clicks {

/// Whose counters a report reads, and which of them.
struct CounterChoice
{
    storage::CounterSubject subject;
    storage::CounterFilter filter;
};

/// Fills stats that have their range and no clicks yet. Call it inside Database::read(), so that the parts add up.
void fillStats(storage::Database &db, const CounterChoice &choice, std::optional<int> topLinkCount, Stats &stats);

/// The people in each of the last 24 hours of UTC, the running one last.
QList<qint64> peopleInLast24Hours(storage::Database &db, qint64 linkId, Instant now);

} // namespace linkdesk::clicks
