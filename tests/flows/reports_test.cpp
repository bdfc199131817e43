#include "models/formats/sheets/sheet.h"
#include "tests/flows/report_desk.h"
#include "tests/flows/team_server.h"
#include "tests/support/registry.h"
#include "ui/exports/report_export.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRgb>
#include <Qt>

namespace linkdesk::test {

namespace {

using namespace std::chrono_literals;

bool hasColor(const QImage &image, const QColor &color)
{
    for (int y = 0; y < image.height(); ++y) {
        const auto *line = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        if (std::count(line, line + image.width(), color.rgb()) > 0)
            return true;
    }
    return false;
}

class ReportsTest : public QObject
{
    Q_OBJECT

private slots:
    void dayOfAClockChangeHasItsOwnNumberOfBars_data()
    {
        QTest::addColumn<QString>("day");
        QTest::addColumn<QString>("midnight");
        QTest::addColumn<int>("hours");
        QTest::newRow("autumn") << "25 Oct 2026"
                                << "2026-10-24T22:00:00Z" << 25;
        QTest::newRow("spring") << "28 Mar 2027"
                                << "2027-03-27T23:00:00Z" << 23;
    }

    void dayOfAClockChangeHasItsOwnNumberOfBars()
    {
        QFETCH(QString, day);
        QFETCH(QString, midnight);
        QFETCH(int, hours);
        ReportDesk desk("2026-01-01T00:00:00Z");
        desk.api.make("sale");
        for (int hour = -1; hour <= hours; ++hour)
            desk.click(qPrintable(toRfc3339(at(qPrintable(midnight)) + hour * 1h + 30min)), "/sale");
        desk.showAt("2027-06-01T00:00:00Z");
        desk.setDays(day, day);
        QCOMPARE(desk.bars(), Values(hours, 1));

        desk.window.click("asTable");
        const QStringList rows = desk.window.table("chartTable");
        QCOMPARE(rows.size(), hours);
        QCOMPARE(rows.filter(", 02:00–03:00 (UTC+0").size(), hours == 25 ? 2 : 0);
        desk.window.pick("step", "By day");
        QCOMPARE(desk.window.table("chartTable"), QStringList{QString("Sun %1 | %2 | 0 | 0 | 0").arg(day).arg(hours)});
    }

    void zoneDecidesTheDay()
    {
        ReportDesk desk("2030-05-01T00:00:00Z");
        desk.api.make("sale");
        desk.click("2030-05-30T18:20:00Z", "/sale");
        desk.click("2030-05-30T18:40:00Z", "/sale");
        desk.showAt("2030-06-01T10:00:00Z");
        desk.window.pick("step", "By day");
        QCOMPARE(desk.bars(), (Values{0, 0, 0, 0, 2, 0, 0}));
        desk.window.fill("reportZone", "kolkata");
        desk.window.press(Qt::Key_Return);
        QTRY_COMPARE(desk.bars(), (Values{0, 0, 0, 0, 1, 1, 0}));
        QCOMPARE(desk.window.text("reportRange"), "26 May – 1 Jun 2030, up to 15:30 · Time zone Asia/Kolkata");
    }

