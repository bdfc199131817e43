#include "tests/server/traffic.h"
#include "tests/support/registry.h"
#include "tests/support/test_service.h"

namespace linkdesk::test {
namespace {

using namespace std::chrono_literals;

/// Has so many people ask at once, each on a connection of their own, and returns how many were let through.
int letThroughOf(const ApiClient &service, int people, const QByteArray &path = "/voucher")
{
    std::vector<std::unique_ptr<RawClient>> clients(static_cast<std::size_t>(people));
    std::ranges::generate(clients, [&] { return std::make_unique<RawClient>(service.port()); });
    for (const auto &client : clients)
        client->send(RawClient::requestBytes("GET", path, {{"User-Agent", desktopBrowser}}));
    return static_cast<int>(
        std::ranges::count_if(clients, [](const auto &client) { return client->receive().location() == anyUrl; }));
}

class ClickLimitTest : public QObject
{
    Q_OBJECT

private slots:
    void letsExactlySoManyThrough()
    {
        TestService service({.threads = 4});
        service.make("voucher", {{"clickLimit", 50}, {"aliases", QJsonArray{"coupon"}}});
        service.make("other");
        QCOMPARE(letThroughOf(service, 200), 50);
        QCOMPARE(service.visit("/coupon").status, 410);
        service.settle();
        QCOMPARE(service.link("voucher")["clicks"], counts(50, 0, 0, 151));
        QCOMPARE(service.link("voucher")["state"], "expired");
        QCOMPARE(service.link("voucher")["clicksLeft"], 0);
        QCOMPARE(service.codes("state=expired"), QStringList{"voucher"});
        QCOMPARE(service.codes("state=active"), QStringList{"other"});

        service.restart();
        QCOMPARE(letThroughOf(service, 20), 0);
        const Response raised = service.edit("voucher", {{"clickLimit", 60}});
        QCOMPARE(raised["state"], "active");
        QCOMPARE(raised["clicksLeft"], 10);
        QCOMPARE(letThroughOf(service, 4), 4);
        service.restart();
        QCOMPARE(letThroughOf(service, 30, "/coupon"), 6);
    }

    void countsTheClicksFromJustBeforeItWasSet()
    {
        SKIP_ON_POSTGRES();
        const TestService service;
        service.make("voucher");
        QCOMPARE(letThroughOf(service, 7), 7);
        service.edit("voucher", {{"clickLimit", 10}});
        QCOMPARE(letThroughOf(service, 20), 3);
        service.edit("voucher", {{"clickLimit", QJsonValue()}});
        QCOMPARE(letThroughOf(service, 5), 5);
        service.edit("voucher", {{"clickLimit", 17}, {"fallbackUrl", "https://shop.example/sorry"}});
        QCOMPARE(letThroughOf(service, 20), 2);
        QCOMPARE(service.visit("/voucher").location(), "https://shop.example/sorry");
    }

    void botsAndTestsUseNoneUp()
    {
        const TestService service;
        service.make("voucher", {{"clickLimit", 1}});
        const auto statuses = [&] {
            return QList{service.visit("/voucher", {{"User-Agent", "curl/8"}}).status,
                         service.visit("/voucher?ld-test").status, service.visit("/voucher", {}, "HEAD").status};
        };
        QCOMPARE(statuses(), QList({302, 302, 302}));
        QCOMPARE(letThroughOf(service, 2), 1);
        QCOMPARE(statuses(), QList({410, 410, 410}));
    }

    void aScannersClickIsGivenBack()
    {
        server::ServiceOptions options;
        options.counting.origin.trustedProxies.addRange("127.0.0.1");
        options.counting.judgingTime = 500ms;
        const TestService service(options);
        const QByteArrayList codes{"voucher", "second", "third"};
        for (const QByteArray &code : codes)
            service.make(code, {{"clickLimit", 1}, {"campaign", "Mailing"}});
        for (const QByteArray &code : codes)
            QCOMPARE(service.visit('/' + code, browserHeaders("192.0.2.7", desktopBrowser)).status, 302);
        QTRY_COMPARE_WITH_TIMEOUT(service.link("voucher")["clicks"], counts(0, 1), 15'000);
        QCOMPARE(service.link("voucher")["state"], "active");
        // A cluster's node reads the store's count again within a second.
        if (TestService::isOnPostgres())
            QTRY_COMPARE(service.visit("/voucher?ld-test").status, 302);
        QCOMPARE(letThroughOf(service, 5), 1);
    }
};

LINKDESK_TEST(ClickLimitTest)

} // namespace
} // namespace linkdesk::test

#include "click_limit_test.moc"
