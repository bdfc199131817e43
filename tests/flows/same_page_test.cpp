#include "models/features/rehearsal/page_news.h"
#include "tests/flows/rehearsed_campaign.h"
#include "tests/flows/team_server.h"
#include "tests/support/registry.h"
#include "tests/support/stand_in.h"

#include <QJsonArray>
#include <QScopeGuard>
#include <QVariantList>
#include <Qt>

#include <atomic>

namespace linkdesk::test {

namespace {

/// In milliseconds, for what takes a search, a check and a save, or a service's return.
constexpr int patience = 40'000;

/// A site with one page, which can be taken down.
struct TeaShop
{
    QString page(const QString &campaign) const
    {
        return site.url() + "/tea?utm_source=news&utm_medium=email&utm_campaign=" + campaign;
    }

    void resume()
    {
        stallsAutumn = false;
        stallsAutumn.notify_all();
    }

    std::atomic<bool> isGone = false;
    /// Keeps that campaign's visitors waiting.
    std::atomic<bool> stallsAutumn = false;
    std::atomic<bool> hasStalled = false;
    StandIn site{[this](http::Exchange &exchange) {
        if (stallsAutumn && exchange.request.query.ends_with("autumn")) {
            hasStalled = true;
            stallsAutumn.wait(true);
        }

        const bool isThere = exchange.request.path == "/tea" && !isGone;
        StandIn::answer(exchange, isThere ? 200 : 404,
                        isThere ? "<title>Tea</title><h1>Green tea</h1><p>4.90 € <button>Buy</button>" : "No",
                        "text/html");
    }};
};

void acceptGonePage(const Window &window)
{
    window.selectRow("rehearsalTable", "/tea");
    window.clickWhenEnabled("dead-page/accept");
    window.type("Goes live on Monday");
    window.press(Qt::Key_Return);
    QTRY_COMPARE(window.text("tally"), "Accepted: 1");
}

QJsonObject storedFor(const ApiClient &api, const QString &code)
{
    return api.post("/api/checks/lookup", {{"codes", QJsonArray{code}}}).json();
}

QJsonObject resultOf(const ApiClient &api, const QString &code)
{
    return storedFor(api, code).value("results")[0].toObject();
}

bool hasResult(const ApiClient &api, const QString &code)
{
    return !resultOf(api, code).isEmpty();
}

bool isMarkedGone(const ApiClient &api, const QString &code)
{
    return api.link(code)["goneUrls"].isArray();
}

/// A team whose link /tea has passed its check, in a window that shows its rehearsal.
struct TeaTeam
{
    TeaTeam()
    {
        server.api.make("tea", {{"longUrl", shop.page("autumn")}, {"campaign", "Autumn"}});
        server.api.make("other", {{"campaign", "Winter"}});
        addTeam(window, server.address(), server.key);
        waitForTheCopy(window);
        checkAll(window, "Passes: 1");
        QTRY_VERIFY(hasResult(server.api, "tea"));
        QVERIFY(!isMarkedGone(server.api, "tea"));
    }

    void loseServiceAndPage()
    {
        server.kill();
        shop.isGone = true;
    }

    void checkAgain(const QString &tally) const
    {
        window.clickWhenEnabled("checkAll");
        QTRY_COMPARE_WITH_TIMEOUT(window.text("tally"), tally, patience);
    }

    TeaShop shop;
    /// Stands in for the team's public address.
    const StandIn shortDomain{[this](http::Exchange &exchange) {
        exchange.response.start(302);
        exchange.response.addHeader("Location", shop.page("autumn").toStdString());
    }};
    TeamServer server{shortDomain.url()};
    const Window window;
};

class SamePageTest : public QObject
{
    Q_OBJECT

private slots:
    void addressesOfOnePageAreToldFromThoseOfAnother()
    {
        const auto areOne = [](const QString &one, const QString &other) {
            return features::pagesAt({one, other}).size() == 1;
        };
        QVERIFY(areOne("https://shop.example/tea?ref=mail#top", "http://www.shop.example/Tea/"));
        QVERIFY(areOne("https://shop.example/item?id=5", "https://shop.example/item?ref=mail&id=5&utm_source=news"));
        QVERIFY(areOne("https://shop.example/item?id=5&sku=7", "https://shop.example/item?sku=7&id=5"));
        QVERIFY(!areOne("https://shop.example/item?id=5", "https://shop.example/item?id=6"));
        QVERIFY(!areOne("https://shop.example/tea", "https://shop.example/teapots"));
    }

