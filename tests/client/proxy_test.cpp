#include "app/net/network_tracer.h"
#include "app/net/transport.h"
#include "models/features/rehearsal/trace_findings.h"
#include "tests/support/registry.h"
#include "tests/support/stand_in.h"

#include <QNetworkProxy>
#include <QRegularExpression>
#include <QSemaphore>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <atomic>

namespace linkdesk::test {

namespace {

/// Plays a PAC script that takes until it is released.
class SlowScript : public QNetworkProxyFactory
{
public:
    explicit SlowScript(quint16 port)
        : m_port(port)
    {}

    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery &) override
    {
        if (QThread::currentThread() == QCoreApplication::instance()->thread())
            ++runsOnTheWindowsThread;
        else if (gate.tryAcquire(1, 20'000))
            gate.release();
        const QNetworkProxy proxy(QNetworkProxy::HttpProxy, "127.0.0.1", m_port);
        ++runs;
        return {proxy};
    }

    QSemaphore gate;
    std::atomic<int> runs = 0;
    std::atomic<int> runsOnTheWindowsThread = 0;

private:
    quint16 m_port;
};

/// A proxy that gives one answer to whatever it is sent, but for the challenge in the middle of an NTLM handshake.
class RefusingProxy : public QTcpServer
{
public:
    explicit RefusingProxy(const QByteArray &answer)
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, answer] {
            QTcpSocket *socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [socket, answer] {
                const QByteArray challenge = QByteArray("NTLMSSP\0\2", 9).leftJustified(48, '\0').toBase64();
                if (const QByteArray request = socket->readAll(); request.contains("NTLM TlRMTVNTUAAB"))
                    socket->write(QByteArray(answer).replace("NTLM", "NTLM " + challenge));
                else if (!request.startsWith('{'))
                    socket->write(answer);
            });
        });
    }
};

class ProxyTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QNetworkProxy::setApplicationProxy({}); }

    void slowScriptHoldsUpOnlyTheRequestsThatNeedIt()
    {
        const StandIn proxy([](http::Exchange &exchange) { StandIn::answer(exchange, 200, "{}"); });
        auto *script = new SlowScript(proxy.port());
        QNetworkProxyFactory::setApplicationProxyFactory(script);
        QStringList done;
        const auto call = [&](net::Transport &transport, const QString &name) {
            transport.send({"GET", "/"}, {&transport, [&, name](const auto &answer) {
                                              done.append(answer ? name : answer.error().message);
                                          }});
        };
        net::Transport team("http://go.example", {});
        net::Transport local(proxy.url(), {});
        net::NetworkTracer tracer;
        call(team, "team");
        tracer.trace({"http://shop.example/sale", services::TraceRequest::Start::Page}, &tracer,
                     [&](const services::Trace &trace) { done.append(trace.endsOnPage() ? "trace" : trace.detail); });
        call(local, "local");
        QTRY_COMPARE(done, QStringList{"local"});
        {
            net::Transport impatient("http://go.example", {}, std::chrono::milliseconds(1));
            call(impatient, "impatient");
            QTRY_VERIFY(done.last().contains("proxy settings"));
            done.clear();
        }

        script->gate.release();
        QTRY_VERIFY(done.contains("team") && done.contains("trace") && script->runs == 3);
        call(team, "again");
        QTRY_VERIFY(done.contains("again"));
        QCOMPARE(script->runs, 3);
        QCOMPARE(script->runsOnTheWindowsThread, 0);
    }

    void proxyThatWantsAPasswordIsNamed_data()
    {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<bool>("isSocks");
        for (const char *address : {"http://go.example", "https://go.example"}) {
            for (const char *challenge : {"Proxy-Authenticate: Basic realm=\"Firm\"", "Proxy-Authenticate: NTLM",
                                          "Proxy-Authenticate: Negotiate", "Server: no challenge"}) {
                QTest::addRow("%s, %s", address, challenge)
                    << address
                    << QByteArray("HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n"
                                  + QByteArray(challenge) + "\r\n\r\n")
                    << false;
            }
        }
        QTest::newRow("SOCKS") << "https://go.example" << QByteArray("\x05\xff") << true;
    }

    void proxyThatWantsAPasswordIsNamed()
    {
        QFETCH(const QString, address);
        QFETCH(const QByteArray, answer);
        QFETCH(const bool, isSocks);
        const RefusingProxy proxy(answer);
        QNetworkProxy::setApplicationProxy(
            {isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, "127.0.0.1", proxy.serverPort()});
        // Of a tunnel whose challenge it cannot meet, Qt tells less, or nothing until the deadline.
        const QRegularExpression cause(
            QString("proxy at 127.0.0.1:%1\\b.*(password|authentication)").arg(proxy.serverPort()));
        const bool isHandshake =
            answer.contains("NTLM") || (answer.contains("Negotiate") && QSysInfo::productType() == "windows");
        const bool isTunnel = address.startsWith("https");
        const std::chrono::milliseconds timeout(isHandshake && isTunnel ? 300 : 10'000);

        const net::ApiRequest unrepeatable{"POST", "/", QJsonObject(), {}, net::ApiRequest::Resending::Never};
        for (const net::ApiRequest &request : {net::ApiRequest{"GET", "/"}, unrepeatable}) {
            net::Transport transport(address, {}, timeout);
            std::optional<services::ServiceError> error;
            transport.send(request, {&transport, [&](const auto &result) {
                                         error = result ? services::ServiceError() : result.error();
                                     }});
            QTRY_VERIFY(error.has_value());
            QVERIFY2(error->message.contains(cause), qPrintable(error->message));
            // A body that could not be sent again for the handshake looks the same as one whose connection broke.
            QCOMPARE(error->isUnsent, !(isHandshake && !isTunnel && request.body));
        }

        net::NetworkTracer tracer;
        QList<features::Finding> findings;
        tracer.trace({address, services::TraceRequest::Start::Page, services::Persona::IPhone, timeout}, &tracer,
                     [&](const services::Trace &trace) { findings = features::findingsOnTheWay(trace, true); });
        QTRY_VERIFY(!findings.isEmpty());
        QCOMPARE(findings.first().grade, features::Grade::CouldNotCheck);
        QVERIFY2(findings.first().advice.contains(cause), qPrintable(findings.first().advice));
    }
};

LINKDESK_TEST(ProxyTest)

} // namespace

} // namespace linkdesk::test

#include "proxy_test.moc"
