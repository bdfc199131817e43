#include "tests/providers/provider_stand_in.h"

#include "tests/providers/simulated_api.h"
#include "tests/support/stand_in.h"

#include <QFile>
#include <QJsonDocument>

#include <mutex>

namespace linkdesk::test {
namespace {

QByteArray bytesOfView(std::string_view text)
{
    return {text.data(), static_cast<qsizetype>(text.size())};
}

simulated::Request simulatedRequest(const http::Request &sent)
{
    simulated::Request request{.method = bytesOfView(sent.method)};
    for (const QByteArray &segment : bytesOfView(sent.path).mid(1).split('/'))
        request.path += QString::fromUtf8(QByteArray::fromPercentEncoding(segment));
    for (const QByteArray &pair : bytesOfView(sent.query).split('&')) {
        const QByteArray name = pair.split('=').constFirst();
        if (!name.isEmpty())
            request.query[simulated::formDecoded(name)] += simulated::formDecoded(pair.mid(name.size() + 1));
    }
    for (const http::Request::Field &field : sent.fields)
        request.headers.insert(bytesOfView(field.name).toLower(), bytesOfView(field.value));
    const QJsonDocument document = QJsonDocument::fromJson(bytesOfView(sent.body));
    request.body = document.object();
    request.isMalformed = !sent.body.empty() && !document.isObject();
    return request;
}

/// Puts a simulated API on a socket, and adds what all four have in common: mishaps and logs.
class ServedApi : public ProviderStandIn
{
public:
    ServedApi(QString providerId, std::unique_ptr<simulated::Api> api)
        : m_providerId(std::move(providerId))
        , m_api(std::move(api))
    {}

    QString url() const override { return m_server.url(); }

    void seed(const QString &code, const QString &longUrl, const QStringList &tags, const QString &domain) override
    {
        const std::lock_guard lock(m_mutex);
        m_seededAt = m_seededAt ? *m_seededAt + std::chrono::seconds(1) : m_api->clock.stamp() - std::chrono::hours(24);
        m_api->add({.domain = domain.isEmpty() ? simulated::mainDomain : domain,
                    .code = code,
                    .longUrl = longUrl,
                    .tags = tags,
                    .createdAt = *m_seededAt});
    }

    void click(const QString &code, Instant at, bool isBot, const QString &domain) override
    {
        const std::lock_guard lock(m_mutex);
        existing(code, domain).clicks.append({at, isBot});
    }

    void retarget(const QString &code, const QString &longUrl) override
    {
        const std::lock_guard lock(m_mutex);
        simulated::StoredLink &link = existing(code, {});
        link.longUrl = longUrl;
        link.updatedAt = m_api->clock.now();
        link.isRetargeted = true;
    }

    void seedImported(const QString &code, const QString &longUrl) override
    {
        const std::lock_guard lock(m_mutex);
        m_api->add({.domain = simulated::mainDomain,
                    .code = code,
                    .longUrl = longUrl,
                    .createdAt = m_api->clock.stamp() - std::chrono::days(400)});
    }

    void clickAtPath(const QString &code, Instant at, const QString &path) override
    {
        const std::lock_guard lock(m_mutex);
        existing(code, {}).clicks.append({at, false, path});
    }

    void erase(const QString &code) override
    {
        const std::lock_guard lock(m_mutex);
        m_api->remove(existing(code, {}).serial);
    }

    void eraseTag(const QString &name) override
    {
        const std::lock_guard lock(m_mutex);
        for (simulated::StoredLink &link : m_api->links)
            link.tags.removeAll(name);
        m_api->tags.removeAll(name);
    }

    void giveAway(const QString &code) override
    {
        const std::lock_guard lock(m_mutex);
        existing(code, {}).isAnothers = true;
    }

    void setLooseMode() override
    {
        const std::lock_guard lock(m_mutex);
        m_api->isLoose = true;
    }

    void setVersion(const QString &version) override
    {
        const std::lock_guard lock(m_mutex);
        m_api->version = version;
    }

    void setExtras(const QString &code, const QJsonObject &fields) override
    {
        const std::lock_guard lock(m_mutex);
        for (auto field = fields.begin(); field != fields.end(); ++field)
            existing(code, {}).extras.insert(field.key(), field.value());
    }

    QJsonObject extras(const QString &code) override
    {
        const std::lock_guard lock(m_mutex);
        return existing(code, {}).extras;
    }

    void afterRequests(int count, const std::function<void()> &act) override
    {
        const std::lock_guard lock(m_mutex);
        m_acts.insert(m_requests.size() + count, act);
    }

    int linkCount() const override
    {
        const std::lock_guard lock(m_mutex);
        return static_cast<int>(m_api->links.size());
    }

