#include "server/redirect/redirector.h"

#include "models/core/ascii.h"
#include "models/domain/clicks/time_buckets.h"
#include "models/domain/links/printed_code.h"
#include "models/domain/links/url_text.h"
#include "server/redirect/visitor_traits.h"

namespace linkdesk::redirect {

using links::LinkState;

namespace {

bool isBareDomain(std::string_view path, std::string_view basePath)
{
    while (path.ends_with('/'))
        path.remove_suffix(1);
    return path.empty() || ascii::equalIgnoringCase(path, basePath);
}

/// Browsers and crawlers ask for these by themselves, and would take a page for the file.
bool isAskedForByPrograms(std::string_view path)
{
    return path == "/favicon.ico" || path == "/robots.txt" || path.starts_with("/.well-known/");
}

} // namespace

Redirector::Redirector(LinkLoader::MakeSource makeSource, const Parts &parts, const QString &baseUrl,
                       VisitObserver observer, VisitorOverride visitorOverride)
    : m_cache(parts.cache)
    , m_teamPages(parts.teamPages)
    , m_clicks(parts.clicks)
    , m_limitKeeper(parts.limitKeeper)
    , m_missedCodes(parts.missedCodes)
    , m_clock(parts.clock)
    , m_metrics(parts.metrics)
    , m_basePath(links::splitUrl(baseUrl.toStdString()).path)
    , m_observer(std::move(observer))
    , m_visitorOverride(std::move(visitorOverride))
    , m_loader(std::move(makeSource), parts.cache)
{}

void Redirector::handle(http::Exchange &exchange)
{
    const std::string_view code = links::plainCodeIn(exchange.request.path, m_basePath);
    if (code.empty()) {
        tryReadings({exchange.defer(), links::readingsOfPath(exchange.request.path, m_basePath)});
        return;
    }
    // Kept from one visit to the next, so that copying out of the cache allocates nothing.
    thread_local storage::RedirectTargets targets;
    if (m_cache.find(ascii::lowered(code), code, targets)) {
        answer(exchange, targets.match(code), nullptr);
        return;
    }
    m_metrics.cacheMisses.add();
    m_loader.load(std::string(code), [this, waiting = exchange.defer(), code](const storage::RedirectTargets *loaded) {
        if (loaded != nullptr)
            answer(*waiting, loaded->match(code), waiting);
        else
            show(VisitorPage::Unavailable, *waiting);
    });
}

void Redirector::tryReadings(Search search)
{
    for (storage::RedirectTargets targets; !search.readings.empty();) {
        const std::string code = search.readings.front().code;
        if (!m_cache.find(links::codeKeyOf(code), code, targets)) {
            m_metrics.cacheMisses.add();
            m_loader.load(code, [this, search = std::move(search)](const storage::RedirectTargets *loaded) mutable {
                if (!tryFirstReading(search, loaded))
                    tryReadings(std::move(search));
            });
            return;
        }
        if (tryFirstReading(search, &targets))
            return;
    }
    if (search.isInDoubt)
        show(VisitorPage::Unavailable, *search.exchange);
    else
        answerNow(*search.exchange, std::nullopt);
}

bool Redirector::tryFirstReading(Search &search, const storage::RedirectTargets *targets)
{
    const links::VisitPath &visit = search.readings.front();
    const auto target = targets != nullptr ? targets->match(visit.code) : std::nullopt;
    if (!target) {
        search.isInDoubt = search.isInDoubt || targets == nullptr;
        search.readings.erase(search.readings.begin());
        return false;
    }
    if (!visit.strayQuery.empty()) {
        search.exchange->request.path.remove_suffix(visit.strayLength);
        search.exchange->request.prependToQuery(visit.strayQuery);
    }
    answer(*search.exchange, target, search.exchange);
    return true;
}

void Redirector::answer(http::Exchange &exchange, const std::optional<storage::RedirectTarget> &target,
                        const http::DeferredExchange &deferred)
{
    if (!target || target->clickLimit == 0 || m_clicks.limits().knows({target->linkId, target->version})) {
        answerNow(exchange, target);
        return;
    }
    storage::RedirectTargets copy;
    copy.append(*target);
    m_limitKeeper.open(
        {target->linkId, target->version},
        [this, copy, waiting = deferred ? deferred : exchange.defer()] { answerNow(*waiting, copy.all().front()); });
}

void Redirector::answerNow(http::Exchange &exchange, const std::optional<storage::RedirectTarget> &target)
{
    const VisitOutcome outcome = decide(exchange, target);
    if (m_observer)
        m_observer(exchange, outcome);
}

VisitOutcome Redirector::decide(http::Exchange &exchange, const std::optional<storage::RedirectTarget> &target)
{
    const http::Request &request = exchange.request;
    const bool takesAnyMethod = target && (target->status == 307 || target->status == 308);
    if (request.method != "GET" && request.method != "HEAD" && !takesAnyMethod) {
        show(VisitorPage::WrongMethod, exchange);
        return {};
    }
    if (!target) {
        noteMissed(request);
        answerUnknown(exchange);
        return {};
    }

    const Instant now = m_clock.now();
    LinkState state = target->lifetime.stateAt(now);
    if (state != LinkState::Active && state != LinkState::Expired) {
        if (state == LinkState::Scheduled)
            answerUnknown(exchange);
        else
            show(VisitorPage::Withdrawn, exchange);
        return {state};
    }
    clicks::Visit visit = m_clicks.identify(request);
    visit.key = {target->linkId, clicks::quarterOf(now), target->campaignId, target->channelId};
    if (state == LinkState::Active && !admit(*target, visit))
        state = LinkState::Expired;
    if (state == LinkState::Active) {
        redirect(exchange, target->status, route(request, *target, visit, now), target->forwardQuery);
    } else {
        visit.click.markLate();
        if (target->fallback.empty())
            show(VisitorPage::Expired, exchange);
        else
            redirect(exchange, links::defaultRedirectStatus, target->fallback, target->forwardQuery);
    }
    const VisitOutcome outcome{state, visit.click.reason, visit.click.device, visit.click.botKind};
    m_clicks.add(std::move(visit));
    return outcome;
}

bool Redirector::admit(const storage::RedirectTarget &target, clicks::Visit &visit)
{
    if (target.clickLimit == 0)
        return true;
    // Its network may show that it is a bot's, which takes no place.
    m_clicks.enrich(visit);
    return m_clicks.limits().admit(target.linkId, target.clickLimit,
                                   visit.click.clickClass == clicks::ClickClass::Person);
}

std::string_view Redirector::route(const http::Request &request, const storage::RedirectTarget &target,
                                   clicks::Visit &visit, Instant now)
{
    if (target.routes.empty())
        return target.location;
    const links::RouteTable routes(target.routes);
    if (routes.dependsOn(links::RouteTable::CountryTrait))
        m_clicks.enrich(visit);
    const std::optional<links::Visitor> pretended = m_visitorOverride ? m_visitorOverride(request) : std::nullopt;
    const auto chosen = routes.choose(pretended ? *pretended : visitorOf(request, visit, routes, now));
    if (!chosen)
        return target.location;
    visit.click.destination = chosen->name;
    return chosen->url;
}

void Redirector::redirect(http::Exchange &exchange, int status, std::string_view destination, bool forwardQuery)
{
    std::string extended;
    if (forwardQuery && !exchange.request.query.empty()) {
        links::appendWithVisitorQuery(extended, destination, exchange.request.query);
        destination = extended;
    }
    exchange.response.start(status);
    exchange.response.addHeader("Location", destination);
    if (!links::isPermanent(status))
        exchange.response.addHeader("Cache-Control", "no-store");
    m_metrics.visitsRedirected.add();
}

void Redirector::noteMissed(const http::Request &request)
{
    const std::string code = links::readVisitPath(request.path, m_basePath).code;
    if (code.empty() || code.size() > links::maxPrintedCodeLength || isBareDomain(request.path, m_basePath))
        return;
    clicks::Visit visit = m_clicks.identify(request);
    if (visit.click.clickClass == clicks::ClickClass::Person)
        m_clicks.enrich(visit);
    if (visit.click.clickClass == clicks::ClickClass::Person)
        m_missedCodes.note(code);
}

void Redirector::answerUnknown(http::Exchange &exchange)
{
    const std::string_view path = exchange.request.path;
    const std::string page = isBareDomain(path, m_basePath) ? m_teamPages.homeUrl() : m_teamPages.notFoundUrl();
    if (page.empty() || isAskedForByPrograms(path)) {
        show(VisitorPage::Unknown, exchange);
        return;
    }
    exchange.response.start(links::defaultRedirectStatus);
    exchange.response.addHeader("Location", page);
    exchange.response.addHeader("Cache-Control", "no-store");
    m_metrics.visitsUnknown.add();
}

void Redirector::show(VisitorPage page, http::Exchange &exchange)
{
    answerWith(page, exchange);
    if (page == VisitorPage::Unavailable)
        m_metrics.visitsFailed.add();
    else
        (exchange.response.status() == 410 ? m_metrics.visitsGone : m_metrics.visitsUnknown).add();
}

} // namespace linkdesk::redirect
