#pragma once

#include "models/core/work_queue.h"
#include "server/redirect/link_cache.h"
#include "server/support/background_thread.h"

#include <memory>

namespace linkdesk::redirect {

/// Fills the cache from its source on a thread of its own. Misses for one code share one look-up.
class LinkLoader
{
public:
    /// Is called on the loader's thread, with null if the source could not tell.
    using Waiter = std::function<void(const storage::RedirectTargets *)>;
    using MakeSource = std::function<std::unique_ptr<TargetSource>()>;

    LinkLoader(MakeSource makeSource, LinkCache &cache);
    ~LinkLoader();
    Q_DISABLE_COPY_MOVE(LinkLoader)

    void load(std::string code, Waiter waiter);

private:
    struct Miss
    {
        std::string codeKey;
        std::string code;
        Waiter waiter;
    };
    using Misses = std::deque<Miss>;

    void run(TargetSource &source);
    void answer(TargetSource &source, Misses misses);

    LinkCache &m_cache;
    WorkQueue<Miss> m_misses;
    support::BackgroundThread m_thread;
};

} // namespace linkdesk::redirect
