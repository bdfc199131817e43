#include "server/clicks/limit_keeper.h"

#include "server/storage/tables/counter_reader.h"
#include "server/support/logging.h"

namespace linkdesk::clicks {

using namespace std::chrono_literals;

LimitKeeper::LimitKeeper(storage::Store &store, ClickPipeline &pipeline, ClickSink &sink, bool hasOtherNodes)
    : m_pipeline(pipeline)
    , m_sink(sink)
    , m_hasOtherNodes(hasOtherNodes)
    , m_thread([this, &store] { run(store); })
{}

void LimitKeeper::stop()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isStopping = true;
    }
    m_changed.notify_all();
    if (m_thread.joinable())
        m_thread.join();
}

void LimitKeeper::open(const LimitLedger::Link &link, std::function<void()> waiter)
{
    // A link that was never edited has had its limit all along, so none of its clicks has bypassed the ledger.
    const quint64 mark = link.version > 1 ? m_pipeline.mark() : 0;
    const std::scoped_lock lock(m_mutex);
    m_arrived.push_back({link, std::move(waiter), mark, Steady::now() + 1s});
    m_changed.notify_all();
}

void LimitKeeper::run(storage::Store &store)
{
    storage::Database db(store, {.timeout = 1s});
    std::vector<Request> requests;
    for (Steady::time_point nextRefresh = Steady::now();;) {
        {
            std::unique_lock lock(m_mutex);
            m_changed.wait_until(lock, requests.empty() ? nextRefresh : Steady::now() + 10ms,
                                 [this] { return m_isStopping || !m_arrived.empty(); });
            if (m_isStopping)
                return;
            std::ranges::move(m_arrived, std::back_inserter(requests));
            m_arrived.clear();
        }
        answer(db, requests);
        if (const Steady::time_point began = Steady::now(); began >= nextRefresh) {
            refresh(db);
            // With very many links, most of the time is still left for visitors.
            nextRefresh = Steady::now() + (m_hasOtherNodes ? 250ms : 1s) + 4 * (Steady::now() - began);
        }
    }
}

void LimitKeeper::answer(storage::Database &db, std::vector<Request> &requests)
{
    if (requests.empty())
        return;
    const Steady::time_point now = Steady::now();
    const quint64 storedMark = m_pipeline.storedMark();
    const bool isCaughtUp = m_sink.catchUp(now);
    const auto isComplete = [&](const Request &request) { return isCaughtUp && request.mark <= storedMark; };
    const auto due = std::stable_partition(requests.begin(), requests.end(), [&](const Request &request) {
        return !isComplete(request) && now < request.deadline;
    });
    QList<qint64> ids;
    std::transform(due, requests.end(), std::back_inserter(ids),
                   [](const Request &request) { return request.link.id; });
    const auto stored = read(db, ids);
    LimitLedger &ledger = m_pipeline.limits();
    for (auto request = due; request != requests.end(); ++request) {
        if (!ledger.knows(request->link))
            ledger.open(request->link, stored ? std::optional(stored->value(request->link.id)) : std::nullopt,
                        isComplete(*request));
        request->waiter();
    }
    requests.erase(due, requests.end());
}

void LimitKeeper::refresh(storage::Database &db)
{
    if (m_nextMark.first <= m_pipeline.storedMark()) {
        const Steady::time_point now = Steady::now();
        m_completeUntil = std::exchange(m_nextMark, {m_pipeline.mark(), now}).second;
    }
    if (auto stored = read(db, m_pipeline.limits().linkIds()))
        m_pipeline.limits().update({std::move(*stored), m_completeUntil, m_hasOtherNodes});
}

std::optional<QHash<qint64, qint64>> LimitKeeper::read(storage::Database &db, const QList<qint64> &linkIds)
{
    if (linkIds.isEmpty() || Steady::now() < m_storeRestsUntil)
        return std::nullopt;
    try {
        return storage::CounterReader(db).clicksTowardsLimit(linkIds);
    } catch (const storage::StorageError &error) {
        // Others warn of a store that is down. The next visitors should not wait for it too.
        qCDebug(support::clicksLog).noquote() << "Click limits cannot be read." << error.message();
        m_storeRestsUntil = Steady::now() + 2s;
        return std::nullopt;
    }
}

} // namespace linkdesk::clicks
