#include "server/support/platform.h"
#include "tests/support/registry.h"
#include "tests/support/server_process.h"

#include <QThread>

#include <list>

namespace linkdesk::test {
namespace {

/// A running server that has the link /sale.
struct Running
{
    Running() { server.make("sale"); }

    Response answerTo(const QByteArray &bytes) const
    {
        RawClient client(server.port());
        client.send(bytes);
        return client.receive();
    }

    QTemporaryDir folder;
    ServerProcess server{folder.path()};
};

QByteArray paddedLink(qsizetype size)
{
    return QByteArray("{\"longUrl\":\"https://shop.example\"}").leftJustified(size);
}

class ProtocolTest : public QObject
{
    Q_OBJECT

private slots:
    void pipelinedRequestsAreAnsweredInOrder()
    {
        const Running running;
        RawClient client(running.server.port());
        const QByteArray round =
            RawClient::requestBytes("GET", "/sale") + RawClient::requestBytes("POST", "/api/links", {}, paddedLink(50))
            + "\r\n" + RawClient::requestBytes("HEAD", "/nothing") + RawClient::requestBytes("GET", "/healthz");
        client.send(round.repeated(50) + RawClient::requestBytes("GET", "/nothing").repeated(500));
        for (int i = 0; i < 50; ++i) {
            QCOMPARE(client.receive().status, 302);
            QCOMPARE(client.receive().status, 201);
            QCOMPARE(client.receive(false).status, 404);
            QCOMPARE(client.receive().status, 200);
        }
        for (int i = 0; i < 500; ++i)
            QCOMPARE(client.receive().status, 404);
    }

    void requestsMayArriveAByteAtATime()
    {
        const Running running;
        const QByteArray chunked =
            RawClient::requestBytes("POST", "/api/links", {{"Transfer-Encoding", "chunked"}})
            + "b;note=1\r\n{\"longUrl\":\r\n17\r\n\"https://shop.example\"}\r\n0\r\nTrailer: x\r\n\r\n";
        QCOMPARE(running.answerTo(chunked).status, 201);
        RawClient client(running.server.port());
        for (const QByteArray &request :
             {chunked, "\r\n" + RawClient::requestBytes("POST", "/api/links", {}, paddedLink(40))}) {
            for (const char byte : request) {
                client.send(QByteArray(1, byte));
                QThread::usleep(500);
            }
            QCOMPARE(client.receive()["longUrl"], "https://shop.example");
        }
    }

    void http10ClosesUnlessAskedNotTo()
    {
        const Running running;
        RawClient client(running.server.port());
        client.send("GET /sale HTTP/1.0\r\nConnection: keep-alive\r\n\r\n");
        QCOMPARE(client.receive().headers["connection"], "keep-alive");
        client.send("GET http://go.example/sale?a=1 HTTP/1.0\r\n\r\n");
        QCOMPARE(client.receive().location(), "https://shop.example/sale?a=1");
        QVERIFY(client.isClosedWithin(5000));
    }

    void clientThatExpectsContinueGetsIt()
    {
        const Running running;
        RawClient client(running.server.port());
        client.send(
            RawClient::requestBytes("POST", "/api/links", {{"Expect", "100-continue"}, {"Content-Length", "50"}}));
        QCOMPARE(client.receive().status, 100);
        client.send(paddedLink(50));
        QCOMPARE(client.receive().status, 201);
    }

    void malformedRequestsGet400()
    {
        const Running running;
        const QByteArray post = "POST /api/links HTTP/1.1\r\nHost: localhost\r\n";
        for (const QByteArray &request : QByteArrayList{
                 "\x16\x03\x01\x02", "GET /sale\r\n\r\n", "GET /sale HTTP/1.1\nHost: x\n\n",
                 "GET /sale HTTP/1.1\r\nA: b\r\n c\r\n\r\n", post + "Content-Length: -1\r\n\r\n",
                 post + "Content-Length: 1\r\nContent-Length: 2\r\n\r\n",
                 post + "Content-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n",
                 post + "Transfer-Encoding: gzip\r\n\r\n", post + "Transfer-Encoding: chunked\r\n\r\nzz\r\n"})
            QVERIFY2(running.answerTo(request)["errorCode"] == "bad-request", request.constData());
        for (const QByteArray body : {"", "[]", "{", "{\"longUrl\":\"\xff\"}"})
            QCOMPARE(running.answerTo(RawClient::requestBytes("POST", "/api/links", {}, body))["errorCode"],
                     "invalid-json");
    }

