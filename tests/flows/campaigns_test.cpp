#include "tests/flows/team_server.h"
#include "tests/support/registry.h"

#include <QComboBox>
#include <QDir>
#include <QMenu>
#include <QPushButton>
#include <QStandardPaths>
#include <Qt>

namespace linkdesk::test {

namespace {

/// The window on a real team's service, which has a campaign that ends with June 2090.
struct CampaignDesk
{
    CampaignDesk()
    {
        api.post("/api/campaigns",
                 {{"name", "Autumn sale"}, {"endsAt", "2090-06-30T22:00:00Z"}, {"timeZone", "Europe/Berlin"}});
        addTeam(window, team.address(), team.key);
        window.click("showLinks");
    }

    void openCampaign() const
    {
        window.click("showCampaigns");
        window.selectRow("campaignTable", "Autumn sale");
    }

    TeamServer team;
    const ApiClient &api = team.api;
    Window window;
};

class CampaignsTest : public QObject
{
    Q_OBJECT

private slots:
    void campaignIsPlannedInItsOwnZone()
    {
        const CampaignDesk desk;
        const Window &window = desk.window;
        window.click("showCampaigns");
        window.click("newCampaign");
        QTRY_COMPARE(window.table("campaignTable").size(), 1);
        window.type("AUTUMN SALE");
        QVERIFY(window.text("campaignNameNote").contains("already is"));
        window.fill("campaignName", "<b>Sale</b> & more");
        window.fill("campaignZone", "kolkata");
        window.press(Qt::Key_Tab);
        window.choose("startPreset", "On a date…");
        window.fill("startDate", "1 Oct 2090");
        window.choose("expiryPreset", "On a date…");
        window.fill("expiryDate", "30 Sep 2090");
        QCOMPARE(window.text("expiryNote"), "The end must lie after the start.");
        window.fill("expiryDate", "7 Oct 2090");
        window.fill("fallback", "https://shop.example/over");
        window.press(Qt::Key_Return);

        QTRY_COMPARE(window.text("panelHeading"), "<b>Sale</b> & more");
        QCOMPARE(window.table("campaignTable").first(),
                 "<b>Sale</b> & more | Upcoming | 1 – 7 Oct 2090 | 0 | 0 | Not checked");
        const Response made = desk.api.get("/api/campaigns/2");
        QCOMPARE(made["startsAt"], "2090-09-30T18:30:00Z");
        QCOMPARE(made["endsAt"], "2090-10-07T18:30:00Z");
        QCOMPARE(made["timeZone"], "Asia/Kolkata");
        QCOMPARE(made["fallbackUrl"], "https://shop.example/over");

        window.useMenu("campaignMore", "Delete");
        QTRY_COMPARE(window.table("campaignTable").size(), 1);
        window.click("toast/step0");
        QTRY_COMPARE(window.table("campaignTable").size(), 2);
    }

    void newEndListsLinksWithTheirOwnAndMovesThemIfAsked()
    {
        const CampaignDesk desk;
        const Window &window = desk.window;
        desk.api.make("follows", {{"campaign", "Autumn sale"}});
        desk.api.make("own", {{"campaign", "Autumn sale"}, {"expiresAt", "2090-05-01T10:00:00Z"}});
        desk.openCampaign();
        QTRY_VERIFY(window.text("campaignFigures").startsWith("2 links"));
        for (const bool moves : {false, true}) {
            window.fill("expiryDate", moves ? "31 Aug 2090" : "31 Jul 2090");
            QTRY_COMPARE(window.table("ownEnds"), QStringList{"/own | 1 May 2090"});
            if (moves)
                window.click("moveOwnEnds");
            window.click("saveCampaign");
            QTRY_COMPARE(window.text("obstacle"), "Nothing to save");
            const QString end = moves ? "2090-08-31T22:00:00Z" : "2090-07-31T22:00:00Z";
            QCOMPARE(desk.api.link("follows")["effectiveExpiresAt"], end);
            QTRY_COMPARE(desk.api.link("own")["effectiveExpiresAt"], moves ? end : "2090-05-01T10:00:00Z");
        }
    }

