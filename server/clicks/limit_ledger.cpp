#include "server/clicks/limit_ledger.h"

namespace linkdesk::clicks {

using namespace std::chrono_literals;

void LimitLedger::Count::add(qint64 clicks)
{
    own += clicks;
    shared += clicks;
    changedAt = Steady::now();
}

bool LimitLedger::knows(const Link &link)
{
    const std::scoped_lock lock(m_mutex);
    const auto count = m_counts.find(link.id);
    if (count == m_counts.end() || link.version > count->version + 1)
        return false;
    count->version = std::max(count->version, link.version);
    count->visitedAt = Steady::now();
    return true;
}

bool LimitLedger::admit(qint64 linkId, int limit, bool isPerson)
{
    const std::scoped_lock lock(m_mutex);
    Count &count = m_counts[linkId];
    if (std::max(count.own, count.shared) >= limit)
        return false;
    if (isPerson)
        count.add(1);
    return true;
}

void LimitLedger::giveBack(qint64 linkId)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto count = m_counts.find(linkId); count != m_counts.end())
        count->add(-1);
}

void LimitLedger::open(const Link &link, std::optional<qint64> stored, bool isComplete)
{
    const std::scoped_lock lock(m_mutex);
    const qint64 lastReading = m_lastReadings.take(link.id);
    Count &count = m_counts[link.id];
    const Steady::time_point now = Steady::now();
    count = {std::max(count.version, link.version),
             std::max(count.own, stored.value_or(lastReading)),
             count.shared,
             stored && isComplete,
             now,
             now};
}

QList<qint64> LimitLedger::linkIds() const
{
    const std::scoped_lock lock(m_mutex);
    return m_counts.keys();
}

void LimitLedger::update(const Reading &reading)
{
    const Steady::time_point now = Steady::now();
    const std::scoped_lock lock(m_mutex);
    for (const auto &[linkId, stored] : reading.clicks.asKeyValueRange()) {
        Count &count = m_counts[linkId];
        // A reading that may lack this node's latest clicks must not free their places. Workers get two seconds.
        const bool hasOwnClicks = count.changedAt + 2s < reading.completeUntil;
        if (reading.isShared || !count.isComplete)
            count.shared = hasOwnClicks ? stored : std::max(count.shared, stored);
        // While the store has fewer, a cluster's workers may be behind. After an hour it is taken to be right.
        if (count.changedAt >= reading.completeUntil || now - count.changedAt < (stored >= count.own ? 1min : 60min))
            continue;
        count.own = stored;
        if (now - count.visitedAt > 1min) {
            m_counts.remove(linkId);
            m_lastReadings.insert(linkId, stored);
        }
    }
}

} // namespace linkdesk::clicks
