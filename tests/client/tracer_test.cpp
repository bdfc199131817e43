#include "app/net/network_tracer.h"
#include "server/clicks/user_agent.h"
#include "tests/support/landing_site.h"
#include "tests/support/registry.h"
#include "tests/support/server_process.h"

#include <QEventLoop>
#include <QNetworkProxy>
#include <QStandardPaths>

#include <algorithm>

namespace linkdesk::test {

namespace {

using services::Trace;
using services::TraceRequest;

Trace follow(const QString &url, services::Persona persona = services::Persona::IPhone,
             std::chrono::milliseconds timeout = std::chrono::seconds(10))
{
    net::NetworkTracer tracer;
    QEventLoop loop;
    Trace trace;
    tracer.trace({url, TraceRequest::Start::Page, persona, timeout}, &loop, [&](const Trace &made) {
        trace = made;
        loop.quit();
    });
    loop.exec();
    return trace;
}

QList<int> statusesOf(const Trace &trace)
{
    QList<int> statuses;
    std::ranges::transform(trace.steps, std::back_inserter(statuses), &services::TraceStep::status);
    return statuses;
}

class TracerTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QNetworkProxy::setApplicationProxy(QNetworkProxy()); }

    void redirectsAndRefreshesAreFollowed()
    {
        const LandingSite site;
        QCOMPARE(statusesOf(follow(site.tagged("/keeps"))), (QList{301, 200}));
        const Trace trace = follow(site.url("/meta"));
        QVERIFY(trace.steps.first().isRefresh && trace.endsOnPage());
        QCOMPARE(trace.last().url, site.url("/sale?a=1&b=2"));
    }

    void failedHandshakeIsNotBlamedOnACertificate()
    {
        const LandingSite site;
        QCOMPARE(follow(site.url("/sale").replace("http:", "https:")).end, Trace::End::Handshake);
    }

    void cookiesLastForOneTrace()
    {
        const LandingSite site;
        net::NetworkTracer tracer;
        for (int round = 0; round < 2; ++round) {
            QList<int> statuses;
            tracer.trace({site.url("/consent?a"), TraceRequest::Start::Page}, this,
                         [&](const Trace &trace) { statuses = statusesOf(trace); });
            QTRY_COMPARE(statuses, (QList{301, 200}));
        }
    }

    void eachLimitStopsIt()
    {
        const LandingSite site;
        QCOMPARE(follow(site.url("/loop")).end, Trace::End::Loop);
        QCOMPARE(site.requests().size(), 2);
        QCOMPARE(follow(site.url("/endless")).end, Trace::End::TooManySteps);
        QCOMPARE(site.requestsFor("/endless"), 10);
        QCOMPARE(follow(site.url("/silent"), {}, std::chrono::milliseconds(300)).end, Trace::End::TimedOut);
        const Trace huge = follow(site.url("/huge"));
        QVERIFY(huge.endsOnPage() && huge.last().isCut);
    }

    void publicPageCannotLeadInwardOrOutOfTheWeb()
    {
        const LandingSite site;
        QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", site.port()});
        QCOMPARE(follow("http://shop.example/inward").end, Trace::End::IntoPrivateAddress);
        QCOMPARE(site.requestsFor("/secret"), 0);
        QCOMPARE(follow("http://shop.example/file").end, Trace::End::OtherScheme);
        QCOMPARE(follow("file:///nothing").end, Trace::End::BadAddress);
        // A staging site on this computer may redirect within it.
        QVERIFY(follow(site.url("/inward")).endsOnPage());
    }

    void eachPersonaIsCountedAsWhatItPlays()
    {
        using enum services::Persona;
        const auto deviceOf = [](services::Persona persona) {
            const LandingSite site;
            follow(site.url("/sale"), persona);
            return clicks::deviceOfPerson(site.requests().first().userAgent.toStdString());
        };
        QCOMPARE(deviceOf(IPhone), clicks::Device::Phone);
        QCOMPARE(deviceOf(Android), clicks::Device::Phone);
        QCOMPARE(deviceOf(Desktop), clicks::Device::Desktop);
        QVERIFY(!deviceOf(LinkPreview));
    }

    void oneHostGetsFourRequestsAtATime()
    {
        const LandingSite site;
        net::NetworkTracer tracer;
        int done = 0;
        for (int i = 0; i < 40; ++i)
            tracer.trace({site.url("/slow"), TraceRequest::Start::Page}, this, [&](const Trace &) { ++done; });
        QTRY_COMPARE(done, 40);
        QVERIFY(site.maxAtOnce() <= 4);
    }

    void curlCommandKeepsAnAddressInItsQuotes()
    {
        if (QStandardPaths::findExecutable("curl").isEmpty() || QStandardPaths::findExecutable("sh").isEmpty())
            QSKIP("curl or sh is not installed.");
        const LandingSite site;
        const Run run = runProgram(
            "sh",
            {"-c", services::curlCommand(site.url("/keeps?a=\";echo pwned;$(echo pwned)`echo pwned`'&b={1,2}"), {})},
            {{"no_proxy", "*"}});
        QVERIFY2(run.exitCode == 0 && run.out.endsWith("<h1>The shop</h1>"), qPrintable(run.out + run.err));
        QVERIFY(run.out.contains("%24(echo%20pwned)"));
        QCOMPARE(site.requests().size(), 2);
    }
};

LINKDESK_TEST(TracerTest)

} // namespace

} // namespace linkdesk::test

#include "tracer_test.moc"