    void pageThatIsFoundGoneOrBackIsSoForEveryCheckedLink()
    {
        TeaShop shop;
        const Autumn autumn;
        const Window &window = autumn.window;
        const ApiClient &api = autumn.api;
        autumn.add("tea", shop.page("autumn&ref=mail"));
        api.make("winter", {{"longUrl", shop.page("winter")}, {"campaign", "Winter"}});
        api.make("unchecked", {{"longUrl", shop.page("spring")}, {"campaign", "Spring"}});
        checkAll(window, "Passes: 1");
        window.clickWhenEnabled("signOff");
        QTRY_COMPARE(stateOf(api), "signed-off");

        shop.isGone = true;
        window.useMenu("rehearsalSubject", "Winter");
        QTRY_VERIFY(window.table("rehearsalTable").value(0).contains("/winter"));
        checkAll(window, "Fails: 1");
        QTRY_VERIFY_WITH_TIMEOUT(isMarkedGone(api, "tea"), patience);
        QCOMPARE(stateOf(api), "changed-since");

        shop.isGone = false;
        checkAll(window, "Passes: 1");
        QTRY_VERIFY_WITH_TIMEOUT(!isMarkedGone(api, "tea"), patience);

        shop.isGone = true;
        window.click("showDrafts");
        window.paste("Tea is here:\n" + shop.page("news"));
        QTRY_VERIFY_WITH_TIMEOUT(isMarkedGone(api, "tea") && isMarkedGone(api, "winter"), patience);
        QVERIFY(!isMarkedGone(api, "unchecked"));
        rehearse(window);
        QTRY_COMPARE(window.text("tally"), "Fails: 1");
    }

    void dailyCheckReachesAComingCampaignBehindManyNewerLinks()
    {
        TeaShop shop;
        const Autumn autumn;
        const ApiClient &api = autumn.api;
        autumn.add("tea", shop.page("autumn"));
        checkAll(autumn.window, "Passes: 1");
        autumn.window.clickWhenEnabled("signOff");
        QTRY_COMPARE(stateOf(api), "signed-off");

        const QVariantList newer(700, QJsonObject{{"longUrl", shop.page("none")}});
        api.post("/api/links/bulk", {{"links", QJsonArray::fromVariantList(newer)}});
        QCOMPARE(api.get("/api/links?limit=1")["total"], 701);
        api.make("poster", {{"longUrl", shop.page("running")}, {"campaign", "Running"}});
        shop.isGone = true;
        autumn.window.press(Qt::CTRL | Qt::Key_T);
        autumn.window.click("dailyCheck");
        QTRY_VERIFY_WITH_TIMEOUT(isMarkedGone(api, "tea"), patience);
        QCOMPARE(stateOf(api), "changed-since");
    }

    void pageFoundGoneWhileTheTeamIsOutOfReachIsFollowedUpOnItsReturn()
    {
        TeaTeam desk;
        const Window &window = desk.window;
        desk.loseServiceAndPage();
        window.click("showDrafts");
        window.paste("Tea is here:\n" + desk.shop.page("news"));
        QTRY_COMPARE_WITH_TIMEOUT(window.text("checkDraft"), "Check again", patience);
        window.click("showLinks");
        QTRY_VERIFY_WITH_TIMEOUT(window.text("workspaceBanner").startsWith("Offline"), patience);
        desk.server.restart();
        QTRY_VERIFY_WITH_TIMEOUT(isMarkedGone(desk.server.api, "tea"), patience);
    }

    void failureFoundOfflineIsStoredWhereverTheUserHasGone()
    {
        TeaTeam desk;
        const Window &window = desk.window;
        desk.loseServiceAndPage();
        desk.checkAgain("Fails: 1");
        QTRY_VERIFY(window.text("resultsBanner").startsWith("Your latest results are not stored yet"));
        window.useMenu("rehearsalSubject", "Winter");
        QTRY_VERIFY(window.table("rehearsalTable").value(0).contains("/other"));
        window.press(Qt::CTRL | Qt::Key_T);
        desk.server.restart();
        QTRY_VERIFY_WITH_TIMEOUT(isMarkedGone(desk.server.api, "tea"), patience);
        QTRY_COMPARE(window.text("needs/item0/heading"), "/tea leads to a page that is gone");
    }

