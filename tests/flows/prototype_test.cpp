#include "models/core/json.h"
#include "models/domain/clicks/stats_json.h"
#include "models/domain/clicks/time_buckets.h"
#include "tests/flows/team_server.h"
#include "tests/support/prototype_server.h"
#include "tests/support/registry.h"

namespace linkdesk::test {

namespace {

class PrototypeTest : public QObject
{
    Q_OBJECT

private slots:
    void linksAndCampaignsAreRememberedAndTheRestIsHidden()
    {
        Prototype prototype;
        Window window;
        addTeam(window, prototype.url(), "");
        QVERIFY2(window.text("teamNote").startsWith("Connected"), qPrintable(window.text("teamNote")));
        window.click("showCampaigns");
        window.click("newCampaign");
        window.type("Autumn");
        window.choose("expiryPreset", "At the end of the month");
        QVERIFY(window.find("fallback") == nullptr);
        window.click("saveCampaign");
        window.click("addLinks");

        window.paste(anyUrl);
        QVERIFY(window.find("private") == nullptr);
        window.fill("alias", "autumn");
        window.press(Qt::Key_Return);
        QVERIFY2(window.text("aliasNote").contains("7"), qPrintable(window.text("aliasNote")));
        window.fill("alias", "reserved");
        window.press(Qt::Key_Return);
        QTRY_COMPARE(window.text("aliasNote"), "'reserved' is not available.");
        window.fill("alias", "autumn-sale");
        window.press(Qt::Key_Return);
        QTRY_COMPARE(clipboardText(), "https://short.example/autumn-sale");
        const QJsonObject sent{
            {"longUrl", anyUrl}, {"customAlias", "autumn-sale"}, {"expiresAt", "2030-06-30T22:00:00Z"}};
        QCOMPARE(prototype.created, QList{sent});

        window.launch();
        window.waitUntilOpen();
        QTRY_COMPARE(window.rows(), QStringList{"/autumn-sale"});
        QVERIFY(!window.linkMenuEntries().contains("Edit") && window.linkMenuEntries().contains("Copy QR Code"));
        window.click("showCampaigns");
        QTRY_COMPARE(window.table("campaignTable"),
                     QStringList{"Autumn | Running | Until 30 Jun 2030 | 1 | Not checked"});
    }

    void statsAreChartedOrShownAsATotal()
    {
        Prototype prototype;
        Window window;
        addTeam(window, prototype.url(), "");
        submitLink(window, "");
        QTRY_COMPARE(window.text("chartStatus/heading"), "The clicks could not be loaded");
        for (const char *answer : {"{\"clicks\": 41}", "1200"}) {
            prototype.stats = answer;
            QTRY_COMPARE(window.text("chartStatus/heading"),
                         QString("Clicks in all: ") + (answer[0] == '{' ? "41" : "1,200"));
        }
        clicks::Stats ours = *clicks::emptyStats({}, window.clock().now());
        clicks::addClicks(ours, window.clock().now(), {.people = 3, .bots = 1});
        prototype.stats = toBytes(toJson(ours));
        QTRY_COMPARE(window.text("classCount0"), "3");
    }

    void editThatComesTooLateMakesNoSecondLink()
    {
        Prototype prototype;
        const Window window;
        addTeam(window, prototype.url(), "");
        const quint16 port = prototype.serverPort();
        prototype.close();
        submitLink(window, "autumn-sale");
        QTRY_COMPARE(window.text("outbox/state"), "Waiting");
        window.click("outbox/step0");
        window.fill("destination", "https://shop.example/mended");
        QVERIFY(prototype.listen(QHostAddress::LocalHost, port));
        QTRY_VERIFY_WITH_TIMEOUT(window.text("toast").contains("works now"), 20'000);
        window.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(window.text("outbox/state").contains("as /autumn-sale"), 20'000);
        QCOMPARE(prototype.created.size(), 1);
    }

    void lostAnswerIsReportedAndNeverResent()
    {
        Prototype prototype;
        const Window window;
        addTeam(window, prototype.url(), "");
        prototype.hangsUp = true;
        submitLink(window, "autumn-sale");
        QTRY_VERIFY(window.text("formFailure").startsWith("Outcome unknown"));
        QCOMPARE(window.text("alias"), "autumn-sale");
        QVERIFY(window.find("outboxBanner") == nullptr);
        QCOMPARE(prototype.created.size(), 1);
    }

    void importingAgainSendsNoRowTwice()
    {
        Prototype prototype;
        const Window window;
        addTeam(window, prototype.url(), "");
        prototype.hangsUp = true;
        window.press(Qt::CTRL | Qt::Key_I);
        window.paste("https://shop.example/a\nhttps://shop.example/b");
        window.clickWhenEnabled("startImport");
        QTRY_COMPARE(window.text("startImport"), "Import the rest");
        QCOMPARE(prototype.created.size(), 1);

        prototype.hangsUp = false;
        window.click("startImport");
        QTRY_COMPARE(window.text("startImport"), "Save with short links…");
        QVERIFY(window.table("importTable").first().startsWith("1 | Outcome unknown"));
        QCOMPARE(prototype.created.size(), 2);
    }

    void linkWaitsWhileNothingAnswers()
    {
        Prototype prototype;
        const quint16 port = prototype.serverPort();
        const Window window;
        addTeam(window, prototype.url(), "");
        prototype.close();
        submitLink(window, "autumn-sale");
        QTRY_COMPARE(window.text("outbox/state"), "Waiting");
        QVERIFY(prototype.listen(QHostAddress::LocalHost, port));
        QTRY_COMPARE_WITH_TIMEOUT(window.rows(), QStringList{"/autumn-sale"}, 20'000);
        QCOMPARE(prototype.created.size(), 1);
    }
};

LINKDESK_TEST(PrototypeTest)

} // namespace

} // namespace linkdesk::test

#include "prototype_test.moc"
