#include "app/providers/linkdesk/rest_shortener.h"
#include "tests/support/registry.h"
#include "tests/support/stand_in.h"

#include <QTcpServer>

#include <atomic>

namespace linkdesk::test {
namespace {

using services::ServiceError;

ServiceError errorFrom(const QString &address, std::chrono::milliseconds timeout = std::chrono::seconds(10))
{
    QObject context;
    std::optional<ServiceError> error;
    providers::RestShortener shortener(address, "key", timeout);
    shortener.fetchLink("sale", {&context, [&](const auto &link) { error = link ? ServiceError() : link.error(); }});
    return QTest::qWaitFor([&] { return error.has_value(); }, 20'000) ? *error : ServiceError();
}

class TransportTest : public QObject
{
    Q_OBJECT

private slots:
    void deadAndSilentServicesAreToldApart()
    {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        const QString address = QString("http://127.0.0.1:%1").arg(silent.serverPort());
        QVERIFY(errorFrom(address, std::chrono::milliseconds(100)).message.contains("did not answer in time"));
        silent.close();
        QVERIFY(errorFrom(address).message.contains("Nothing answers"));
    }

    void serviceWithoutTlsIsNotBlamedOnACertificate()
    {
        const StandIn plain([](http::Exchange &exchange) { StandIn::answer(exchange, 200, "{}"); });
        const QString message = errorFrom(plain.url().replace("http:", "https:")).message;
        QVERIFY2(message.contains("type http:// in front") && !message.contains("certificate"), qPrintable(message));
    }

    void nonsenseIsNotTakenForALink()
    {
        for (const char *body : {"<html>", "[]", "{}", "{\"code\":7,\"shortUrl\":\"x\"}"}) {
            const StandIn other([body](http::Exchange &exchange) { StandIn::answer(exchange, 200, body); });
            QCOMPARE(errorFrom(other.url()).kind, ServiceError::InvalidResponse);
        }
    }

    void keyDoesNotFollowARedirect()
    {
        std::atomic<bool> wasAsked = false;
        const StandIn elsewhere([&](http::Exchange &) { wasAsked = true; });
        const StandIn service([&](http::Exchange &exchange) {
            exchange.response.start(302);
            exchange.response.addHeader("Location", elsewhere.url().toStdString());
        });
        QCOMPARE(errorFrom(service.url()).kind, ServiceError::InvalidResponse);
        QVERIFY(!wasAsked);
    }

    void lateAnswerCannotReplaceANewerOne()
    {
        auto context = std::make_unique<QObject>();
        services::LatestCall call(context.get());
        QList<int> received;
        const auto receive = [&](const services::ServiceResult<int> &value) { received.append(*value); };
        const auto older = call.reply<int>(receive);
        const auto newer = call.reply<int>(receive);
        newer(2);
        older(1);
        const auto orphaned = call.reply<int>(receive);
        context.reset();
        orphaned(3);
        QCOMPARE(received, QList<int>{2});
    }
};

LINKDESK_TEST(TransportTest)

} // namespace
} // namespace linkdesk::test

#include "transport_test.moc"
