#include "tests/flows/foreign_service.h"
#include "tests/support/registry.h"

#include <Qt>

namespace linkdesk::test {
namespace {

void showCampaign(const Window &window, const QString &name)
{
    window.click("showCampaigns");
    window.selectRow("campaignTable", name);
}

/// A campaign whose only link was clicked twice, and then left it.
void leaveOnlyAReport(const ApiClient &api)
{
    api.make("sale", {{"campaign", "Spring"}});
    api.visit("/sale");
    api.visit("/sale");
    api.settle();
    api.edit("sale", {{"campaign", QJsonValue()}});
}

class CampaignSafetyTest : public QObject
{
    Q_OBJECT

private slots:
    void endInThePastSaysHowManyLinksItStops()
    {
        Window window;
        const ApiClient api = window.service();
        for (const char *alias : {"one", "two", "paused", "deleted"})
            api.make(alias, {{"campaign", "Spring"}});
        api.make("later", {{"campaign", "Spring"}, {"startsAt", "2031-01-01T00:00:00Z"}});
        api.make("own", {{"campaign", "Spring"}, {"expiresAt", "2031-01-01T00:00:00Z"}});
        api.make("over", {{"campaign", "Spring"}, {"expiresAt", "2030-06-02T00:00:00Z"}});
        api.edit("paused", {{"disabled", true}});
        api.remove("/api/links/deleted");
        window.clock().stopAt(at("2030-07-01T00:00:00Z"));

        showCampaign(window, "Spring");
        window.choose("expiryPreset", "On a date…");
        window.fill("expiryDate", "1 Oct 2016");
        QTRY_COMPARE(window.text("expiryNote"),
                     "That has passed. Saving stops 3 links at once. Paused links that end too: 1.");
        QCOMPARE(api.codes("state=expired").size(), 1);
        window.click("saveCampaign");
        QTRY_COMPARE(window.text("obstacle"), "Nothing to save");
        QCOMPARE(api.codes("state=expired").size(), 4);

        window.fill("expiryDate", "1 Oct 2017");
        QTRY_COMPARE(window.text("expiryNote"), "That has passed. Saving stops no link that still works.");
    }

    void undoBringsBackTheCampaignWithItsReport()
    {
        const Window window;
        const ApiClient api = window.service();
        leaveOnlyAReport(api);
        api.post("/api/campaigns", {{"name", "Winter"}});
        showCampaign(window, "Spring");
        QTRY_COMPARE(window.text("campaignFigures"), "0 links. Clicks by people: 2");
        window.useMenu("campaignMore", "Delete");
        QTRY_COMPARE(window.table("campaignTable").size(), 1);
        window.press(QKeySequence::Undo);
        QTRY_COMPARE(window.table("campaignTable").first(), "Spring | Running | No dates | 0 | 2 | Not checked");
        QCOMPARE(api.get("/api/campaigns/1")["name"], "Spring");
    }

    void serviceThatCannotRestoreAsksBeforeAReportIsLost()
    {
        const ForeignService service;
        const ApiClient &api = service.team.api;
        leaveOnlyAReport(api);
        api.post("/api/campaigns", {{"name", "Unused"}});
        const Window window;
        addTeam(window, service.address(), service.team.key);

        showCampaign(window, "Unused");
        window.useMenu("campaignMore", "Delete");
        QTRY_COMPARE(window.table("campaignTable").size(), 1);
        window.press(QKeySequence::Undo);
        QTRY_COMPARE(window.table("campaignTable").size(), 2);

        showCampaign(window, "Spring");
        window.useMenu("campaignMore", "Delete");
        QTRY_VERIFY(window.text("toast").contains("cannot bring them back"));
        window.press(QKeySequence::Undo);
        QCOMPARE(api.get("/api/campaigns/1").status, 200);
        window.useMenu("campaignMore", "Delete");
        window.click("toast/step1");
        QTRY_COMPARE(window.text("toast"), "Deleted “Spring”");
        QVERIFY(window.find("toast/step0") == nullptr);
    }

    void unknownZoneIsKeptAndNamed()
    {
        const ForeignService service;
        const ApiClient &api = service.team.api;
        api.post("/api/campaigns",
                 {{"name", "Spring"}, {"timeZone", "Asia/Tokyo"}, {"endsAt", "2090-06-30T15:00:00Z"}});
        const Window window;
        addTeam(window, service.address(), service.team.key);

        showCampaign(window, "Spring");
        window.fill("campaignName", "Blossom");
        window.press(Qt::Key_Tab);
        window.press(Qt::Key_Tab);
        window.click("saveCampaign");
        QTRY_COMPARE(window.text("panelHeading"), "Blossom");
        QCOMPARE(api.get("/api/campaigns/1")["timeZone"], "Asia/Tokyo");
        QCOMPARE(api.get("/api/campaigns/1")["endsAt"], "2090-06-30T15:00:00Z");
        QCOMPARE(window.text("campaignZone"), "Asia/Edo");
        QVERIFY(window.text("zoneNote").contains("Asia/Edo, so times are those of Berlin"));
        QVERIFY(window.table("campaignTable").first().contains("Until 30 Jun 2090 in Berlin"));

        window.useMenu("campaignMore", "Report");
        QTRY_VERIFY(window.text("reportAdvice").contains("Asia/Edo, so times are those of Berlin"));
        QVERIFY(window.text("reportNotes").contains("Asia/Edo"));

        showCampaign(window, "Blossom");
        window.fill("campaignZone", "Berlin");
        window.press(Qt::Key_Return);
        window.clickWhenEnabled("saveCampaign");
        QTRY_COMPARE(api.get("/api/campaigns/1")["timeZone"], "Europe/Berlin");
    }
};

} // namespace

LINKDESK_TEST(CampaignSafetyTest)

} // namespace linkdesk::test

#include "campaign_safety_test.moc"
