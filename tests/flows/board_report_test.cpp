#include "tests/flows/report_desk.h"
#include "tests/support/registry.h"
#include "ui/charts/figure_painters.h"

namespace linkdesk::test {

namespace {

void plantTwoSales(ReportDesk &desk)
{
    desk.api.post(
        "/api/campaigns",
        {{"name", "Spring"}, {"startsAt", "2030-03-20T09:00:00+01:00"}, {"endsAt", "2030-04-10T09:00:00+02:00"}});
    desk.api.post("/api/campaigns", {{"name", "Summer"},
                                     {"startsAt", "2030-06-05T18:00:00+02:00"},
                                     {"endsAt", "2030-06-19T18:00:00+02:00"},
                                     {"repeatOf", 1}});
    desk.api.make("spring-sms", {{"campaign", "Spring"}, {"channel", "SMS"}});
    desk.api.make("mail", {{"campaign", "Summer"}, {"channel", "Newsletter"}, {"title", "Hero picture"}});
    desk.api.make("text", {{"campaign", "Summer"}, {"channel", "SMS"}});
    desk.api.make("poster", {{"campaign", "Summer"}, {"channel", "Poster"}});
    desk.click("2030-03-20T08:10:00Z", "/spring-sms", 8);
    // After as many days as Summer has.
    desk.click("2030-04-08T08:10:00Z", "/spring-sms", 2);
    desk.click("2030-06-01T08:00:00Z", "/mail", 3);
    desk.click("2030-06-05T16:20:00Z", "/mail", 5);
    desk.click("2030-06-05T17:50:00Z", "/text", 4);
    desk.click("2030-06-12T10:00:00Z", "/poster");
    desk.showAt("2030-07-01T10:00:00Z");
    desk.open("Summer");
}

void pickRow(const ReportDesk &desk, const QString &card, int row)
{
    desk.window.find(card)->setFocus();
    for (int i = 0; i < row; ++i)
        desk.window.press(Qt::Key_Down);
    desk.window.press(Qt::Key_Return);
    desk.waitUntilLoaded();
}

class BoardReportTest : public QObject
{
    Q_OBJECT

private slots:
    void monthIsComparedWithTheWholeMonthBefore()
    {
        ReportDesk desk("2030-10-01T06:00:00Z");
        desk.api.make("sale", {{"channel", "SMS"}});
        desk.click("2030-10-01T08:00:00Z", "/sale", 200);
        desk.click("2030-10-31T22:30:00Z", "/sale", 857);
        desk.click("2030-10-31T23:30:00Z", "/sale", 200);
        desk.click("2030-11-20T08:00:00Z", "/sale", 697);
        desk.showAt("2030-12-03T10:00:00Z");
        desk.setRange("Last month");
        QCOMPARE(desk.card("headline0"), "897\nDown 15% on the period before");
        QCOMPARE(desk.bars().size(), 30);

        desk.window.click("compare");
        desk.window.pick("baseline", "The period before");
        desk.waitUntilLoaded();
        QCOMPARE(desk.card("ranking1"), "SMS: 897, Difference −160 (−15%)");
        const ui::ChartScene &totals = desk.window.find<ui::ClickChart>("runningTotal")->drawing();
        QCOMPARE((Values{totals.drawnValues(0).last(), totals.drawnValues(1).first(), totals.drawnValues(1).last()}),
                 (Values{897, 200, 1057}));
        desk.window.pick("baseline", "The same period last year");
        desk.waitUntilLoaded();
        QCOMPARE(desk.card("headline0"), "897\nUp 897 clicks on last year");
        QVERIFY(desk.window.text("reportNotes").contains("1 – 30 Nov 2029. The launch was only on 1 Oct 2030."));

        desk.setRange("This year");
        desk.window.pick("step", "By month");
        QCOMPARE(desk.bars().mid(9), (Values{1057, 897, 0}));
    }

