#include "tests/flows/rehearsed_campaign.h"
#include "tests/flows/team_server.h"
#include "tests/support/registry.h"
#include "tests/support/stand_in.h"
#include "tests/support/untrusted_server.h"

#include <QFile>
#include <QRegularExpression>
#include <QStandardPaths>
#include <Qt>

namespace linkdesk::test {

namespace {

QString logOf(const Window &window)
{
    return window.table("requestLog").join('\n');
}

class RehearsalTest : public QObject
{
    Q_OBJECT

private slots:
    void clockDecidesWhatAVisitorSeesAndTheSourceNeverKnows()
    {
        const Autumn autumn;
        const Window &window = autumn.window;
        autumn.add("open", anyUrl);
        autumn.add("timed", anyUrl,
                   {{"startsAt", "2030-10-01T00:00:00+02:00"}, {"fallbackUrl", "https://shop.example/"}});
        const QJsonObject before = autumn.api.get("/api/links").json();
        const ApiClient copy = rehearse(window);

        window.click("beforeLaunch");
        QCOMPARE(copy.visit("/timed").status, 404);
        QCOMPARE(copy.visit("/OPEN", {{"User-Agent", phoneBrowser}}).location(), anyUrl);
        QTRY_COMPARE(window.table("rehearsalTable"), (QStringList{"Not checked | /open | 302 · already live |  | ",
                                                                  "Not checked | /timed | 404 · not started |  | "}));

        window.fill("pretendedDay", "2030-10-31");
        window.fill("pretendedTime", "23:59");
        QCOMPARE(copy.visit("/timed", {}, "HEAD").location(), anyUrl);
        window.click("afterTheEnd");
        QCOMPARE(copy.visit("/open").status, 410);
        QCOMPARE(copy.visit("/timed?ld-test=1").location(), "https://shop.example/");
        window.click("timeline");
        QCOMPARE(copy.visit("/timed").location(), anyUrl);
        window.click("now");
        QCOMPARE(copy.visit("/timed").status, 404);

        QTRY_COMPARE(window.table("requestLog").size(), 7);
        for (const QString line :
             {"GET /timed | 404 | not counted: the link has not started",
              "GET /OPEN | 302 | counted as a person, on a phone",
              "31 Oct 23:59:00 | HEAD /timed | 302 | counted as a bot: HEAD request",
              "GET /open | 410 | counted as a late visitor", "302 | counted as a test: ld-test parameter"})
            QVERIFY2(logOf(window).contains(line), qPrintable(logOf(window)));
        autumn.api.settle();
        QCOMPARE(autumn.api.get("/api/links").json(), before);
    }

    void chromiumCountsTwiceAndThenReadsTheEnd()
    {
        if (QStandardPaths::findExecutable("chromium").isEmpty())
            QSKIP("Chromium is not installed.");
        const Autumn autumn;
        autumn.add("mail", autumn.site.tagged("/sale"));
        const QString url = QString("http://127.0.0.1:%1/mail").arg(rehearse(autumn.window).port());
        // One profile throughout, so that a redirect that it cached would show. It resolves no name, and so calls no
        // one else. Its sandbox does not start as root or in most containers, and it reads only this test's pages.
        const QTemporaryDir profile;
        const auto open = [&] {
            return runProgram("chromium", {"--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                                           "--disable-background-networking", "--no-proxy-server",
                                           "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                                           "--password-store=basic", "--user-data-dir=" + profile.path(),
                                           QString("--user-agent=") + desktopBrowser, "--dump-dom", url})
                .out;
        };
        QVERIFY(open().contains("The shop"));
        QVERIFY(open().contains("The shop"));
        QTRY_COMPARE(logOf(autumn.window).count("GET /mail | 302 | counted as a person, on a desktop"), 2);
        autumn.window.click("afterTheEnd");
        QVERIFY(open().contains("This link has expired"));
    }

    void standInShowsWhereAVisitorWouldLand()
    {
        const Autumn autumn;
        autumn.add("mail", autumn.site.tagged("/sale"));
        const ApiClient copy = rehearse(autumn.window);
        QCOMPARE(copy.visit("/~landing?x").status, 404);
        autumn.window.click("standIn");
        QVERIFY(autumn.window.text("rehearsalBanner").contains("stand-in landing page is on"));
        const Response page = copy.visit(copy.visit("/mail?x=%3Cscript%3E").location());
        QVERIFY(page.body.contains("<th>utm_medium<td>email") && page.body.contains("<td>&lt;script&gt;"));
        QCOMPARE(autumn.site.requests().size(), 0);

        autumn.window.selectRow("rehearsalTable", "/mail");
        QTRY_COMPARE(autumn.window.text("traceStep2/address"), autumn.site.tagged("/sale"));
    }

