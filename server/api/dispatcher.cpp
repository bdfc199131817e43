#include "server/api/dispatcher.h"

#include "server/support/logging.h"

namespace linkdesk::api {
namespace {

using namespace std::chrono_literals;

/// How long after its arrival a write stops waiting for the database and gets a 503.
constexpr auto writeTimeout = 3s;
/// How long a bulk call may wait behind others before that.
constexpr auto bulkQueueTimeout = 30s;
/// How long after its arrival a read stops waiting for a sweep, and shows the clicks that are counted by then.
constexpr auto sweepTimeout = 10s;

Answer noSuchRoute(const Router::Match &match)
{
    if (match.otherMethods.isEmpty())
        return Problem{404, u"route-not-found"_s, Tr::tr("There is no such route. See /api/openapi.json.")};
    const QString methods = match.otherMethods.join(u", ");
    Answer answer = Problem{405, u"method-not-allowed"_s, Tr::tr("This route takes only %1.").arg(methods)};
    answer.headers.append({"Allow", methods});
    return answer;
}

Problem busy(const QString &message)
{
    return {503, u"busy"_s, message, {}, 1s};
}

Problem tooManyWaiting()
{
    return busy(Tr::tr("The service has too many calls waiting. Try again."));
}

Problem readTookTooLong()
{
    return busy(Tr::tr("The service could not finish this call in time. Try again, or ask for less."));
}

Problem tooManyUnreadAnswers()
{
    return busy(Tr::tr("The service is sending too many large answers. Try again, or ask for less."));
}

} // namespace

Dispatcher::Dispatcher(storage::Store &store, Router router, Authenticator authenticator, clicks::ClickSink &clicks,
                       const http::Limits &limits, support::Metrics &metrics)
    : m_store(store)
    , m_router(std::move(router))
    , m_authenticator(std::move(authenticator))
    , m_clicks(clicks)
    , m_limits(limits)
    , m_metrics(metrics)
{
    const auto start = [this](int count, void (Dispatcher::*loop)()) {
        for (int i = 0; i < count; ++i)
            m_workers.emplace_back([this, loop](support::Pacer &) { (this->*loop)(); });
    };
    start(2, &Dispatcher::checkCalls);
    start(1, &Dispatcher::awaitClicks);
    start(4, &Dispatcher::runReads);
    start(4, &Dispatcher::runWrites);
    start(2, &Dispatcher::runBulkWrites);
}

Dispatcher::~Dispatcher()
{
    for (WorkQueue<Job> *queue : {&m_arrivals, &m_readsAwaitingClicks, &m_reads, &m_writes, &m_bulkWrites})
        queue->close();
}

bool Dispatcher::isApiPath(std::string_view path)
{
    return path.starts_with("/api/") || path == "/metrics";
}

http::BodyRule Dispatcher::bodyRule(const http::Request &request) const
{
    const Route *route = m_router.match(request.method, request.path).route;
    const Route::Body body = route != nullptr ? route->body : Route::Body::None;
    return {body == Route::Body::BulkJson ? 16 * http::mebibyte : http::mebibyte, body != Route::Body::None};
}

void Dispatcher::admit(http::Exchange &exchange)
{
    m_arrivals.push({.exchange = exchange.defer(), .isAdmission = true});
}

void Dispatcher::handle(http::Exchange &exchange)
{
    if (exchange.request.method == "GET" || exchange.request.method == "HEAD")
        exchange.watchClient();
    m_arrivals.push({.exchange = exchange.defer()});
}

void Dispatcher::checkCalls()
{
    storage::Database db(m_store);
    while (std::optional<Job> job = m_arrivals.pop())
        respond(*job, [&] { return check(db, *job); });
}

void Dispatcher::awaitClicks()
{
    while (std::optional<Job> job = m_readsAwaitingClicks.pop()) {
        m_clicks.catchUp(job->arrivedAt + sweepTimeout);
        m_reads.push(std::move(*job));
    }
}

void Dispatcher::runReads()
{
    const Job *current = nullptr;
    storage::Database db(m_store, {.shouldStop = [&] { return shouldStop(*current); }});
    while (const std::optional<Job> job = m_reads.pop()) {
        current = &*job;
        respond(*job, [&] { return read(db, *job); });
    }
}

void Dispatcher::runWrites()
{
    storage::Database db(m_store);
    while (const std::optional<Job> job = m_writes.pop()) {
        db.setWriteDeadline(job->arrivedAt + writeTimeout);
        respond(*job, [&] { return run(db, *job); });
    }
}

void Dispatcher::runBulkWrites()
{
    storage::Database db(m_store, {.cacheMegabytes = 24});
    while (const std::optional<Job> job = m_bulkWrites.pop()) {
        const SteadyTime now = std::chrono::steady_clock::now();
        db.setWriteDeadline(now + writeTimeout);
        respond(*job, [&] { return now < job->arrivedAt + bulkQueueTimeout ? run(db, *job) : tooManyWaiting(); });
    }
}

std::optional<Answer> Dispatcher::check(storage::Database &db, Job &job)
{
    const http::Request &request = job.exchange->request;
    job.match = m_router.match(request.method, request.path);
    const Route *route = job.match.route;
    if (route != nullptr && route->access == Route::needsNoKey) {
        if (job.isAdmission)
            return Answer(http::admitted);
        // A GET that needs no key is cheap, so it is answered here: in the queue it could crowd out callers with a key.
        return route->method == "GET" ? run(db, job) : enqueue(job);
    }

    const ProblemOr<storage::ApiKey> caller = m_authenticator.identify(db, request);
    if (!caller)
        return caller.error();
    job.caller = *caller;
    if (route == nullptr)
        return noSuchRoute(job.match);
    if (caller->access < route->access) {
        return Problem::forbidden(route->access == links::Access::Admin
                                      ? Tr::tr("Only an admin's key can do this.")
                                      : Tr::tr("A viewer's key can read but not change anything."));
    }
    if (job.isAdmission)
        return Answer(http::admitted);
    return request.path == "/metrics" ? run(db, job) : enqueue(job);
}

std::optional<Answer> Dispatcher::enqueue(Job &job)
{
    const Route &route = *job.match.route;
    if (route.body == Route::Body::BulkJson) {
        // A write's answer is never withheld, so this is the time to refuse it.
        if (job.exchange->isAnswerBudgetSpent())
            return tooManyUnreadAnswers();
        m_bulkWrites.push(std::move(job));
    } else if (route.method != "GET" && route.access != links::Access::Viewer) {
        m_writes.push(std::move(job));
    } else if (m_reads.size() >= m_limits.waitingReads) {
        return tooManyWaiting();
    } else if (!route.handler.showsClicks || m_clicks.catchUp(job.arrivedAt)) {
        m_reads.push(std::move(job));
    } else if (m_readsAwaitingClicks.size() >= m_limits.waitingReads) {
        return busy(Tr::tr("The service is still counting a rush of clicks. Try again."));
    } else {
        m_readsAwaitingClicks.push(std::move(job));
    }
    return std::nullopt;
}

Answer Dispatcher::read(storage::Database &db, const Job &job) const
{
    if (shouldStop(job))
        return readTookTooLong();
    try {
        const Answer answer = run(db, job);
        const bool fits = job.exchange->reserveForAnswer(static_cast<std::size_t>(answer.body.size()));
        return fits ? answer : tooManyUnreadAnswers();
    } catch (const storage::StorageError &) {
        if (shouldStop(job))
            return readTookTooLong();
        throw;
    }
}

bool Dispatcher::shouldStop(const Job &job) const
{
    return job.exchange->isAbandoned() || std::chrono::steady_clock::now() >= job.arrivedAt + m_limits.readTimeout;
}

Answer Dispatcher::run(storage::Database &db, const Job &job)
{
    const http::Request &request = job.exchange->request;
    const Route &route = *job.match.route;
    const ProblemOr<QJsonObject> body = route.body == Route::Body::None ? QJsonObject() : parseBody(request.body);
    if (!body)
        return body.error();
    Call call{{db, job.caller}, request, job.match.parameter, *body};
    return route.handler.answer(call);
}

void Dispatcher::respond(const Job &job, const std::function<std::optional<Answer>()> &work) const
{
    std::optional<Answer> answer;
    try {
        answer = work();
    } catch (const storage::StorageError &error) {
        m_metrics.storageErrors.add();
        qCWarning(support::apiLog).noquote() << "A call failed." << error.message();
        answer = Problem::storeUnavailable(error.message());
    } catch (const std::exception &error) {
        // One call must not take the redirects down with it.
        qCCritical(support::apiLog) << "A call failed unexpectedly:" << error.what();
        answer = Problem{500, u"internal"_s, Tr::tr("The service failed on this call. Its log has the cause.")};
    }
    if (!answer)
        return;

    answer->writeTo(job.exchange->response);
    // A caller who has left is no failure of the service.
    if (answer->status == http::admitted || job.exchange->isAbandoned())
        return;
    if (answer->status >= 500)
        m_metrics.apiFailures.add();
    else
        (answer->status >= 400 ? m_metrics.apiRefusals : m_metrics.apiSuccesses).add();
}

} // namespace linkdesk::api