    void whatHappensOfflineIsStoredInItsOrder()
    {
        TeaTeam desk;
        const Window &window = desk.window;
        desk.loseServiceAndPage();
        desk.checkAgain("Fails: 1");
        acceptGonePage(window);
        desk.shop.isGone = false;
        desk.checkAgain("Passes: 1");

        desk.server.restart();
        QTRY_COMPARE_WITH_TIMEOUT(window.text("resultsBanner"), "", patience);
        QVERIFY(hasResult(desk.server.api, "tea"));
        QCOMPARE(pluck(resultOf(desk.server.api, "tea")["findings"], "kind"), QStringList());
        QCOMPARE(storedFor(desk.server.api, "tea")["acceptances"].toArray().size(), 0);
    }

    void pageThatGoesAgainIsNotHiddenByAnOldAcceptance()
    {
        TeaShop shop;
        const Autumn autumn;
        const Window &window = autumn.window;
        autumn.add("tea", shop.page("autumn"));
        shop.isGone = true;
        checkAll(window, "Fails: 1");
        acceptGonePage(window);
        QTRY_COMPARE(storedFor(autumn.api, "tea")["acceptances"].toArray().size(), 1);
        QVERIFY(!isMarkedGone(autumn.api, "tea"));

        shop.isGone = false;
        window.click("traceAgain");
        QTRY_COMPARE(window.text("tally"), "Passes: 1");
        shop.isGone = true;
        window.click("traceAgain");
        QTRY_COMPARE(window.text("tally"), "Fails: 1");
        QTRY_VERIFY_WITH_TIMEOUT(isMarkedGone(autumn.api, "tea"), patience);
    }

    void campaignsFallbackCountsAsItsPageBothWays()
    {
        TeaShop shop;
        const Autumn autumn;
        const Window &window = autumn.window;
        const ApiClient &api = autumn.api;
        api.patch("/api/campaigns/1", {{"fallbackUrl", shop.page("autumn")}});
        autumn.add("sale", autumn.site.tagged("/sale"));
        api.make("tea", {{"longUrl", shop.page("winter")}, {"campaign", "Winter"}});
        const auto findingsOfSale = [&api] { return pluck(resultOf(api, "sale")["findings"], "kind"); };
        const auto checkCampaign = [&window](const QString &name, const QString &code, const QString &tally) {
            window.useMenu("rehearsalSubject", name);
            QTRY_VERIFY(window.table("rehearsalTable").value(0).contains(code));
            checkAll(window, tally);
        };
        checkAll(window, "Passes: 1");
        checkCampaign("Winter", "/tea", "Passes: 1");

        shop.isGone = true;
        checkCampaign("Autumn", "/sale", "Check: 1");
        QTRY_VERIFY_WITH_TIMEOUT(isMarkedGone(api, "tea"), patience);
        QCOMPARE(findingsOfSale(), QStringList{"dead-fallback"});

        shop.isGone = false;
        checkCampaign("Winter", "/tea", "Passes: 1");
        QTRY_COMPARE_WITH_TIMEOUT(findingsOfSale(), QStringList(), patience);
        QVERIFY(hasResult(api, "sale"));
        shop.isGone = true;
        checkAll(window, "Fails: 1");
        QTRY_COMPARE_WITH_TIMEOUT(findingsOfSale(), QStringList{"dead-fallback"}, patience);
    }

    void signOffWaitsForLinksThatAreBeingCheckedAgain()
    {
        TeaShop shop;
        const Autumn autumn;
        const Window &window = autumn.window;
        autumn.add("tea", shop.page("autumn"));
        checkAll(window, "Passes: 1");
        QTRY_VERIFY(hasResult(autumn.api, "tea"));

        shop.isGone = true;
        shop.stallsAutumn = true;
        const auto carryOn = qScopeGuard([&shop] { shop.resume(); });
        window.click("showDrafts");
        window.paste("Tea is here:\n" + shop.page("news"));
        QTRY_VERIFY_WITH_TIMEOUT(shop.hasStalled, patience);
        rehearse(window);
        QTRY_COMPARE(window.text("signature"), "Waiting for newer results…");
        QVERIFY(!window.find("signOff")->isEnabled() && !window.find("saveResults")->isEnabled());
        shop.resume();
        QTRY_COMPARE_WITH_TIMEOUT(window.text("tally"), "Fails: 1", patience);
    }
};

LINKDESK_TEST(SamePageTest)

} // namespace
} // namespace linkdesk::test

#include "same_page_test.moc"
