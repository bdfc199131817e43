#include "app/server/commands.h"
#include "app/server/geo_database.h"
#include "app/server/store_options.h"
#include "models/core/text.h"
#include "models/domain/links/destination.h"
#include "server/cluster/cluster_deployment.h"
#include "server/link_service.h"
#include "server/support/platform.h"

#include <QThread>

namespace linkdesk::server {
namespace {

threats::WebRiskOptions readWebRisk(Options &options)
{
    threats::WebRiskOptions webRisk{.key = qEnvironmentVariable("LINKDESK_WEB_RISK_KEY")};
    webRisk.dailyBudget = static_cast<int>(options.wholeNumber("web-risk-budget", webRisk.dailyBudget, 0, 100'000'000));
    const auto url = links::normalizeDestination(options.text("web-risk-url", webRisk.url.toString()));
    if (url)
        webRisk.url = QUrl(*url);
    else
        options.refuseValue("web-risk-url", u"an http or https URL"_s);
    return webRisk;
}

void readDeployment(Options &options, ServiceOptions &service)
{
    const StoreChoice store = StoreChoice::from(options);
    const auto replica = addressFrom<storage::PostgresAddress>(options, "replica");
    const auto redis = addressFrom<cluster::RedisAddress>(options, "redis");
    service.dataFolder = store.folder;
    service.role = options.choice("role", service.role, roleNames);
    if (store.database)
        service.openDeployment = [addresses = cluster::ClusterAddresses{*store.database, replica, redis},
                                  role = service.role] { return cluster::openCluster(addresses, role); };
    else if (replica || redis || service.role != Role::All)
        options.refuse(u"--replica, --redis and --role are for nodes that share a store, and so need --database."_s);
}

visits::OriginOptions readOrigin(Options &options)
{
    visits::OriginOptions origin{.countryHeader = options.text("country-header").toStdString(),
                                 .scannerNetworksPath = options.text("scanner-networks")};
    for (const QStringList proxies = options.list("trusted-proxy"); const QString &proxy : proxies) {
        if (!origin.trustedProxies.addRange(proxy.trimmed()))
            options.refuse(
                u"--trusted-proxy takes an address or a CIDR, such as 10.0.0.0/8, and not '%1'."_s.arg(proxy));
    }
    if (!std::ranges::all_of(origin.countryHeader, links::isCodeCharacter))
        options.refuseValue("country-header", u"the name of a header, such as CF-IPCountry"_s);
    return origin;
}

ServiceOptions readServiceOptions(Options &options)
{
    ServiceOptions service;
    readDeployment(options, service);
    if (const auto endpoint = http::Endpoint::parse(options.text("listen", service.listen.toString())))
        service.listen = *endpoint;
    else
        options.refuseValue("listen", u"an IP address and a port, such as 127.0.0.1:5392"_s);
    service.baseUrl = options.text("base-url");
    service.domains = options.list("domain");
    service.threads =
        static_cast<int>(options.wholeNumber("threads", std::clamp(QThread::idealThreadCount(), 1, 8), 1, 256));
    service.sandbox = options.flag("sandbox");
    service.codeMode = options.choice("codes", service.codeMode, links::codeModeNames);
    service.reservedWords = options.list("reserve");
    service.createLimit = options.wholeNumber("create-limit", service.createLimit, 0, 1'000'000'000'000);
    service.keep = std::chrono::days(options.wholeNumber("keep-days", service.keep.count(), 0, 3'650'000));
    service.cacheBytes = options.wholeNumber("cache-mb", service.cacheBytes >> 20, 1, 1'000'000) << 20;
    service.blocklistPath = options.text("blocklist");
    service.webRisk = readWebRisk(options);
    service.counting.origin = readOrigin(options);
    if (const Result<> checked = service.normalize(); !checked)
        options.refuse(checked.error().message);
    return service;
}

Result<> serve(ServiceOptions options, const QStringList &geoDatabases)
{
    const auto locate = openGeoDatabases(geoDatabases);
    if (!locate)
        return locate.error();
    if (!geoDatabases.isEmpty())
        options.counting.origin.locate = *locate;
    // The database and the log need descriptors too, or a flood of connections would stop the counting.
    constexpr std::size_t spareFiles = 200;
    support::surviveFailedWrites();
    if (const std::size_t files = support::raiseOpenFileLimit(); files < options.limits.connections + spareFiles) {
        options.limits.connections = files - std::min(spareFiles, files / 2);
        qWarning() << "The limit on open files allows only" << options.limits.connections << "connections.";
    }

    http::StopSignal stopSignal;
    support::stopWithTheConsole();
    Clock clock;
    const auto service = LinkService::start(std::move(options), clock);
    if (!service)
        return Error{service.error().message};
    printOut(u"listening on http://%1\n"_s.arg((*service)->endpoint().toString()));
    stopSignal.wait();
    return Done();
}

} // namespace

Command serveCommand()
{
    return {u"serve"_s,
            u"Answers redirects and the API until it gets SIGTERM or SIGINT."_s,
            {dataOption,
             databaseOption,
             {"replica", "URL", "A postgresql:// streaming replica, for redirects to read."},
             {"redis", "URL", "A redis:// server, for the shared cache and the stream of clicks."},
             {"role", "all|api|redirect|worker", "What this node does. Default all."},
             {"listen", "HOST:PORT", "Default 127.0.0.1:5392. Port 0 picks a free one."},
             {"base-url", "URL", "What short links start with. Required beyond loopback."},
             {"domain", "HOST", "A further domain that links can be on. May be repeated."},
             {"threads", "N", "Threads that answer sockets. Default: one a core, up to 8."},
             {"sandbox", "", "For QA: no keys, a clock that can be set, loopback only."},
             {"codes", "keyed|multiplier", "How counters become codes. Default keyed."},
             {"reserve", "WORD", "Keeps a word from being an alias. May be repeated."},
             {"create-limit", "N", "New links for each key an hour. Default 200000; 0 lifts it."},
             {"keep-days", "N", "Days after its end that a link is purged. Default 3650."},
             {"cache-mb", "N", "Memory for the links visited last. Default 80."},
             {"trusted-proxy", "CIDR", "Whose X-Forwarded-For is believed. May be repeated."},
             {"geo-database", "FILE", "An .mmdb file of countries or networks. May be repeated."},
             {"country-header", "NAME", "A header in which your CDN tells the country."},
             {"scanner-networks", "FILE", "More networks of mail scanners: a CIDR or an AS number a line."},
             {"blocklist", "FILE", "Domains and URLs to refuse. Read again when it changes."},
             {"web-risk-url", "URL", "Where Web Risk is. LINKDESK_WEB_RISK_KEY turns it on."},
             {"web-risk-budget", "N", "Background look-ups a day. Default 3000."}},
            [](Options &options) -> Command::Action {
                return [service = readServiceOptions(options), geo = options.list("geo-database")] {
                    return serve(service, geo);
                };
            }};
}

} // namespace linkdesk::server
