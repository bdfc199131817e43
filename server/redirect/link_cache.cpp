#include "server/redirect/link_cache.h"

namespace linkdesk::redirect {

LinkCache::LinkCache(qsizetype budgetBytes, qsizetype unknownCodes, std::chrono::milliseconds unknownLifetime)
    : m_unknownLifetime(unknownLifetime)
    , m_links(budgetBytes)
    , m_unknownUntil(unknownCodes)
{}

bool LinkCache::find(const std::string &codeKey, storage::RedirectTargets &targets)
{
    const std::scoped_lock lock(m_mutex);
    if (const storage::RedirectTargets *cached = m_links.object(codeKey)) {
        targets = *cached;
        return true;
    }
    targets = {};
    const SteadyTime *until = m_unknownUntil.object(codeKey);
    return until != nullptr && std::chrono::steady_clock::now() < *until;
}

LinkCache::Generation LinkCache::generation() const
{
    const std::scoped_lock lock(m_mutex);
    return Generation(m_generation);
}

void LinkCache::insert(const std::string &codeKey, const storage::RedirectTargets &targets, Generation readAt)
{
    // The table's node, the key, the value and the allocator's own headers.
    constexpr qsizetype overhead = 150;
    const std::scoped_lock lock(m_mutex);
    if (changedAt(codeKey) > readAt)
        return;
    if (targets.isEmpty())
        m_unknownUntil.insert(codeKey, new SteadyTime(std::chrono::steady_clock::now() + m_unknownLifetime));
    else
        m_links.insert(codeKey, new storage::RedirectTargets(targets),
                       overhead + static_cast<qsizetype>(targets.byteCount()));
}

void LinkCache::forget(const QString &code)
{
    const std::string codeKey = code.toLower().toStdString();
    const std::scoped_lock lock(m_mutex);
    changedAt(codeKey) = Generation(++m_generation);
    m_links.remove(codeKey);
    m_unknownUntil.remove(codeKey);
}

void LinkCache::forget(const QStringList &codes)
{
    for (const QString &code : codes)
        forget(code);
}

void LinkCache::report(support::Gauges &gauges) const
{
    const std::scoped_lock lock(m_mutex);
    gauges.cachedCodes = m_links.size();
    gauges.cachedUnknownCodes = m_unknownUntil.size();
    gauges.cacheBytes = m_links.totalCost();
}

LinkCache::Generation &LinkCache::changedAt(const std::string &codeKey)
{
    return m_changedAt[std::hash<std::string>()(codeKey) % m_changedAt.size()];
}

} // namespace linkdesk::redirect