    QStringList requests() const override
    {
        const std::lock_guard lock(m_mutex);
        return m_requests;
    }

    void failNext(const QByteArray &method, Mishap mishap) override
    {
        const std::lock_guard lock(m_mutex);
        m_mishaps[method].append(mishap);
    }

    void setFreePlan(bool isFree) override
    {
        const std::lock_guard lock(m_mutex);
        m_api->isFreePlan = isFree;
    }

private:
    simulated::StoredLink &existing(const QString &code, const QString &domain)
    {
        simulated::StoredLink *link = m_api->find(domain.isEmpty() ? simulated::mainDomain : domain, code);
        if (!link)
            throw std::invalid_argument("The stand-in has no link " + code.toStdString());
        return *link;
    }

    simulated::Answer serve(const simulated::Request &request)
    {
        try {
            return m_api->serve(request);
        } catch (const simulated::Answer &refusal) {
            return refusal;
        }
    }

    simulated::Answer spoil(const simulated::Request &request, Mishap mishap)
    {
        switch (mishap) {
        case Mishap::RateLimit:
            return m_api->rateLimited();
        case Mishap::EmptyPage:
            return {};
        case Mishap::Nonsense:
            return {200, R"({"weather":["fair"],"links":7,"data":"none"})"};
        case Mishap::LoseAnswerAfterWrite:
            serve(request);
            break;
        case Mishap::WriteLate:
            m_late.insert(request.method, request);
            break;
        case Mishap::LoseRequest:
            break;
        }
        return {504, "<h1>504 Gateway Time-out</h1>", "text/html"};
    }

    std::function<void()> takeAct()
    {
        const std::lock_guard lock(m_mutex);
        return m_acts.take(m_requests.size());
    }

    void handle(http::Exchange &exchange)
    {
        if (const auto act = takeAct())
            act();
        const std::lock_guard lock(m_mutex);
        const http::Request &sent = exchange.request;
        const simulated::Request request = simulatedRequest(sent);
        const QString target = bytesOfView(sent.path) + (sent.query.empty() ? "" : "?") + bytesOfView(sent.query);
        m_requests += QString(request.method) + ' ' + target;

        if (m_late.contains(request.method))
            serve(m_late.take(request.method));
        QList<Mishap> &mishaps = m_mishaps[request.method];
        const bool isSpoilt = !mishaps.isEmpty();
        const simulated::Answer answer = isSpoilt ? spoil(request, mishaps.takeFirst()) : serve(request);
        exchange.response.start(answer.status);
        for (const auto &[name, value] : answer.headers.asKeyValueRange())
            exchange.response.addHeader(name.toStdString(), value.toStdString());
        if (answer.status != 204)
            exchange.response.setBody(answer.type.toStdString(), answer.body.toStdString());

        if (!m_logPath.isEmpty())
            log({{"provider", m_providerId},
                 {"method", QString(request.method)},
                 {"target", target},
                 {"request", QString::fromStdString(sent.body)},
                 {"status", answer.status},
                 {"response", QString(answer.body)},
                 {"mishap", isSpoilt}});
    }

    void log(const QJsonObject &entry) const
    {
        // One unbuffered write a line, as other processes may append to the same file.
        QFile file(m_logPath);
        if (!file.open(QIODevice::Append | QIODevice::Unbuffered) || file.write(simulated::json(entry).body + '\n') < 0)
            qFatal("Cannot write to %s: %s", qPrintable(m_logPath), qPrintable(file.errorString()));
    }

    const QString m_providerId;
    const QString m_logPath = qEnvironmentVariable("LINKDESK_EXCHANGE_LOG");
    mutable std::mutex m_mutex;
    std::unique_ptr<simulated::Api> m_api;
    std::optional<Instant> m_seededAt;
    QStringList m_requests;
    QMap<QByteArray, QList<Mishap>> m_mishaps;
    QMap<QByteArray, simulated::Request> m_late;
    /// By the number of requests that come before.
    QMap<qsizetype, std::function<void()>> m_acts;
    // Last, so that its thread ends before the rest goes.
    StandIn m_server{[this](http::Exchange &exchange) { handle(exchange); }};
};

} // namespace

std::unique_ptr<ProviderStandIn> makeStandIn(const QString &providerId, const Clock &clock)
{
    const QMap<QString, decltype(&simulated::makeDub)> makers{{"bitly", simulated::makeBitly},
                                                              {"dub", simulated::makeDub},
                                                              {"kutt", simulated::makeKutt},
                                                              {"shlink", simulated::makeShlink}};
    if (!makers.contains(providerId))
        return nullptr;
    return std::make_unique<ServedApi>(providerId, makers[providerId](clock));
}

} // namespace linkdesk::test
