#include "models/formats/sheets/sheet.h"
#include "models/formats/sheets/workbook_package.h"
#include "tests/support/registry.h"
#include "tests/support/server_process.h"
#include "tests/support/test_service.h"

#include <QJsonDocument>
#include <QStandardPaths>

namespace linkdesk::test {
namespace {

Run runCli(const ApiClient &service, const QStringList &arguments, const QString &key = "owner-key")
{
    return runProgram(cliProgram(),
                      arguments + QStringList{"--server", QString("http://127.0.0.1:%1").arg(service.port())},
                      {{"LINKDESK_KEY", key}});
}

QJsonArray linesOf(const Run &run)
{
    return QJsonDocument::fromJson(('[' + run.out.trimmed().replace('\n', ',') + ']').toUtf8()).array();
}

class ImportExportTest : public QObject
{
    Q_OBJECT

private slots:
    void checkNeedsNoServer()
    {
        const auto check = [](const QString &name) {
            return runProgram(cliProgram(), {"import", sourcePath("tests/cases/sheets/" + name), "--check", "--zone",
                                             "Europe/Berlin"});
        };
        const Run clean = check("clean.csv");
        QCOMPARE(clean.exitCode, 0);
        QCOMPARE(pluck(linesOf(clean), "expiresAt"), QStringList({"2090-11-30T23:00:00Z", "2090-12-01T23:00:00Z", ""}));
        const Run bad = check("bad-rows.csv");
        QCOMPARE(bad.exitCode, 1);
        QCOMPARE(pluck(linesOf(bad), "line").join(' '), " 3 4 5 6");
        QVERIFY(check("ambiguous-dates.csv").out.contains("--date-order"));
        QVERIFY(check("dub-export.csv").err.contains("not read: Clicks, Created at"));
        QCOMPARE(check("missing.csv").exitCode, 1);
    }

    void wrongCallExitsWithTwo()
    {
        for (const QString call : {"import", "import a b", "import a --zone Berlin", "import a --out a.pdf",
                                   "import a --date-order ymd", "export", "export --out a.csv --server nowhere"})
            QVERIFY2(runProgram(cliProgram(), call.split(' ')).exitCode == 2, qPrintable(call));
    }

    void routingSurvivesAnExport()
    {
        const TestService from({.baseUrl = "https://go.example", .domains = {"books.example"}});
        const QJsonObject rule{{"name", "=Swiss, \"all\""},
                               {"when", QJsonObject{{"country", QJsonArray{"CH"}}}},
                               {"longUrl", "https://shop.example/ch"}};
        const QJsonObject variant{{"name", "Video"}, {"percent", 30}, {"longUrl", "https://shop.example/video"}};
        from.make("offer", {{"rules", QJsonArray{rule}},
                            {"variants", QJsonArray{variant}},
                            {"aliases", QJsonArray{"0042", "bargain"}},
                            {"clickLimit", 1500},
                            {"domain", "books.example"}});
        from.make("plain");
        from.visit("/offer");
        from.settle();
        const QTemporaryDir folder;
        for (const QString &path : {folder.filePath("links.csv"), folder.filePath("links.xlsx")}) {
            const TestService to({.baseUrl = "https://new.example", .domains = {"books.example"}});
            QCOMPARE(runCli(from, {"export", "--out", path}).exitCode, 0);
            QCOMPARE(runCli(to, {"import", path}).exitCode, 0);
            for (const char *field : {"rules", "variants", "aliases", "clickLimit", "clicksLeft", "shortUrl"})
                QCOMPARE(to.link("offer")[field], from.link("offer")[field]);
            QCOMPARE(to.link("plain")["shortUrl"], "https://new.example/plain");
            QCOMPARE(runCli(from, {"import", path, "--update"}).exitCode, 0);
            QCOMPARE(from.link("offer")["version"], 1);
        }

        writeFile(folder.filePath("limits.csv"),
                  "Alias;Click limit;Also answers to\noffer;2.000;/bargain, deal\nplain;1.5;\n");
        const Run update = runCli(from, {"import", folder.filePath("limits.csv"), "--update"});
        QVERIFY2((update.out + update.err).contains("Click limit: Must be a whole number."),
                 qPrintable(update.out + update.err));
        QCOMPARE(from.link("offer")["clickLimit"], 2000);
        QCOMPARE(from.link("offer")["aliases"], QJsonArray({"bargain", "deal"}));
        QCOMPARE(from.link("offer")["rules"], QJsonArray{rule});
    }

    void runningItAgainMakesNoDuplicates()
    {
        const TestService service;
        service.make("taken");
        const QTemporaryDir folder;
        const QByteArray twin = "https://shop.example/a,,=1+1\n";
        writeFile(folder.filePath("part.csv"), "URL,Alias,Note\n" + twin);
        writeFile(folder.filePath("whole.csv"),
                  "URL,Alias,Note\nhttps://shop.example/b,taken,\n" + twin + twin + "nonsense,,\n");
        const QJsonArray part = linesOf(runCli(service, {"import", folder.filePath("part.csv")}));
        const Run whole =
            runCli(service, {"import", folder.filePath("whole.csv"), "--out", folder.filePath("back.xlsx")});
        QCOMPARE(whole.exitCode, 1);
        QVERIFY(whole.err.contains("only on this computer"));
        const QStringList shortUrls = pluck(linesOf(whole), "shortUrl");
        QCOMPARE(shortUrls[1], pluck(part, "shortUrl")[0]);
        QVERIFY(shortUrls[2] != shortUrls[1]);

        const QList<sheets::Row> back = sheets::readSheet(readFile(folder.filePath("back.xlsx")))->rows;
        QCOMPARE(back[1].cells().last(), "'taken' is not available.");
        QCOMPARE(back[2].cells(), QStringList({"https://shop.example/a", "", "=1+1", shortUrls[1]}));
        QCOMPARE(linesOf(runCli(service, {"import", folder.filePath("back.xlsx")})), linesOf(whole));
        QCOMPARE(service.get("/api/links")["total"], 3);
    }

