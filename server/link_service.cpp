#include "server/link_service.h"

#include "models/domain/links/reach.h"
#include "server/api/dispatcher.h"
#include "server/api/routes.h"
#include "server/folder_deployment.h"
#include "server/maintenance/nightly_job.h"
#include "server/maintenance/threat_rescanner.h"
#include "server/redirect/redirector.h"

namespace linkdesk::server {
namespace {

/// Wires the parts together, and sends each request to the read path or the API.
class Assembly final : public LinkService, private http::Handler
{
public:
    Assembly(ServiceOptions options, Clock &clock, std::unique_ptr<Deployment> deployment)
        : m_options(std::move(options))
        , m_clock(clock)
        , m_deployment(std::move(deployment))
    {
        m_store.watchChanges([this](storage::Database &, const QStringList &codes) { m_cache.forget(codes); });
    }

    ~Assembly() override
    {
        m_server.stop(std::chrono::seconds(5));
        // Its waiters call the redirector, which is destroyed before it.
        m_limitKeeper.stop();
    }
    Q_DISABLE_COPY_MOVE(Assembly)

    std::optional<StartError> start()
    {
        if (const Result<bool> loaded = m_threats.blocklist().reload(); !loaded)
            return StartError{StartError::Other, loaded.error().message};
        if (const Result<> loaded = m_clicks.loadNetworks(); !loaded)
            return StartError{StartError::Other, loaded.error().message};
        const auto endpoint = m_server.listen(m_options.listen);
        if (!endpoint)
            return StartError{endpoint.error().portIsTaken ? StartError::PortTaken : StartError::Other,
                              endpoint.error().message};
        m_options.listen = *endpoint;
        m_rules.baseUrl = m_options.baseUrl.isEmpty() ? u"http://"_s + endpoint->toString() : m_options.baseUrl;
        QStringList domains = QStringList{links::authorityOf(m_rules.baseUrl)} + m_options.domains;
        domains.removeDuplicates();
        if (domains.size() > 1)
            m_rules.domains = domains;
        if (m_options.runsMaintenance && m_options.role != Role::Redirect)
            m_rescanner.emplace(m_store, m_threats, m_reviser, m_clock, m_metrics);
        if (m_options.runsMaintenance && doesBackgroundWork(m_options.role))
            m_nightlyJob.emplace(m_store, m_clock, m_options.keep, m_metrics);
        m_server.start();
        return std::nullopt;
    }

    http::Endpoint endpoint() const override { return m_options.listen; }
    QString baseUrl() const override { return m_rules.baseUrl; }
    void handleVisit(http::Exchange &exchange) override { m_redirector.handle(exchange); }

    QStringList apiRoutes() const override
    {
        QStringList names{u"GET /healthz"_s};
        for (const api::Route &route : m_api.router().routes())
            names.append(toQString(route.method) + u' ' + toQString(route.path));
        return names;
    }

private:
    http::BodyRule bodyRule(const http::Request &request) const override { return m_api.bodyRule(request); }

    void admit(http::Exchange &exchange) override
    {
        if (api::Dispatcher::isApiPath(exchange.request.path))
            m_api.admit(exchange);
        else
            Handler::admit(exchange);
    }

    void handle(http::Exchange &exchange) override
    {
        const http::Request &request = exchange.request;
        if (api::Dispatcher::isApiPath(request.path))
            m_api.handle(exchange);
        else if (request.path == "/healthz" && (request.method == "GET" || request.method == "HEAD"))
            api::Answer(200, R"({"status":"ok"})").writeTo(exchange.response);
        else if (m_options.role == Role::Worker)
            redirect::answerWith(redirect::VisitorPage::Unavailable, exchange);
        else
            m_redirector.handle(exchange);
    }

    api::Router makeRouter()
    {
        api::Router router;
        if (servesApi(m_options.role)) {
            api::addLinkReadRoutes(router, m_context);
            api::addLinkWriteRoutes(router, m_context);
            api::addCampaignRoutes(router, m_context);
            api::addCheckRoutes(router, m_context);
            api::addStatsRoutes(router, m_context);
            api::addTeamRoutes(router, m_context);
            api::addInvitationRoutes(router, m_context);
            api::addReportRoutes(router);
            api::addSettingsRoutes(router, m_context);
        }
        api::addServiceRoutes(router, m_context, [this] {
            support::Gauges gauges{.connections = static_cast<qint64>(m_server.openConnections()),
                                   .clicksWaiting = m_clicks.waiting(),
                                   .clicksBeingJudged = m_clicks.beingJudged()};
            m_cache.report(gauges);
            m_deployment->report(gauges);
            return gauges;
        });
        return router;
    }

