#pragma once

#include "models/domain/links/team_settings.h"
#include "server/storage/sql/database.h"
#include "server/support/background_thread.h"
#include "server/threats/threat_screen.h"

#include <atomic>
#include <future>
#include <mutex>

namespace linkdesk::redirect {

/// A node's copy of the team's home page and its page for unknown codes, so that no visit reads the store for them.
/// It reads them again every second, and keeps what it has while the store is down. Thread-safe.
class TeamPages
{
public:
    TeamPages(storage::Store &store, const threats::ThreatScreen &threats);

    /// Each is empty if there is none, or if it has come onto the blocklist.
    std::string homeUrl() const;
    std::string notFoundUrl() const;

    /// For a change that this node has committed, which then shows here at once.
    void update(const links::TeamSettings &settings);

private:
    void reload(storage::Database &db);
    /// Does nothing if update() has been called since `generation` was read.
    void replace(const links::TeamSettings &settings, quint64 generation);

    const threats::ThreatScreen &m_threats;
    mutable std::mutex m_mutex;
    std::string m_homeUrl;
    std::string m_notFoundUrl;
    std::atomic<quint64> m_generation = 0;
    std::promise<void> m_firstTry;
    support::BackgroundThread m_thread;
};

} // namespace linkdesk::redirect
