#include "server/api/dispatcher.h"

#include "server/http/limits.h"
#include "server/support/logging.h"

namespace linkdesk::api {
namespace {

using namespace std::chrono_literals;

constexpr int workersOfEachKind = 4;
/// How long after its arrival a write stops waiting for the database and gets a 503.
constexpr auto writePatience = 3s;

Answer noSuchRoute(const Router::Match &match)
{
    if (match.otherMethods.isEmpty())
        return Problem{404, u"route-not-found"_s, Tr::tr("There is no such route. See /api/openapi.json.")};
    const QString methods = match.otherMethods.join(u", ");
    Answer answer = Problem{405, u"method-not-allowed"_s, Tr::tr("This route takes only %1.").arg(methods)};
    answer.headers.append({"Allow", methods});
    return answer;
}

} // namespace

Dispatcher::Dispatcher(storage::Store &store, Router router, Gatekeeper gatekeeper, support::Metrics &metrics)
    : m_store(store)
    , m_router(std::move(router))
    , m_gatekeeper(std::move(gatekeeper))
    , m_metrics(metrics)
{
    for (int i = 0; i < workersOfEachKind; ++i) {
        m_workers.emplace_back([this](support::Pacer &) { work(m_reads); });
        m_workers.emplace_back([this](support::Pacer &) { work(m_writes); });
    }
}

Dispatcher::~Dispatcher()
{
    m_reads.close();
    m_writes.close();
}

bool Dispatcher::isApiPath(std::string_view path)
{
    return path.starts_with("/api/") || path == "/metrics";
}

std::size_t Dispatcher::bodyLimit(const http::Request &request) const
{
    const Route *route = m_router.match(request.method, request.path).route;
    return route != nullptr && route->body == Route::Body::BulkJson ? 16 * http::mebibyte : http::mebibyte;
}

void Dispatcher::handle(http::Exchange &exchange)
{
    const bool isRead = exchange.request.method == "GET" || exchange.request.method == "HEAD";
    (isRead ? m_reads : m_writes).push({exchange.defer(), std::chrono::steady_clock::now() + writePatience});
}

void Dispatcher::work(WorkQueue<Job> &jobs)
{
    storage::Database db(m_store);
    while (const std::optional<Job> job = jobs.pop()) {
        db.setWriteDeadline(job->deadline);
        const Answer result = answerOrFail(db, job->exchange->request);
        result.writeTo(job->exchange->response);
        if (result.status >= 500)
            m_metrics.apiFailures.add();
        else
            (result.status >= 400 ? m_metrics.apiRefusals : m_metrics.apiSuccesses).add();
    }
}

Answer Dispatcher::answerOrFail(storage::Database &db, const http::Request &request) const
{
    try {
        return answer(db, request);
    } catch (const storage::StorageError &error) {
        m_metrics.storageErrors.add();
        qCWarning(support::apiLog).noquote() << "A call failed." << error.message();
        return Problem{503, u"store-unavailable"_s, error.message(), {}, 1s};
    } catch (const std::exception &error) {
        // One call must not take the redirects down with it.
        qCCritical(support::apiLog) << "A call failed unexpectedly:" << error.what();
        return Problem{500, u"internal"_s, Tr::tr("The service failed on this call. Its log has the cause.")};
    }
}

Answer Dispatcher::answer(storage::Database &db, const http::Request &request) const
{
    const Outcome<storage::ApiKey> caller = m_gatekeeper.identify(db, request);
    if (!caller)
        return caller.error();
    const Router::Match match = m_router.match(request.method, request.path);
    if (match.route == nullptr)
        return noSuchRoute(match);
    if (caller->access < match.route->access) {
        return Problem::forbidden(match.route->access == services::Access::Admin
                                      ? Tr::tr("Only an admin's key can do this.")
                                      : Tr::tr("A viewer's key can read but not change anything."));
    }
    const Outcome<QJsonObject> body = match.route->body == Route::Body::None ? QJsonObject() : parseBody(request.body);
    if (!body)
        return body.error();
    Call call{{db, *caller}, request, match.parameter, *body};
    return match.route->handler(call);
}

} // namespace linkdesk::api
