#pragma once

#include "server/cluster/delivery_counter.h"
#include "server/support/background_thread.h"
#include "server/support/metrics.h"

namespace linkdesk::cluster {

/// Counts the batches in the stream. Each is acknowledged only once it is committed, so whatever becomes of a worker,
/// another finds the batch again, and its id tells whether it has been counted.
class StreamWorker
{
public:
    StreamWorker(storage::Store &store, const RedisAddress &redis, support::Metrics &metrics);

    qint64 batchesWaiting() const { return m_batchesWaiting; }

private:
    void run(support::Pacer &pacer, storage::Store &store, const RedisAddress &redis);
    void step(ClickStream &stream, DeliveryCounter &counter);

    support::Metrics &m_metrics;
    std::atomic<qint64> m_batchesWaiting = 0;
    support::BackgroundThread m_thread;
};

} // namespace linkdesk::cluster
