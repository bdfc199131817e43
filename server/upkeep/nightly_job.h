#pragma once

#include "models/core/clock.h"
#include "server/storage/database.h"
#include "server/support/background_thread.h"
#include "server/support/metrics.h"

namespace linkdesk::upkeep {

/// Purges links that ended or were deleted long ago: at the start, and every night at 03:00 UTC by the service's clock.
/// It works in small batches, so that no other write waits long for its turn.
class NightlyJob
{
public:
    NightlyJob(storage::Store &store, const Clock &clock, std::chrono::days keep, support::Metrics &metrics);

private:
    void run(support::Pacer &pacer);
    /// Returns how many links it purged.
    qsizetype purgeBatch(storage::Database &db);

    storage::Store &m_store;

    const Clock &m_clock;
    std::chrono::days m_keep;
    support::Metrics &m_metrics;
    support::BackgroundThread m_thread;
};

} // namespace linkdesk::upkeep
