#pragma once

#include "models/core/instant.h"
#include "server/clicks/click_batch.h"
#include "server/support/metrics.h"

#include <mutex>

namespace linkdesk::clicks {

/// A click that has yet to be enriched and judged. It never leaves the node's memory.
struct Visit
{
    storage::CounterKey key;
    Click click;
    std::optional<support::Address> address;
    /// The fingerprint of the user agent. Zero for a HEAD that has none.
    quint64 agent = 0;
    Instant at;
    bool isEnriched = false;
};

/// Holds clicks, in bounded memory, between the redirect and the counting worker. Thread-safe.
class ClickQueue
{
public:
    /// About 80 MB when full.
    static constexpr qsizetype defaultCapacity = 400'000;

    /// The capacity counts counters, not clicks: a link takes one for each quarter of an hour in which it is visited.
    explicit ClickQueue(support::Metrics &metrics, qsizetype capacity = defaultCapacity);

    void add(const storage::CounterKey &key, Click click);
    /// If too many are waiting, it is counted as it stands, and gets no visitor.
    void add(Visit visit);

    /// Empties the queue into a batch with an id of its own, and into the visits, which belong in that batch.
    ClickBatch take(std::vector<Visit> &visits);
    /// Clicks that were added and have not been reported as stored.
    qint64 waiting() const;

private:
    support::Metrics &m_metrics;
    const qsizetype m_capacity;
    mutable std::mutex m_mutex;
    ClickBatch m_batch;
    std::vector<Visit> m_visits;
    qint64 m_takenClicks = 0;
};

} // namespace linkdesk::clicks
