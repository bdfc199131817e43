#include "app/net/network_tracer.h"

#include "models/domain/links/destination.h"
#include "models/domain/links/reach.h"
#include "models/formats/html/refresh.h"

#include <QElapsedTimer>
#include <QHostAddress>
#include <QHostInfo>
#include <QNetworkCookie>
#include <QNetworkCookieJar>
#include <QNetworkProxy>
#include <QNetworkProxyFactory>
#include <QNetworkProxyQuery>
#include <QNetworkReply>
#include <QNetworkRequest>
#include <QPointer>
#include <QRegularExpression>
#include <QSet>
#include <QTimer>
#include <QUrl>
#include <Qt>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace linkdesk::net {

using services::Trace;
using services::TraceRequest;

namespace {

bool isPrivateAddress(const QHostAddress &address)
{
    bool isIpv4 = false;
    if (const quint32 ipv4 = address.toIPv4Address(&isIpv4); isIpv4)
        return !links::reachWarning(u"http://"_s + QHostAddress(ipv4).toString()).isEmpty();
    return !address.isGlobal() || address.isUniqueLocalUnicast() || address.isSiteLocal();
}

/// QUrl respells what it reads, so it is given nothing but a relative path.
QString resolvedAgainst(const QString &base, const QString &reference)
{
    static const QRegularExpression scheme(uR"(\A[A-Za-z][A-Za-z0-9+.-]*:)"_s);
    if (reference.isEmpty() || reference.contains(scheme))
        return reference;
    static const QRegularExpression tail(u"[?#].*"_s);
    const QString bareBase = reference.startsWith(u'#') ? base.section(u'#', 0, 0) : QString(base).remove(tail);
    const QString path = QString(reference).remove(tail);
    return (path.isEmpty() ? bareBase : QUrl(bareBase).resolved(QUrl(path)).toString(QUrl::FullyEncoded))
           + reference.sliced(path.size());
}

/// As a browser sends it: "de-AT" is followed by "de".
QByteArray acceptLanguageFor(const QString &language)
{
    return (language.contains(u'-') ? u"%1,%2;q=0.9"_s.arg(language, language.section(u'-', 0, 0)) : language)
        .toLatin1();
}

/// Null for a file that is no page or text, unless it is empty.
std::shared_ptr<const html::PageFacts> contentOf(const QByteArray &body, const QByteArray &contentType, bool isHtml)
{
    static const QRegularExpression charset(uR"(charset="?([\w-]+))"_s);
    if (isHtml)
        return std::make_shared<const html::PageFacts>(
            html::factsOfPage(body, charset.match(QString::fromLatin1(contentType)).captured(1).toLatin1()));
    const bool isText = contentType.isEmpty() || contentType.startsWith("text/plain") || contentType.contains("json")
                        || contentType.endsWith("/xml") || contentType.contains("php");
    return body.isEmpty() || (isText && !body.startsWith("%PDF"))
               ? std::make_shared<const html::PageFacts>(html::factsOfPlainText(body))
               : nullptr;
}

Trace::End endOf(QNetworkReply::NetworkError error, bool metBadCertificate)
{
    switch (error) {
    case QNetworkReply::SslHandshakeFailedError:
        return metBadCertificate ? Trace::End::Certificate : Trace::End::Handshake;
    case QNetworkReply::HostNotFoundError:
        return Trace::End::NoSuchHost;
    case QNetworkReply::ConnectionRefusedError:
        return Trace::End::Refused;
    case QNetworkReply::OperationCanceledError:
    case QNetworkReply::TimeoutError:
        return Trace::End::TimedOut;
    default:
        return Trace::End::Unreachable;
    }
}

} // namespace

/// One trace that is under way.
struct NetworkTracer::Walk
{
    TraceRequest request;
    QPointer<QObject> context;
    std::function<void(const Trace &)> receiver;
    Trace trace;
    QNetworkCookieJar cookies;
    /// Each address with the cookies that went to it. A site may well send a visitor back once it has set one.
    QSet<QString> sent;
    /// Of the latest step.
    QByteArray body;
    QByteArray contentType;
    bool wasSent = false;
    bool metBadCertificate = false;

    bool isAtRehearsal() const { return trace.steps.size() <= trace.firstOutside(); }

    QString fingerprintOf(const QString &url) const
    {
        QStringList parts{url};
        for (const QList<QNetworkCookie> all = cookies.cookiesForUrl(QUrl(url)); const QNetworkCookie &cookie : all)
            parts.append(QString::fromLatin1(cookie.toRawForm(QNetworkCookie::NameAndValueOnly)));
        parts.sort();
        return parts.join(u'\n');
    }

