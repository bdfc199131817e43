#include "app/rehearsal/local_rehearsal.h"
#include "models/features/rehearsal/phone_access.h"
#include "tests/flows/team_server.h"
#include "tests/phone/two_hosts.h"
#include "tests/qr/scanner.h"
#include "tests/support/registry.h"
#include "ui/rehearsal/rehearsal_page.h"

#include <QApplication>
#include <QComboBox>
#include <QJsonArray>

namespace linkdesk::test {

namespace {

using namespace std::chrono_literals;

const QString shop = "https://shop.example/";

/// The Rehearsal page on the campaign Autumn, which runs through October.
struct Desk
{
    explicit Desk(const QString &language = "en", services::Appearance appearance = services::Appearance::Light)
    {
        {
            services::Preferences preferences(window.folder() + "/settings.ini");
            preferences.setLanguage(language);
            preferences.setAppearance(appearance);
        }
        window.launch();
        window.waitUntilOpen();
        api = window.service();
        api.post("/api/campaigns", {{"name", "Autumn"},
                                    {"timeZone", "Europe/Berlin"},
                                    {"startsAt", "2030-10-01T00:00:00+02:00"},
                                    {"endsAt", "2030-11-01T00:00:00+01:00"}});
        const QJsonObject rule{{"when", QJsonObject{{"os", QJsonArray{"ios"}}}}, {"longUrl", shop + "app"}};
        const QJsonObject variant{{"longUrl", shop + "b"}, {"percent", 50}};
        api.make("sale", {{"longUrl", shop + "sale"}, {"campaign", "Autumn"}});
        api.make("app", {{"longUrl", shop + "web"}, {"campaign", "Autumn"}, {"rules", QJsonArray{rule}}});
        api.make("split", {{"longUrl", shop + "a"}, {"campaign", "Autumn"}, {"variants", QJsonArray{variant}}});
        api.make("draft", {{"longUrl", "http://localhost:9/draft"}, {"campaign", "Autumn"}});
        api.make("secret", {{"longUrl", shop + "secret"}, {"campaign", "Winter"}});
        window.click("showRehearsal");
        QTRY_VERIFY_WITH_TIMEOUT(window.find("tryOnPhone") != nullptr, 30'000);
    }

    void openPanel() const
    {
        window.click("tryOnPhone");
        QTRY_VERIFY(!window.text("phoneNetwork").isEmpty());
    }

    /// Returns what the links start with on the phone.
    QString start() const
    {
        if (window.find("phonePanel") == nullptr)
            openPanel();
        window.click("phoneSwitch");
        if (!QTest::qWaitFor([&] { return !window.text("phoneUrl").isEmpty(); }, 30'000))
            qFatal("It did not start: %s", qPrintable(window.text("phoneEnding")));
        return window.text("phoneUrl").section('/', 0, 2);
    }

    QString scanned() const { return scan(window.find("phoneCode")->grab().toImage()); }

    Window window{Window::Launch::Later};
    ApiClient api;
};

class PhoneFlowTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!isOnMadeUpNetwork())
            QSKIP("It listens beyond loopback, and so runs only under two_hosts.py.");
    }

    void init() { setAddresses({computerHost}, {"192.168.77.20"}); }

    void nothingListensUntilTheWarningIsAnswered()
    {
        const Desk desk;
        const Window &window = desk.window;
        window.selectRow("rehearsalTable", "/sale");
        window.find("tryOnPhone")->setFocus();
        window.press(Qt::Key_Space);
        QTRY_COMPARE(window.text("phoneNetwork"), "192.168.77.10 · wlan0");
        QVERIFY(window.text("phoneCaution").contains("firewall"));
        QVERIFY(QApplication::focusWidget()->accessibleDescription().contains("firewall"));
        QCOMPARE(listeningHosts(), QStringList());

        window.press(Qt::Key_Space);
        QTRY_VERIFY(window.text("phoneUrl").endsWith("/sale"));
        QCOMPARE(listeningHosts(), QStringList{computerHost});
        const QString url = desk.scanned();
        QCOMPARE(url, window.text("phoneUrl"));
        QVERIFY(window.text("phoneStatus").startsWith("Waiting"));
        QCOMPARE(fromPhone(url).location(), shop + "sale");
        QTRY_VERIFY(window.text("phoneStatus").startsWith("A device has got through"));
        QTRY_VERIFY(window.table("requestLog").value(0).endsWith("GET /sale | 302 | counted as a person, on a phone"));

        window.press(Qt::Key_Space);
        QTRY_COMPARE(listeningHosts(), QStringList());
        QCOMPARE(fromPhone(url).status, 0);
        QCOMPARE(window.text("tryOnPhone"), "Try on my phone");
        QCOMPARE(desk.start() + "/sale", url);
    }

