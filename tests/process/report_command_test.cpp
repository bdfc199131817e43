#include "tests/support/registry.h"
#include "tests/support/server_process.h"

#include <QDir>
#include <QTemporaryDir>
#include <QtEndian>

namespace linkdesk::test {

namespace {

struct DemoService
{
    Run report(const QStringList &options, const QStringList &wrapper = {}) const
    {
        QStringList command =
            wrapper + QStringList{cliProgram(), "report", "--server", QString("http://127.0.0.1:%1").arg(server.port())}
            + options;
        const QString program = command.takeFirst();
        return runProgram(program, command, {{"DISPLAY", ""}});
    }

    QTemporaryDir folder;
    Run filling = runProgram(serverProgram(), {"demo", "--data", folder.path()});
    ServerProcess server{folder.path()};
};

class ReportCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFormatIsWrittenWithNoDisplay()
    {
        const DemoService demo;
        for (const QString name : {"a.png", "a.pdf", "a.csv", "a.xlsx", "a.svg", "a.pptx"}) {
            const Run run = demo.report(
                {"--campaign", "holiday READS", "--size", "3840x2160", "--out", demo.folder.filePath(name)});
            QVERIFY2(run.exitCode == 0 && run.err.isEmpty(), qPrintable(run.err));
        }
        const QByteArray png = readFile(demo.folder.filePath("a.png"));
        QCOMPARE(qFromBigEndian<quint32>(png.constData() + 16), 3840);
        QCOMPARE(qFromBigEndian<quint32>(png.constData() + 20), 2160);
        QVERIFY(readFile(demo.folder.filePath("a.csv")).contains("Sample data"));
        if (!hasPoppler())
            QSKIP("Poppler is not installed.");
        QVERIFY(runProgram("pdftotext", {demo.folder.filePath("a.pdf"), "-"}).out.contains("Sample data"));
        QVERIFY(!readFile(demo.folder.filePath("a.pdf")).contains("/Subtype /Image"));
    }

    void figuresAreThoseOfTheApi()
    {
        const DemoService demo;
        const QDate day = QDate::currentDate().addDays(-3);
        const QString path = demo.folder.filePath("day.csv");
        QCOMPARE(demo.report({"--link", "book-club", "--zone", "Asia/Kathmandu", "--from", day.toString(Qt::ISODate),
                              "--to", day.toString(Qt::ISODate), "--step", "day", "--out", path})
                     .exitCode,
                 0);
        const QJsonValue total = demo.server.get(
            QString("/api/links/book-club/stats?tz=Asia/Kathmandu&step=day&from=%1T06:00:00Z&to=%1T07:00:00Z")
                .arg(day.toString(Qt::ISODate)))["total"];
        QVERIFY(total["people"].toInt() > 0);
        QVERIFY(readFile(path).contains(QString("\n%1,%2,%3,")
                                            .arg(day.toString(Qt::ISODate))
                                            .arg(total["people"].toInt())
                                            .arg(total["bots"].toInt())
                                            .toUtf8()));
    }

    void savedReportKeepsItsRangeRelative()
    {
        const DemoService demo;
        demo.server.post("/api/reports",
                         {{"name", "Daily"}, {"range", "yesterday"}, {"step", "quarter-hour"}, {"timeZone", "UTC"}});
        const QString path = demo.folder.filePath("daily.csv");
        const auto yesterday = [] {
            return QDateTime::currentDateTimeUtc().date().addDays(-1).toString("\nyyyy-MM-dd ").toUtf8();
        };
        const QByteArray before = yesterday();
        QCOMPARE(demo.report({"--saved", "daily", "--out", path}).exitCode, 0);
        QCOMPARE(std::max(readFile(path).count(before), readFile(path).count(yesterday())), 96);
    }

    void mistakesNameTheirCause()
    {
        const DemoService demo;
        const QString out = demo.folder.filePath("a.png");
        const QList<std::tuple<QStringList, int, QString>> calls{
            {{"--out", out}, 2, "one of --campaign"},
            {{"--everything", "--out", "a.gif"}, 2, ".png"},
            {{"--everything", "--from", "03/04/2090", "--out", out}, 2, "--from"},
            {{"--everything", "--from", "2030-02-01", "--to", "2030-01-01", "--out", out}, 1, "after the start"},
            {{"--everything", "--logo", "none.png", "--out", out}, 1, "none.png"},
            {{"--saved", "Nope", "--out", out}, 1, "There are: 'Monday meeting'"},
            {{"--everything", "--range", "soon", "--out", out}, 2, "last-month"},
            {{"--campaign", "Nope", "--out", out}, 1, "no campaign named 'Nope'"},
            {{"--link", "nope", "--out", out}, 1, "no link"}};
        for (const auto &[options, exitCode, cause] : calls) {
            const Run run = demo.report(options);
            QVERIFY2(run.exitCode == exitCode && run.err.contains(cause), qPrintable(run.err));
        }
        QVERIFY(!QFile::exists(out));
    }

    void failedSaveLeavesTheOldFileWhole()
    {
#ifndef Q_OS_UNIX
        QSKIP("This needs ulimit.");
#endif
        const DemoService demo;
        const QString path = demo.folder.filePath("old.png");
        writeFile(path, "old");
        const Run run =
            demo.report({"--everything", "--out", path}, {"sh", "-c", "trap '' XFSZ; ulimit -f 16; exec \"$@\"", "sh"});
        QVERIFY2(run.exitCode == 1 && run.err.contains("old.png was not written: "), qPrintable(run.err));
        QCOMPARE(readFile(path), "old");
    }
};

LINKDESK_TEST(ReportCommandTest)

} // namespace

} // namespace linkdesk::test

#include "report_command_test.moc"
