#pragma once

#include "models/core/clock.h"
#include "models/domain/links/url_text.h"
#include "server/clicks/click_pipeline.h"
#include "server/clicks/limit_keeper.h"
#include "server/redirect/link_loader.h"
#include "server/redirect/missed_codes.h"
#include "server/redirect/team_pages.h"
#include "server/redirect/visit_observer.h"
#include "server/redirect/visitor_pages.h"

namespace linkdesk::redirect {

/// The read path: answers a visit to a short link and queues its click. With a warm cache it touches no disk.
class Redirector
{
public:
    /// The other parts of a service that it works with.
    struct Parts
    {
        LinkCache &cache;
        const TeamPages &teamPages;
        clicks::ClickPipeline &clicks;
        clicks::LimitKeeper &limitKeeper;
        MissedCodes &missedCodes;
        const Clock &clock;
        support::Metrics &metrics;
    };

    Redirector(LinkLoader::MakeSource makeSource, const Parts &parts, const QString &baseUrl, VisitObserver observer,
               VisitorOverride visitorOverride);

    void handle(http::Exchange &exchange);

private:
    /// A visit whose path can be read in several ways.
    struct Search
    {
        http::DeferredExchange exchange;
        /// Those that are left to try, in order.
        std::vector<links::VisitPath> readings;
        /// Whether the store could not tell about an earlier one.
        bool isInDoubt = false;
    };

    void tryReadings(Search search);
    /// Answers the visit and returns true if `targets` has a link for the first candidate code. Otherwise it removes
    /// that candidate. `targets` is null if the look-up failed.
    bool tryFirstReading(Search &search, const storage::RedirectTargets *targets);
    /// `deferred` is null if the exchange is still in its handler's hands.
    void answer(http::Exchange &exchange, const std::optional<storage::RedirectTarget> &target,
                const http::DeferredExchange &deferred);
    void answerNow(http::Exchange &exchange, const std::optional<storage::RedirectTarget> &target);
    /// Whether the link is below its click limit, if it has one. A person then takes a place.
    bool admit(const storage::RedirectTarget &target, clicks::Visit &visit);
    VisitOutcome decide(http::Exchange &exchange, const std::optional<storage::RedirectTarget> &target);
    /// Returns the visitor's destination, and notes its name in the click.
    std::string_view route(const http::Request &request, const storage::RedirectTarget &target, clicks::Visit &visit,
                           Instant now);
    void redirect(http::Exchange &exchange, int status, std::string_view destination, bool forwardQuery);
    void noteMissed(const http::Request &request);
    /// Sends the visitor to the team's page for that, if there is one.
    void answerUnknown(http::Exchange &exchange);
    void show(VisitorPage page, http::Exchange &exchange);

    LinkCache &m_cache;
    const TeamPages &m_teamPages;
    clicks::ClickPipeline &m_clicks;
    clicks::LimitKeeper &m_limitKeeper;
    MissedCodes &m_missedCodes;
    const Clock &m_clock;
    support::Metrics &m_metrics;
    const std::string m_basePath;
    VisitObserver m_observer;
    VisitorOverride m_visitorOverride;

    LinkLoader m_loader;
};

} // namespace linkdesk::redirect