    void theCodeFollowsTheSelection()
    {
        const Desk desk;
        const Window &window = desk.window;
        const QString base = desk.start();
        window.selectRow("rehearsalTable", "/draft");
        QCOMPARE(desk.scanned(), base + "/draft");
        QVERIFY(window.text("phoneWarning").contains("a phone cannot open"));
        window.selectRow("rehearsalTable", "/split");
        QCOMPARE(desk.scanned(), base + "/split");
        QCOMPARE(window.find("phoneWarning"), nullptr);

        window.press(Qt::Key_Escape);
        QCOMPARE(window.find("phonePanel"), nullptr);
        QVERIFY(window.text("tryOnPhone").startsWith("Open to phones: 1"));
        QCOMPARE(fromPhone(base + "/sale").status, 302);
    }

    void visitsFollowTheClockTheRulesAndTheSplits()
    {
        const Desk desk;
        const QString base = desk.start();
        QCOMPARE(fromPhone(base + "/app").location(), shop + "app");
        QCOMPARE(fromPhone(base + "/app", {"--user-agent", desktopBrowser}).location(), shop + "web");
        QSet<QString> variants;
        for (int phone = 0; phone < 40 && variants.size() < 2; ++phone)
            variants.insert(
                fromPhone(base + "/split", {"--user-agent", phoneBrowser + QString::number(phone)}).location());
        QCOMPARE(variants, QSet<QString>({shop + "a", shop + "b"}));

        desk.window.click("standIn");
        const QString standIn = fromPhone(base + "/sale").location();
        QVERIFY(fromPhone(base + standIn).body.contains("<code>https://shop.example/sale</code>"));
        desk.window.click("standIn");
        QCOMPARE(fromPhone(base + standIn).status, 404);

        desk.window.click("afterTheEnd");
        QCOMPARE(fromPhone(base + "/sale").status, 410);
    }

    void onlyTheRehearsedLinksAreServed()
    {
        const Desk desk;
        const QString base = desk.start();
        for (const QString path : {"/secret", "/api/links", "/api/info", "/metrics", "/healthz", "/"})
            QCOMPARE(fromPhone(base + path).status, 404);
        QCOMPARE(fromPhone(base + "/api/links", {"--data", "{}"}).status, 405);
    }

    void aVisitorFromAPublicAddressIsRefused()
    {
        setAddresses({computerHost, "192.0.2.10"}, {"192.168.77.20", "192.0.2.20"});
        const Desk desk;
        const QString url = desk.start() + "/sale";
        QCOMPARE(fromPhone(url, {"--interface", "192.0.2.20"}).status, 403);
        QCOMPARE(fromPhone(url).status, 302);
    }

