#pragma once

#include "models/core/work_queue.h"
#include "server/redirect/link_cache.h"
#include "server/storage/database.h"
#include "server/support/background_thread.h"

namespace linkdesk::redirect {

/// Fills the cache from the database on a thread of its own. Misses for one code share one query.
class LinkLoader
{
public:
    /// Is called on the loader's thread, with null if the database failed.
    using Waiter = std::function<void(const storage::RedirectTargets *)>;

    LinkLoader(storage::Store &store, LinkCache &cache, support::Metrics &metrics);
    ~LinkLoader();
    Q_DISABLE_COPY_MOVE(LinkLoader)

    void load(std::string codeKey, Waiter waiter);

private:
    struct Miss
    {
        std::string codeKey;
        Waiter waiter;
    };

    using Misses = std::deque<Miss>;

    void run();
    void answer(storage::Database &db, Misses misses);
    void fail(storage::Database &db, Misses misses, const storage::StorageError &error);

    storage::Store &m_store;
    LinkCache &m_cache;
    support::Metrics &m_metrics;
    WorkQueue<Miss> m_misses;
    bool m_isFailing = false;
    support::BackgroundThread m_thread;
};

} // namespace linkdesk::redirect