    void riseFromAlmostNothingIsGivenInClicks()
    {
        ReportDesk desk("2030-10-01T06:00:00Z");
        desk.api.make("sale");
        desk.click("2030-10-01T08:00:00Z", "/sale", 2);
        desk.click("2030-11-20T08:00:00Z", "/sale", 22);
        desk.showAt("2030-12-03T10:00:00Z");
        desk.setRange("Last month");
        QCOMPARE(desk.card("headline0"), "22\nUp 20 clicks on the period before");
    }

    void runningMonthThatHasOutlastedTheLastIsCutToItsLength()
    {
        ReportDesk desk("2031-01-01T06:00:00Z");
        desk.api.make("sale");
        for (const char *day : {"2031-02-28T08:00:00Z", "2031-03-28T08:00:00Z", "2031-03-29T08:00:00Z"})
            desk.click(day, "/sale");
        desk.showAt("2031-03-31T16:00:00Z");
        desk.setRange("This month");
        QCOMPARE(desk.card("headline0"), "2\nFirst 28 days: Level with the period before");
    }

    void repeatedCampaignIsComparedWithItsOriginalFromTheLaunch()
    {
        ReportDesk desk("2030-03-01T00:00:00Z");
        plantTwoSales(desk);
        QCOMPARE(desk.bars().size(), 15);
        QCOMPARE(desk.window.find<ui::ClickChart>("firstHours")->drawing().drawnValues(0), (Values{5, 4} + Values(22)));
        desk.window.click("byHour");
        QCOMPARE(desk.chart().drawing().setup().chart.steps.size(), 14 * 24);
        desk.window.click("compareWithOriginal");
        desk.waitUntilLoaded();
        QCOMPARE(desk.card("headline0"), "10\nUp 25% on Spring");
        QCOMPARE(desk.card("ranking1"),
                 "Newsletter: 5, Difference +5\nSMS: 4, Difference −4 (−50%)\nPoster: 1, Difference +1");
        QCOMPARE(desk.chart().drawing().setup().chart.baseline->values.first(), 8);
    }

    void campaignsSideBySideKeepTheTotalsOfTheirOwnReports()
    {
        ReportDesk desk("2030-03-01T00:00:00Z");
        plantTwoSales(desk);
        desk.window.click("compare");
        desk.pickSubject("Spring", *desk.window.find("comparison"));
        QVERIFY(desk.card("headline0").startsWith("10\n5 – 19 Jun"));
        QVERIFY(desk.card("headline1").startsWith("10\n20 Mar – 10 Apr"));
        QCOMPARE((Values{sumOf(desk.bars(0)), sumOf(desk.bars(1))}), (Values{10, 10}));
    }

    void rateLeavesOutChannelsWithNoNumber()
    {
        ReportDesk desk("2030-03-01T00:00:00Z");
        plantTwoSales(desk);
        desk.window.click("annotate");
        desk.window.fill("sentNewsletter", "1.5");
        desk.window.press(Qt::Key_Return);
        QVERIFY(desk.window.text("sentNote").startsWith("The number for Newsletter must be a whole one"));
        desk.window.fill("sentNewsletter", "1.000");
        desk.window.fill("sentSMS", "40");
        desk.window.press(Qt::Key_Return);
        QTRY_COMPARE(desk.card("headline1"), "0.87%\n9 clicks, of 1,040 sent");
        QCOMPARE(desk.card("ranking1"),
                 "Newsletter: 5, Sent 1,000, Rate 0.50%\nSMS: 4, Sent 40, Rate 10.0%\nPoster: 1, Sent –, Rate –");
        desk.setDays("10 Jun 2030", "15 Jun 2030");
        QVERIFY(desk.window.text("reportNotes").contains("no click-through rate"));

        desk.window.click("showCampaigns");
        desk.window.selectRow("campaignTable", "Summer");
        desk.window.click("campaignSent");
        QCOMPARE(desk.window.text("sentNewsletter"), "1,000");
        desk.window.fill("sentPoster", "3");
        desk.window.click("saveCampaign");
        QTRY_COMPARE(pluck(desk.api.get("/api/campaigns/2")["sent"], "count"), (QStringList{"1000", "3", "40"}));
    }

