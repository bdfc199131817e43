#include "models/formats/sheets/workbook_package.h"
#include "tests/flows/report_desk.h"
#include "tests/support/registry.h"
#include "tests/support/server_process.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStandardPaths>
#include <QSvgRenderer>

namespace linkdesk::test {

namespace {

/// The texts of the elements with this name, in a part of an Office file.
QStringList textsInPart(const QString &file, const QString &part, const QString &element)
{
    QStringList texts;
    sheets::WorkbookPackage package(readFile(file));
    package.read(part, [&](QXmlStreamReader &xml) {
        if (xml.name() == element)
            texts.append(xml.readElementText());
    });
    return package.failure().isEmpty() ? texts : QStringList{package.failure()};
}

QStringList rowsOfSheet(const QString &file, const QString &name)
{
    QStringList rows;
    for (const auto sheet = sheets::readSheet(readFile(file), {}, name); const sheets::Row &row : sheet->rows)
        rows.append(row.cells().join('|'));
    return rows;
}

const QString oddName = "=<b>%1 & %2</b> \"Herbst\" 🍂";

/// Its days hold the end of summer time and the end of a month.
void plantOddCampaign(ReportDesk &desk)
{
    desk.api.post("/api/campaigns", {{"name", oddName},
                                     {"startsAt", "2030-10-26T00:00:00+02:00"},
                                     {"endsAt", "2030-11-02T00:00:00+01:00"},
                                     {"timeZone", "Europe/Berlin"},
                                     {"sent", QJsonArray{QJsonObject{{"channel", "SMS"}, {"count", 200}}}}});
    desk.api.make("mail", {{"campaign", oddName}, {"channel", "Newsletter"}, {"title", "=1+1 ]]>"}});
    desk.api.make("text", {{"campaign", oddName}, {"channel", "SMS"}});
    desk.api.make("other", {{"campaign", "Other"}});
    desk.api.post("/api/notes", {{"id", "a"}, {"at", "2030-10-27T12:00:00Z"}, {"text", "TV <spot> %3"}});
    desk.click("2030-10-27T00:30:00Z", "/mail", 11);
    desk.click("2030-10-27T01:30:00Z", "/mail", 12);
    desk.click("2030-10-31T22:59:00Z", "/text", 14);
    desk.click("2030-10-31T23:00:00Z", "/text", 5);
    desk.click("2030-10-31T23:00:00Z", "/other", 2);
    desk.showAt("2030-11-05T10:00:00Z");
}

class ReportFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyFormatAgreesWithThePlantedClicks()
    {
        ReportDesk desk("2030-10-01T00:00:00Z");
        plantOddCampaign(desk);
        desk.open(oddName);
        desk.window.pick("step", "By day");
        QCOMPARE(desk.bars(), (Values{0, 23, 0, 0, 0, 14, 5}));
        QCOMPARE(desk.card("headline1"), "9.5%\n19 clicks, of 200 sent");

        const QString deck = desk.save("PowerPoint Deck…", "deck.pptx");
        QCOMPARE(textsInPart(deck, "ppt/charts/chart1.xml", "v").mid(7),
                 (QStringList{"1 Nov", "0", "23", "0", "0", "0", "14", "5"}));
        const QStringList texts = textsInPart(deck, "ppt/slides/slide1.xml", "t");
        QCOMPARE(texts.first(), oddName);
        for (const char *text : {"42", "9.5%", "=1+1 ]]>"})
            QVERIFY2(texts.contains(text), text);

        const QString workbook = desk.save("Excel Workbook…", "clicks.xlsx");
        QCOMPARE(rowsOfSheet(workbook, "Data"),
                 (QStringList{"Time|Campaign|Link|Title|Channel|People|Bots and previews|Tests|After the end|Offset",
                              "2030-10-27|" + oddName + "|/mail|=1+1 ]]>|Newsletter|23|0|0|0|UTC+02:00",
                              "2030-10-31|" + oddName + "|/text||SMS|14|0|0|0|UTC+01:00",
                              "2030-11-01|" + oddName + "|/text||SMS|5|0|0|0|UTC+01:00"}));
        // Excel counts days from 1900, so this is a date and not a text.
        QCOMPARE(textsInPart(workbook, "xl/worksheets/sheet2.xml", "v").first(), "47783");
        QVERIFY(textsInPart(workbook, "xl/worksheets/sheet2.xml", "f").isEmpty());

