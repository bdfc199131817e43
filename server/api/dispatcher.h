#pragma once

#include "models/core/work_queue.h"
#include "server/api/gatekeeper.h"
#include "server/api/router.h"
#include "server/support/background_thread.h"
#include "server/support/metrics.h"

#include <list>

namespace linkdesk::api {

/// Takes API calls off the sockets' threads and runs them on workers that each have a database connection.
/// Reads and writes have workers of their own, so that writes waiting for a locked database hold up no read.
class Dispatcher
{
public:
    Dispatcher(storage::Store &store, Router router, Gatekeeper gatekeeper, support::Metrics &metrics);
    ~Dispatcher();
    Q_DISABLE_COPY_MOVE(Dispatcher)

    static bool isApiPath(std::string_view path);

    std::size_t bodyLimit(const http::Request &request) const;
    void handle(http::Exchange &exchange);

    const Router &router() const { return m_router; }

private:
    struct Job
    {
        http::DeferredExchange exchange;
        storage::Database::Deadline deadline;
    };

    void work(WorkQueue<Job> &jobs);
    Answer answer(storage::Database &db, const http::Request &request) const;
    Answer answerOrFail(storage::Database &db, const http::Request &request) const;

    storage::Store &m_store;
    const Router m_router;
    const Gatekeeper m_gatekeeper;
    support::Metrics &m_metrics;
    WorkQueue<Job> m_reads;
    WorkQueue<Job> m_writes;
    std::list<support::BackgroundThread> m_workers;
};

} // namespace linkdesk::api
