#include "server/cluster/database_probe.h"

#include "server/storage/change_log.h"
#include "server/support/logging.h"

namespace linkdesk::cluster {

using namespace std::chrono_literals;

DatabaseProbe::DatabaseProbe(PostgresStore &store, QString name)
    : m_store(store)
    , m_name(std::move(name))
    , m_thread([this](support::Pacer &pacer) {
        storage::Database db(m_store, {.purpose = storage::ConnectionOptions::Purpose::Probe, .patience = 2s});
        do {
            probe(db);
            if (!m_hasProbed.exchange(true))
                m_hasProbed.notify_all();
        } while (pacer.rest(250ms));
    })
{
    // Until the first answer, nothing could be told to be lagging.
    m_hasProbed.wait(false);
}

void DatabaseProbe::probe(storage::Database &db)
{
    constexpr std::size_t answersKept = 4;
    PostgresServer &server = m_store.server();
    try {
        const qint64 latest = storage::ChangeLog(db).latest();
        const std::scoped_lock lock(m_mutex);
        m_seen.push_back(latest);
        if (m_seen.size() > answersKept)
            m_seen.pop_front();
        if (server.isDown.exchange(false))
            qCInfo(support::storageLog).noquote() << m_name << "is back.";
    } catch (const storage::StorageError &error) {
        if (!server.isDown.exchange(true))
            qCWarning(support::storageLog).noquote()
                << m_name << "at" << server.address.toString() << "is down:" << error.what();
        server.watchdog.cutAll();
        // No newer answer will push the old ones out.
        const std::scoped_lock lock(m_mutex);
        while (m_seen.size() > 1)
            m_seen.pop_front();
    }
}

qint64 DatabaseProbe::latestChange() const
{
    const std::scoped_lock lock(m_mutex);
    return m_seen.empty() ? 0 : m_seen.back();
}

qint64 DatabaseProbe::dueChange() const
{
    const std::scoped_lock lock(m_mutex);
    return m_seen.empty() ? 0 : m_seen.front();
}

} // namespace linkdesk::cluster
