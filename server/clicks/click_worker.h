#pragma once

#include "server/clicks/click_queue.h"
#include "server/storage/store.h"
#include "server/support/background_thread.h"

namespace linkdesk::clicks {

/// Moves clicks from the queue into the store several times a second, and a last time when it is destroyed.
class ClickWorker
{
public:
    ClickWorker(storage::Store &store, ClickQueue &queue, support::Metrics &metrics);

private:
    void run(support::Pacer &pacer);

    storage::Store &m_store;
    ClickQueue &m_queue;
    support::Metrics &m_metrics;
    support::BackgroundThread m_thread;
};

} // namespace linkdesk::clicks
