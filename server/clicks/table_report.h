#pragma once

#include "models/domain/clicks/click_table.h"
#include "server/clicks/stats_report.h"

namespace linkdesk::clicks {

/// The first page of rows for some steps, cut to a range, which need not be whole steps. They add up to what the stats
/// of that range say. Call it inside Database::read().
ClickTablePage readClickTable(storage::Database &db, const CounterChoice &choice, const QList<SeriesPoint> &steps,
                              Instant end);

} // namespace linkdesk::clicks
