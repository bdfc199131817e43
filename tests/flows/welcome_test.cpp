#include "tests/flows/team_server.h"
#include "tests/providers/provider_stand_in.h"
#include "tests/support/fixtures.h"
#include "tests/support/registry.h"
#include "tests/support/stand_in.h"

#include <QLineEdit>
#include <QTest>

namespace linkdesk::test {

class WelcomeTest : public QObject
{
    Q_OBJECT

    static QString invitationTo(const TeamServer &team)
    {
        return team.api.post("/api/invitations", {{"name", "Grace"}, {"access", "editor"}})["url"].toString();
    }

private slots:
    void welcomeComesUntilAWayIsChosenAndThenBehindTheBanner()
    {
        Window window(Window::Launch::FirstTime);
        window.launch();
        window.launch();
        QVERIFY(window.find("welcome") != nullptr && window.find("leaveWelcome") == nullptr);
        window.click("tryHere");
        QTRY_VERIFY(window.find("composer") != nullptr);

        window.launch();
        window.waitUntilOpen();
        window.click("workspaceBanner/step0");
        QVERIFY(window.find("welcome") != nullptr);
        window.press(Qt::Key_Escape);
        QVERIFY(window.find("newLink") != nullptr);
    }

    void pastedAddressGoesStraightToTheForm()
    {
        Window window(Window::Launch::FirstTime);
        window.launch();
        window.paste(anyUrl);
        QTRY_COMPARE(window.text("destination"), anyUrl);
        window.press(Qt::Key_Return);
        QTRY_VERIFY(clipboardText().startsWith("http://127.0.0.1"));
    }

    void invitationLeadsToACopiedLinkInFourActions()
    {
        const TeamServer team{QString()};
        QString mail;
        {
            const Window admin;
            addTeam(admin, team.address(), team.key);
            QTRY_VERIFY(admin.find("teamName") != nullptr && admin.find("teamName")->isEnabled());
            admin.fill("teamName", "Bookstore");
            admin.press(Qt::Key_Return);
            QTRY_VERIFY(admin.widget().windowTitle().startsWith("Bookstore"));
            admin.fill("keyName", "Grace");
            admin.click("invite");
            QTRY_VERIFY(clipboardText().contains("/api/invitations/"));
            mail = "Hello Grace,\n" + clipboardText() + "Ada";
            QVERIFY(!mail.contains("ld_"));
        }

        Window window(Window::Launch::FirstTime);
        window.secrets().isMissing = false;
        window.launch();
        window.paste(mail);
        window.press(Qt::Key_Return);
        QTRY_VERIFY(window.find("destination") != nullptr);
        window.paste(anyUrl);
        window.press(Qt::Key_Return);
        QTRY_VERIFY(clipboardText().startsWith(team.address() + '/'));
        QCOMPARE(team.api.get("/api/links")["items"][0]["owner"], "Grace");

        window.launch();
        window.waitUntilOpen();
        QTRY_COMPARE(window.rows().size(), 1);
        QVERIFY(window.widget().windowTitle().startsWith("Bookstore"));
    }

    void badInvitationGetsASentenceAndANextStep()
    {
        const TeamServer team{QString()};
        const StandIn shop([](http::Exchange &exchange) { StandIn::answer(exchange, 200, "", "text/html"); });
        const QString used = invitationTo(team);
        QCOMPARE(team.api.withKey({}).post(QUrl(used).path(), {}).status, 201);
        const QString wrapped = "https://filter.example/?url=" + QUrl::toPercentEncoding(used) + "&data=1";
        Window window(Window::Launch::FirstTime);
        window.launch();
        const QList<std::pair<QString, QString>> attempts{
            {"see you soon", "no invitation"},
            {wrapped, "used"},
            {used.chopped(3), "Ask"},
            {shop.url() + "/api/invitations/abc", "not as a link service"},
            {"http://go.example/api/invitations/abc", "plain http"}};
        for (const auto &[text, cause] : attempts) {
            window.press(QKeySequence::SelectAll);
            window.paste(text);
            window.press(Qt::Key_Return);
            QTRY_VERIFY2(window.text("joinNote").contains(cause, Qt::CaseInsensitive),
                         qPrintable(window.text("joinNote")));
        }
    }

