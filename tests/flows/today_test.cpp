#include "app/providers/linkdesk/rest_shortener.h"
#include "models/services/await.h"
#include "tests/flows/team_server.h"
#include "tests/providers/provider_stand_in.h"
#include "tests/support/check_results.h"
#include "tests/support/registry.h"
#include "tests/support/stand_in.h"
#include "ui/widgets/layout/shortcuts.h"

#include <QApplication>
#include <QJsonDocument>
#include <QTest>

namespace linkdesk::test {
namespace {

using namespace std::chrono_literals;

void showToday(const Window &window)
{
    window.press(Qt::CTRL | Qt::Key_T);
    window.press(ui::keysFor(ui::Shortcut::Refresh));
}

QStringList headingsOf(const Window &window, const QString &list = "needs")
{
    QStringList headings;
    while (const QWidget *label = window.find(QString("%1/item%2/heading").arg(list).arg(headings.size())))
        headings.append(label->property("text").toString());
    return headings;
}

QString badgeOf(const Window &window)
{
    return window.find("todayBadge") != nullptr ? window.find("todayBadge")->accessibleName() : QString();
}

QString focusedName()
{
    return QApplication::focusWidget() != nullptr ? QApplication::focusWidget()->objectName() : QString();
}

void makeDead(const ApiClient &api, const QString &code, const QString &path)
{
    const QString url = "https://shop.example/" + path;
    api.make(code, {{"longUrl", url}, {"campaign", "Spring"}});
    storeResults(api, {resultFor(api, code, {gonePage(url)})});
}

void visitOften(const ApiClient &api, const QByteArray &path, int times)
{
    for (int i = 0; i < times; ++i)
        api.visit(path);
    api.settle();
}

QString viewersKeyAt(const TeamServer &team)
{
    return team.api.post("/api/keys", {{"name", "Board"}, {"access", "viewer"}})["key"].toString();
}

class TodayTest : public QObject
{
    Q_OBJECT

private slots:
    void workspaceOpensOnTodayOnceItHasLinks()
    {
        Window window;
        QCOMPARE(focusedName(), "destination");
        showToday(window);
        QTRY_COMPARE(window.text("todayStatus"), "No links yet");
        window.paste(anyUrl);
        QCOMPARE(window.text("destination"), anyUrl);
        window.press(Qt::Key_Return);
        QTRY_COMPARE(window.rows().size(), 1);

        window.launch();
        QTRY_COMPARE(window.text("todayStatus"), "Nothing needs you today");
        QCOMPARE(badgeOf(window), "");
        QVERIFY(window.find("changes") == nullptr);
        QCOMPARE(focusedName(), "todayPage");
        window.click("todayNewLink");
        QCOMPARE(focusedName(), "destination");
    }

    void deadPagesAreGroupedAndMended()
    {
        const Window window;
        const ApiClient api = window.service();
        makeDead(api, "crime", "sale/crime?utm_source=sms");
        makeDead(api, "cook", "sale/cooking");
        makeDead(api, "club", "club");
        visitOften(api, "/crime", 3);
        QTRY_COMPARE(window.table("linkTable").filter("Page is gone").size(), 3);
        showToday(window);
        QTRY_COMPARE(headingsOf(window),
                     (QStringList{"2 links lead to pages that are gone", "/club leads to a page that is gone"}));
        QCOMPARE(window.text("needs/item0/detail"),
                 "Spring · all under shop.example/sale/ · last checked today at 12:00 · 3 clicks in the last 24 hours");
        QCOMPARE(badgeOf(window), "2");

        window.click("needs/item0/action");
        QCOMPARE(window.text("find"), "shop.example/sale/");
        window.type("shop.example/offers/");
        window.clickWhenEnabled("apply");
        QTRY_COMPARE(api.link("cook")["longUrl"], "https://shop.example/offers/cooking");
        QTRY_COMPARE(badgeOf(window), "1");

        showToday(window);
        window.click("needs/item0/action");
        QTRY_COMPARE(window.text("destination"), "https://shop.example/club");
        window.fill("destination", anyUrl);
        window.press(Qt::Key_Return);
        QTRY_COMPARE(badgeOf(window), "");
    }