    void whatWasTypedForACampaignOutlastsALookAtAnother()
    {
        const CampaignDesk desk;
        desk.api.post("/api/campaigns", {{"name", "Winter"}});
        desk.openCampaign();
        desk.window.fill("expiryDate", "31 Jul 2090");
        desk.window.selectRow("campaignTable", "Winter");
        QCOMPARE(desk.window.text("campaignName"), "Winter");
        desk.window.selectRow("campaignTable", "Autumn sale");
        QCOMPARE(desk.window.text("expiryDate"), "31 Jul 2090");
    }

    void tickedChannelsMakeATaggedLinkEach()
    {
        const CampaignDesk desk;
        const Window &window = desk.window;
        desk.openCampaign();
        window.click("addLinks");
        window.paste("https://shop.example/sale?id={id}#top");
        window.fill("alias", "autumn");
        for (const char *channel : {"Newsletter", "SMS", "Poster"})
            window.useMenu("channels", channel);
        QCOMPARE(window.text("landingCaption1"), "SMS: /autumn-sms lands on");
        const QString poster =
            "https://shop.example/sale?id={id}&utm_source=poster&utm_medium=print&utm_campaign=autumn-sale#top";
        QCOMPARE(window.text("landing2"), poster);
        QVERIFY(window.text("expiryNote").startsWith("Works through Fri 30 Jun 2090"));
        QTRY_COMPARE(window.text("aliasNote"), "Available: autumn-mail, autumn-sms, autumn-poster");

        // A colleague takes one at the last moment. The others are made, and that one stays in the form.
        desk.api.make("autumn-sms");
        window.click("create");
        QTRY_COMPARE(clipboardText(), "https://go.example/autumn-mail\nhttps://go.example/autumn-poster");
        QCOMPARE(desk.api.visit("/autumn-poster").location(), poster);
        QCOMPARE(desk.api.link("autumn-mail")["channel"], "Newsletter");
        QCOMPARE(window.text("alias"), "autumn-sms");
        window.fill("alias", "autumn-text");
        window.press(Qt::Key_Return);
        QTRY_COMPARE(desk.api.codes("campaign=Autumn%20sale").size(), 3);
        QVERIFY(desk.api.visit("/autumn-text").location().contains("utm_source=sms&"));
    }

