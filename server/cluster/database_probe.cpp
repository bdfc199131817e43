#include "server/cluster/database_probe.h"

#include "server/storage/change_log.h"
#include "server/support/logging.h"

#include <algorithm>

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
    const auto askedAt = std::chrono::steady_clock::now();
    PostgresServer &server = m_store.server();
    try {
        const qint64 latest = storage::ChangeLog(db).latest();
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
