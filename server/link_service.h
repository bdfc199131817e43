#pragma once

#include "models/core/clock.h"
#include "models/domain/links/code_map.h"
#include "models/domain/links/service_info.h"
#include "server/clicks/click_pipeline.h"
#include "server/http/server.h"
#include "server/redirect/visit_observer.h"
#include "server/role.h"
#include "server/threats/web_risk.h"

namespace linkdesk::server {

class Deployment;

/// All that can be chosen about a link service.
struct ServiceOptions
{
    QString dataFolder;
    /// Opens what the service stands on instead of the data folder.
    std::function<Result<std::unique_ptr<Deployment>>()> openDeployment;
    Role role = Role::All;
    http::Endpoint listen{.port = links::defaultPort};
    /// What short links start with. Without one, the address listened on, which must then be loopback.
    QString baseUrl;
    /// Further hosts that reach the service. Every code works on each.
    QStringList domains;
    int threads = 1;
    bool sandbox = false;
    links::CodeMode codeMode = links::CodeMode::Keyed;
    QStringList reservedWords;
    qint64 createLimit = 200'000;
    std::chrono::days keep{3650};
    qsizetype cacheBytes = 80LL << 20;
    QString blocklistPath;
    threats::WebRiskOptions webRisk;
    http::Limits limits;
    clicks::ClickPipeline::Options counting;
    /// An admin's key that lasts as long as the service and is never stored, and the name that goes with it.
    QString ownerKey;
    QString ownerName;
    /// Whether it purges old links and re-checks destinations.
    bool runsMaintenance = true;
    redirect::VisitObserver visitObserver;
    redirect::VisitorOverride visitorOverride;

    /// Checks that the options go together, and brings the base URL into its stored form.
    Result<> normalize();
};

/// Why a service did not start.
struct StartError
{
    enum Kind : quint8 { Store, PortTaken, Other };

    Kind kind = Other;
    QString message;
};

/// A running link service, on threads of its own. Destroying it finishes the requests under way and stores the last
/// clicks. Starting and destroying both wait on the disk.
class LinkService
{
public:
    static Result<std::unique_ptr<LinkService>, StartError> start(ServiceOptions options, Clock &clock);

    virtual ~LinkService() = default;

    virtual http::Endpoint endpoint() const = 0;
    virtual QString baseUrl() const = 0;
    /// Each as "METHOD /path".
    virtual QStringList apiRoutes() const = 0;
    /// Answers a request that another listener took, as a visit to a short link whatever its path. It may defer.
    virtual void handleVisit(http::Exchange &exchange) = 0;
};

} // namespace linkdesk::server
