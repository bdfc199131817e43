#pragma once

#include "server/clicks/click_queue.h"
#include "server/clicks/limit_ledger.h"
#include "server/visits/day_keeper.h"

#include <deque>

namespace linkdesk::clicks {

/// Takes a visit from the redirect to a batch for the counters:
///
/// 1. identify() classifies it by its headers, on the socket's thread, and add() queues it.
/// 2. take() adds its network and country, on the sink's thread, and puts it into the next batch.
/// 3. Some seconds later, take() judges it beside the visits around it. A scanner's click then moves from the people to
///    the bots, and a person's is counted as a visitor's.
class ClickPipeline
{
public:
    struct Options
    {
        visits::OriginOptions origin;
        /// How long a person's click waits for its verdict.
        std::chrono::milliseconds judgingTime = std::chrono::seconds(10);
    };

    ClickPipeline(storage::Store &store, const Clock &clock, Options options, bool hasOtherNodes, bool tidies,
                  support::Metrics &metrics);

    /// Call it before the first visit.
    Result<> loadNetworks();

    /// These three are thread-safe. The visit has its click as it is first counted, and no key yet.
    Visit identify(const http::Request &request);
    /// Looks up the network and the country at once, for a link whose answer depends on them.
    void enrich(Visit &visit);
    void add(Visit visit);

    /// These three are for the sink's thread. After stored(), the last batch is off its hands.
    ClickBatch take();
    void stored();
    /// From now on take() judges at once, as the service is stopping.
    void hurry() { m_isInAHurry = true; }

    /// Clicks that are not yet stored, and those whose verdict is not. Thread-safe.
    qint64 waiting() const { return m_queue.waiting(); }
    qint64 beingJudged() const { return m_beingJudged; }
    /// Every click so far is off its hands once storedMark() has reached what mark() is now. Thread-safe.
    quint64 mark() const { return m_takes + 1; }
    quint64 storedMark() const { return m_storedTakes; }

    /// A click that is found to be a bot's is given back there.
    LimitLedger &limits() { return m_limits; }

private:
    using Steady = std::chrono::steady_clock;

    struct Pending
    {
        Visit visit;
        Steady::time_point since;
        visits::Sighting sighting;
        /// Whether the sighting was made with the key that all nodes have.
        bool hasSharedKey = false;
    };

    void noteSightings(Steady::time_point now);
    void judge(ClickBatch &batch, Steady::time_point now);

    const Clock &m_clock;
    const Options m_options;
    support::Metrics &m_metrics;
    visits::NetworkSet m_scanners;
    visits::NetworkSet m_dataCentres;
    UserAgentMemo m_userAgents;
    ClickQueue m_queue;
    std::atomic<qint64> m_beingJudged = 0;
    std::atomic<quint64> m_takes = 0;
    std::atomic<quint64> m_storedTakes = 0;
    LimitLedger m_limits;

    std::vector<Visit> m_visits;
    /// Oldest first. So many of them have their sighting.
    std::deque<Pending> m_pending;
    std::size_t m_sighted = 0;
    visits::SweepJudge m_judge;
    Steady::time_point m_agedAt = Steady::now();
    /// For while the day's key cannot be had.
    const QByteArray m_ownKey;
    qint64 m_takenClicks = 0;
    bool m_isInAHurry = false;
    std::atomic<bool> m_knowsNetworks = false;

    visits::DayKeeper m_keeper;
};

} // namespace linkdesk::clicks