    void campaignOpensOnItsOwnDatesAndAgreesWithTheApi()
    {
        ReportDesk desk("2030-05-01T00:00:00Z");
        const QString name = "<b>Sale</b> & more";
        desk.api.post("/api/campaigns", {{"name", name},
                                         {"startsAt", "2030-05-10T00:00:00-04:00"},
                                         {"endsAt", "2030-05-12T00:00:00-04:00"},
                                         {"timeZone", "America/New_York"}});
        desk.api.make("mail", {{"campaign", name}, {"channel", "Newsletter"}});
        desk.api.make("text", {{"campaign", name}, {"channel", "SMS"}});
        desk.click("2030-05-09T12:00:00Z", "/mail", 2);
        desk.click("2030-05-10T13:10:00Z", "/mail", 3, {{"Referer", "https://mail.example/"}});
        desk.click("2030-05-10T13:10:00Z", "/mail", 2, {{"User-Agent", "WhatsApp/2.0"}});
        desk.click("2030-05-11T04:00:00Z", "/text", 1, {{"User-Agent", phoneBrowser}});
        desk.click("2030-05-11T16:00:00Z", "/text?ld-test");
        desk.api.edit("mail", {{"longUrl", "https://shop.example/new"}});
        desk.click("2030-05-13T00:00:00Z", "/mail", 5);
        desk.showAt("2030-06-01T10:00:00Z");
        desk.open(name);

        QCOMPARE(desk.window.text("reportSubject"), "<b>Sale</b> && more");
        QCOMPARE(desk.window.text("reportRange"), "10 – 11 May 2030 · Time zone America/New York");
        const QJsonValue series =
            desk.api.get("/api/campaigns/1/stats?from=2030-05-10T04:00:00Z&to=2030-05-12T04:00:00Z")["series"];
        for (int i = 0; const char *field : {"people", "bots", "tests", "late"}) {
            Values told;
            for (const QJsonArray steps = series.toArray(); const auto &step : steps)
                told.append(step.toObject()[field].toInteger());
            QCOMPARE(desk.bars(i++), told);
        }
        QCOMPARE(desk.card("headline0"), "4\nClicks, not unique visitors");
        QVERIFY(desk.window.text("reportNotes").contains("Visitors are not known for these clicks"));

        QVERIFY(desk.card("countries").startsWith("Not known."));
        QVERIFY(desk.card("bots").startsWith("Mail scanners: Not known."));
        QVERIFY(desk.card("bots").contains("Link previews: 2."));
        QCOMPARE(desk.card("headline1"), "Fri 09:00\n3 clicks, on 10 May");
        QCOMPARE(desk.card("headline2"), "/mail\n75% of clicks");
        QVERIFY(desk.window.find("headline3") == nullptr);
        QVERIFY(desk.card("classes").contains("Bots and previews: 2.") && desk.card("classes").contains("Tests: 1."));
        QCOMPARE(desk.card("ranking1"), "Newsletter: 3\nSMS: 1");
        QCOMPARE(desk.card("ranking2"), "mail.example: 3\nDirect or unknown: 1");
        QCOMPARE(desk.card("ranking3"), "Desktop: 3\nPhone: 1");
        QVERIFY(desk.card("week").contains("Friday, from 09:00: 3\nSaturday, from 00:00: 1"));
        using Mark = features::Chart::Mark;
        QCOMPARE(desk.chart().drawing().setup().chart.marks,
                 (QList<Mark>{{0, "Start"}, {36, "/mail: destination changed"}, {48, "End"}}));

        QVERIFY2(desk.window.text("reportAdvice").contains("dates: 2. Visitors after the end: 5."),
                 qPrintable(desk.window.text("reportAdvice")));
        desk.window.click("reportAdvice/step0");
        desk.window.type("https://shop.example/over");
        desk.window.press(Qt::Key_Return);
        QTRY_COMPARE(desk.api.visit("/mail").location(), "https://shop.example/over");
    }

