#pragma once

#include <QHash>

#include <chrono>
#include <mutex>
#include <optional>

namespace linkdesk::clicks {

/// How many clicks the links with a limit have had, as far as this node knows. The store lags behind the visits, so a
/// limit is judged by these counts, which start from the store's. Thread-safe.
class LimitLedger
{
public:
    using Steady = std::chrono::steady_clock;

    struct Link
    {
        qint64 id = 0;
        int version = 0;
    };

    /// What the store has counted, by link.
    struct Reading
    {
        QHash<qint64, qint64> clicks;
        /// This node's clicks from before this time had been handed to the store.
        Steady::time_point completeUntil;
        /// Whether other nodes add clicks too.
        bool isShared = false;
    };

    /// Whether it has the link's count. It has not if it missed a version, which may have had no limit.
    bool knows(const Link &link);
    /// Whether the link is below its limit. If so, a person's click takes one place.
    bool admit(qint64 linkId, int limit, bool isPerson);
    /// For a click that proved to be a bot's.
    void giveBack(qint64 linkId);

    /// Starts a link's count from the store's, or else from the last that was read. If that may lack clicks, the next
    /// reading makes up for it.
    void open(const Link &link, std::optional<qint64> stored, bool isComplete);
    QList<qint64> linkIds() const;
    /// Takes in other nodes' clicks, and stops following the links that have gone quiet.
    void update(const Reading &reading);

private:
    struct Count
    {
        int version = 0;
        /// The store's count at the start, with this node's clicks since.
        qint64 own = 0;
        /// The store's latest count, with this node's clicks since.
        qint64 shared = 0;
        bool isComplete = false;
        Steady::time_point changedAt;
        Steady::time_point visitedAt;

        void add(qint64 clicks);
    };

    mutable std::mutex m_mutex;
    QHash<qint64, Count> m_counts;
    /// Of the links that have gone quiet, for a visit while the store is down.
    QHash<qint64, qint64> m_lastReadings;
};

} // namespace linkdesk::clicks
