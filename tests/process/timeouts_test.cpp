#include "tests/support/registry.h"
#include "tests/support/server_process.h"

#include <QElapsedTimer>

namespace linkdesk::test {
namespace {

class TimeoutsTest : public QObject
{
    Q_OBJECT

private slots:
    void slowHeadGetsTenSecondsAndIdlenessSixty()
    {
        const QTemporaryDir folder;
        const ServerProcess server(folder.path());
        QElapsedTimer timer;
        timer.start();
        RawClient idle(server.port());
        QCOMPARE(idle.request("GET", "/healthz").status, 200);
        RawClient stalledBody(server.port());
        stalledBody.send("POST /api/links HTTP/1.1\r\nContent-Length: 9\r\n\r\n{");

        // Dripping bytes does not buy more time.
        RawClient dripping(server.port());
        dripping.send("GET /healthz HTTP/1.1\r\nX: ");
        while (timer.elapsed() < 8000 && !dripping.isClosedWithin(500))
            dripping.send("x");
        QCOMPARE(dripping.receive().status, 408);
        QVERIFY2(timer.elapsed() >= 10'000 && timer.elapsed() < 17'000, qPrintable(QString::number(timer.elapsed())));
        QVERIFY(dripping.isClosedWithin(5000));
        QCOMPARE(stalledBody.receive().status, 408);

        QVERIFY(idle.isClosedWithin(70'000));
        QCOMPARE_GE(timer.elapsed(), 60'000);
    }
};

LINKDESK_TEST(TimeoutsTest)

} // namespace
} // namespace linkdesk::test

#include "timeouts_test.moc"