    void importWaitsOutTheRateLimit()
    {
        TestService service({.createLimit = 3600});
        const QTemporaryDir folder;
        writeFile(folder.filePath("many.csv"), "URL\n" + QByteArray("https://shop.example/a\n").repeated(3601));
        QProcess cli;
        cli.setEnvironment(QProcess::systemEnvironment() << "LINKDESK_KEY=owner-key");
        cli.start(cliProgram(), {"import", folder.filePath("many.csv"), "--server", service.service().baseUrl()});
        QTRY_VERIFY_WITH_TIMEOUT(service.metric("links_rate_limited_total") > 0, 60'000);
        service.setTime("2030-06-01T12:00:01Z");
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.exitCode(), 0);
        QCOMPARE(service.get("/api/links")["total"], 3601);
    }

    void workbookHasDecimalPointsUnderAGermanLocale()
    {
        if (QStandardPaths::findExecutable("localedef").isEmpty() || !QFile::exists("/usr/share/i18n/locales/de_DE"))
            QSKIP("Making a German locale takes localedef and the locales' sources.");
        const QTemporaryDir folder;
        QCOMPARE(runProgram("localedef", {"-i", "de_DE", "-f", "UTF-8", folder.filePath("de_DE.UTF-8")}).exitCode, 0);
        const QMap<QString, QString> german{
            {"LOCPATH", folder.path()}, {"LC_ALL", "de_DE.UTF-8"}, {"LINKDESK_KEY", "owner-key"}};
        QCOMPARE(runProgram("locale", {"decimal_point"}, german).out, ",\n");

        const TestService service;
        service.make("sale");
        for (const QString name : {"links.xlsx", "links.csv"}) {
            const QStringList call{"export", "--server", service.service().baseUrl(), "--out", folder.filePath(name)};
            QCOMPARE(runProgram(cliProgram(), call, german).exitCode, 0);
        }
        QStringList numbers;
        sheets::WorkbookPackage(readFile(folder.filePath("links.xlsx")))
            .read("xl/worksheets/sheet1.xml", [&](const QXmlStreamReader &xml) {
                if (xml.name() == u"col" || xml.name() == u"pageMargins")
                    numbers.append(sheets::attributeOf(xml, xml.name() == u"col" ? u"width" : u"left"));
            });
        QCOMPARE(numbers, QStringList({"24.7109375", "0.7"}));
        QVERIFY(readFile(folder.filePath("links.csv")).contains("Short link;Destination"));
    }

    void wrongKeyIsNamed()
    {
        const TestService service;
        const Run run = runCli(service, {"import", sourcePath("tests/cases/sheets/clean.csv")}, "wrong");
        QCOMPARE(run.exitCode, 1);
        QVERIFY(run.err.contains("key is not known"));
    }

    void exportImportsIntoAnEmptyServiceAsEqualLinks()
    {
        TestService source({.baseUrl = "https://go.example"});
        source.post("/api/campaigns", {{"name", "Über; \"all\""}, {"endsAt", "2030-07-01T00:00:00Z"}});
        source.make("0042", {{"title", "=1+1"},
                             {"tags", QJsonArray{"a, b", "-c"}},
                             {"campaign", "Über; \"all\""},
                             {"channel", "@SMS"}});
        source.create({{"title", "'=quoted"},
                       {"expiresAt", "2030-06-02T00:00:00.5Z"},
                       {"fallbackUrl", "https://shop.example/?a=1,2"},
                       {"tags", QJsonArray{"x", "y"}}});
        source.create({{"private", true},
                       {"redirectStatus", 307},
                       {"forwardQuery", false},
                       {"startsAt", "2040-01-01T00:00:00Z"}});
        source.make("paused", {{"title", "#N/A or _x0041_"}});
        source.edit("paused", {{"disabled", true}});
        const auto linksOf = [](TestService &service) {
            service.setTime("2030-08-01T00:00:00Z");
            return QString(service.get("/api/links").body).replace("\"version\":2", "\"version\":1").split(',');
        };
        const QStringList expected = linksOf(source);

        const QTemporaryDir folder;
        for (const QString name : {"links.csv", "links.xlsx"}) {
            QCOMPARE(runCli(source, {"export", "--out", folder.filePath(name)}).exitCode, 0);
            TestService target({.baseUrl = "https://go.example"});
            target.setTime("2030-08-01T00:00:00Z");
            const Run run = runCli(target, {"import", folder.filePath(name)});
            QVERIFY2(run.exitCode == 0, qPrintable(run.out + run.err));
            QCOMPARE(linksOf(target), expected);
        }
        QVERIFY(readFile(folder.filePath("links.csv")).startsWith("\xef\xbb\xbfShort link,"));
        QVERIFY(readFile(folder.filePath("links.csv")).contains(",'=1+1,"));

        QCOMPARE(
            runCli(source, {"export", "--campaign", "über; \"ALL\"", "--out", folder.filePath("one.csv")}).exitCode, 0);
        QCOMPARE(readFile(folder.filePath("one.csv")).count('\n'), 2);
        QCOMPARE(runCli(source, {"export", "--campaign", "Misspelt", "--out", folder.filePath("one.csv")}).exitCode, 1);
        QCOMPARE(readFile(folder.filePath("one.csv")).count('\n'), 2);
    }
};

LINKDESK_TEST(ImportExportTest)

} // namespace
} // namespace linkdesk::test

#include "import_export_test.moc"