    void itSurvivesAFreshCopy()
    {
        const Desk desk;
        const QString url = desk.start() + "/sale";
        desk.api.edit("sale", {{"longUrl", shop + "moved"}});
        desk.window.click("showLinks");
        desk.window.click("showRehearsal");
        QSet<int> statuses;
        const auto hasMoved = [&] {
            const Response answer = fromPhone(url);
            statuses.insert(answer.status);
            return answer.location() == shop + "moved";
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasMoved(), 30'000);
        QCOMPARE(statuses - QSet<int>{503}, QSet<int>{302});
    }

    void itEndsAfterFifteenRealMinutes()
    {
        Desk desk;
        Window &window = desk.window;
        const QString url = desk.start() + "/sale";
        window.click("afterTheEnd");
        window.clock().stopAt(window.clock().now() + 14min + 59s);
        QTRY_COMPARE(window.text("phoneTimeLeft"), "Time left: 0:01 min");
        QCOMPARE(fromPhone(url).status, 410);

        window.clock().stopAt(window.clock().now() + 1s);
        QTRY_VERIFY(window.text("phoneEnding").startsWith("The time is up"));
        QTRY_COMPARE(listeningHosts(), QStringList());
    }

    void settingTheComputersClockBackDoesNotProlongIt()
    {
        Desk desk;
        Clock &clock = desk.window.clock();
        features::PhoneAccess access(desk.window.widget().findChild<ui::RehearsalPage *>()->session(), clock, 2s);
        access.setHost(computerHost);
        access.start();
        QTRY_VERIFY(!access.url().isEmpty());
        clock.stopAt(clock.now() - 1h);
        QTRY_VERIFY_WITH_TIMEOUT(access.note().text.startsWith("The time is up"), 20'000);
        QTRY_COMPARE(listeningHosts(), QStringList());
    }

    void itEndsWithTheCampaignTheWorkspaceAndTheWindow()
    {
        Desk desk;
        Window &window = desk.window;
        desk.start();
        window.useMenu("rehearsalSubject", "Autumn");
        QTRY_VERIFY(window.find("tryOnPhone") != nullptr);
        QCOMPARE(listeningHosts(), QStringList{computerHost});
        window.useMenu("rehearsalSubject", "Winter");
        QVERIFY(window.text("phoneEnding").contains("other links"));
        QTRY_COMPARE(listeningHosts(), QStringList());

        QTRY_VERIFY(window.find("tryOnPhone") != nullptr);
        QCOMPARE(fromPhone(desk.start() + "/secret").status, 302);
        // A program that is started while the port is open must not inherit it.
        const TeamServer team;
        team.api.make("team");
        addTeam(window, team.address(), team.key);
        QTRY_COMPARE(listeningHosts(), QStringList());

        window.click("showRehearsal");
        QTRY_VERIFY(window.find("tryOnPhone") != nullptr);
        QCOMPARE(fromPhone(desk.start() + "/team").status, 302);
        window.quit();
        QCOMPARE(listeningHosts(), QStringList());
    }

    void itListensOnTheChosenAddressUntilThatIsLost()
    {
        setAddresses({computerHost, "10.7.0.10", "192.0.2.10"}, {"192.168.77.20", "10.7.0.20"});
        const Desk desk;
        const Window &window = desk.window;
        desk.openPanel();
        QCOMPARE(window.find<QComboBox>("phoneNetwork")->count(), 2);
        window.choose("phoneNetwork", "10.7.0.10 · wlan0");
        QCOMPARE(fromPhone(desk.start() + "/sale").status, 302);
        QCOMPARE(listeningHosts(), QStringList{"10.7.0.10"});

        ip("address delete 10.7.0.10/24 dev wlan0");
        QTRY_VERIFY_WITH_TIMEOUT(window.text("phoneEnding").contains("no longer has the address 10.7.0.10"), 20'000);
        QTRY_COMPARE(listeningHosts(), QStringList());
    }

    void withOnlyAPublicAddressItSaysSoAndStaysClosed()
    {
        setAddresses({"192.0.2.10"}, {"192.0.2.20"});
        const Desk desk;
        const Window &window = desk.window;
        window.click("tryOnPhone");
        QTRY_VERIFY(window.text("phoneCaution").contains("no private network"));
        QCOMPARE(window.text("phoneSwitch"), "Look again");

        rehearsal::LocalRehearsal copy;
        int refusals = 0;
        for (const QString host : {"192.0.2.10", "0.0.0.0"})
            copy.networkAccess().open(host, {this, [&](const auto &opened) { refusals += opened ? 0 : 1; }});
        QTRY_COMPARE(refusals, 2);

        setAddresses({computerHost}, {});
        window.click("phoneSwitch");
        QTRY_COMPARE(window.text("phoneSwitch"), "Start for 15 minutes");
        QCOMPARE(listeningHosts(), QStringList());
    }

    void theCodeScansInASmallWindow_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("isDark");
        QTest::newRow("light") << "en" << false;
        QTest::newRow("dark-german") << "de" << true;
    }

    /// With LINKDESK_SCREENSHOTS, it also saves pictures in that folder.
    void theCodeScansInASmallWindow()
    {
        QFETCH(QString, language);
        QFETCH(bool, isDark);
        const Desk desk(language, isDark ? services::Appearance::Dark : services::Appearance::Light);
        const Window &window = desk.window;
        const auto picture = [&](const QString &name) {
            QTest::qWait(400);
            QImage image = window.widget().grab().toImage();
            if (const QString folder = qEnvironmentVariable("LINKDESK_SCREENSHOTS"); !folder.isEmpty())
                image.save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), name));
            return image;
        };
        desk.openPanel();
        QCOMPARE(picture("phone-offer").size(), QSize(1280, 720));
        const QString url = desk.start() + "/sale";
        window.selectRow("rehearsalTable", "/sale");
        QCOMPARE(fromPhone(url).status, 302);
        QCOMPARE(scan(picture("phone")), url);
        QCOMPARE(window.widget().size(), QSize(1280, 720));
    }
};

LINKDESK_TEST(PhoneFlowTest)

} // namespace

} // namespace linkdesk::test

#include "phone_flow_test.moc"