    void keyPastedAfterAnAddressConnectsAtOnce()
    {
        Window window(Window::Launch::FirstTime);
        const auto kutt = makeStandIn("kutt", window.clock());
        window.launch();
        window.click("kutt");
        window.fill("providerAddress", kutt->url());
        window.find("providerKey")->setFocus();
        window.paste(ProviderStandIn::key);
        QTRY_VERIFY(window.find("destination") != nullptr);
        window.paste(anyUrl);
        window.press(Qt::Key_Return);
        QTRY_COMPARE(kutt->linkCount(), 1);
    }

    void tokenLeadsToACopiedLinkInFiveActions()
    {
        Window window(Window::Launch::FirstTime);
        const auto dub = makeStandIn("dub", window.clock());
        window.presetAddress("dub", dub->url());
        window.launch();
        window.click("dub");
        window.paste(ProviderStandIn::key);
        window.press(Qt::Key_Return);
        QTRY_VERIFY(window.find("destination") != nullptr);
        window.paste(anyUrl);
        window.press(Qt::Key_Return);
        QTRY_VERIFY(clipboardText().startsWith("https://go.example/"));
        QCOMPARE(dub->linkCount(), 1);
        QVERIFY(!readFile(window.folder() + "/settings.ini").contains(ProviderStandIn::key));
    }

    void wrongKindOfServiceIsNamed()
    {
        Window window;
        const TeamServer team;
        const auto shlink = makeStandIn("shlink", window.clock());
        const auto kutt = makeStandIn("kutt", window.clock());
        const QList<std::tuple<QString, QString, QString>> attempts{{shlink->url(), "Kutt", "is Shlink"},
                                                                    {shlink->url(), "Linkdesk", "is Shlink"},
                                                                    {kutt->url(), "Shlink", "is Kutt"},
                                                                    {team.address(), "Kutt", "is Linkdesk"},
                                                                    {kutt->url(), "Kutt", "does not accept this key"}};
        for (const auto &[address, kind, cause] : attempts) {
            addTeam(window, address, "wrong", kind);
            QVERIFY2(window.text("teamNote").contains(cause), qPrintable(window.text("teamNote")));
        }
    }

    void linkdeskUnderAnotherKindPointsToAWayThatThePageHas()
    {
        const TeamServer team;
        Window window(Window::Launch::FirstTime);
        window.launch();
        window.click("kutt");
        window.fill("providerAddress", team.address());
        window.fill("providerKey", team.key);
        window.press(Qt::Key_Return);
        QTRY_VERIFY(window.text("providerNote").contains(window.text("enterAddress")));
        window.widget().grab().save("/tmp/shots/join-kutt.png"); // TEMP
        window.click("enterAddress");
        QCOMPARE(window.text("teamKind"), "Linkdesk");
    }

    void noteForItHasTheDomainAndNothingElseOfWhatWasTyped()
    {
        Window window(Window::Launch::FirstTime);
        window.launch();
        window.fill("ownDomain", "go.example; reboot");
        window.press(Qt::Key_Return);
        QCOMPARE(clipboardText(), "");
        window.fill("ownDomain", "https://Go.Bookstore.example/");
        window.press(Qt::Key_Return);
        QVERIFY(clipboardText().contains("sudo linkdesk-setup go.bookstore.example\n"));
    }

    void workspaceKeepsTheNameThatItIsGiven()
    {
        const TeamServer team;
        Window window;
        addTeam(window, team.address(), team.key);
        window.fill("entry0/name", "Shop & Co");
        window.press(Qt::Key_Return);
        window.launch();
        QTRY_VERIFY(window.widget().windowTitle().startsWith("Shop & Co"));
    }
};

LINKDESK_TEST(WelcomeTest)

} // namespace linkdesk::test

#include "welcome_test.moc"