    void channelOrLinkNarrowsTheReport()
    {
        ReportDesk desk("2030-03-01T00:00:00Z");
        plantTwoSales(desk);
        QCOMPARE(desk.card("ranking0"), "Hero picture: 5\n/text: 4\n/poster: 1");
        pickRow(desk, "ranking1", 1);
        QCOMPARE(sumOf(desk.bars()), 4);
        QCOMPARE(desk.card("ranking0"), "/text: 4");
        QVERIFY(desk.window.find("countries") == nullptr
                && desk.window.text("reportNotes").contains("not counted for such a part"));
        desk.window.click("allChannels");
        desk.waitUntilLoaded();
        QTest::mouseClick(
            desk.window.find("ranking0"), Qt::LeftButton, {},
            ui::rankingRowPlace(desk.window.find("ranking0")->rect(), 0, ui::PaintStyle::ofWindow()).center());
        desk.waitUntilLoaded();
        QCOMPARE(sumOf(desk.bars()), 5);
        QCOMPARE(desk.window.text("allLinks"), "Only Hero picture ×");
    }

    void zoomGoesDownToQuartersAndBack()
    {
        ReportDesk desk("2030-03-01T00:00:00Z");
        plantTwoSales(desk);
        desk.chart().setFocus();
        for (int press = 0; press < 7; ++press) {
            desk.window.press(Qt::Key_Home);
            desk.window.press(Qt::Key_Plus);
        }
        QTRY_COMPARE(desk.chart().drawing().setup().chart.step, clicks::Step::QuarterHour);
        QCOMPARE(desk.bars().mid(0, 8), (Values{0, 5, 0, 0, 0, 0, 0, 4}));
        desk.window.press(Qt::Key_Escape);
        QCOMPARE(desk.bars().size(), 15);
    }

    void referrersOfOneSiteAreOneRow()
    {
        ReportDesk desk("2030-05-01T00:00:00Z");
        desk.api.make("sale");
        for (const QByteArray prefix : {"l.", "lm.", "m.", "www.", ""})
            desk.click("2030-05-01T07:00:00Z", "/sale", 1, {{"Referer", "https://" + prefix + "facebook.com/"}});
        desk.click("2030-05-01T07:00:00Z", "/sale", 1, {{"Referer", "android-app://com.google.android.gm/"}});
        desk.showAt("2030-05-01T10:00:00Z");
        QCOMPARE(desk.card("ranking2"), "Facebook: 5\nGmail: 1");
    }

    void notesAndSavedReportsAreSharedAndThePageReopensAsItWasLeft()
    {
        ReportDesk desk("2030-05-01T00:00:00Z");
        Window &window = desk.window;
        desk.api.make("sale");
        desk.click("2030-05-22T07:00:00Z", "/sale", 2);
        desk.click("2030-05-29T07:00:00Z", "/sale", 3);
        desk.showAt("2030-05-30T10:00:00Z");
        desk.setRange("Last week");
        window.click("annotate");
        window.type("A quiet week");
        window.fill("noteText", "TV spot");
        window.fill("noteDay", "22 May 2030");
        window.press(Qt::Key_Return);
        QTRY_COMPARE(desk.chart().drawing().setup().chart.marks, (QList<features::Chart::Mark>{{60, "TV spot", true}}));
        QCOMPARE(desk.api.get("/api/notes")["items"][0]["at"], "2030-05-22T10:00:00Z");
        window.press(Qt::Key_Escape);
        window.click("savedReports");
        window.type("Monday");
        window.press(Qt::Key_Return);
        QTRY_COMPARE(window.text("saved0"), "Open “Monday”");
        desk.setRange("Today");

        desk.setTime("2030-06-03T08:00:00Z");
        window.launch();
        window.waitUntilOpen();
        window.click("showReports");
        desk.waitUntilLoaded();
        QCOMPARE(window.text("range"), "Today");
        QTRY_VERIFY(window.find("saved0") != nullptr);
        window.click("saved0");
        desk.waitUntilLoaded();
        QCOMPARE(desk.card("headline0"), "3\nUp 50% on the period before");
        QCOMPARE(window.text("reportHeadline"), "A quiet week");
    }
};

LINKDESK_TEST(BoardReportTest)

} // namespace

} // namespace linkdesk::test

#include "board_report_test.moc"
