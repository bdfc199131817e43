#include "app/net/proxied_network.h"

#include "models/core/text.h"
#include "models/domain/links/destination.h"

#include <QAuthenticator>
#include <QThread>
#include <QTimer>

#include <future>
#include <memory>

namespace linkdesk::net {

namespace {

/// An older answer is still used while the next is fetched. After a long pause, the computer may be on another network.
constexpr std::chrono::milliseconds refreshAfter = std::chrono::seconds(30);
constexpr std::chrono::milliseconds expireAfter = std::chrono::minutes(5);

QUrl originOf(const QUrl &url)
{
    return url.resolved(QUrl(u"/"_s)).adjusted(QUrl::RemoveUserInfo);
}

} // namespace

class ProxiedNetwork::KnownProxies : public QNetworkProxyFactory
{
public:
    explicit KnownProxies(const ProxiedNetwork &network)
        : m_network(network)
    {}

    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery &query) override
    {
        return m_network.proxiesFor(query.url());
    }

private:
    const ProxiedNetwork &m_network;
};

ProxiedNetwork::ProxiedNetwork()
{
    setProxyFactory(new KnownProxies(*this));
    connect(this, &QNetworkAccessManager::proxyAuthenticationRequired, this,
            [this](const QNetworkProxy &proxy) { m_guardedProxies.insert(proxy.hostName()); });
}

void ProxiedNetwork::findProxy(const QUrl &url, std::chrono::milliseconds timeout, const Receiver &receiver)
{
    if (links::isLoopbackHost(links::hostOf(url.toString(QUrl::FullyEncoded)))) {
        receiver(QNetworkProxy(QNetworkProxy::NoProxy));
        return;
    }
    const QUrl origin = originOf(url);
    const QElapsedTimer age = m_answers.value(origin).age;
    if (!age.isValid() || age.hasExpired(refreshAfter.count()))
        lookUp(origin);
    if (age.isValid() && !age.hasExpired(expireAfter.count())) {
        receiver(proxiesFor(origin).constFirst());
        return;
    }

    auto *wait = new QTimer(this);
    const auto finish = [this, wait, receiver](const Result<QNetworkProxy> &proxy) {
        disconnect(wait);
        wait->stop();
        wait->deleteLater();
        receiver(proxy);
    };
    connect(this, &ProxiedNetwork::lookedUp, wait, [this, wait, origin, finish](const QUrl &answered) {
        // Qt runs one look-up at a time, so the time spent on others does not count.
        if (answered == origin)
            finish(proxiesFor(origin).constFirst());
        else
            wait->start();
    });
    connect(wait, &QTimer::timeout, wait, [origin, finish] {
        finish(Error{tr("This computer's proxy settings did not say in time how to reach %1.").arg(origin.host())});
    });
    wait->start(timeout);
}

QString ProxiedNetwork::proxyFailureOf(const QNetworkReply &reply, bool wasSent) const
{
    const QNetworkProxy proxy = proxiesFor(reply.url()).constFirst();
    const bool isDirect = proxy.type() == QNetworkProxy::NoProxy;
    const QString host = reply.url().host();
    const QString name = isDirect ? host : u"%1:%2"_s.arg(proxy.hostName(), QString::number(proxy.port()));
    const QNetworkReply::NetworkError error = reply.error();
    if (error == QNetworkReply::ProxyAuthenticationRequiredError
        || reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() == 407
        || (error == QNetworkReply::ContentReSendError && m_guardedProxies.contains(proxy.hostName()))) {
        return tr("The proxy at %1 asks for a user name and password, which Linkdesk cannot ask you for. Have your IT "
                  "department let %2 through without them.")
            .arg(name, host);
    }
    if (isDirect)
        return {};
    // For a tunnel, Qt repeats an NTLM handshake that fails until the deadline, and tells nobody.
    if (error == QNetworkReply::OperationCanceledError && !wasSent)
        return tr("The proxy at %1 opened no connection to %2 in time. It may be asking for a password.")
            .arg(name, host);
    // On Windows, Qt answers a Negotiate challenge unasked, for which it would have to send a body twice.
    if (error == QNetworkReply::ContentReSendError)
        return tr("The connection through the proxy at %1 broke before the answer came. It may be asking for a "
                  "password.")
            .arg(name);
    // Qt has no code for an answer to CONNECT that it cannot use, such as a kind of authentication that it lacks.
    if (error == QNetworkReply::UnknownNetworkError
        || (error >= QNetworkReply::ProxyConnectionRefusedError && error <= QNetworkReply::UnknownProxyError))
        return tr("%1 cannot be reached through the proxy at %2: %3").arg(host, name, reply.errorString());
    return {};
}

void ProxiedNetwork::lookUp(const QUrl &origin)
{
    if (std::exchange(m_answers[origin].isBeingLookedUp, true))
        return;
    std::packaged_task<QList<QNetworkProxy>()> task(
        [origin] { return QNetworkProxyFactory::proxyForQuery(QNetworkProxyQuery(origin)); });
    const std::shared_future<QList<QNetworkProxy>> found = task.get_future();
    QThread *thread = QThread::create(std::move(task));
    // A look-up cannot be cancelled. The application waits for it at its end, so that this object need not.
    thread->setParent(QCoreApplication::instance());
    connect(thread, &QThread::finished, this, [this, origin, found] {
        Answer &answer = m_answers[origin] = {found.get()};
        answer.age.start();
        emit lookedUp(origin, QPrivateSignal());
    });
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
}

QList<QNetworkProxy> ProxiedNetwork::proxiesFor(const QUrl &url) const
{
    const QList<QNetworkProxy> known = m_answers.value(originOf(url)).proxies;
    return known.isEmpty() ? QList{QNetworkProxy(QNetworkProxy::NoProxy)} : known;
}

} // namespace linkdesk::net
