#include "app/rehearsal/private_addresses.h"
#include "app/rehearsal/visit_listener.h"
#include "tests/support/api_client.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>

#include <atomic>

namespace linkdesk::test {

namespace {

/// A service with the link /sale, and a second listener for it. Both are on loopback.
struct Listeners
{
    Listeners()
    {
        own.make("sale");
        listener.serve(service.get());
    }

    Response ask(const QByteArray &method, const QByteArray &path, const QByteArray &body = {}) const
    {
        return RawClient(port).request(method, path, {{"Authorization", "Bearer " + key}}, body);
    }

    const QByteArray key = QByteArray(40, 'k');
    QTemporaryDir folder;
    Clock clock;
    std::atomic<int> timesReached = 0;
    rehearsal::VisitListener listener{[this] { ++timesReached; }};
    const quint16 port = listener.open({})->port;
    std::unique_ptr<server::LinkService> service = std::move(*server::LinkService::start(
        {.dataFolder = folder.path(), .listen = {}, .ownerKey = key, .ownerName = "owner"}, clock));
    const ApiClient own{service->endpoint().port, key};
};

QStringList hostsAmong(const QList<rehearsal::InterfaceAddress> &all)
{
    QStringList hosts;
    for (const auto found = rehearsal::privateAddressesAmong(all); const services::LocalAddress &address : found)
        hosts.append(address.host);
    return hosts;
}

class VisitListenerTest : public QObject
{
    Q_OBJECT

private slots:
    void theOwnersKeyOpensNothingButLinks()
    {
        const Listeners listeners;
        QCOMPARE(listeners.ask("GET", "/sale").location(), anyUrl);
        for (const QByteArray path : {"/api/links", "/api/links/sale", "/metrics", "/healthz"}) {
            QCOMPARE(listeners.own.get(path).status, 200);
            QCOMPARE(listeners.ask("GET", path).status, 404);
        }
        QCOMPARE(listeners.ask("POST", "/api/links", "{\"longUrl\": \"https://shop.example/\"}").status, 405);
        QCOMPARE(listeners.ask("DELETE", "/api/links/sale").status, 405);
        QCOMPARE(listeners.own.codes({}), QStringList{"sale"});
        QCOMPARE(listeners.timesReached.load(), 1);
    }

    void aConnectionOutlastsTheServicesAbsence()
    {
        Listeners listeners;
        RawClient phone(listeners.port);
        listeners.listener.serve(nullptr);
        QCOMPARE(phone.request("GET", "/sale").status, 503);
        listeners.listener.serve(listeners.service.get());
        QCOMPARE(phone.request("GET", "/sale").status, 302);
    }

    void nothingIsAnsweredAfterClosing()
    {
        Listeners listeners;
        RawClient idle(listeners.port);
        RawClient slow(listeners.port);
        slow.send("GET /sale HTTP/1.1\r\nHost: phone\r\n");
        QCOMPARE(idle.request("GET", "/sale").status, 302);
        listeners.listener.close();
        QVERIFY(idle.isClosedWithin(5000));

        slow.send("\r\n");
        QVERIFY(listeners.listener.open({}));
        QTest::qWait(200);
        QCOMPARE(listeners.timesReached.load(), 1);
        QCOMPARE(listeners.own.visit("/sale").status, 302);
    }

    void onlyConnectedPrivateAddressesAreOffered()
    {
        QList<rehearsal::InterfaceAddress> all;
        for (const QString host : {"127.0.0.1", "10.0.0.1", "172.15.255.1", "172.16.0.1", "172.31.255.1", "172.32.0.1",
                                   "192.168.1.1", "192.0.2.1", "169.254.1.1", "100.64.0.1", "fd00::1", "2001:db8::1"})
            all.append({QHostAddress(host), "eth0"});
        all.append({QHostAddress("10.0.0.2"), "unplugged", QNetworkInterface::Ethernet, QNetworkInterface::IsUp});
        QCOMPARE(hostsAmong(all), QStringList({"10.0.0.1", "172.16.0.1", "172.31.255.1", "192.168.1.1"}));
    }

    void wifiComesFirstAndVirtualNetworksLast()
    {
        QCOMPARE(hostsAmong({{QHostAddress("172.17.0.1"), "docker0"},
                             {QHostAddress("172.20.0.1"), "vEthernet (WSL)"},
                             {QHostAddress("10.8.0.2"), "Office", QNetworkInterface::Virtual},
                             {QHostAddress("10.0.0.5"), "Ethernet"},
                             {QHostAddress("192.168.1.5"), "Wi-Fi", QNetworkInterface::Wifi}}),
                 QStringList({"192.168.1.5", "10.0.0.5", "172.17.0.1", "172.20.0.1", "10.8.0.2"}));
    }
};

LINKDESK_TEST(VisitListenerTest)

} // namespace

} // namespace linkdesk::test

#include "visit_listener_test.moc"
