#include "models/core/text.h"
#include "tests/flows/team_server.h"
#include "tests/support/registry.h"
#include "tests/support/stand_in.h"
#include "tests/support/untrusted_server.h"

#include <QApplication>
#include <QDir>
#include <QDirIterator>
#include <QNetworkProxy>
#include <QStandardPaths>
#include <Qt>

namespace linkdesk::test {
namespace {

bool anyFileHas(const QString &folder, const QString &text)
{
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        if (readFile(files.next()).contains(text.toUtf8()))
            return true;
    }
    return false;
}

class TeamTest : public QObject
{
    Q_OBJECT

private slots:
    void adminIsToldOfAProxyThatIsNotTrusted()
    {
        const TeamServer team;
        team.api.make("sale");
        team.api.visit("/sale", {{"X-Forwarded-For", "192.0.2.1"}});
        QTRY_COMPARE(team.api.get("/api/info")["untrustedProxy"], true);
        const Window window;
        addTeam(window, team.address(), team.key);
        window.click("showReports");
        QTRY_VERIFY(window.text("workspaceBanner").contains("--trusted-proxy"));
    }

    void linksAreMadeOnTheTeamsServiceAndWarnOnlyIfPrivate()
    {
        const Window window;
        const ApiClient thisComputer = window.service();
        for (const QString baseUrl : {"https://go.example", "http://192.168.1.20"}) {
            const TeamServer team(baseUrl);
            addTeam(window, team.address(), team.key);
            window.press(QKeySequence::New);
            window.paste(anyUrl);
            window.fill("alias", "sale");
            window.press(Qt::Key_Return);
            QTRY_COMPARE(clipboardText(), baseUrl + "/sale");
            QCOMPARE(window.text("toast").contains("only inside your network"), baseUrl.contains("192"));
            QCOMPARE(team.api.link("sale")["owner"], "Ada");
        }
        QCOMPARE(thisComputer.get("/api/links")["total"], 0);
    }

    void draftOutlivesANewKey()
    {
        const TeamServer team;
        const Window window;
        addTeam(window, team.address(), team.key);
        window.press(QKeySequence::New);
        window.paste(anyUrl);
        addTeam(window, team.address(), team.key);
        window.press(QKeySequence::New);
        QCOMPARE(window.text("destination"), anyUrl);
    }

    void whatIsWrongIsSaidAndNothingIsKept()
    {
        const TeamServer team;
        const StandIn shop([](http::Exchange &exchange) { StandIn::answer(exchange, 404, "<html>", "text/html"); });
        const Window window;
        const QList<std::tuple<QString, QString, QString>> attempts{
            {team.address(), "wrong", "key is not known"},
            {shop.url(), team.key, "not as a link service"},
            {"ftp://go.example", team.key, "Only https"},
            {"http://go.example", team.key, "anyone on the network"}};
        for (const auto &[address, key, cause] : attempts) {
            addTeam(window, address, key);
            QVERIFY2(window.text("teamNote").contains(cause), qPrintable(window.text("teamNote")));
            QCOMPARE(window.text("teamAddress"), address);
            QCOMPARE(window.find("allowPlainHttp") != nullptr, address == "http://go.example");
        }
        QVERIFY(window.widget().windowTitle().startsWith("This computer"));
    }

    void enterInAnyFieldSendsItsForm()
    {
        const TeamServer team;
        const Window window;
        window.click("showSettings");
        window.fill("teamAddress", team.address());
        window.press(Qt::Key_Return);
        QTRY_VERIFY(window.text("teamNote").contains("needs a key"));
        window.type(team.key);
        window.press(Qt::Key_Enter);
        QTRY_VERIFY(window.text("teamNote").startsWith("Connected"));

        window.fill("keyName", "Grace");
        window.press(Qt::Key_Tab);
        window.press(Qt::Key_Return);
        QTRY_VERIFY(window.text("keysNote").contains("invitation for Grace"));
    }