    QNetworkRequest nextRequest() const
    {
        QNetworkRequest next{QUrl(trace.last().url)};
        next.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        for (const auto shared :
             {QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::CookieSaveControlAttribute,
              QNetworkRequest::AuthenticationReuseAttribute})
            next.setAttribute(shared, QNetworkRequest::Manual);
        next.setRawHeader("User-Agent", services::userAgentOf(request.persona));
        next.setRawHeader("Accept", "text/html,application/xhtml+xml,*/*;q=0.8");
        if (!request.language.isEmpty())
            next.setRawHeader("Accept-Language", acceptLanguageFor(request.language));
        if (request.visitor && isAtRehearsal())
            next.setRawHeader(services::visitorHeader, services::toHeaderValue(*request.visitor));
        // Any step past the rehearsal could be a real short link, and must not count as a reader's click there.
        next.setRawHeader(isAtRehearsal() ? services::traceHeader : "X-Linkdesk-Test", "1");
        if (const QList<QNetworkCookie> due = cookies.cookiesForUrl(next.url()); !due.isEmpty())
            next.setHeader(QNetworkRequest::CookieHeader, QVariant::fromValue(due));
        return next;
    }

    void read(const QNetworkReply &reply)
    {
        services::TraceStep &step = trace.steps.last();
        step.status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        // A browser, too, goes by the status, whatever becomes of the body.
        if (step.status == 0) {

            trace.end = endOf(reply.error(), metBadCertificate);
            trace.detail = reply.errorString();
            return;
        }
        cookies.setCookiesFromUrl(reply.header(QNetworkRequest::SetCookieHeader).value<QList<QNetworkCookie>>(),
                                  reply.url());
        step.cacheControl = QString::fromLatin1(reply.rawHeader("Cache-Control"));
        const QByteArray vary = reply.rawHeader("Vary").toLower();
        step.varies =
            vary.contains("language") || vary.contains("agent") || vary.contains("cookie") || vary.contains('*');
        contentType = reply.rawHeader("Content-Type").toLower();
        step.isHtml =
            contentType.contains("html") || (contentType.isEmpty() && body.left(100).trimmed().startsWith('<'));
        if (step.status / 100 == 3)
            step.next = resolvedAgainst(step.url, QString::fromUtf8(reply.rawHeader("Location")).trimmed());
        else if (step.status / 100 == 2)
            follow({html::refreshTarget(QString::fromUtf8(reply.rawHeader("Refresh")))});
    }

    void follow(const html::PageRefresh &refresh)
    {
        services::TraceStep &step = trace.steps.last();
        const QString base = refresh.base.isEmpty() ? step.url : resolvedAgainst(step.url, refresh.base);
        // A page that reloads itself is still a page.
        const QString next = resolvedAgainst(base, refresh.target);
        step.isRefresh = !next.isEmpty() && (next != step.url || !sent.contains(fingerprintOf(next)));
        step.next = step.isRefresh ? next : QString();
    }

    void finish(Trace::End end)
    {
        trace.end = end;
        if (context)
            receiver(trace);
    }
};

void NetworkTracer::trace(const TraceRequest &request, QObject *context, std::function<void(const Trace &)> receiver)
{
    const auto walk = std::make_shared<Walk>();
    walk->request = request;
    walk->context = context;
    walk->receiver = std::move(receiver);
    walk->trace.start = request.start;
    walk->trace.persona = request.persona;
    walk->trace.language = request.language;
    // A short link's address is a service's word, and could name a file.
    if (links::normalizeDestination(request.url)) {
        locate(walk, request.url);
    } else {
        walk->trace.steps.append({request.url});
        QTimer::singleShot(0, this, [walk] { walk->finish(Trace::End::BadAddress); });
    }
}

void NetworkTracer::locate(const WalkPointer &walk, const QString &url)
{
    m_network.findProxy(QUrl(url), walk->request.stepTimeout, [this, walk, url](const Result<QNetworkProxy> &proxy) {
        if (proxy) {
            locateBehind(*proxy, walk, url);
            return;
        }
        walk->trace.steps.append({.url = url, .time = walk->request.stepTimeout});
        walk->trace.detail = proxy.error().message;
        walk->finish(Trace::End::Proxy);
    });
}

void NetworkTracer::locateBehind(const QNetworkProxy &proxy, const WalkPointer &walk, const QString &url)
{
    const QString host = links::hostOf(url);
    const bool isNamedPrivate = !links::reachWarning(url).isEmpty();
    if (const QHostAddress address(host); isNamedPrivate || !address.isNull()) {
        enqueue(walk, url, !isNamedPrivate && !isPrivateAddress(address));
        return;
    }
    // Behind a proxy, names are the proxy's to resolve.
    if (proxy.type() != QNetworkProxy::NoProxy) {
        enqueue(walk, url, true);
        return;
    }
    // Qt remembers the answer for a minute, and so the request goes to the addresses that are judged here.
    const auto isSettled = std::make_shared<bool>(false);
    QHostInfo::lookupHost(QUrl(url).host(QUrl::FullyEncoded), this,
                          [this, walk, url, isSettled](const QHostInfo &info) {
                              if (!std::exchange(*isSettled, true))
                                  enqueue(walk, url, std::ranges::none_of(info.addresses(), isPrivateAddress));
                          });
    QTimer::singleShot(walk->request.stepTimeout, this, [waiting = std::weak_ptr(walk), url, isSettled] {
        if (const WalkPointer late = waiting.lock(); late != nullptr && !std::exchange(*isSettled, true)) {
            late->trace.steps.append({.url = url, .time = late->request.stepTimeout, .isPublic = true});
            late->finish(Trace::End::TimedOut);
        }
    });
}

