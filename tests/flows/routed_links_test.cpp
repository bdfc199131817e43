#include "tests/flows/window.h"
#include "tests/support/registry.h"

#include <QTest>

namespace linkdesk::test {
namespace {

constexpr auto taggedPage = "https://shop.example/app?utm_source=poster&utm_medium=print&utm_campaign=app";
constexpr auto pageTags = "?utm_source=poster&utm_medium=print&utm_campaign=app";

QJsonObject routedLink()
{
    const QJsonObject app{{"when", QJsonObject{{"os", QJsonArray{"ios"}}, {"until", "2031-01-01T10:00:30Z"}}},
                          {"longUrl", "https://apps.example/shop"}};
    const QJsonObject video{{"name", "Video"},
                            {"percent", 100},
                            {"longUrl", QString("https://shop.example/video") + pageTags + "&utm_content=video"}};
    return {{"longUrl", taggedPage},
            {"rules", QJsonArray{app}},
            {"variants", QJsonArray{video}},
            {"aliases", QJsonArray{"apps", "reader"}}};
}

class RoutedLinksTest : public QObject
{
    Q_OBJECT

private slots:
    void rulesAndASplitAreTypedTriedAndServed()
    {
        const Window window;
        const ApiClient api = window.service();
        window.paste(taggedPage);
        window.fill("alias", "get-app");
        QVERIFY(window.find("addRule") == nullptr);
        window.click("routingFields");
        window.click("addRule");
        QCOMPARE(window.text("obstacle"), "Finish rule 1 to continue");
        window.fill("ruleLanguages", "german, pt-br");
        window.fill("ruleDestination", "https://shop.example/de");
        QCOMPARE(window.text("rule1/audience"), "Reading German or Portuguese (BR)");
        QCOMPARE(window.text("rule1/address"), QString("https://shop.example/de") + pageTags);

        window.click("addRule");
        window.useMenu("ruleDevices", "iPhone or iPad");
        window.fill("ruleLanguages", "Germna");
        window.fill("ruleDestination", "https://apps.example/shop");
        QVERIFY(window.text("rule2/note").startsWith("No language is called “Germna”"));
        window.fill("ruleLanguages", "de");
        window.fill("ruleDestination", "https://apps.example/shop");
        QCOMPARE(window.text("rule2/note"), "This rule can never apply. The rules above it take all its visitors.");
        window.click("rule2/raise");
        QCOMPARE(window.text("rule1/audience"), "On an iPhone or iPad, reading German");
        QVERIFY(window.find("rule1/note") == nullptr && window.find("rule2/note") == nullptr);

        window.click("addVariant");
        window.type("https://shop.example/video");
        window.fill("variant1/name", "Short film");
        window.fill("variant1/percent", "30");
        QCOMPARE(window.text("splitNote"), "The link's own destination gets the other 70%");
        QCOMPARE(window.text("tryLanding"), "By rule 1 → apps.example/shop");
        window.choose("try2", "Another language");
        QCOMPARE(window.text("tryLanding"),
                 "Everyone else: 30%, “Short film” → shop.example/video\nEveryone else: 70% → shop.example/app");

        window.click("create");
        QTRY_COMPARE(window.text("destination3/audience"), "Everyone else: 70%");
        QCOMPARE(api.link("get-app")["variants"][0]["longUrl"],
                 QString("https://shop.example/video") + pageTags + "&utm_content=short-film");
        QVERIFY(api.visit("/get-app", {{"User-Agent", phoneBrowser}, {"Accept-Language", "de-CH"}})
                    .location()
                    .startsWith("https://apps.example/shop"));
        QTRY_COMPARE(window.text("destination1/people"), "1");
        QCOMPARE(window.text("destination2/people"), "0");
    }

