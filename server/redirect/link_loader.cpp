#include "server/redirect/link_loader.h"

#include "server/storage/target_table.h"
#include "server/support/logging.h"

namespace linkdesk::redirect {

LinkLoader::LinkLoader(storage::Store &store, LinkCache &cache, support::Metrics &metrics)
    : m_store(store)
    , m_cache(cache)
    , m_metrics(metrics)
    , m_thread(u"link loader"_s, [this](support::Pacer &) { run(); })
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
    storage::Database db(m_store);
    bool isFailing = false;
    for (std::deque<Miss> misses; !(misses = m_misses.popAll()).empty();) {
        while (!misses.empty()) {
            try {
                answer(db, misses);
                isFailing = false;
            } catch (const storage::StorageError &error) {
                m_metrics.storageErrors.add();
                if (!std::exchange(isFailing, true))
                    qCWarning(support::storageLog).noquote() << "Links cannot be read." << error.message();
                // Damage may touch one link alone. Anything else would fail the others too, one wait after another.
                const std::size_t failed = error.kind() == storage::StorageError::Damaged ? 1 : misses.size();
                for (std::size_t i = 0; i < failed && !misses.empty(); ++i, misses.pop_front())
                    misses.front().waiter(nullptr);
            }
        }
    }
}

void LinkLoader::answer(storage::Database &db, std::deque<Miss> &misses)
{
    // Every miss here was queued before this snapshot began, so it sees all that was written before its request.
    const LinkCache::Generation generation = m_cache.generation();
    db.read([&] {
        storage::RedirectTargets targets;
        for (; !misses.empty(); misses.pop_front()) {
            const Miss &miss = misses.front();
            if (!m_cache.find(miss.codeKey, targets)) {
                m_metrics.codeQueries.add();
                targets = storage::loadTargets(db, miss.codeKey);
                m_cache.insert(miss.codeKey, targets, generation);
            }
            miss.waiter(&targets);
        }
    });
}

} // namespace linkdesk::redirect
