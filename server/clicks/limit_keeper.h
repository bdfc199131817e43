#pragma once

#include "server/clicks/click_pipeline.h"
#include "server/clicks/click_sink.h"

#include <condition_variable>
#include <thread>

namespace linkdesk::clicks {

/// Fills a pipeline's LimitLedger from the store, on a thread of its own.
class LimitKeeper
{
public:
    LimitKeeper(storage::Store &store, ClickPipeline &pipeline, ClickSink &sink, bool hasOtherNodes);
    ~LimitKeeper() { stop(); }
    Q_DISABLE_COPY_MOVE(LimitKeeper)

    /// Calls the waiter on that thread once the ledger knows the link. If the store does not answer, that is after
    /// three seconds at most, with what this node knows by itself.
    void open(const LimitLedger::Link &link, std::function<void()> waiter);
    /// No waiter is called once this has returned.
    void stop();

private:
    using Steady = LimitLedger::Steady;

    struct Request
    {
        LimitLedger::Link link;
        std::function<void()> waiter;
        /// The pipeline's clicks up to this one may be the link's.
        quint64 mark = 0;
        Steady::time_point deadline;
    };

    void run(storage::Store &store);
    /// Leaves those that must go on waiting.
    void answer(storage::Database &db, std::vector<Request> &requests);
    void refresh(storage::Database &db);
    std::optional<QHash<qint64, qint64>> read(storage::Database &db, const QList<qint64> &linkIds);

    ClickPipeline &m_pipeline;
    ClickSink &m_sink;
    const bool m_hasOtherNodes;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<Request> m_arrived;
    bool m_isStopping = false;

    /// Only the thread touches these.
    Steady::time_point m_storeRestsUntil;
    Steady::time_point m_completeUntil;
    std::pair<quint64, Steady::time_point> m_nextMark;

    std::thread m_thread;
};

} // namespace linkdesk::clicks