void NetworkTracer::enqueue(const WalkPointer &walk, const QString &url, bool isPublic)
{
    if (!isPublic && walk->request.isNamedByPublicPage) {
        walk->trace.steps.append({.url = url});
        walk->finish(Trace::End::IntoPrivateAddress);
        return;
    }
    if (!isPublic && std::ranges::any_of(std::as_const(walk->trace.steps), &services::TraceStep::isPublic)) {
        walk->finish(Trace::End::IntoPrivateAddress);
        return;
    }
    walk->trace.steps.append({.url = url, .isPublic = isPublic});
    const QString lane = walk->isAtRehearsal() ? QString() : links::hostOf(url);
    m_queue.add(lane, [this, walk, lane] {
        if (walk->context)
            send(walk, lane);
        return !walk->context.isNull();
    });
}

void NetworkTracer::send(const WalkPointer &walk, const QString &lane)
{
    const QString url = walk->trace.last().url;
    QElapsedTimer timer;
    timer.start();
    walk->body.clear();
    walk->trace.content.reset();
    walk->wasSent = false;
    walk->sent.insert(walk->fingerprintOf(url));
    QNetworkReply *reply = m_network.get(walk->nextRequest());
    QTimer::singleShot(walk->request.stepTimeout, reply, &QNetworkReply::abort);
    connect(walk->context, &QObject::destroyed, reply, &QNetworkReply::abort, Qt::QueuedConnection);
    // The step's end empties this. Disconnecting would let Qt destroy the slots, and so the walk, on its HTTP thread.
    const auto current = std::make_shared<WalkPointer>(walk);
    const auto whileCurrent = [current](auto use) {
        return [current, use] {
            if (const WalkPointer held = *current)
                use(*held);
        };
    };
    connect(reply, &QNetworkReply::sslErrors, reply, whileCurrent([](Walk &one) { one.metBadCertificate = true; }));
    connect(reply, &QNetworkReply::requestSent, reply, whileCurrent([](Walk &one) { one.wasSent = true; }));
    connect(reply, &QNetworkReply::readyRead, reply, whileCurrent([reply](Walk &one) {
                one.body += reply->read(Trace::maxBytes - one.body.size());
                if (one.body.size() >= Trace::maxBytes && !std::exchange(one.trace.steps.last().isCut, true))
                    reply->abort();
            }));
    connect(
        reply, &QNetworkReply::finished, this,
        [this, current, reply, lane, timer] {
            const WalkPointer ended = std::exchange(*current, {});
            if (!ended)
                return;
            reply->deleteLater();
            ended->trace.steps.last().time = std::chrono::milliseconds(timer.elapsed());
            ended->trace.detail = m_network.proxyFailureOf(*reply, ended->wasSent);
            if (ended->trace.detail.isEmpty())
                ended->read(*reply);
            else
                ended->trace.end = Trace::End::Proxy;
            if (ended->request.keepsBody)
                ended->trace.body = ended->body;
            m_queue.release(lane);
            if (ended->trace.last().status != 0 && ended->trace.last().next.isEmpty() && !ended->isAtRehearsal())
                readPage(ended);
            else
                proceed(ended);
        },
        Qt::QueuedConnection);
}

void NetworkTracer::readPage(const WalkPointer &walk)
{
    const auto take = [this, walk](const Page &page) {
        if (walk->trace.last().status / 100 == 2)
            walk->follow(page.refresh);
        walk->trace.content = page.content;
        proceed(walk);
    };
    // Most pages are the same for every kind of visitor.
    const QByteArray key = walk->contentType + '\n' + walk->body;
    if (const Page *known = m_pages.object(key)) {
        take(Page(*known));
        return;
    }
    m_parser.run(
        [body = std::exchange(walk->body, {}), type = walk->contentType, isHtml = walk->trace.last().isHtml] {
            return Page{isHtml ? html::refreshOfPage(body) : html::PageRefresh(), contentOf(body, type, isHtml)};
        },
        this,
        [this, key, take](const Page &page) {
            m_pages.insert(key, new Page(page), key.size());
            take(page);
        });
}

void NetworkTracer::proceed(const WalkPointer &walk)
{
    const Trace &trace = walk->trace;
    const auto next = links::normalizeDestination(trace.last().next);
    if (!walk->context || trace.last().next.isEmpty() || trace.start == TraceRequest::Start::RealLink)
        walk->finish(trace.end);
    else if (!next)
        walk->finish(trace.last().next.startsWith(u"http", Qt::CaseInsensitive) ? Trace::End::BadAddress
                                                                                : Trace::End::OtherScheme);
    else if (walk->sent.contains(walk->fingerprintOf(*next)))
        walk->finish(Trace::End::Loop);
    else if (trace.steps.size() >= Trace::maxSteps)
        walk->finish(Trace::End::TooManySteps);
    else
        locate(walk, *next);
}

} // namespace linkdesk::net
