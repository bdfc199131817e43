#include "tests/support/landing_site.h"
#include "tests/support/registry.h"
#include "tests/support/server_process.h"

#include <QJsonDocument>
#include <QMap>
#include <QTemporaryDir>

#include <algorithm>

namespace linkdesk::test {

namespace {

/// On Windows and macOS, Qt asks the system instead.
bool takesProxyFromEnvironment()
{
    return QSysInfo::productType() != "windows" && QSysInfo::productType() != "macos";
}

struct Campaign
{
    explicit Campaign(const QStringList &options = {})
        : server(folder.path(), QStringList{"--sandbox"} + options)
    {
        server.call("PUT", "/api/sandbox/clock", QJsonObject{{"now", "2030-06-01T00:00:00Z"}});
    }

    void setDates() const
    {
        server.post("/api/campaigns",
                    {{"name", "Autumn"}, {"startsAt", "2030-10-01T00:00:00Z"}, {"endsAt", "2030-11-01T00:00:00Z"}});
    }

    void add(const QString &alias, const QString &url, QJsonObject more = {}) const
    {
        more.insert("longUrl", url);
        more.insert("campaign", "Autumn");
        server.make(alias, more);
    }

    Run check(const QStringList &options = {"--json"}, const QMap<QString, QString> &environment = {}) const
    {
        return runProgram(
            cliProgram(),
            QStringList{"check", "--campaign", "autumn", "--server", QString("http://127.0.0.1:%1").arg(server.port())}
                + options,
            environment);
    }

    LandingSite site;
    QTemporaryDir folder;
    ServerProcess server;
};

/// Each link as "result statuses findings".
QMap<QString, QString> resultsOf(const Run &run)
{
    QMap<QString, QString> results;
    for (const QJsonArray links = QJsonDocument::fromJson(run.out.toUtf8())["links"].toArray();
         const QJsonValue link : links) {
        QStringList words{link["result"].toString()};
        for (const QJsonArray steps = link["steps"].toArray(); const QJsonValue step : steps)
            words.append(QString::number(step["status"].toInt()));
        results.insert(link["code"].toString(), (words + pluck(link["findings"], "kind")).join(' '));
    }
    return results;
}

class CheckCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFaultIsFoundAndTheSourceStaysAsItWas()
    {
        const Campaign autumn;
        const LandingSite &site = autumn.site;
        autumn.setDates();
        for (const QString path :
             {"sale", "gone", "broken", "loop", "drops", "keeps", "chain", "forbidden", "busy", "consent"})
            autumn.add("to-" + path, site.tagged('/' + path));
        autumn.add("untagged", site.url("/sale"));
        autumn.add("misspelt", site.tagged("/sale", "E-Mail"));
        autumn.add("paused", site.tagged("/sale"));
        autumn.server.edit("paused", {{"disabled", true}});
        autumn.add("on-time", site.tagged("/sale"), {{"startsAt", "2030-10-01T00:00:00Z"}});
        autumn.add("later", site.tagged("/sale"), {{"startsAt", "2030-10-02T00:00:00Z"}});
        autumn.add("over", site.tagged("/sale"), {{"expiresAt", "2030-09-01T00:00:00Z"}});
        autumn.add("early", site.tagged("/sale"), {{"expiresAt", "2030-10-20T00:00:00Z"}});
        autumn.add("covered", site.tagged("/sale"),
                   {{"expiresAt", "2030-10-20T00:00:00Z"}, {"fallbackUrl", site.url("/sale")}});
        autumn.add("nowhere", site.tagged("/sale"), {{"fallbackUrl", site.url("/gone")}});
        const QJsonArray before = autumn.server.get("/api/links")["items"].toArray();