    void mistypedAliasIsAddedWithOneClickAndUndone()
    {
        const Window window;
        const ApiClient api = window.service();
        api.make("poster", {{"aliases", QJsonArray{"spring-poster"}}});
        visitOften(api, "/sprnig-poster", 3);
        QTRY_COMPARE_WITH_TIMEOUT(api.get("/api/missed")["items"][0]["people"], 3, 20'000);
        showToday(window);
        QTRY_COMPARE(headingsOf(window), QStringList{"People asked for /sprnig-poster 3 times"});
        QCOMPARE(window.text("needs/item0/action"), "Send them to /spring-poster");
        window.click("needs/item0/action");
        QTRY_COMPARE(window.text("todayStatus"), "Nothing needs you today");
        QCOMPARE(api.visit("/sprnig-poster").location(), anyUrl);
        window.press(QKeySequence::Undo);
        QTRY_COMPARE(api.link("poster")["aliases"], QJsonArray{"spring-poster"});
    }

    void lateVisitorsLeadToTheFallbackField()
    {
        Window window;
        const ApiClient api = window.service();
        api.post("/api/campaigns", {{"name", "Holiday"}, {"endsAt", "2030-06-02T00:00:00+02:00"}});
        api.make("holiday", {{"campaign", "Holiday"}});
        api.make("flash", {{"expiresAt", "2030-06-03T00:00:00+02:00"}});
        showToday(window);
        QTRY_COMPARE(headingsOf(window), (QStringList{"Holiday ends today", "/flash ends tomorrow"}));

        window.clock().stopAt(window.clock().now() + 48h);
        visitOften(api, "/holiday", 2);
        visitOften(api, "/flash", 1);
        showToday(window);
        QTRY_COMPARE(headingsOf(window), (QStringList{"People came 2 times after Holiday had ended",
                                                      "Someone came once after /flash had ended"}));
        for (const char *left : {"1", ""}) {
            showToday(window);
            window.click("needs/item0/action");
            QTRY_COMPARE(focusedName(), "fallback");
            window.type("https://shop.example/");
            window.press(Qt::Key_Return);
            QTRY_COMPARE(badgeOf(window), left);
        }
        QCOMPARE(api.visit("/holiday").location(), "https://shop.example/");
        QCOMPARE(api.visit("/flash").location(), "https://shop.example/");
    }

    void limitIsRaisedAndEndsAreEdited()
    {
        const Window window;
        const ApiClient api = window.service();
        api.make("voucher", {{"clickLimit", 10}});
        visitOften(api, "/voucher", 8);
        for (const char *code : {"one", "two"})
            api.make(code, {{"expiresAt", "2030-06-03T00:00:00+02:00"}});
        showToday(window);
        QTRY_COMPARE(headingsOf(window),
                     (QStringList{"/voucher has 2 of its 10 clicks left", "2 links end within 3 days"}));
        window.click("needs/item0/action");
        QTRY_COMPARE(focusedName(), "clickLimit");
        window.type("100");
        window.press(Qt::Key_Return);
        QTRY_COMPARE(badgeOf(window), "1");
        QCOMPARE(api.link("voucher")["clicksLeft"], 92);

        showToday(window);
        window.click("needs/item0/action");
        QVERIFY(window.find("apply") != nullptr && window.find("find") == nullptr);
    }

    void pageIsNamedWithWhatChoosesIt()
    {
        const Window window;
        makeDead(window.service(), "one", "item?ref=mail&id=1");
        showToday(window);
        QTRY_VERIFY(window.text("needs/item0/detail").contains(" shop.example/item?id=1 "));
        makeDead(window.service(), "two", "item?id=2");
        showToday(window);
        QTRY_COMPARE(headingsOf(window), QStringList{"2 links lead to pages that are gone"});
    }

    void dismissedItemStaysAwayUntilItGetsWorse()
    {
        Window window;
        makeDead(window.service(), "crime", "sale/crime");
        window.service().make("voucher", {{"clickLimit", 10}});
        visitOften(window.service(), "/voucher", 8);
        showToday(window);
        QTRY_COMPARE(headingsOf(window).size(), 2);
        window.click("needs/item0/dismiss");
        window.press(QKeySequence::Undo);
        QCOMPARE(headingsOf(window).size(), 2);
        window.click("needs/item0/dismiss");
        window.click("needs/item0/dismiss");
        QCOMPARE(badgeOf(window), "");

        window.launch();
        QTRY_COMPARE(window.text("todayStatus"), "Nothing new needs you");
        visitOften(window.service(), "/voucher", 1);
        showToday(window);
        QTRY_COMPARE(headingsOf(window), QStringList{"/voucher has 1 of its 10 clicks left"});
        window.click("needs/item0/dismiss");
        makeDead(window.service(), "cook", "sale/cooking");
        showToday(window);
        QTRY_COMPARE(headingsOf(window), QStringList{"2 links lead to pages that are gone"});
        window.click("showDismissed");
        QCOMPARE(badgeOf(window), "2");
    }

    void colleaguesChangeIsRevertedOrShown()
    {
        Window window;
        const ApiClient api = window.service();
        const QString name = api.get("/api/info")["caller"]["name"].toString();
        for (const char *code : {"one", "two"})
            api.make(code, {{"campaign", "Festival"}});
        api.make("other");
        window.clock().stopAt(window.clock().now() + 1h);
        api.edit("one", {{"longUrl", "https://shop.example/offers"}});
        showToday(window);
        QTRY_COMPARE(headingsOf(window, "changes").size(), 3);
        QCOMPARE(headingsOf(window, "changes").first(), name + " changed /one in Festival");
        QCOMPARE(window.text("changes/item0/action"), "Revert");
        window.click("changes/item0/action");
        QTRY_COMPARE(api.link("one")["longUrl"], anyUrl);
        QTRY_COMPARE(window.text("changes/item0/action"), "Show");

        window.click(QString("changes/item%1/action")
                         .arg(headingsOf(window, "changes").indexOf(name + " added 2 links to Festival")));
        QTRY_COMPARE(window.rows(), (QStringList{"/two", "/one"}));
    }

    void campaignCardLeadsToItsSignOffAndItsChecks()
    {
        const Window window;
        const ApiClient api = window.service();
        api.post(
            "/api/campaigns",
            {{"name", "Spring"}, {"startsAt", "2030-05-25T00:00:00+02:00"}, {"endsAt", "2030-06-15T00:00:00+02:00"}});
        api.make("sale", {{"campaign", "Spring"}});
        storeResults(api, {resultFor(api, "sale")});
        api.post("/api/campaigns/1/sign-off", {});
        visitOften(api, "/sale", 2);
        showToday(window);
        QTRY_VERIFY(window.find("campaignTile0") != nullptr);
        QCOMPARE(window.find("campaignTile0")->accessibleName(), "Spring, Day 8 of 21, Signed off, 2 clicks · 1 link");

        window.click("campaignTile0");
        QTRY_VERIFY(window.text("campaignSignature").endsWith("on Sat 1 Jun 2030, 12:00."));
        window.click("campaignChecks");
        window.fill("mustContain", "Basket");
        window.fill("campaignLanguages", "German, Elvish");
        window.click("mustContain");
        QVERIFY(window.text("campaignLanguagesNote").contains("Elvish"));
        window.fill("campaignLanguages", "German, pt-br");
        window.clickWhenEnabled("saveCampaign");
        QTRY_VERIFY(window.table("campaignTable").value(0).endsWith("Changed since"));
        QCOMPARE(api.get("/api/campaigns/1")["languages"], (QJsonArray{"de", "pt-BR"}));
        QCOMPARE(api.get("/api/campaigns/1")["mustContain"], "Basket");
    }

    void repeatedCampaignKeepsItsChecksButNotItsSignOff()
    {
        const Window window;
        const ApiClient api = window.service();
        api.post("/api/campaigns", {{"name", "Spring"}, {"languages", QJsonArray{"de"}}, {"mustContain", "Basket"}});
        api.make("sale", {{"campaign", "Spring"}});
        storeResults(api, {resultFor(api, "sale")});
        QCOMPARE(api.post("/api/campaigns/1/sign-off", {}).status, 200);
        window.click("showCampaigns");
        window.selectRow("campaignTable", "Signed off");
        window.useMenu("campaignMore", "Repeat…");
        window.clickWhenEnabled("repeat");
        QTRY_COMPARE(api.get("/api/campaigns/2")["mustContain"], "Basket");
        QCOMPARE(api.get("/api/campaigns/2")["languages"], QJsonArray{"de"});
        QCOMPARE(api.get("/api/campaigns/2")["signOff"]["state"], "not-checked");
    }

    void tabWalksThePageFromTopToBottom()
    {
        Window window(Window::Launch::Later);
        window.launch(true);
        QTRY_VERIFY_WITH_TIMEOUT(headingsOf(window).contains("People asked for /seaosn-poster 87 times"), 60'000);
        window.find("todayNewLink")->setFocus();
        const QWidget *page = window.find("todayPage");
        QStringList stops;
        for (int lastTop = 0; page->isAncestorOf(QApplication::focusWidget()); window.press(Qt::Key_Tab)) {
            const QWidget *content = window.find("todayNewLink")->parentWidget();
            const QWidget *focused = QApplication::focusWidget();
            const int middle = focused->mapTo(content, focused->rect().center()).y();
            QVERIFY2(middle >= lastTop - 2, qPrintable(focusedName()));
            lastTop = middle;
            stops.append(focusedName());
        }
        QCOMPARE(stops.count("dismiss"), headingsOf(window).size());
        QCOMPARE(stops.count("action"), headingsOf(window).size() + headingsOf(window, "changes").size());
    }

    void threatIsEditedAndAViewerOnlyLooks()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("list"), "");
        const TeamServer team("https://go.example", {"--blocklist", folder.filePath("list")});
        team.api.make("sale");
        writeFile(folder.filePath("list"), "shop.example\n");
        QTRY_COMPARE(team.api.link("sale")["state"], "disabled");
        const Window window;
        addTeam(window, team.address(), team.key);
        showToday(window);
        QTRY_COMPARE(headingsOf(window), QStringList{"The threat check has paused /sale"});
        window.click("needs/item0/action");
        QTRY_COMPARE(window.text("destination"), anyUrl);

        addTeam(window, team.address(), viewersKeyAt(team));
        showToday(window);
        QTRY_COMPARE(window.text("needs/item0/action"), "Show");
        QVERIFY(window.find("todayNewLink") == nullptr);
        window.click("needs/item0/action");
        QTRY_VERIFY(window.find("details") != nullptr);
    }

