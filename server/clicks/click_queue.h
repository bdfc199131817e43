#pragma once

#include "server/clicks/click_batch.h"
#include "server/support/metrics.h"

#include <mutex>

namespace linkdesk::clicks {

/// Holds clicks, in bounded memory, between the redirect and the counting worker. Thread-safe.
class ClickQueue
{
public:
    /// About 40 MB when full.
    static constexpr qsizetype defaultCapacity = 400'000;

    /// The capacity counts counters, not clicks: a link takes one for each quarter of an hour in which it is visited.
    explicit ClickQueue(support::Metrics &metrics, qsizetype capacity = defaultCapacity);

    void add(const storage::CounterKey &key, Click click);
    /// Empties the queue into a batch with an id of its own.
    ClickBatch take();
    /// Clicks that were added and have not been reported as stored.
    qint64 waiting() const;

private:
    support::Metrics &m_metrics;
    const qsizetype m_capacity;
    mutable std::mutex m_mutex;
    ClickBatch m_batch;
    qint64 m_takenClicks = 0;
};

} // namespace linkdesk::clicks
