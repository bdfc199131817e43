#include "server/redirect/link_cache.h"

namespace linkdesk::redirect {

LinkCache::LinkCache(qsizetype budgetBytes, qsizetype unknownCodes, std::chrono::milliseconds unknownLifetime)
    : m_unknownLifetime(unknownLifetime)
    , m_links(static_cast<std::size_t>(budgetBytes))
    , m_unknownUntil(unknownCodes)
{}

bool LinkCache::find(const std::string &codeKey, storage::RedirectTargets &targets)
{
    const std::scoped_lock lock(m_mutex);
    const std::optional<std::string_view> cached = m_links.find(codeKey);
    targets.setBytes(cached.value_or(""));
    if (cached)
        return true;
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
    const std::scoped_lock lock(m_mutex);
    if (changedAt(codeKey) > readAt)
        return;
    if (targets.isEmpty())
        m_unknownUntil.insert(codeKey, new SteadyTime(std::chrono::steady_clock::now() + m_unknownLifetime));
    else
        m_links.insert(codeKey, targets.bytes());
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
    gauges.cacheBytes = static_cast<qint64>(m_links.usedBytes());
}

LinkCache::Generation &LinkCache::changedAt(const std::string &codeKey)
{
    return m_changedAt[std::hash<std::string>()(codeKey) % m_changedAt.size()];
}

} // namespace linkdesk::redirect