        const Run run = autumn.check({"--json"}, {{"LINKDESK_KEY", "secret"}});
        const QMap<QString, QString> expected{{"to-sale", "pass 302 200"},
                                              {"to-gone", "fail 302 404 dead-page"},
                                              {"to-broken", "fail 302 500 dead-page"},
                                              {"to-loop", "fail 302 301 301 301 loop"},
                                              {"to-drops", "check 302 301 200 utm-lost"},
                                              {"to-keeps", "pass 302 301 200"},
                                              {"to-chain", "check 302 301 301 301 301 200 long-chain"},
                                              {"to-forbidden", "could-not-check 302 403 robots-refused"},
                                              {"to-busy", "could-not-check 302 429 robots-refused"},
                                              {"to-consent", "pass 302 301 200"},
                                              {"untagged", "check 302 200 utm-missing"},
                                              {"misspelt", "check 302 200 utm-spelling"},
                                              {"paused", "fail 410 not-live"},
                                              {"on-time", "pass 302 200"},
                                              {"later", "pass 200"},
                                              {"nowhere", "check 302 200 dead-fallback"},
                                              {"over", "fail 410 not-live"},
                                              {"early", "check 302 200 ends-early"},
                                              {"covered", "pass 302 200"}};
        for (const QString &code : expected.keys())
            QCOMPARE(code + ' ' + resultsOf(run).value(code), code + ' ' + expected[code]);
        QCOMPARE(run.exitCode, 1);
        QVERIFY(std::ranges::none_of(site.requests(), &LandingSite::Request::hasKey));

        // All that the source sees is one test visit to each link that is live.
        autumn.server.settle();
        for (const QJsonValue was : before) {
            QJsonObject link = was.toObject();
            link["clicks"] = counts(0, 0, link["state"] == "active" ? 1 : 0);
            QCOMPARE(autumn.server.link(link["code"].toString()).json(), link);
        }
    }

    void warningsDoNotFailThePipeline()
    {
        if (!takesProxyFromEnvironment())
            QSKIP("Without a proxy, the check would go out to the network.");
        const Campaign autumn;
        autumn.add("moved", autumn.site.tagged("/sale"), {{"redirectStatus", 301}});
        autumn.add("plain", "http://shop.example/sale?utm_source=a&utm_medium=b&utm_campaign=c");
        const Run run =
            autumn.check({"--json", "--skip-real-links"}, {{"http_proxy", autumn.site.url({})}, {"no_proxy", ""}});
        QCOMPARE(resultsOf(run).values(),
                 (QStringList{"check 301 200 permanent-redirect", "check 302 200 plain-http"}));
        QCOMPARE(run.exitCode, 0);
        autumn.server.settle();
        QCOMPARE(autumn.server.link("moved")["clicks"], counts(0));
    }

    void linkThatItsCampaignHoldsBackIsNoFailure()
    {
        const Campaign autumn;
        autumn.setDates();
        autumn.server.patch("/api/campaigns/1", {{"holdsLinks", true}});
        autumn.add("held", autumn.site.url("/keeps"));
        QCOMPARE(autumn.server.visit("/held").status, 404);
        const Run run = autumn.check();
        QVERIFY2(run.exitCode == 0 && !resultsOf(run).value("held").contains("real-link"), qPrintable(run.out));
    }

    void damagedAddressIsToCheck()
    {
        const Campaign autumn;
        autumn.add("pasted", autumn.site.tagged("/sale") + "&amp;size=9");
        QCOMPARE(resultsOf(autumn.check({"--json"})).value("pasted"), "check 302 200 damaged-address");
    }

    void beingOfflineIsNoFailure()
    {
        if (!takesProxyFromEnvironment())
            QSKIP("Without a proxy, the check would go out to the network.");
        const Campaign autumn;
        autumn.add("sale", "https://shop.example/?utm_source=a&utm_medium=b&utm_campaign=c");
        const QString deadProxy = LandingSite().url({});
        const Run run =
            autumn.check({"--json"}, {{"https_proxy", deadProxy}, {"http_proxy", deadProxy}, {"no_proxy", ""}});
        QCOMPARE(resultsOf(run).values(), QStringList{"could-not-check 302 0 unreachable"});
        QCOMPARE(run.exitCode, 0);
    }

