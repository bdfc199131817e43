#include "tests/flows/window.h"
#include "tests/support/registry.h"
#include "tests/support/server_process.h"
#include "ui/theme/colors.h"

#include <QApplication>
#include <QTcpServer>

namespace linkdesk::test {
namespace {

class WorkspaceTest : public QObject
{
    Q_OBJECT

private slots:
    void sampleDataIsLabelledAndKeptApart()
    {
        const Window window;
        window.type("https://half.typed");
        window.click("listStatus/step1");
        QTRY_VERIFY_WITH_TIMEOUT(window.widget().windowTitle().startsWith("Sample data"), 60'000);
        window.waitUntilOpen();
        QTRY_COMPARE_WITH_TIMEOUT(window.text("linkTotal"), "40", 60'000);
        QVERIFY(window.text("workspaceBanner").contains("sample data"));
        QVERIFY(window.widget().windowTitle().startsWith("Sample data"));
        QCOMPARE(window.service().get("/api/links")["total"], 0);

        window.click("workspaceBanner/step0");
        QCOMPARE(window.text("linkTotal"), "0");
        QCOMPARE(window.text("destination"), "https://half.typed");
    }

    void demoLeavesThisComputerClosed()
    {
        Window window(Window::Launch::Later);
        window.launch(true);
        window.waitUntilOpen();
        QCOMPARE(window.rows().first(), "/season-sale");
        QVERIFY(!QFile::exists(window.folder() + "/links.sqlite3"));
    }

    void takenPortIsNamedAndAnotherOffered()
    {
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        Window window(Window::Launch::Later);
        window.presetPort(squatter.serverPort());
        window.launch();
        QTRY_COMPARE(window.text("workspaceStatus/heading"),
                     QString("Port %1 is in use by another program.").arg(squatter.serverPort()));
        const int offered = window.text("workspaceStatus/step0").section(' ', -1).toInt();
        window.click("workspaceStatus/step0");
        window.waitUntilOpen();
        QCOMPARE(window.service().port(), offered);

        window.launch();
        window.waitUntilOpen();
        QCOMPARE(window.service().port(), offered);

        window.click("showSettings");
        window.fill("localPort", QString::number(squatter.serverPort()));
        window.press(Qt::Key_Return);
        QVERIFY(window.text("addressNote").contains("in use"));
        QCOMPARE(window.service().get("/healthz").status, 200);
    }

    void damagedStoreIsReportedAndLeftAlone()
    {
        Window window(Window::Launch::Later);
        const QString path = window.folder() + "/links.sqlite3";
        writeFile(path, QByteArray(5000, 'x'));
        window.launch();
        QTRY_VERIFY(window.text("workspaceStatus/text").contains("is damaged"));
        QCOMPARE(readFile(path), QByteArray(5000, 'x'));
        QFile::remove(path);
        window.click("workspaceStatus/step0");
        QTRY_COMPARE(window.text("linkTotal"), "0");
    }

    void settingsGiveTheAddressAndAKeyThatLasts()
    {
        Window window;
        window.click("showSettings");
        QCOMPARE(window.text("localAddress"), window.service().get("/api/info")["baseUrl"].toString());
        window.click("copyKey");
        QTRY_VERIFY(!clipboardText().isEmpty());
        const QString key = clipboardText();
        window.launch();
        window.waitUntilOpen();
        QCOMPARE(window.service().withKey(key).create().status, 201);
        QCOMPARE(window.service().withKey({}).create().status, 401);
        QVERIFY(!readFile(window.folder() + "/settings.ini").contains(key.toUtf8()));
    }

    void appearanceChangesAtOnceAndIsRemembered()
    {
        Window window;
        const auto background = [&] { return window.widget().grab().toImage().pixelColor(210, 400); };
        window.click("showSettings");
        window.choose("appearance", "Light");
        QCOMPARE(background(), ui::Colors::light().window);
        window.choose("appearance", "Dark");
        QCOMPARE(background(), ui::Colors::dark().window);
        QApplication::setPalette(QPalette(Qt::white));
        window.launch();
        QCOMPARE(background(), ui::Colors::dark().window);
    }

    void settingsOfANewerVersionAreNotOverwritten()
    {
        Window window(Window::Launch::Later);
        const QByteArray newer = "[General]\nversion=99\nlocalPort=0\n";
        writeFile(window.folder() + "/settings.ini", newer);
        window.launch();
        window.click("showSettings");
        QVERIFY(window.text("settingsProblem").contains("newer version"));
        window.choose("appearance", "Dark");
        window.widget().close();
        window.quit();
        QCOMPARE(readFile(window.folder() + "/settings.ini"), newer);
    }

    void everyControlHasAnAccessibleName()
    {
        const Window window;
        for (const auto widgets = window.widget().findChildren<QWidget *>(); const QWidget *widget : widgets) {
            const bool isInnerPart = widget->parentWidget()->focusProxy() == widget || widget->focusProxy() != nullptr
                                     || widget->window() != &window.widget();
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isInnerPart && !widget->isHidden())
                QVERIFY2(!(widget->accessibleName() + widget->property("text").toString()).isEmpty(),
                         qPrintable(widget->metaObject()->className() + widget->objectName()));
        }
    }

    void secondLaunchHandsOverToTheFirst()
    {
        const Window profile(Window::Launch::Later);
        const QStringList arguments{"--data", profile.folder()};
        QProcess first;
        first.start(LINKDESK_WINDOW_PATH, arguments);
        const auto stop = qScopeGuard([&] {
            first.kill();
            first.waitForFinished();
        });
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(profile.folder() + "/service.lock"), 30'000);
        QCOMPARE(runProgram(LINKDESK_WINDOW_PATH, arguments).exitCode, 0);
        QVERIFY(!first.waitForFinished(100));
    }

    void commandLineNeedsNoDisplay()
    {
        const QMap<QString, QString> noDisplay{{"QT_QPA_PLATFORM", "none-such"}};
        QVERIFY(runProgram(LINKDESK_WINDOW_PATH, {"--help"}, noDisplay).out.contains("--demo"));
        QVERIFY(runProgram(LINKDESK_WINDOW_PATH, {"--version"}, noDisplay).out.startsWith("linkdesk "));
        QCOMPARE(runProgram(LINKDESK_WINDOW_PATH, {"--nope"}, noDisplay).exitCode, 2);
    }
};

LINKDESK_TEST(WorkspaceTest)

} // namespace
} // namespace linkdesk::test

#include "workspace_test.moc"