    void anEditLeavesWhatItDoesNotTouch()
    {
        const Window window;
        const ApiClient api = window.service();
        const QJsonObject before = api.make("get-app", routedLink());
        window.selectLink("/get-app");
        QCOMPARE(window.text("linkAliases"), "Also answers to /apps and /reader");
        window.click("editLink");
        window.click("moreFields");
        window.fill("title", "The app");
        window.click("create");
        QTRY_COMPARE(api.link("get-app")["title"], "The app");
        QCOMPARE(pluck(api.get("/api/links/get-app/history")["items"][0]["changes"], "field"), QStringList{"title"});

        // The variant shares the link's values and follows them. The store's address has none.
        window.clickWhenEnabled("editLink");
        window.useMenu("channels", "SMS");
        window.click("create");
        QTRY_COMPARE(api.link("get-app")["channel"], "SMS");
        QCOMPARE(api.link("get-app")["rules"], before["rules"]);
        QVERIFY(api.link("get-app")["variants"][0]["longUrl"].toString().contains(
            "utm_source=sms&utm_medium=sms&utm_campaign=app&utm_content=video"));
    }

    void aSplitIsEndedAndThatIsUndone()
    {
        const Window window;
        const ApiClient api = window.service();
        const QJsonObject before = api.make("get-app", routedLink());
        window.selectLink("/get-app");
        window.click("destination3/only");
        QTRY_COMPARE(api.link("get-app")["longUrl"], before["variants"][0]["longUrl"]);
        QCOMPARE(api.link("get-app")["variants"], QJsonArray());
        QCOMPARE(api.link("get-app")["rules"], before["rules"]);
        QTRY_COMPARE(window.text("toast/step0"), "Undo");
        window.press(QKeySequence::Undo);
        QTRY_COMPARE(api.link("get-app")["variants"], before["variants"]);
    }

    void anEditThatWasLeftSaysSoAndCanBeDiscarded()
    {
        const Window window;
        window.service().make("sale");
        window.selectLink("/sale");
        window.press(Qt::CTRL | Qt::Key_E);
        window.fill("destination", "https://shop.example/left");
        window.press(Qt::Key_Escape);
        window.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(window.text("destination"), "https://shop.example/left");
        QVERIFY(window.text("toast").startsWith("Your unsaved changes to /sale are back"));
        window.click("toast/step0");
        QCOMPARE(window.text("destination"), anyUrl);
    }

    void aMisprintIsMendedAndALimitRaised()
    {
        const Window window;
        const ApiClient api = window.service();
        api.make("taken");
        api.make("voucher", {{"clickLimit", 2}});
        api.visit("/voucher");
        window.selectLink("/voucher");
        QTRY_VERIFY(window.table("linkTable").join('\n').contains("1 left"));
        api.visit("/voucher");
        QTRY_VERIFY(window.table("linkTable").join('\n').contains("Used up"));
        QTRY_VERIFY(window.text("linkLimit").contains("used up"));

        window.click("editLink");
        window.fill("furtherAliases", "/vocher, taken");
        QTRY_COMPARE(window.text("furtherAliasesNote"), "“taken” is already taken.");
        window.fill("furtherAliases", "/vocher");
        window.fill("clickLimit", "many");
        QVERIFY(!window.find("create")->isEnabled());
        window.fill("clickLimit", "1,000");
        QCOMPARE(window.text("clickLimitNote"), "998 left");
        window.click("create");
        QTRY_COMPARE(api.link("voucher")["state"], "active");
        QCOMPARE(api.visit("/vocher").location(), anyUrl);
    }

    void findAndReplaceReachesEveryDestination()
    {
        const Window window;
        const ApiClient api = window.service();
        api.make("get-app", routedLink());
        window.selectLink("/get-app");
        window.useLinkMenu("Find and Replace…");
        QTRY_VERIFY(window.find("find") != nullptr);
        window.fill("find", "apps.example");
        window.fill("replaceWith", "store.example");
        QTRY_VERIFY(window.table("changeTable").join('\n').contains("store.example/shop"));
        window.clickWhenEnabled("apply");
        QTRY_COMPARE(api.link("get-app")["rules"][0]["longUrl"], "https://store.example/shop");
        QCOMPARE(api.link("get-app")["longUrl"], taggedPage);
    }
};

LINKDESK_TEST(RoutedLinksTest)

} // namespace
} // namespace linkdesk::test

#include "routed_links_test.moc"