    void enterOpensACampaignAndNeverUnticksAChannel()
    {
        const CampaignDesk desk;
        const Window &window = desk.window;
        QTRY_VERIFY(window.find<QComboBox>("campaignFilter")->findText("Autumn sale") >= 0);
        window.press(Qt::CTRL | Qt::Key_2);
        window.press(Qt::Key_Return);
        window.click("addLinks");

        auto *channels = window.find<QPushButton>("channels");
        const auto pressInMenu = [channels](std::initializer_list<Qt::Key> keys) {
            channels->menu()->popup({});
            channels->menu()->setActiveAction(channels->menu()->actions().first());
            for (const Qt::Key key : keys)
                QTest::keyClick(channels->menu(), key);
            QVERIFY(channels->menu()->isHidden());
        };
        pressInMenu({Qt::Key_Return});
        QCOMPARE(window.text("channels"), "Newsletter");
        pressInMenu({Qt::Key_Return});
        QCOMPARE(window.text("channels"), "Newsletter");
        pressInMenu({Qt::Key_Down, Qt::Key_Space, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(window.text("channels"), "2 channels");
    }

    void pastedTagsFillTheFieldsAndAreNotDoubled()
    {
        const CampaignDesk desk;
        const Window &window = desk.window;
        desk.openCampaign();
        window.press(QKeySequence::New);
        window.paste("https://shop.example/?utm_campaign=autumn-sale&utm_source=sms&utm_medium=sms&x=1");
        window.click("utmFields");
        QCOMPARE(window.text("channels"), "SMS");
        QCOMPARE(window.text("campaign"), "Autumn sale");
        QCOMPARE(window.text("utm_source"), "sms");
        window.useMenu("channels", "SMS");
        window.useMenu("channels", "Newsletter");
        window.fill("utm_campaign", "C++ & more");
        window.fill("alias", "sale");
        window.press(Qt::Key_Return);
        QTRY_COMPARE(
            desk.api.visit("/sale").location(),
            "https://shop.example/?utm_campaign=C%2B%2B%20%26%20more&utm_source=newsletter&utm_medium=email&x=1");
    }

    void nearlyKnownCampaignIsPointedOut()
    {
        const CampaignDesk desk;
        const Window &window = desk.window;
        window.press(QKeySequence::New);
        window.fill("campaign", "Autum sale");
        window.click("campaignOffer0");
        QCOMPARE(window.text("campaign"), "Autumn sale");
    }

    void startTagsAndFallbackAreSent()
    {
        const CampaignDesk desk;
        const Window &window = desk.window;
        window.press(QKeySequence::New);
        window.paste(anyUrl);
        window.fill("alias", "sale");
        window.click("moreFields");
        window.fill("tags", "books, , spring");
        window.choose("startPreset", "On a date…");
        window.fill("startDate", "1 Mar 2090");
        window.fill("fallback", "shop.example/over");
        window.click("fallbackOffer0");
        window.click("create");
        QTRY_COMPARE(desk.api.link("sale")["startsAt"], "2090-02-28T23:00:00Z");
        QCOMPARE(desk.api.link("sale")["tags"], (QJsonArray{"books", "spring"}));
        QCOMPARE(desk.api.link("sale")["fallbackUrl"], "https://shop.example/over");
    }

    void movingALinkSaysWhatBecomesOfItsEndAndOffersToRetag()
    {
        const CampaignDesk desk;
        const Window &window = desk.window;
        desk.api.make("sale", {{"longUrl", "https://shop.example/?utm_campaign=summer"}, {"campaign", "Summer"}});
        window.selectLink("/sale");
        window.press(Qt::CTRL | Qt::Key_E);
        window.pick("campaign", "Autumn sale");
        QTRY_VERIFY2(window.text("expiryNote").startsWith("The move changes its end. Works through Fri 30 Jun 2090"),
                     qPrintable(window.text("expiryNote")));
        QCOMPARE(window.text("landing"), "https://shop.example/?utm_campaign=summer");
        window.click("campaignOffer0");
        window.click("create");
        QTRY_COMPARE(desk.api.visit("/sale").location(), "https://shop.example/?utm_campaign=autumn-sale");
        QCOMPARE(desk.api.link("sale")["campaign"], "Autumn sale");
    }

    void selectionIsMovedRetaggedDuplicatedAndUndone()
    {
        const CampaignDesk desk;
        const Window &window = desk.window;
        desk.api.make("tagged", {{"longUrl", "https://shop.example/?utm_source=sms"}});
        desk.api.make("own", {{"expiresAt", "2090-05-01T10:00:00Z"}});
        window.selectLink("/own");
        window.press(QKeySequence::SelectAll);
        window.useLinkMenu("Edit");
        window.pick("campaign", "Autumn sale");
        window.click("retags");
        QVERIFY2(window.text("effect").startsWith("A new end for 1 link: Works through Fri 30 Jun 2090"),
                 qPrintable(window.text("effect")));
        window.click("apply");
        QTRY_COMPARE(window.text("toast"), "Changed 2 links");
        QCOMPARE(desk.api.link("tagged")["longUrl"], "https://shop.example/?utm_source=sms&utm_campaign=autumn-sale");
        QCOMPARE(desk.api.link("own")["longUrl"], anyUrl);
        window.click("toast/step0");
        QTRY_COMPARE(desk.api.codes("campaign=Autumn%20sale"), QStringList());

        window.useLinkMenu("Duplicate");
        QTRY_COMPARE(window.rows().size(), 4);
    }

    void channelPresetsAreEdited()
    {
        const CampaignDesk desk;
        const Window &window = desk.window;
        window.click("showCampaigns");
        window.click("editChannels");
        window.click("removeChannel2");
        window.click("addChannel");
        window.type("sms");
        QCOMPARE(window.text("obstacle"), "Another channel has this name.");
        window.fill("items[3].name", "Radio & TV");
        window.fill("items[3].utmSource", "radio");
        window.press(Qt::Key_Return);
        QTRY_COMPARE(pluck(desk.api.get("/api/channels")["items"], "name"),
                     (QStringList{"Newsletter", "SMS", "Poster", "Radio & TV"}));
        QTRY_COMPARE(window.text("toast"), "Saved the channels");
        window.press(QKeySequence::New);
        window.paste(anyUrl);
        window.useMenu("channels", "Radio  TV");
        QCOMPARE(window.text("landing"), anyUrl + QString("?utm_source=radio"));
    }

    void wholeCampaignGetsQrCodesThatScan()
    {
        if (QStandardPaths::findExecutable("zbarimg").isEmpty())
            QSKIP("zbarimg is not installed.");
        const CampaignDesk desk;
        const Window &window = desk.window;
        for (const char *alias : {"Sale", "sale", "con"})
            desk.api.make(alias, {{"campaign", "Autumn sale"}});
        desk.api.make("other");
        desk.openCampaign();
        QTRY_VERIFY(window.text("campaignFigures").startsWith("3 links"));
        window.useMenu("campaignMore", "Save QR Codes…");
        window.saveAs(window.folder());
        QTRY_COMPARE(window.text("toast"), "Saved QR codes for Autumn sale");

        const QDir folder(window.folder() + "/QR codes for Autumn sale");
        QCOMPARE(folder.entryList({"*.svg"}).size(), 3);
        for (const auto &[file, code] :
             {std::pair{"qr-con.png", "con"}, {"qr-sale.png", "sale"}, {"qr-Sale (2).png", "Sale"}})
            QCOMPARE(runProgram("zbarimg", {"--quiet", "--raw", folder.filePath(file)}).out.trimmed(),
                     QString("https://go.example/") + code);
    }

    void linksAreCopiedToTheTeamWithTheirCampaignAfterAPreview()
    {
        const TeamServer team;
        team.api.make("clash", {{"longUrl", "https://shop.example/theirs"}});
        const Window window;
        const ApiClient local = window.service();
        local.post(
            "/api/campaigns",
            {{"name", "Winter"}, {"endsAt", "2090-01-31T23:00:00Z"}, {"fallbackUrl", "https://shop.example/over"}});
        for (const char *alias : {"paused", "clash", "mine"})
            local.make(alias, {{"campaign", "Winter"}});
        local.edit("paused", {{"disabled", true}});
        addTeam(window, team.address(), team.key);
        window.useMenu("workspace", "This computer");
        window.click("showLinks");
        window.selectLink("/mine");
        window.press(QKeySequence::SelectAll);

        window.useLinkMenu("Copy to Workspace…");
        QTRY_COMPARE(window.table("copyPreview"),
                     (QStringList{"/clash | Taken there, for shop.example/theirs", "/mine | Keeps its alias",
                                  "/paused | Left out: Paused"}));
        QCOMPARE(team.api.get("/api/links")["total"], 1);
        for (int round = 0; round < 2; ++round) {
            window.useLinkMenu("Copy to Workspace…");
            QTRY_VERIFY(window.text("copyStatus").startsWith("Their campaigns"));
            if (round == 0)
                window.click("renames");
            window.click("copyThere");
            QTRY_COMPARE(window.text("copyThere"), "Go there");
            QCOMPARE(team.api.get("/api/links")["total"], 3);
        }
        QCOMPARE(team.api.link("mine")["effectiveExpiresAt"], "2090-01-31T23:00:00Z");
        QCOMPARE(team.api.get("/api/campaigns/1")["fallbackUrl"], "https://shop.example/over");
        QCOMPARE(team.api.link("clash")["longUrl"], "https://shop.example/theirs");
        window.click("copyThere");
        QVERIFY(window.widget().windowTitle().startsWith("127.0.0.1"));
    }
};

LINKDESK_TEST(CampaignsTest)

} // namespace

} // namespace linkdesk::test

#include "campaigns_test.moc"
