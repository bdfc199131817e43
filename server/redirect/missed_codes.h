#pragma once

#include "models/core/clock.h"
#include "server/storage/tables/missed_table.h"
#include "server/support/background_thread.h"

#include <mutex>
#include <unordered_map>

namespace linkdesk::redirect {

/// Collects the unknown codes that people ask for, and stores them twice a second. However many codes a scanner tries,
/// it takes little more than a megabyte, and one that is asked for again gets through. Thread-safe.
class MissedCodes
{
public:
    MissedCodes(storage::Store &store, const Clock &clock);

    void note(const std::string &code);

private:
    void run(support::Pacer &pacer, storage::Store &store);
    void save(storage::Database &db);

    const Clock &m_clock;
    std::mutex m_mutex;
    /// By the code in lower case.
    std::unordered_map<std::string, storage::MissedTable::Asked> m_waiting;
    /// The hashes of the last codes, each in the place that it picks. It is made at the first miss.
    std::vector<quint32> m_recent;
    support::BackgroundThread m_thread;
};

} // namespace linkdesk::redirect