    void headIsLimitedTo32KiB()
    {
        const Running running;
        const auto withHeadOf = [](qsizetype size) {
            return QByteArray("GET /sale HTTP/1.1\r\nCookie: ").leftJustified(size - 4, 'a') + "\r\n\r\n";
        };
        QCOMPARE(running.answerTo(withHeadOf(32'768)).status, 302);
        QCOMPARE(running.answerTo(withHeadOf(32'769)).status, 431);
        QCOMPARE(running.answerTo("GET /sale HTTP/1.1\r\n" + QByteArray("a:\r\n").repeated(251) + "\r\n").status, 431);
        QCOMPARE(running.answerTo("GET /sale?" + QByteArray(200'000, 'a')).status, 414);
    }

    void bodyIsLimitedBeforeItIsSent()
    {
        constexpr qsizetype mebibyte = 1 << 20;
        const Running running;
        const auto announcing = [&](const QByteArray &path, qsizetype size) {
            return running
                .answerTo(RawClient::requestBytes("POST", path, {{"Content-Length", QByteArray::number(size)}}))
                .status;
        };
        QCOMPARE(running.answerTo(RawClient::requestBytes("POST", "/api/links", {}, paddedLink(mebibyte))).status, 201);
        QCOMPARE(announcing("/api/links", mebibyte + 1), 413);
        QCOMPARE(running.answerTo(RawClient::requestBytes("POST", "/api/links", {}, paddedLink(3 * mebibyte))).status,
                 413);
        QCOMPARE(running
                     .answerTo(RawClient::requestBytes("POST", "/api/links/bulk", {},
                                                       QByteArray("{\"links\":[]}").leftJustified(16 * mebibyte)))
                     .status,
                 200);
        QCOMPARE(announcing("/api/links/bulk", 16 * mebibyte + 1), 413);
        const QByteArray chunk = "80000\r\n" + QByteArray(0x80000, ' ') + "\r\n";
        QCOMPARE(running
                     .answerTo(RawClient::requestBytes("POST", "/api/links", {{"Transfer-Encoding", "chunked"}}) + chunk
                               + chunk + "1\r\n")
                     .status,
                 413);
    }

    void jsonIsLimitedTo32Levels()
    {
        const Running running;
        const auto nested = [&](int depth) {
            return running.answerTo(
                RawClient::requestBytes("POST", "/api/links", {},
                                        "{\"tags\":" + QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']') + '}'));
        };
        QCOMPARE(nested(32)["errorCode"], "invalid");
        QVERIFY(nested(33)["error"].toString().contains("32 deep"));
        QCOMPARE(running.server.create({{"title", "\\\"" + QString(40, '[')}}).status, 201);
    }

    void nothingWrittenAddsAHeaderOrMarkup()
    {
        const Running running;
        const ServerProcess &server = running.server;
        const QByteArrayList usualHeaders = server.visit("/sale").headers.keys();
        const Response escaped = server.visit("/sale?a=%0d%0aSet-Cookie:x=1");
        QCOMPARE(escaped.location(), "https://shop.example/sale?a=%0d%0aSet-Cookie:x=1");
        QCOMPARE(escaped.headers.keys(), usualHeaders);
        QCOMPARE(server.visit("/sale?a=\rSet-Cookie:x=1").status, 400);
        QCOMPARE(server.create({{"fallbackUrl", "https://shop.example/\r\nSet-Cookie: x=1"}}).status, 400);

        QCOMPARE(server.visit("/<script>x</script>?<b>").body, server.visit("/nothing").body);
        server.make(
            "marked",
            {{"title", "<script>x</script>"}, {"longUrl", "https://shop.example/<script>"}, {"campaign", "<script>"}});
        for (const char *code : {"marked", "sale"})
            server.edit(code, {{"disabled", true}});
        QCOMPARE(server.visit("/marked?<script>").status, 410);
        QCOMPARE(server.visit("/marked?<script>").body, server.visit("/sale").body);
    }

    void stalledConnectionsHoldUpNoRedirect()
    {
        if (support::raiseOpenFileLimit() < 1100)
            QSKIP("This process may not open a thousand connections.");
        const Running running;
        std::list<RawClient> stalled;
        for (int i = 0; i < 1000; ++i)
            stalled.emplace_back(running.server.port())
                .send(i % 2 == 0 ? "GET /sale HTTP/1.1\r\nHo"
                                 : "POST /api/links HTTP/1.1\r\nContent-Length: 9\r\n\r\n{");
        QCOMPARE(running.server.visit("/sale").status, 302);
        QCOMPARE(running.server.create().status, 201);
        // They were answered while all the others were still being waited for, not after a timeout.
        QCOMPARE_GT(running.server.metric("connections"), 1000);
    }

    void connectionPastTenThousandClosesTheLongestIdle()
    {
        if (support::raiseOpenFileLimit() < 10'300)
            QSKIP("This process may not open ten thousand connections.");
        const Running running;
        RawClient oldest(running.server.port());
        RawClient probe(running.server.port());
        QCOMPARE(oldest.request("GET", "/sale").status, 302);
        // The server's clock for idleness ticks four times a second.
        QVERIFY(!oldest.isClosedWithin(600));
        std::list<RawClient> others;
        while (others.size() < 9998)
            others.emplace_back(running.server.port());
        QTRY_VERIFY_WITH_TIMEOUT(probe.request("GET", "/metrics").body.contains("linkdesk_connections 10000\n"),
                                 20'000);
        QVERIFY(!oldest.isClosedWithin(600));

        QCOMPARE(running.server.visit("/sale").status, 302);
        QVERIFY(oldest.isClosedWithin(5000));
        QCOMPARE(others.back().request("GET", "/sale").status, 302);
    }
};

LINKDESK_TEST(ProtocolTest)

} // namespace
} // namespace linkdesk::test

#include "protocol_test.moc"
