#include "models/services/preferences.h"
#include "tests/flows/team_server.h"
#include "tests/support/registry.h"
#include "tests/support/releases.h"

#include <QImage>

namespace linkdesk::test {
namespace {

/// Opens the window on what the released one left behind. Its two teams have no keys.
void launchOnReleasedProfile(Window &window, int team)
{
    copyReleased("window/settings.ini", window.folder());
    copyReleased("window/teams", window.folder());
    {
        services::Preferences preferences(window.folder() + "/settings.ini");
        preferences.setLastWorkspace(preferences.teams().value(team).id);
    }
    window.launch();
    window.waitUntilOpen();
}

class ReleasedProfileTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addReleaseRows(); }

    void settingsOpenWhole()
    {
        const QTemporaryDir folder;
        copyReleased("window/settings.ini", folder.path());
        const services::Preferences preferences(folder.filePath("settings.ini"));

        QCOMPARE(preferences.problem(), "");
        QCOMPARE(preferences.appearance(), services::Appearance::Dark);
        QCOMPARE(preferences.language(), "en");
        QCOMPARE(preferences.zone().id(), "Europe/Berlin");
        QCOMPARE(preferences.localPort(), 0);
        QCOMPARE(preferences.exportAccent(), "#c8102e");
        QCOMPARE(QImage::fromData(preferences.exportLogo()).size(), QSize(4, 2));
        QVERIFY(!preferences.windowGeometry().isEmpty());
        QCOMPARE(preferences.teams().size(), 2);
        QCOMPARE(preferences.teams()[0].address, "http://127.0.0.1:9392");
        QCOMPARE(preferences.lastWorkspace(), preferences.teams()[1].id);
    }

    void offlineCopyIsReadAndItsOutboxIsSent()
    {
        Window window(Window::Launch::Later);
        launchOnReleasedProfile(window, 1);
        QTRY_COMPARE(window.text("linkTotal"), "24");
        QTRY_VERIFY(window.text("outboxBanner").endsWith("waiting to be sent: 2 links."));
        window.fill("search", "männer");
        QTRY_COMPARE(window.rows(), QStringList{"/autumn-mail"});
        window.selectLink("/autumn-mail");
        QTRY_COMPARE(window.text("classCount0"), "45");
        window.click("showCampaigns");
        QTRY_COMPARE(window.table("campaignTable").size(), 2);

        const QTemporaryDir data;
        copyReleased("links.sqlite3", data.path());
        const ServerProcess team(data.path(), {"--sandbox", "--listen", "127.0.0.1:9391"});
        QTRY_COMPARE_WITH_TIMEOUT(team.get("/api/links")["total"], 26, 30'000);
        QCOMPARE(team.visit("/made-offline").location(), "https://shop.example/offline");
        QCOMPARE(team.codes("q=drawn-later").size(), 1);
    }

    void prototypeMemoryKeepsLinksCampaignsAndLostAnswers()
    {
        Window window(Window::Launch::Later);
        launchOnReleasedProfile(window, 0);
        QTRY_COMPARE(window.rows(), QStringList{"/spring-fair"});
        window.click("showCampaigns");
        QTRY_COMPARE(window.table("campaignTable"),
                     QStringList{"Spring Fair | Running | Until 30 Jun 2030 | 1 | Not checked"});

        window.press(Qt::CTRL | Qt::Key_I);
        window.paste("https://shop.example/lost");
        window.clickWhenEnabled("startImport");
        QTRY_VERIFY(window.table("importTable").value(0).contains("Outcome unknown"));
    }
};

LINKDESK_TEST(ReleasedProfileTest)

} // namespace

} // namespace linkdesk::test

#include "released_profile_test.moc"