    void offlineIsNeverCalmAndShowsTheOutbox()
    {
        TeamServer team;
        team.api.make("sale");
        const Window window;
        addTeam(window, team.address(), team.key);
        waitForTheCopy(window);
        showToday(window);
        QTRY_COMPARE(window.text("todayStatus"), "Nothing needs you today");
        team.kill();
        showToday(window);
        QTRY_COMPARE_WITH_TIMEOUT(window.text("todayStatus"), "Linkdesk could not look just now", 20'000);
        submitLink(window, "");
        QTRY_COMPARE(window.text("outbox/state"), "Waiting");
        window.click("showLinks");
        window.press(Qt::Key_Escape);

        showToday(window);
        QCOMPARE(headingsOf(window), QStringList{"1 new link has not reached the service"});
        window.click("needs/item0/action");
        QCOMPARE(window.text("outbox/state"), "Waiting");
        showToday(window);
        team.restart();
        QTRY_COMPARE_WITH_TIMEOUT(window.text("todayStatus"), "Nothing needs you today", 30'000);
    }

    void olderServiceIsNotSentTheNewCallsAndIsNeverCalm()
    {
        const TeamServer team;
        team.api.make("sale", {{"campaign", "Spring"}});
        std::atomic<int> newCalls = 0;
        const StandIn older([&](http::Exchange &exchange) {
            const QByteArray path = std::string(exchange.request.path).c_str();
            newCalls += path == "/api/overview" || path == "/api/missed" ? 1 : 0;
            const Response answer = RawClient(team.api.port())
                                        .request("GET", path + '?' + std::string(exchange.request.query).c_str(),
                                                 {{"Authorization", "Bearer " + team.key.toUtf8()}});
            QJsonObject body = answer.json();
            body.remove("features");
            StandIn::answer(exchange, answer.status, QJsonDocument(body).toJson().toStdString());
        });
        const Window window;
        addTeam(window, older.url(), team.key);
        showToday(window);
        QTRY_COMPARE(window.text("todayStatus"), "Not everything can be seen from here");
        QVERIFY(window.text("todayStatusDetail").contains("cannot tell of dead pages"));
        QTRY_VERIFY(window.find("campaignTile0") != nullptr);
        QCOMPARE(window.find("campaignTile0")->accessibleName(), "Spring, Runs with no end, 0 clicks · 1 link");
        window.click("campaignTile0");
        QVERIFY(window.find("campaignName") != nullptr && window.find("campaignChecks") == nullptr);
        QCOMPARE(newCalls.load(), 0);

        // Until it has heard of any features, the adapter takes a service for the first release.
        providers::RestShortener adapter(team.address(), team.key);
        const auto saved = services::await<links::Campaign>([&](const auto &reply) {
            adapter.saveCampaign({}, {.name = "Autumn", .languages = {"de"}, .mustContain = "Basket"}, reply);
        });
        QVERIFY(saved && saved->settings.languages.isEmpty() && saved->settings.mustContain.isEmpty());
    }

    void anotherProviderSaysWhatItCannotKnow()
    {
        Window window;
        const auto dub = makeStandIn("dub", window.clock());
        dub->seed("poetry", anyUrl, {"Summer"});
        addTeam(window, dub->url(), ProviderStandIn::key, "Dub");
        showToday(window);
        QTRY_COMPARE(window.text("todayStatus"), "Not everything can be seen from here");
        QVERIFY(window.text("todayStatusDetail").contains("late visitors"));
        QVERIFY(window.find("campaignTile0")->accessibleName().startsWith("Summer, Runs with no end, Not checked"));
    }
};

LINKDESK_TEST(TodayTest)

} // namespace
} // namespace linkdesk::test

#include "today_test.moc"