    void mailGatewayDoesNotDecideTheWinningChannel()
    {
        const TeamServer team("https://go.example", {"--trusted-proxy", "127.0.0.1", "--country-header", "X-Country"});
        const auto visit = [&](const QByteArray &path, const QByteArray &address, const char *country) {
            team.api.visit(path, {{"User-Agent", desktopBrowser},
                                  {"Accept-Language", "de"},
                                  {"X-Forwarded-For", address},
                                  {"X-Country", country}});
        };
        team.api.make("text", {{"campaign", "Sale"}, {"channel", "SMS"}});
        for (const char *code : {"mail-1", "mail-2", "mail-3"})
            team.api.make(code, {{"campaign", "Sale"}, {"channel", "Newsletter"}});
        for (const char *path : {"/mail-1", "/mail-2", "/mail-3", "/mail-1", "/mail-2", "/mail-3"})
            visit(path, "198.51.100.1", "IE");
        visit("/mail-1", "192.0.2.1", "AT");
        for (const char *address : {"192.0.2.2", "192.0.2.2", "192.0.2.3"})
            visit("/text", address, "DE");
        team.api.visit("/text");
        team.api.settle();

        ReportDesk desk("2030-05-01T00:00:00Z");
        desk.window.clock().release();
        addTeam(desk.window, team.address(), team.key);
        desk.window.click("showReports");
        desk.waitUntilLoaded();
        QCOMPARE(desk.card("ranking1"), "SMS: 4\nNewsletter: 1");
        QCOMPARE(desk.card("headline1"), "At least 3\nKnown for 80% of clicks");
        QCOMPARE(desk.card("countries"), "Germany: 3\nAustria: 1\nNot known: 1");
        QVERIFY(desk.card("bots").startsWith("Mail scanners: At least 6. Filters that open"));

        const QList<sheets::Row> rows =
            sheets::readSheet(readFile(desk.save("CSV File…", "clicks.csv")), {.separator = ','})->rows;
        const auto heading =
            std::ranges::find_if(rows, [](const sheets::Row &row) { return row.cells().contains("Countries"); });
        QVERIFY(heading != rows.end());
        QVERIFY(heading[1].cells().join('|').endsWith("|Germany|3||Mail scanners|At least 6||All links|At least 3|4"));
    }

    void clicksOnLinksThatHaveGoneStayInTheWholeRange()
    {
        ReportDesk desk("2030-05-01T00:00:00Z");
        desk.api.make("moved", {{"campaign", "Spring"}});
        desk.click("2030-05-02T07:00:00Z", "/moved", 2);
        desk.api.edit("moved", {{"campaign", "Summer"}});
        desk.api.remove("/api/links/moved");
        desk.setTime("2030-05-30T00:00:00Z");
        desk.api.make("new", {{"campaign", "Spring"}});
        desk.api.edit("new", {{"longUrl", "https://shop.example/new"}});
        desk.api.patch("/api/campaigns/1", {{"endsAt", "2030-05-31T00:00:00Z"}});
        desk.showAt("2030-06-01T10:30:00Z");
        desk.setRange("All time");
        QCOMPARE(sumOf(desk.bars()), 2);
        desk.open("Spring");
        QCOMPARE(sumOf(desk.bars()), 2);
        // The edit and the end, once each, although the range had to be fetched again.
        QCOMPARE(desk.chart().drawing().setup().chart.marks.size(), 2);
        desk.window.find("ranking1")->setFocus();
        desk.window.press(Qt::Key_Return);
        desk.waitUntilLoaded();
        QCOMPARE(desk.window.text("allChannels"), "Only No channel ×");
        QCOMPARE(sumOf(desk.bars()), 2);
    }

    void changeIsOverEqualTimeAndHiddenBeforeTheLaunch()
    {
        ReportDesk desk("2030-05-30T00:00:00Z");
        desk.api.make("sale", {{"campaign", "Spring"}});
        desk.api.post("/api/campaigns", {{"name", "Empty"}});
        desk.click("2030-05-31T07:00:00Z", "/sale", 2);
        // Later in the day than it is now, and so not part of the comparison.
        desk.click("2030-05-31T10:05:00Z", "/sale", 9);
        desk.click("2030-06-01T07:00:00Z", "/sale", 3);
        desk.click("2030-06-01T10:05:00Z", "/sale");
        desk.showAt("2030-06-01T10:30:00Z");
        QCOMPARE(desk.card("headline0"), "15\nClicks, not unique visitors");
        desk.setRange("Today");
        QCOMPARE(desk.card("headline0"), "4\nUp 50% on the period before");
        QCOMPARE(desk.window.table("campaignClicks"), (QStringList{"Spring | 4 | 0 | 0 | 0", "Empty | 0 | 0 | 0 | 0"}));
    }