        const QByteArray drawing = readFile(desk.save("Slide (SVG)…", "slide.svg"));
        QVERIFY(QSvgRenderer(drawing).isValid() && drawing.contains(">42</text>") && drawing.contains(">9.5%</text>"));
        desk.window.useMenu("exportReport", "Copy the Chart Alone");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(1920, 840));

        if (!hasPoppler())
            QSKIP("Poppler is not installed.");
        const QString text = runProgram("pdftotext", {desk.save("PDF, A4…", "report.pdf"), "-"}).out.simplified();
        for (const char *part : {" 42 ", "9.5%", "23 clicks", "TV <spot> %3"})
            QVERIFY2(text.contains(part), part);
    }

    void periodHasASlideForEachCampaignThatImpressCanShow()
    {
        ReportDesk desk("2030-10-01T00:00:00Z");
        plantOddCampaign(desk);
        desk.setRange("Last 30 days");
        const QString deck = desk.save("PowerPoint Deck…", "deck.pptx");
        QStringList totals;
        for (const char *part :
             {"ppt/slides/slide1.xml", "ppt/slides/slide2.xml", "ppt/slides/slide3.xml", "ppt/slides/slide4.xml"})
            totals.append(textsInPart(deck, part, "t").value(3));
        QCOMPARE(totals, (QStringList{"44", "42", "2", ""}));

        if (QStandardPaths::findExecutable("soffice").isEmpty() || !hasPoppler())
            QSKIP("LibreOffice or Poppler is not installed.");
        const QString folder = desk.window.folder();
        const Run run =
            runProgram("soffice", {"-env:UserInstallation=" + QUrl::fromLocalFile(folder + "/office").toString(),
                                   "--headless", "--convert-to", "pdf", "--outdir", folder, deck});
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        const QStringList pages =
            runProgram("pdftotext", {folder + "/deck.pdf", "-"}).out.split('\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), 3);
        // The last two are drawn by its chart.
        for (const char *part : {"=<b>%1 & %2</b>", "9.5%", "Clicks per hour", "26 Oct, 00:00"})
            QVERIFY2(pages[1].simplified().contains(part), part);
    }

    void campaignThatCrossesThePeriodsEdgeSaysSo()
    {
        ReportDesk desk("2030-10-01T00:00:00Z");
        plantOddCampaign(desk);
        desk.setRange("This month");
        const QStringList texts = textsInPart(desk.save("PowerPoint Deck…", "deck.pptx"), "ppt/slides/slide2.xml", "t");
        QVERIFY(texts.value(1).startsWith("Part of the campaign"));
        QCOMPARE(texts.mid(3, 2), (QStringList{"5", "Of 42 in all"}));
    }

    void allSeventyLinksAreExportedAndATieIsSaid()
    {
        ReportDesk desk("2030-05-01T00:00:00Z");
        for (int i = 0; i < 70; ++i) {
            desk.api.make(QString("book-%1").arg(i), {{"campaign", "Shelf"}});
            desk.click("2030-05-01T07:00:00Z", "/book-" + QByteArray::number(i), i < 2 ? 3 : i < 69 ? 1 : 0);
        }
        desk.showAt("2030-05-01T10:00:00Z");
        desk.open("Shelf");
        QCOMPARE(desk.card("headline2"), "A tie of 2\nEach has 4% of clicks");
        QCOMPARE(readFile(desk.save("CSV File…", "clicks.csv")).count("/book-"), 70);
        const QString workbook = desk.save("Excel Workbook…", "clicks.xlsx");
        for (const char *sheet : {"Data", "Links"})
            QCOMPARE(rowsOfSheet(workbook, sheet).filter("/book-").size(), 70);
        const QStringList texts = textsInPart(desk.save("PowerPoint Deck…", "deck.pptx"), "ppt/slides/slide1.xml", "t");
        QCOMPARE(texts.last(2), (QStringList{"65 more", "64"}));
        if (!hasPoppler())
            QSKIP("Poppler is not installed.");
        QVERIFY(runProgram("pdftotext", {desk.save("PDF, A4…", "report.pdf"), "-"}).out.contains("/book-69"));
    }
};

LINKDESK_TEST(ReportFilesTest)

} // namespace

} // namespace linkdesk::test

#include "report_files_test.moc"
