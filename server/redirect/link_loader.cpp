#include "server/redirect/link_loader.h"

#include "server/support/platform.h"

namespace linkdesk::redirect {

LinkLoader::LinkLoader(MakeSource makeSource, LinkCache &cache)
    : m_cache(cache)
    , m_thread([this, makeSource = std::move(makeSource)](support::Pacer &) { run(*makeSource()); })
{}

LinkLoader::~LinkLoader()
{
    m_misses.close();
}

void LinkLoader::load(std::string codeKey, Waiter waiter)
{
    m_misses.push({std::move(codeKey), std::move(waiter)});
}

void LinkLoader::run(TargetSource &source)
{
    support::preferBatching();
    for (Misses misses; !(misses = m_misses.popAll()).empty();)
        answer(source, std::move(misses));
}

void LinkLoader::answer(TargetSource &source, Misses misses)
{
    // Every miss here was queued before the look-up begins, so it sees all that was written before its request.
    const LinkCache::Reading reading = m_cache.beginReading();
    Lookups lookups;
    storage::RedirectTargets targets;
    for (Miss &miss : misses) {
        if (m_cache.find(miss.codeKey, targets))
            std::exchange(miss.waiter, nullptr)(&targets);
        else
            lookups[miss.codeKey].stale = m_cache.findStale(miss.codeKey);
    }
    if (lookups.empty())
        return;
    source.fetch(lookups);
    for (const auto &[codeKey, lookup] : lookups) {
        if (lookup.answer)
            m_cache.insert(codeKey, *lookup.answer, reading);
    }
    for (const Miss &miss : misses) {
        if (const std::optional<Found> &found = lookups[miss.codeKey].answer; miss.waiter)
            miss.waiter(found ? &found->targets : nullptr);
    }
}

} // namespace linkdesk::redirect