    void zoomOutlastsARefreshAndKeysStepThroughTheHours()
    {
        ReportDesk desk("2030-05-01T00:00:00Z");
        desk.api.make("sale");
        desk.click("2030-06-01T09:10:00Z", "/sale", 1, {{"User-Agent", "curl/8"}});
        desk.showAt("2030-06-01T10:30:00Z");
        ui::ClickChart &chart = desk.chart();
        const QRect plot = chart.drawing().plotArea().toRect();
        QTest::mousePress(chart.viewport(), Qt::LeftButton, {}, plot.center());
        QTest::mouseRelease(chart.viewport(), Qt::LeftButton, {}, plot.bottomRight());
        const qsizetype count = desk.bars().size();
        QVERIFY(count > 70 && count < 85);

        desk.api.visit("/sale");
        QTRY_COMPARE_WITH_TIMEOUT(desk.bars().last(), 1, 15'000);
        QCOMPARE(desk.bars().size(), count);
        chart.setFocus();
        desk.window.press(Qt::Key_End);
        QCOMPARE(chart.tipLines(), (QStringList{"Sat 1 Jun, 12:00–13:00", "People: 1", "Still running"}));
        desk.window.press(Qt::Key_Left);
        QCOMPARE(chart.tipLines(), (QStringList{"Sat 1 Jun, 11:00–12:00", "People: 0", "Bots and previews: 1"}));
        desk.window.click("legend1");
        QCOMPARE(sumOf(desk.bars(1)), 0);

        desk.window.click("useZoom");
        desk.waitUntilLoaded();
        QVERIFY(!chart.isZoomed());
        QCOMPARE(desk.bars().size(), count);
    }

    void linksAreComparedByTheCalendarOrSinceLaunch()
    {
        ReportDesk desk("2030-05-27T08:00:00Z");
        desk.api.make("early");
        desk.click("2030-05-27T09:00:00Z", "/early", 2);
        desk.setTime("2030-06-01T07:00:00Z");
        desk.api.make("later");
        desk.click("2030-06-01T08:00:00Z", "/later", 3);
        desk.showAt("2030-06-01T10:30:00Z");
        desk.window.click("compare");
        for (const char *name : {"/early", "/later"})
            desk.pickSubject(name, *desk.window.find("comparison"));
        desk.window.pick("step", "By day");
        QCOMPARE(desk.bars(0), (Values{0, 2, 0, 0, 0, 0, 0}));
        QCOMPARE(desk.bars(1), (Values{0, 0, 0, 0, 0, 0, 3}));

        desk.window.pick("alignment", "By the hours since each one's launch");
        desk.setRange("First 24 hours");
        QCOMPARE(desk.bars(0), (Values{0, 2} + Values(22)));
        QCOMPARE(desk.bars(1), (Values{0, 3, 0, 0}));
    }

    void peakSurvivesWhereThereAreMoreHoursThanPixels()
    {
        QList<clicks::SeriesPoint> year;
        for (int hour = 0; hour < 8760; ++hour)
            year.append({at("2030-01-01T00:00:00Z") + hour * 1h});
        ui::ChartScene scene;
        const auto drawn = [&] {
            scene.lay({features::Chart::ofClasses(year, clicks::Step::Hour),
                       {0, year.size()},
                       {},
                       {1000, 300},
                       ui::PaintStyle::ofWindow()});
            return scene.drawnValues(0);
        };
        QCOMPARE(sumOf(drawn()), 0);
        year[5000].clicks.people = 1;
        QCOMPARE(sumOf(drawn()), 1);
        year[17].clicks.people = 10'000'000;
        const Values bars = drawn();
        QVERIFY(bars.size() <= 1000);
        QCOMPARE(std::ranges::max(bars), 10'000'000);
        QCOMPARE(bars.size() - bars.count(0), 2);
    }

    void failureNeverLooksLikeZeroAndTheLastReportStaysReadable()
    {
        TeamServer team;
        team.api.make("sale");
        team.api.visit("/sale");
        team.api.settle();
        Window window;
        window.clock().release();
        addTeam(window, team.address(), team.key);
        window.click("showReports");
        QTRY_VERIFY(window.find("headline0") != nullptr);
        team.kill();
        QTRY_VERIFY_WITH_TIMEOUT(window.text("reportAdvice").startsWith("These figures are from"), 15'000);
        QVERIFY(window.find("headline0")->accessibleDescription().startsWith("1\n"));

        window.useMenu("range", "Yesterday");
        QTRY_COMPARE(window.text("reportStatus/heading"), "The clicks could not be loaded");
        QVERIFY(window.find("headline0") == nullptr && !window.find("copyImage")->isEnabled());
        window.useMenu("range", "Last 7 days");
        QTRY_VERIFY(window.find("headline0") != nullptr);
    }

    void exportsAreLightSizedAndSayWhatTheyAre()
    {
        ReportDesk desk("2030-05-01T00:00:00Z");
        const Window &window = desk.window;
        desk.api.make("sale", {{"campaign", "=<b>Sale</b> & more"}});
        desk.click("2030-05-01T07:00:00Z", "/sale", 3);
        desk.click("2030-05-01T07:00:00Z", "/sale?ld-test", 2);
        window.click("showSettings");
        window.choose("appearance", "Dark");
        desk.showAt("2030-05-01T10:30:00Z");
        desk.open("=<b>Sale</b> & more");

        window.click("copyImage");
        const QImage copied = QGuiApplication::clipboard()->image();
        QCOMPARE(copied.size(), QSize(1920, 1080));
        QCOMPARE(copied.pixelColor(0, 0), Qt::white);
        const QColor testsColor = ui::Colors::light().good;
        QVERIFY(hasColor(copied, ui::Colors::light().accent) && !hasColor(copied, testsColor));

        QImage logo(40, 40, QImage::Format_RGB32);
        logo.fill(0xff123456);
        QVERIFY(logo.save(window.folder() + "/logo.png"));
        window.useMenu("exportReport", "Logo and Colour…");
        window.fill("accent", "c8102e");
        window.click("chartEveryone");
        window.click("chooseLogo");
        window.saveAs(window.folder() + "/logo.png");
        const QImage slide(desk.save("Slide, 3840 × 2160 (PNG)…", "slide.png"));
        QCOMPARE(slide.size(), QSize(3840, 2160));
        QVERIFY(hasColor(slide, QColor(0xc8102e)) && hasColor(slide, QColor(0x123456)) && hasColor(slide, testsColor));

        for (const auto &[entry, name] : {std::pair{"CSV File…", "clicks.csv"}, {"Excel Workbook…", "clicks.xlsx"}}) {
            const QList<sheets::Row> rows = sheets::readSheet(readFile(desk.save(entry, name)), {.separator = ','},
                                                              QString(name).endsWith("csv") ? "" : "Clicks")
                                                ->rows;
            QCOMPARE(rows[0].cells().first(), "=<b>Sale</b> & more");
            QCOMPARE(rows.value(12).cells().mid(0, 6),
                     (QStringList{"2030-05-01 09:00", "UTC+02:00", "3", "0", "2", "0"}));
        }
        if (!hasPoppler())
            QSKIP("Poppler is not installed.");
        const QString pdf = desk.save("PDF, Letter…", "report.pdf");
        QVERIFY(runProgram("pdfinfo", {pdf}).out.contains("(letter)"));
        const QString text = runProgram("pdftotext", {pdf, "-"}).out.simplified();
        for (const char *part : {"=<b>Sale</b> & more", "1 May 2030, 02:00 to 1 May 2030, 12:30", "Europe/Berlin",
                                 "not unique visitors", "tests (2)"})
            QVERIFY2(text.contains(part), qPrintable(text));
    }
};

LINKDESK_TEST(ReportsTest)

} // namespace

} // namespace linkdesk::test

#include "reports_test.moc"
