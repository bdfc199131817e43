#pragma once

#include "models/core/clock.h"
#include "models/domain/links/url_text.h"
#include "server/clicks/click_pipeline.h"
#include "server/redirect/link_loader.h"
#include "server/redirect/team_pages.h"
#include "server/redirect/visit_observer.h"
#include "server/redirect/visitor_pages.h"

namespace linkdesk::redirect {

/// The read path: answers a visit to a short link and queues its click. With a warm cache it touches no disk.
class Redirector
{
public:
    Redirector(LinkLoader::MakeSource makeSource, LinkCache &cache, const TeamPages &teamPages,
               clicks::ClickPipeline &clicks, const Clock &clock, support::Metrics &metrics, const QString &baseUrl,
               VisitObserver observer);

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
    void answer(http::Exchange &exchange, const std::optional<storage::RedirectTarget> &target);
    VisitOutcome decide(http::Exchange &exchange, const std::optional<storage::RedirectTarget> &target);
    /// Returns the visitor's destination, and notes its name in the click.
    std::string_view route(const http::Request &request, const storage::RedirectTarget &target, clicks::Visit &visit,
                           Instant now);
    void redirect(http::Exchange &exchange, int status, std::string_view destination, bool forwardQuery);
    /// Sends the visitor to the team's page for that, if there is one.
    void answerUnknown(http::Exchange &exchange);
    void show(VisitorPage page, http::Exchange &exchange);

    LinkCache &m_cache;
    const TeamPages &m_teamPages;
    clicks::ClickPipeline &m_clicks;
    const Clock &m_clock;
    support::Metrics &m_metrics;
    const std::string m_basePath;
    VisitObserver m_observer;

    LinkLoader m_loader;
};

} // namespace linkdesk::redirect
