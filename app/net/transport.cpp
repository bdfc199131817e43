#include "app/net/transport.h"

#include "models/core/json.h"
#include "models/core/text.h"
#include "models/core/version.h"
#include "models/domain/links/destination.h"

#include <QJsonDocument>
#include <QNetworkReply>
#include <QTimer>

namespace linkdesk::net {
namespace {

using services::ServiceError;

constexpr qint64 maxAnswerBytes = 64 << 20;

/// A body that cannot be rewound, and so cannot be sent twice.
class OneWayBody : public QIODevice
{
public:
    explicit OneWayBody(QByteArray bytes)
        : m_unread(std::move(bytes))
    {
        open(ReadOnly);
    }

    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_unread.size() + QIODevice::bytesAvailable(); }

protected:
    qint64 readData(char *data, qint64 most) override
    {
        const qint64 count = std::min<qint64>(most, m_unread.size());
        std::copy_n(m_unread.constData(), count, data);
        m_unread.remove(0, count);
        return count;
    }

    qint64 writeData(const char *, qint64) override { return -1; }

private:
    QByteArray m_unread;
};

std::chrono::seconds boundedWait(qint64 seconds)
{
    return std::chrono::seconds(std::clamp<qint64>(seconds, 0, 86'400));
}

/// A broken connection is never taken for this, as it may have broken before Qt could tell of the sending.
bool failedToConnect(const QNetworkReply &reply, bool wasSent)
{
    return !wasSent && reply.error() != QNetworkReply::RemoteHostClosedError
           && reply.error() < QNetworkReply::ContentAccessDenied;
}

} // namespace

std::chrono::seconds retryAfterOf(const QNetworkReply &reply)
{
    const QString text = QString::fromLatin1(reply.rawHeader("Retry-After"));
    const QDateTime date = QDateTime::fromString(QString(text).replace(u"GMT"_s, u"+0000"_s), Qt::RFC2822Date);
    return boundedWait(date.isValid() ? QDateTime::currentDateTimeUtc().secsTo(date) + 1 : text.toLongLong());
}

ServiceError errorFromStatus(int status, qint64 secondsToWait)
{
    using enum ServiceError::Reason;
    static const QHash<int, ServiceError::Reason> reasons{
        {401, KeyRefused}, {403, Forbidden}, {404, NotFound}, {408, Other}};
    return {.kind = status >= 500 ? ServiceError::Unavailable : ServiceError::Refused,
            .message = Transport::tr("The service answered with the error %1.").arg(status),
            .reason = reasons.value(status, status >= 400 && status < 500 ? TurnedAway : Other),
            .retryAfter = boundedWait(std::max<qint64>(secondsToWait, status == 429 ? 1 : 0))};
}

ServiceError Transport::notAService(const QString &address)
{
    return {ServiceError::InvalidResponse,
            tr("%1 answered, but not as a link service does. Check the address, or try again later.").arg(address)};
}

Transport::Transport(QString address, Protocol protocol, std::chrono::milliseconds timeout)
    : m_address(std::move(address))
    , m_protocol(std::move(protocol))
    , m_timeout(timeout)
{
    // Following a redirect would hand the key to another host, and turn a POST into a GET.
    m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    m_pause.setSingleShot(true);
    m_pause.setTimerType(Qt::PreciseTimer);
    connect(&m_pause, &QTimer::timeout, this, &Transport::startWaitingJobs);
}

void Transport::send(ApiRequest request, services::Reply<QJsonObject> reply)
{
    m_waiting.enqueue({std::move(request), std::move(reply)});
    startWaitingJobs();
}

void Transport::startWaitingJobs()
{
    while (m_running < m_protocol.maxAtOnce && !m_pause.isActive() && !m_waiting.isEmpty()) {
        if (const Job job = m_waiting.dequeue(); job.reply.context() != nullptr || job.request.method != "GET")
            start(job);
    }
}

void Transport::start(const Job &job)
{
    ++m_running;
    m_network.findProxy(QUrl(m_address), m_timeout, [this, job](const Result<QNetworkProxy> &proxy) {
        if (proxy) {
            transmit(job);
            return;
        }
        --m_running;
        startWaitingJobs();
        job.reply.later(ServiceError{.message = proxy.error().message, .isUnsent = true});
    });
}

void Transport::transmit(const Job &job)
{
    QNetworkRequest request(QUrl(m_address + job.request.path, QUrl::StrictMode));
    request.setHeader(QNetworkRequest::UserAgentHeader, QString(u"Linkdesk/"_s + productVersion()));
    request.setRawHeader("Accept", "application/json");
    if (job.request.body)
        request.setRawHeader("Content-Type", "application/json");
    for (const Headers headers = m_protocol.headers + job.request.headers; const auto &[name, value] : headers)
        request.setRawHeader(name, value);

    const QByteArray body = job.request.body ? toBytes(*job.request.body) : QByteArray();
    QNetworkReply *reply = nullptr;
    if (job.request.resending == ApiRequest::Resending::Never) {
        request.setHeader(QNetworkRequest::ContentLengthHeader, body.size());
        request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
        auto *device = new OneWayBody(body);
        reply = m_network.sendCustomRequest(request, job.request.method, device);
        device->setParent(reply);
    } else {
        reply = job.request.method == "GET" ? m_network.get(request)
                                            : m_network.sendCustomRequest(request, job.request.method, body);
    }
    const auto progress = std::make_shared<Progress>();
    connect(reply, &QNetworkReply::requestSent, this, [progress] { progress->wasSent = true; });
    connect(reply, &QNetworkReply::sslErrors, this, [progress] { progress->metBadCertificate = true; });
    QTimer::singleShot(job.request.timeout.value_or(m_timeout), reply, &QNetworkReply::abort);
    connect(reply, &QNetworkReply::readyRead, reply, [reply] {
        if (reply->bytesAvailable() > maxAnswerBytes)
            reply->abort();
    });
    // A single-shot connection would let Qt destroy the job's receiver on its HTTP thread.
    const auto finishOnce = [this, reply, progress, open = std::make_shared<std::optional<Job>>(job)] {
        if (auto ended = std::exchange(*open, std::nullopt))
            finish(std::move(*ended), *reply, *progress);
    };
    // Queued, because the receiver may destroy this transport, which must not happen inside the reply's own signal.
    connect(reply, &QNetworkReply::finished, this, finishOnce, Qt::QueuedConnection);
}

void Transport::finish(Job job, QNetworkReply &reply, Progress progress)
{
    using namespace std::chrono;
    constexpr int maxRepeats = 5;
    constexpr seconds maxPause(65);

    reply.deleteLater();
    --m_running;
    services::ServiceResult<QJsonObject> result = resultOf(reply, progress);
    if (m_protocol.readPause) {
        const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        const bool isLimited = status == 429 && !result && result.error().isRetryable();
        seconds pause = status == 429 && !isLimited ? 0s : m_protocol.readPause(status, reply);
        if (isLimited)
            pause = std::max({pause, result.error().retryAfter, seconds(1 << job.timesLimited)});
        if (pause > 0s && pause <= maxPause)
            m_pause.start(std::max<milliseconds>(pause, m_pause.remainingTimeAsDuration()));
        if (isLimited && pause <= maxPause && job.timesLimited++ < maxRepeats) {
            m_waiting.prepend(job);
            return;
        }
        if (isLimited) {
            ServiceError error = result.error();
            error.retryAfter = pause;
            result = error;
        }
    }
    startWaitingJobs();
    job.reply(result);
}

services::ServiceResult<QJsonObject> Transport::resultOf(QNetworkReply &reply, Progress progress) const
{
    // Qt numbers the faults of the network and of proxies below those that stand for an HTTP status.
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (const QString failure = m_network.proxyFailureOf(reply, progress.wasSent); !failure.isEmpty())
        return ServiceError{.message = failure, .isUnsent = status == 407 || failedToConnect(reply, progress.wasSent)};
    if (status == 0 || (reply.error() != QNetworkReply::NoError && reply.error() < QNetworkReply::ContentAccessDenied))
        return ServiceError{.message = describeNetworkError(reply, progress),
                            .isUnsent = status == 0 && failedToConnect(reply, progress.wasSent)};

    const QByteArray bytes = reply.readAll();
    const QJsonDocument body = QJsonDocument::fromJson(bytes);
    auto known =
        status >= 400 && m_protocol.readError ? m_protocol.readError(status, body.object(), reply) : std::nullopt;
    if (!known && (status >= 500 || status == 401 || status == 429))
        known = errorFromStatus(status);
    if (known) {
        if (!m_protocol.readPause)
            known->retryAfter = std::max(known->retryAfter, retryAfterOf(reply));
        return *known;
    }
    if (status < 300 && (status == 204 || body.isObject()))
        return body.object();
    if (status < 300 && body.isArray())
        return QJsonObject{{bareArrayField, body.array()}};
    bool isNumber = false;
    if (const qint64 number = bytes.trimmed().toLongLong(&isNumber); status < 300 && isNumber)
        return QJsonObject{{bareNumberField, number}};
    ServiceError error = notAService(m_address);
    error.reason = errorFromStatus(status).reason;
    return error;
}

QString Transport::describeNetworkError(const QNetworkReply &reply, Progress progress) const
{
    switch (reply.error()) {
    case QNetworkReply::ConnectionRefusedError:
        return tr("Nothing answers at %1. The service may be stopped.").arg(m_address);
    case QNetworkReply::HostNotFoundError:
        return tr("There is no computer named %1. Check the spelling, and your connection.")
            .arg(links::hostOf(m_address));
    case QNetworkReply::SslHandshakeFailedError:
        if (!progress.metBadCertificate)
            return tr("No secure connection to %1 came about. If it does not speak https, type http:// in front. (%2)")
                .arg(m_address, reply.errorString());
        return tr("The connection to %1 is not secure: its certificate cannot be trusted. The key was not sent. (%2)")
            .arg(m_address, reply.errorString());
    case QNetworkReply::OperationCanceledError:
    case QNetworkReply::TimeoutError:
        return tr("The service at %1 did not answer in time.").arg(m_address);
    case QNetworkReply::RemoteHostClosedError:
        return tr("The connection to %1 broke before the answer came.").arg(m_address);
    default:
        return tr("The service at %1 cannot be reached: %2").arg(m_address, reply.errorString());
    }
}

} // namespace linkdesk::net
