#pragma once

#include "server/storage/postgres/postgres_store.h"
#include "server/storage/sql/database.h"
#include "server/support/background_thread.h"

#include <algorithm>
#include <deque>
#include <future>

namespace linkdesk::cluster {

/// How many changes lie between two numbers. A million also stands for a count that has skipped ahead.
inline qint64 changesBetween(qint64 earlier, qint64 later)
{
    return std::clamp<qint64>(later - earlier, 0, 1'000'000);
}

/// Asks a database for its latest change several times a second. It marks the server as down when it does not answer,
/// frees whoever is waiting for it, and marks it as up again. Thread-safe.
class DatabaseProbe
{
public:
    enum class Target : quint8 { Primary, Replica };

    DatabaseProbe(storage::PostgresStore &store, Target target);

    bool isUp() const { return !m_store.server().isDown; }
    qint64 latestChange() const;
    /// A change that was committed within the last second, or before. A replica or a cache that lacks it is lagging.
    qint64 dueChange() const;

private:
    void probe(storage::Database &db);
    /// Returns the latest change, having dealt with a failover or a restore.
    qint64 askPrimary(storage::Database &db);

    storage::PostgresStore &m_store;
    const Target m_target;
    /// For the log.
    const QString m_name;
    /// The primary's, as of its last answer.
    QString m_origin;
    std::promise<void> m_firstProbe;
    mutable std::mutex m_mutex;
    /// The answers of the last two seconds, and at least the latest, with when each was asked for. Oldest first.
    std::deque<std::pair<std::chrono::steady_clock::time_point, qint64>> m_seen;
    support::BackgroundThread m_thread;
};

} // namespace linkdesk::cluster