    void findingsAreFixedOrAcceptedAndSaved()
    {
        const Autumn autumn;
        const Window &window = autumn.window;
        autumn.add("fine", autumn.site.tagged("/sale"));
        autumn.add("sms", autumn.site.tagged("/drops") + "&coupon=1#top");
        autumn.add("soon", autumn.site.tagged("/gone"));
        rehearse(window);
        window.click("checkAll");
        QTRY_COMPARE(window.text("tally"), "Fails: 1 · Check: 1 · Passes: 1");
        QCOMPARE(window.table("rehearsalTable").value(1),
                 "Check | /sms | 302 · live | utm_source, utm_medium and utm_campaign are lost at step 3 | Sale · "
                     + autumn.site.url("/sale").mid(7));

        window.selectRow("rehearsalTable", "/sms");
        QTRY_COMPARE(window.text("traceStep3/address"), autumn.site.url("/sale"));
        window.click("utm-lost/applyFix");
        QTRY_COMPARE(window.text("tally"), "Fails: 1 · Passes: 2");
        QCOMPARE(autumn.api.link("sms")["longUrl"], autumn.site.tagged("/sale") + "&coupon=1#top");

        window.selectRow("rehearsalTable", "/soon");
        QTRY_VERIFY(window.find("traceStep2") != nullptr);
        window.click("dead-page/accept");
        window.type("=Goes live on Monday");
        window.press(Qt::Key_Return);
        QTRY_COMPARE(window.text("tally"), "Accepted: 1 · Passes: 2");
        const qsizetype asked = autumn.site.requestsFor("/gone");
        window.click("checkAll");
        QTRY_COMPARE(autumn.site.requestsFor("/gone"), asked + 6);
        window.clickWhenEnabled("saveResults");
        window.saveAs(window.folder() + "/results.csv");
        QTRY_VERIFY(QFile::exists(window.folder() + "/results.csv"));
        const QByteArray saved = readFile(window.folder() + "/results.csv");
        QVERIFY2(saved.contains("/sms,2,Passes") && saved.contains("/soon,1,Accepted")
                     && saved.contains("'=Goes live on Monday"),
                 saved);
    }

    void fixLeavesAColleaguesEditAlone()
    {
        const Autumn autumn;
        autumn.add("sms", autumn.site.tagged("/drops"));
        rehearse(autumn.window);
        autumn.window.selectRow("rehearsalTable", "/sms");
        autumn.window.click("checkOne");
        QTRY_VERIFY(autumn.window.find("traceStep3") != nullptr && autumn.window.find("applyFix") != nullptr);
        autumn.api.edit("sms", {{"longUrl", autumn.site.tagged("/keeps")}});
        autumn.window.click("applyFix");
        QTRY_COMPARE(autumn.window.text("tally"), "Passes: 1");
        QCOMPARE(autumn.api.link("sms")["longUrl"], autumn.site.tagged("/keeps"));
    }

    void addressThatSuitsOnlyPhonesIsNotOffered()
    {
        const Autumn autumn;
        autumn.add("sms", autumn.site.tagged("/by-device"));
        rehearse(autumn.window);
        autumn.window.selectRow("rehearsalTable", "/sms");
        autumn.window.click("checkOne");
        QTRY_VERIFY(autumn.window.text("utm-lost/advice").contains("different visitors"));
        QVERIFY(autumn.window.find("applyFix") == nullptr);
    }

    void badCertificateFails()
    {
        const UntrustedServer shop;
        if (!shop.isListening())
            QSKIP("openssl is not installed.");
        const Autumn autumn;
        autumn.add("mail", shop.url());
        rehearse(autumn.window);
        autumn.window.click("checkAll");
        QTRY_COMPARE(autumn.window.text("tally"), "Fails: 1");
        QVERIFY(
            autumn.window.table("rehearsalTable").first().contains("The certificate of 127.0.0.1 cannot be trusted"));
    }

    void pageThatDiesFailsForEveryLinkToIt()
    {
        std::atomic<bool> isGone = false;
        const StandIn shop([&](http::Exchange &exchange) {
            const bool isThere = exchange.request.path == "/boots" && !isGone;
            StandIn::answer(exchange, isThere ? 200 : 404, isThere ? "<h1>Boots</h1><p>49 €" : "",
                            "text/html; charset=utf-8");
        });
        const Autumn autumn;
        const Window &window = autumn.window;
        for (const QString alias : {"mail", "poster"})
            autumn.add(alias, shop.url() + "/boots?utm_medium=email&utm_campaign=autumn&utm_source=" + alias);
        rehearse(window);
        window.click("checkAll");
        QTRY_COMPARE(window.text("tally"), "Passes: 2");
        window.selectRow("rehearsalTable", "/poster");
        QTRY_VERIFY(window.find("traceStep1") != nullptr);
        isGone = true;
        window.click("traceAgain");
        QTRY_COMPARE(window.text("tally"), "Fails: 2");
    }

    void cancellingKeepsWhatIsDone()
    {
        const Autumn autumn;
        autumn.add("fine", autumn.site.tagged("/sale"));
        autumn.add("hangs", autumn.site.tagged("/silent"));
        rehearse(autumn.window);
        autumn.window.click("checkAll");
        QTRY_COMPARE(autumn.window.text("tally"), "Checked 1 of 2, as at the launch");
        QVERIFY(!autumn.window.find("now")->isEnabled());
        autumn.window.click("checkAll");
        QCOMPARE(autumn.window.text("tally"), "Passes: 1 · Not checked: 1");
        QVERIFY(autumn.window.find("now")->isEnabled());
    }

    void selectionIsRehearsedFromTheOfflineCopy()
    {
        const LandingSite site;
        TeamServer team(site.url("/go"));
        team.api.make("mail", {{"longUrl", site.tagged("/drops")}});
        team.api.make("other");
        const Window window;
        addTeam(window, team.address(), team.key);
        window.click("showLinks");
        waitForTheCopy(window);
        team.kill();
        window.selectLink("/mail");
        window.useLinkMenu("Rehearse");
        const ApiClient copy = rehearse(window);
        QCOMPARE(copy.visit("/mail").status, 302);
        QCOMPARE(copy.visit("/other").status, 404);
        window.click("checkAll");
        QTRY_COMPARE(window.text("tally"), "Check: 1");
        window.selectRow("rehearsalTable", "/mail");
        QTRY_VERIFY(window.find("utm-lost/accept") != nullptr);
        QVERIFY(window.find("applyFix") == nullptr);
    }
};

LINKDESK_TEST(RehearsalTest)

} // namespace

} // namespace linkdesk::test

#include "rehearsal_test.moc"