    ServiceOptions m_options;
    Clock &m_clock;
    const std::unique_ptr<Deployment> m_deployment;
    storage::Store &m_store = m_deployment->store();
    support::Metrics &m_metrics = m_deployment->metrics();
    links::LinkRules m_rules{{}, links::AliasRules::standard(m_options.reservedWords)};

    redirect::LinkCache m_cache{m_deployment->cacheOptions(m_options.cacheBytes)};
    clicks::ClickPipeline m_clicks{
        m_store,  m_clock, m_options.counting, m_deployment->hasOtherNodes(), doesBackgroundWork(m_options.role),
        m_metrics};
    links::LinkReviser m_reviser{m_clock};
    links::CodeAllocator m_codes{m_options.codeMode};

    threats::ThreatScreen m_threats{m_options.blocklistPath, m_options.webRisk, m_metrics};

    // These have threads, and end from the last to the first: the workers let go of their exchanges before the server
    // goes, and the click sink outlasts all that can count a click.
    const std::unique_ptr<clicks::ClickSink> m_clickSink = m_deployment->makeClickSink(m_clicks);
    redirect::TeamPages m_teamPages{m_store, m_threats};
    redirect::MissedCodes m_missedCodes{m_store, m_clock};
    api::ApiContext m_context{{m_rules, m_clock, m_reviser, m_codes, m_options.createLimit, m_threats, m_metrics},
                              m_teamPages,
                              m_options.sandbox,
                              // In a cluster, the nodes that redirect may have a database that this one lacks.
                              !m_deployment->hasOtherNodes() && !m_options.counting.origin.locate
                                  && m_options.counting.origin.countryHeader.empty()};
    http::Server m_server{*this, m_options.threads, m_options.limits};
    clicks::LimitKeeper m_limitKeeper{m_store, m_clicks, *m_clickSink, m_deployment->hasOtherNodes()};
    redirect::Redirector m_redirector{
        [this] { return m_deployment->makeSource(m_clock); },
        {m_cache, m_teamPages, m_clicks, m_limitKeeper, m_missedCodes, m_clock, m_metrics},
        m_options.baseUrl,
        m_options.visitObserver,
        m_options.visitorOverride};
    api::Dispatcher m_api{m_store,      makeRouter(),     {m_options.sandbox, m_options.ownerKey, m_options.ownerName},
                          *m_clickSink, m_options.limits, m_metrics};
    std::optional<maintenance::ThreatRescanner> m_rescanner;
    std::optional<maintenance::NightlyJob> m_nightlyJob;
};

} // namespace

Result<> ServiceOptions::normalize()
{
    if (sandbox && !listen.isLoopback())
        return Error{Tr::tr("A sandbox takes no keys, so it listens only on loopback, not on %1.").arg(listen.host)};
    for (QString &domain : domains) {
        const Result<QString> checked = links::normalizeDomain(domain);
        if (!checked)
            return checked.error();
        domain = *checked;
    }
    if (baseUrl.isEmpty()) {
        if (listen.isLoopback())
            return Done();
        return Error{Tr::tr("Beyond loopback, --base-url is required: it is what short links start with.")};
    }
    const Result<QString> url = links::normalizeBaseUrl(baseUrl);
    if (!url)
        return Error{Tr::tr("The base URL is not usable. %1").arg(url.error().message)};
    baseUrl = *url;
    return Done();
}

Result<std::unique_ptr<LinkService>, StartError> LinkService::start(ServiceOptions options, Clock &clock)
{
    if (const Result<> checked = options.normalize(); !checked)
        return StartError{StartError::Other, checked.error().message};
    auto deployment = options.openDeployment ? options.openDeployment() : FolderDeployment::open(options.dataFolder);
    if (!deployment)
        return StartError{StartError::Store, deployment.error().message};
    auto service = std::make_unique<Assembly>(std::move(options), clock, std::move(*deployment));
    if (const auto failure = service->start())
        return *failure;
    return std::unique_ptr<LinkService>(std::move(service));
}

} // namespace linkdesk::server