    void proxyCarriesTheKeyOnlyAfterConsentAndNeverToLoopback()
    {
        const TeamServer team;
        std::atomic<int> proxied = 0;
        const StandIn proxy([&](http::Exchange &exchange) {
            ++proxied;
            const Response info =
                team.api.withKey(toQString(exchange.request.header("Authorization").value_or("")).mid(7))
                    .get("/api/info");
            StandIn::answer(exchange, info.status, info.body.toStdString());
        });
        QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", proxy.port()});
        const auto restore = qScopeGuard([] { QNetworkProxy::setApplicationProxy({}); });
        const Window window;
        addTeam(window, team.address(), team.key);
        QVERIFY(window.text("teamNote").startsWith("Connected"));
        addTeam(window, "http://go.example", team.key);
        QCOMPARE(proxied, 0);
        window.click("allowPlainHttp");
        window.click("addTeam");
        QTRY_VERIFY(window.widget().windowTitle().startsWith("go.example"));
        QVERIFY(proxied > 0);
    }

    void keyIsNotSentPastAnUntrustedCertificate()
    {
        const Window window;
        UntrustedServer server;
        if (!server.isListening())
            QSKIP("openssl is not installed.");
        addTeam(window, QString("127.0.0.1:%1").arg(server.serverPort()), "secret");
        QVERIFY2(window.text("teamNote").contains("certificate cannot be trusted"),
                 qPrintable(window.text("teamNote")));
        QVERIFY(!server.hasPendingConnections() || server.nextPendingConnection()->readAll().isEmpty());
    }

    void adminMakesAViewersKeyWhichOnlyReadsUntilRevoked()
    {
        const TeamServer team;
        team.api.make("sale");
        const Window window;
        addTeam(window, team.address(), team.key);
        window.choose("keyAccess", "Viewer: reads");
        window.fill("keyName", "Bo");
        window.click("createKey");
        QTRY_VERIFY(clipboardText().startsWith("ld_"));
        const QString viewerKey = clipboardText();

        addTeam(window, team.address(), viewerKey);
        QVERIFY(window.find("keys") == nullptr);
        window.press(QKeySequence::New);
        QTRY_COMPARE(window.rows(), QStringList{"/sale"});
        QVERIFY(window.find("newLink") == nullptr && window.find("composer") == nullptr);
        window.click("search");
        window.press(Qt::Key_Down);
        window.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(window.text("panelHeading"), "/sale");

        addTeam(window, team.address(), team.key);
        window.click("keys/entry1/action");
        QTRY_COMPARE(window.text("keys/entry1/action"), "Revoke for good");
        QTest::qWait(QApplication::doubleClickInterval() + 50);
        QCOMPARE(team.api.withKey(viewerKey).get("/api/info").status, 200);
        window.click("keys/entry1/action");
        QTRY_COMPARE(team.api.withKey(viewerKey).get("/api/info").status, 401);
    }

    void withoutAKeychainTheKeyLastsUntilClosing()
    {
        const TeamServer team;
        Window window;
        addTeam(window, team.address(), team.key);
        QTRY_VERIFY(window.text("entry0/detail").contains("only until Linkdesk closes"));
        window.launch();
        QTRY_VERIFY(window.text("workspaceStatus/heading").endsWith("needs a key"));
        QVERIFY(!anyFileHas(window.folder(), team.key));
        window.click("workspaceStatus/step0");
        window.type(team.key);
        window.press(Qt::Key_Return);
        QTRY_VERIFY(window.text("teamNote").startsWith("Connected"));

        window.click("entry0/action");
        QVERIFY(window.widget().windowTitle().startsWith("This computer"));
    }

