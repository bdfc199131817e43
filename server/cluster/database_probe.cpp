#include "server/cluster/database_probe.h"

#include "server/storage/tables/change_log.h"
#include "server/support/logging.h"

#include <algorithm>

namespace linkdesk::cluster {

using namespace std::chrono_literals;

DatabaseProbe::DatabaseProbe(storage::PostgresStore &store, Target target)
    : m_store(store)
    , m_target(target)
    , m_name(target == Target::Primary ? u"The primary"_s : u"The replica"_s)
    , m_thread([this](support::Pacer &pacer) {
        storage::Database db(m_store, {.purpose = storage::ConnectionOptions::Purpose::Probe, .timeout = 2s});
        probe(db);
        m_firstProbe.set_value();
        while (pacer.rest(250ms))
            probe(db);
    })
{
    // Until the first answer, nothing could be told to be lagging.
    m_firstProbe.get_future().wait();
}

void DatabaseProbe::probe(storage::Database &db)
{
    const auto askedAt = std::chrono::steady_clock::now();
    storage::PostgresServer &server = m_store.server();
    try {
        const qint64 latest = m_target == Target::Primary ? askPrimary(db) : storage::ChangeLog(db).latest();
        const std::scoped_lock lock(m_mutex);
        m_seen.emplace_back(askedAt, latest);
        while (m_seen.front().first < askedAt - 2s)
            m_seen.pop_front();
        if (server.isDown.exchange(false))
            qCInfo(support::storageLog).noquote() << m_name << "is back.";
    } catch (const storage::StorageError &error) {
        if (!server.isDown.exchange(true))
            qCWarning(support::storageLog).noquote()
                << m_name << "at" << server.address.toString() << "is down:" << error.what();
        server.watchdog.cutAll();
    }
}

qint64 DatabaseProbe::askPrimary(storage::Database &db)
{
    storage::ChangeLog log(db);
    const storage::ChangeLog::Status status = log.status();
    // Connections that only read would never notice that they are left on the former primary.
    if (const QString former = std::exchange(m_origin, status.origin); !former.isEmpty() && former != m_origin)
        ++m_store.server().generation;
    if (status.isReadOnly) {
        // It has been demoted, and its name may soon lead to its successor.
        db.close();
        return status.latest;
    }
    if (status.isAtHome && status.latest >= latestChange())
        return status.latest;
    // A primary that cannot commit, for a full disk or a missing standby, still serves reads. Its next write skips
    // ahead.
    try {
        db.run(u"SET synchronous_commit = local"_s);
        return log.skipAhead(status.origin);
    } catch (const storage::StorageError &error) {
        if (error.kind() != storage::StorageError::Full && error.kind() != storage::StorageError::Locked)
            throw;
        return status.latest;
    }
}

qint64 DatabaseProbe::latestChange() const
{
    const std::scoped_lock lock(m_mutex);
    return m_seen.empty() ? 0 : m_seen.back().second;
}

qint64 DatabaseProbe::dueChange() const
{
    const std::scoped_lock lock(m_mutex);
    const auto since = std::chrono::steady_clock::now() - 1s;
    const auto recent = std::ranges::find_if(m_seen, [since](const auto &answer) { return answer.first >= since; });
    return recent != m_seen.end() ? recent->second : m_seen.empty() ? 0 : m_seen.back().second;
}

} // namespace linkdesk::cluster
