#pragma once

#include "server/redirect/lru_bytes.h"
#include "server/storage/redirect_targets.h"
#include "server/support/metrics.h"

#include <QCache>

#include <mutex>

namespace linkdesk::redirect {

/// Remembers, within a memory budget, the links that were visited last. Thread-safe.
///
/// It holds each link's dates, not its state, so nothing in here can outlive an expiry. Codes that do not exist have
/// a space of their own: a scanner trying millions of them cannot push out a real link.
class LinkCache
{
public:
    using SteadyTime = std::chrono::steady_clock::time_point;

    /// Marks the moment before a database read. What was read is only kept if no link has changed since.
    enum class Generation : quint64 {};

    explicit LinkCache(qsizetype budgetBytes, qsizetype unknownCodes = 100'000,
                       std::chrono::milliseconds unknownLifetime = std::chrono::seconds(60));

    /// Copies out the targets for a code in lower case, which are empty for an unknown one. False on a miss.
    bool find(const std::string &codeKey, storage::RedirectTargets &targets);

    Generation generation() const;
    /// Keeps nothing if the code may have changed since that generation.
    void insert(const std::string &codeKey, const storage::RedirectTargets &targets, Generation readAt);

    void forget(const QString &code);
    void forget(const QStringList &codes);

    void report(support::Gauges &gauges) const;

private:
    /// The generation at which some code with this hash last changed.
    Generation &changedAt(const std::string &codeKey);

    const std::chrono::milliseconds m_unknownLifetime;
    mutable std::mutex m_mutex;
    LruBytes m_links;
    QCache<std::string, SteadyTime> m_unknownUntil;
    quint64 m_generation = 0;
    std::array<Generation, 1024> m_changedAt{};
};

} // namespace linkdesk::redirect
