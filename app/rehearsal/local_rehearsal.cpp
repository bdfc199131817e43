#include "app/rehearsal/local_rehearsal.h"

#include "app/providers/linkdesk/rest_shortener.h"
#include "app/rehearsal/stand_in_page.h"
#include "models/core/text.h"
#include "models/services/trace.h"

#include <QDir>
#include <Qt>

using namespace Qt::StringLiterals;

namespace linkdesk::rehearsal {

using services::ServiceError;

namespace {

/// The link with what it takes from its campaign made its own, so that the copy needs no campaigns.
links::Link standingAlone(links::Link link, const services::RehearsalLinks &rehearsed)
{
    link.settings.fallbackUrl = rehearsed.fallbackOf(link);
    link.settings.expiresAt = link.effectiveExpiresAt;
    link.settings.campaign.clear();
    link.settings.domain.clear();
    return link;
}

} // namespace

LocalRehearsal::LocalRehearsal()
{
    const auto announce = [this] {
        if (const auto visit = m_visits.pop())
            emit visited(*visit);
    };
    connect(this, &LocalRehearsal::visitWaiting, this, announce, Qt::QueuedConnection);
}

LocalRehearsal::~LocalRehearsal()
{
    m_networkAccess.close();
    m_worker.post([this] { stopService(); });
}

void LocalRehearsal::start(const services::RehearsalLinks &rehearsed, const services::Reply<Done> &reply)
{
    m_shortener.reset();
    const auto fill = m_call.reply<QString>([this, rehearsed, reply](const services::ServiceResult<QString> &address) {
        if (!address) {
            reply(address.error());
            return;
        }
        m_address = *address;
        m_shortener = std::make_unique<providers::RestShortener>(m_address, m_key);
        transfer(rehearsed, 0, reply);
    });
    m_worker.run([this] { return restartService(); }, this,
                 [fill](const Result<QString> &address) {
                     fill(address ? services::ServiceResult<QString>(*address)
                                  : ServiceError{.message = address.error().message});
                 });
}

void LocalRehearsal::stopService()
{
    m_networkAccess.serve(nullptr);
    m_service.reset();
}

Result<QString> LocalRehearsal::restartService()
{
    stopService();
    const QTemporaryDir &folder = m_folder.emplace(QDir::temp().filePath(u"linkdesk-rehearsal-XXXXXX"_s));
    if (!folder.isValid())
        return Error{tr("There is no room for the rehearsal: %1.").arg(folder.errorString())};
    server::ServiceOptions options{.dataFolder = folder.path(),
                                   .listen = {.port = m_port},
                                   .createLimit = 0,
                                   .cacheBytes = 16 << 20,
                                   .ownerKey = m_key,
                                   .ownerName = u"rehearsal"_s,
                                   .visitObserver = std::bind_front(&LocalRehearsal::observe, this)};
    // Its clock may be set years ahead, which must not purge what has ended.
    options.runsMaintenance = false;
    options.visitorOverride = [](const http::Request &request) {
        return services::visitorFromHeader(request.header(services::visitorHeader).value_or(""));
    };
    auto service = server::LinkService::start(options, m_clock);
    if (!service && std::exchange(m_port, 0) != 0)
        return restartService();
    if (!service)
        return Error{service.error().message};
    m_service = std::move(*service);
    m_port = m_service->endpoint().port;
    return m_service->baseUrl();
}

void LocalRehearsal::transfer(const services::RehearsalLinks &rehearsed, qsizetype first,
                              const services::Reply<Done> &reply)
{
    // A batch is written and its answer read on the window's thread, which a full one would hold up.
    constexpr qsizetype batchSize = links::maxBulkItems / 2;
    QList<services::Keyed<links::Link>> batch;
    for (const QList<links::Link> some = rehearsed.links.mid(first, batchSize); const links::Link &link : some)
        batch.append({standingAlone(link, rehearsed), link.code});
    if (batch.isEmpty()) {
        // Only now, or a phone would be told that a link is unknown while it is being copied.
        m_worker.post([this] { m_networkAccess.serve(m_service.get()); });
        reply(Done());
        return;
    }
    // A link that is refused answers 404, and the check says so.
    m_shortener->transferLinks(batch, {this, [this, rehearsed, first, reply](const auto &results) {
                                           if (results)
                                               transfer(rehearsed, first + batchSize, reply);
                                           else
                                               reply(results.error());
                                       }});
}

void LocalRehearsal::observe(http::Exchange &exchange, const redirect::VisitOutcome &outcome)
{
    const http::Request &request = exchange.request;
    if (request.path == standInPath && m_hasStandIn) {
        showStandIn(exchange);
        return;
    }
    if (request.path == "/favicon.ico")
        return;
    if (m_hasStandIn && !request.header(services::traceHeader))
        divertToStandIn(exchange.response);
    services::Visit visit{m_clock.now(),           toQString(request.method),
                          toQString(request.path), exchange.response.status(),
                          outcome.state,           outcome.reason,
                          outcome.device,          outcome.botKind};
    if (!request.query.empty())
        visit.target += u'?' + toQString(request.query);
    m_visits.push(std::move(visit));
    emit visitWaiting(QPrivateSignal());
}

} // namespace linkdesk::rehearsal
