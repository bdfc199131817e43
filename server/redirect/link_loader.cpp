#include "server/redirect/link_loader.h"

#include "server/storage/target_table.h"
#include "server/support/logging.h"
#include "server/support/platform.h"

namespace linkdesk::redirect {

LinkLoader::LinkLoader(storage::Store &store, LinkCache &cache, support::Metrics &metrics)
    : m_store(store)
    , m_cache(cache)
    , m_metrics(metrics)
    , m_thread([this](support::Pacer &) { run(); })
{}

LinkLoader::~LinkLoader()
{
    m_misses.close();
}

void LinkLoader::load(std::string codeKey, Waiter waiter)
{
    m_misses.push({std::move(codeKey), std::move(waiter)});
}

void LinkLoader::run()
{
    support::preferBatching();
    storage::Database db(m_store);
    for (Misses misses; !(misses = m_misses.popAll()).empty();)
        answer(db, std::move(misses));
}

void LinkLoader::answer(storage::Database &db, Misses misses)
{
    // Every miss here was queued before the query begins, so it sees all that was written before its request.
    const LinkCache::Generation generation = m_cache.generation();
    storage::TargetsByKey cached;
    storage::TargetsByKey loaded;
    for (const Miss &miss : misses) {
        storage::RedirectTargets targets;
        const bool hasComeMeanwhile = m_cache.find(miss.codeKey, targets);
        (hasComeMeanwhile ? cached : loaded).emplace(miss.codeKey, std::move(targets));
    }
    try {
        m_metrics.codeQueries.add(std::ssize(loaded));
        if (!loaded.empty())
            storage::loadTargets(db, loaded);
        m_isFailing = false;
    } catch (const storage::StorageError &error) {
        fail(db, std::move(misses), error);
        return;
    }
    for (const auto &[codeKey, targets] : loaded)
        m_cache.insert(codeKey, targets, generation);
    loaded.merge(cached);
    for (const Miss &miss : misses)
        miss.waiter(&loaded[miss.codeKey]);
}

void LinkLoader::fail(storage::Database &db, Misses misses, const storage::StorageError &error)
{
    m_metrics.storageErrors.add();
    if (!std::exchange(m_isFailing, true))
        qCWarning(support::storageLog).noquote() << "Links cannot be read." << error.message();
    // Damage may touch one link alone. Any other fault would meet the others too, one wait after another.
    const bool triesEach = error.kind() == storage::StorageError::Damaged && misses.size() > 1;
    for (Miss &miss : misses) {
        if (triesEach)
            answer(db, {std::move(miss)});
        else
            miss.waiter(nullptr);
    }
}

} // namespace linkdesk::redirect
