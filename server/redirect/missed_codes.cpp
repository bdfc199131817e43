#include "server/redirect/missed_codes.h"

#include "models/core/ascii.h"
#include "server/support/logging.h"
#include "server/visits/header_signs.h"

namespace linkdesk::redirect {

using namespace std::chrono_literals;
using storage::MissedTable;

MissedCodes::MissedCodes(storage::Store &store, const Clock &clock)
    : m_clock(clock)
    , m_thread([this, &store](support::Pacer &pacer) { run(pacer, store); })
{}

void MissedCodes::note(const std::string &code)
{
    constexpr std::size_t recentCodes = 1 << 18;
    constexpr std::size_t roomForNewCodes = MissedTable::maxCodes;
    const std::string key = ascii::lowered(code);
    const quint64 hash = visits::fingerprintOf(key);
    const auto mark = static_cast<quint32>(hash >> 32) | 1;

    const std::scoped_lock lock(m_mutex);
    m_recent.resize(recentCodes);
    const bool isRepeated = std::exchange(m_recent[hash % recentCodes], mark) == mark;
    if (const auto known = m_waiting.find(key); known != m_waiting.end())
        ++known->second.people;
    else if (m_waiting.size() < (isRepeated ? 2 * roomForNewCodes : roomForNewCodes))
        m_waiting.emplace(key, MissedTable::Asked{toQString(code), 1, isRepeated});
}

void MissedCodes::run(support::Pacer &pacer, storage::Store &store)
{
    storage::Database db(store, {.timeout = 2s});
    while (pacer.rest(500ms))
        save(db);
    save(db);
}

void MissedCodes::save(storage::Database &db)
{
    QList<MissedTable::Asked> codes;
    {
        const std::scoped_lock lock(m_mutex);
        for (auto &[key, asked] : m_waiting)
            codes.append(std::move(asked));
        m_waiting.clear();
    }
    if (codes.isEmpty())
        return;
    try {
        db.write([&] { MissedTable(db, m_clock.now()).add(codes); }, storage::WriteLock::Counters);
    } catch (const storage::StorageError &error) {
        // Others warn of a store that is down. These are hints, and not worth holding on to.
        qCDebug(support::storageLog).noquote() << "Missed codes cannot be stored." << error.message();
    }
}

} // namespace linkdesk::redirect