    void savingSettingsKeepsAnotherAdminsChangeAndCompletesAddresses()
    {
        const TeamServer team;
        const Window window;
        addTeam(window, team.address(), team.key);
        QTRY_VERIFY(window.find("teamName") != nullptr && window.find("teamName")->isEnabled());
        QCOMPARE(team.api.patch("/api/settings", {{"name", "Bookstore"}}).status, 200);
        window.fill("homeUrl", "shop.example");
        window.fill("notFoundUrl", "http://shop.example/lost");
        window.press(Qt::Key_Return);
        QTRY_VERIFY2(window.text("teamSettingsNote").startsWith("Saved"), qPrintable(window.text("teamSettingsNote")));
        const Response saved = team.api.get("/api/settings");
        QCOMPARE(saved["name"], "Bookstore");
        QCOMPARE(saved["homeUrl"], "https://shop.example");
        QCOMPARE(saved["notFoundUrl"], "http://shop.example/lost");
        QCOMPARE(window.text("teamName"), "Bookstore");

        window.fill("homeUrl", " ");
        window.press(Qt::Key_Return);
        QTRY_VERIFY(team.api.get("/api/settings")["homeUrl"].isNull());
    }

    void takenNameShowsTheKeyThatHasIt()
    {
        const TeamServer team;
        const Window window;
        addTeam(window, team.address(), team.key);
        QTRY_VERIFY(window.find("keys/entry0") != nullptr);
        for (const auto &[name, button, row] :
             {std::tuple{"Ben", "invite", "keys/entry1/action"}, {"Cy", "createKey", "keys/entry2/action"}}) {
            QCOMPARE(team.api.post("/api/keys", {{"name", name}}).status, 201);
            window.fill("keyName", name);
            window.click(button);
            QTRY_COMPARE(window.text(row), "Revoke");
            QVERIFY2(window.text("keysNote").contains("revoke it above"), qPrintable(window.text("keysNote")));
        }
        window.widget().grab().save("/tmp/shots/join-keys.png"); // TEMP
        window.fill("keyName", "Ada");
        window.click("invite");
        QTRY_VERIFY(window.text("keysNote").startsWith("Your own key"));
    }

    void storedKeyOpensTheTeamAtTheNextLaunch()
    {
        const TeamServer team;
        team.api.make("sale");
        Window window;
        window.secrets().isMissing = false;
        addTeam(window, team.address(), team.key);
        window.launch();
        window.waitUntilOpen();
        QTRY_COMPARE(window.rows(), QStringList{"/sale"});
    }

    void keychainKeepsTheKeyAcrossARestart()
    {
        if (!qEnvironmentVariableIsSet("LINKDESK_TEST_KEYRING")) {
            if (QStandardPaths::findExecutable("dbus-run-session").isEmpty()
                || QStandardPaths::findExecutable("gnome-keyring-daemon").isEmpty())
                QSKIP("dbus-run-session or gnome-keyring-daemon is not installed.");
            // This same function runs again, on a bus and a keyring of its own.
            const QTemporaryDir home;
            const QString script =
                "printf password | gnome-keyring-daemon --unlock --components=secrets >/dev/null 2>&1 && exec \"$@\"";
            const Run run = runProgram("dbus-run-session",
                                       {"--", "sh", "-c", script, "sh", QCoreApplication::applicationFilePath(),
                                        "team_test", QTest::currentTestFunction()},
                                       {{"LINKDESK_TEST_KEYRING", "1"},
                                        {"HOME", home.path()},
                                        {"XDG_DATA_HOME", home.path()},
                                        {"XDG_RUNTIME_DIR", home.path()},
                                        {"XDG_CURRENT_DESKTOP", "GNOME"}});
            QVERIFY2(run.exitCode == 0, qPrintable(run.out + run.err));
            return;
        }
        const TeamServer team;
        team.api.make("sale");
        Window window;
        addTeam(window, team.address(), team.key);
        window.launch();
        window.waitUntilOpen();
        QTRY_COMPARE_WITH_TIMEOUT(window.rows(), QStringList{"/sale"}, 30'000);
        QVERIFY(!anyFileHas(window.folder(), team.key) && !anyFileHas(QDir::homePath(), team.key));
    }
};

LINKDESK_TEST(TeamTest)

} // namespace
} // namespace linkdesk::test

#include "team_test.moc"