    void shortDomainThatLeadsElsewhereFails()
    {
        const LandingSite parked;
        const Campaign autumn({"--base-url", parked.url({})});
        autumn.add("mail", autumn.site.tagged("/sale"));
        QCOMPARE(resultsOf(autumn.check()).values(), QStringList{"fail 302 200 real-link"});
        QCOMPARE(parked.requests().size(), 1);
        QVERIFY(parked.requests().first().isMarkedAsTest);
    }

    void resultsAreSavedWithEachLinksVersion()
    {
        const Campaign autumn;
        autumn.add("mail", autumn.site.tagged("/sale"));
        autumn.server.edit("mail", {{"longUrl", autumn.site.tagged("/gone")}});
        const Run run = autumn.check({"--out", autumn.folder.filePath("a.csv")}, {{"DISPLAY", ""}});
        QVERIFY2(run.out.contains("The landing page answers 404"), qPrintable(run.out + run.err));
        QVERIFY(readFile(autumn.folder.filePath("a.csv")).contains("/mail,2,Fails,The landing page answers 404"));

        autumn.check({"--out", autumn.folder.filePath("a.pdf")}, {{"DISPLAY", ""}});
        if (!hasPoppler())
            QSKIP("Poppler is not installed.");
        QVERIFY(runProgram("pdftotext", {autumn.folder.filePath("a.pdf"), "-"}).out.contains("/mail (version 2)"));
    }

    void savedResultsAndAcceptancesAreTheTeams()
    {
        const Campaign autumn;
        autumn.add("soon", autumn.site.tagged("/gone"));
        const auto stored = [&autumn] {
            return autumn.server.post("/api/checks/lookup", {{"codes", QJsonArray{"soon"}}})["results"].toArray();
        };
        QCOMPARE(autumn.check().exitCode, 1);
        QVERIFY(stored().isEmpty());
        QCOMPARE(autumn.check({"--save", "--as", "android"}).exitCode, 2);
        QCOMPARE(autumn.check({"--save"}).exitCode, 1);
        QCOMPARE(autumn.server.link("soon")["goneUrls"], QJsonArray{autumn.site.tagged("/gone")});

        const QJsonValue result = stored().first();
        autumn.server.post("/api/acceptances", {{"code", "soon"},
                                                {"basis", result["basis"]},
                                                {"key", result["findings"][0]["key"]},
                                                {"note", "Goes live on Monday"}});
        const Run accepted = autumn.check();
        QCOMPARE(resultsOf(accepted).value("soon"), "accepted 302 404 dead-page");
        QCOMPARE(accepted.exitCode, 0);

        autumn.server.edit("soon", {{"longUrl", autumn.site.tagged("/gone-too")}});
        QCOMPARE(autumn.check().exitCode, 1);
    }

    void fortyLinksFitOnTwoPages()
    {
        if (!hasPoppler())
            QSKIP("Poppler is not installed.");
        const Campaign autumn;
        for (int i = 1; i <= 40; ++i)
            autumn.add(QString("book-%1").arg(i), autumn.site.tagged(i % 10 == 0  ? "/gone"
                                                                     : i % 7 == 0 ? "/drops"
                                                                                  : "/sale"));
        autumn.check({"--out", autumn.folder.filePath("a.pdf")}, {{"DISPLAY", ""}});
        const QString text = runProgram("pdftotext", {autumn.folder.filePath("a.pdf"), "-"}).out;
        QCOMPARE(text.count("/book-"), 40);
        QCOMPARE(text.count(" · Sale"), 36);
        QVERIFY2(text.count('\f') <= 2, qPrintable(text));
    }

    void campaignThatIsMissingOrEmptyIsAnError()
    {
        const Campaign autumn;
        QVERIFY(autumn.check().err.contains("no campaign named"));
        autumn.setDates();
        QVERIFY(autumn.check().err.contains("has no links"));
        QCOMPARE(autumn.check().exitCode, 1);
        QCOMPARE(autumn.check({"--as", "toaster"}).exitCode, 2);
    }
};

LINKDESK_TEST(CheckCommandTest)

} // namespace

} // namespace linkdesk::test

#include "check_command_test.moc"
