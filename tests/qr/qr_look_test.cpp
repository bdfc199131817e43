#include "models/features/links/qr_designer.h"
#include "tests/qr/scanner.h"
#include "tests/support/page_context.h"
#include "tests/support/registry.h"

namespace linkdesk::test {
namespace {

using features::judgeQrLook;
using features::Tone;
using services::QrLook;

class QrLookTest : public QObject
{
    Q_OBJECT

private slots:
    void paleColorIsRefusedWithADarkerShade()
    {
        const QList<links::Link> links{linkOfLength(30)};
        QCOMPARE(judgeQrLook({.color = 0x767676}, links).color.note.text, "");
        QCOMPARE(judgeQrLook({.color = 0x949494}, links).color.note.tone, Tone::Warning);
        for (const quint32 color : {0x959595U, 0xffff00U, 0xffffffU}) {
            const features::Verdict refusal = judgeQrLook({.color = color}, links).refusal();
            QCOMPARE(refusal.obstacle, "Choose a darker colour");
            const quint32 offered = QrLook::readColor(refusal.offers.value(0)).value_or(color);
            QCOMPARE(judgeQrLook({.color = offered}, links).color.note.text, "");
        }
    }

    void logoIsRefusedWithItsCause()
    {
        const QByteArray logo = pngOf(solidLogo({90, 90}));
        const auto verdictOn = [&](int length, int percent) {
            return judgeQrLook({.logo = logo, .logoPercent = percent}, {linkOfLength(length)}).logo;
        };
        QCOMPARE(verdictOn(24, 40).note.text, "The logo hides too much of the code to scan.");
        QCOMPARE(verdictOn(14, 40).note.text, "The logo hides a square that scanners align by.");
        QCOMPARE(verdictOn(100, 25).note.text, "The logo hides a square that scanners align by.");
        const int offered = verdictOn(24, 40).offers.value(0).toInt();
        QVERIFY(verdictOn(24, offered).obstacle.isEmpty() && !verdictOn(24, offered + 1).obstacle.isEmpty());
        QCOMPARE(verdictOn(500, 20).obstacle, "Remove the logo");
        QCOMPARE(judgeQrLook({.logo = "no picture"}, {linkOfLength(24)}).refusal().obstacle, "Choose another logo");
        QCOMPARE(judgeQrLook({}, {linkOfLength(700)}).refusal().obstacle, "Use a shorter link");
    }

    void sizeIsJudgedByTheLongestLinkOfTheCampaign()
    {
        PageContext page;
        const QString longAlias(40, 'x');
        page.make("sale", {.campaign = "Autumn"});
        page.make(longAlias, {.campaign = "Autumn"});
        page.make("other");
        features::QrDesigner designer(page.view);
        designer.begin(*page.service->find("sale"));
        designer.setSizeMm(12);
        QCOMPARE(designer.verdicts().size.note.tone, Tone::Warning);
        QCOMPARE(designer.obstacle(), "");

        designer.setForCampaign(true);
        QCOMPARE(designer.obstacle(), "Fetching the campaign's links…");
        QTRY_COMPARE(designer.obstacle(), "Make the code wider");
        QCOMPARE(designer.links().size(), 2);
        QVERIFY(designer.verdicts().size.note.text.startsWith('/' + longAlias));
        designer.setSizeMm(designer.verdicts().size.offers.value(0).toInt());
        QCOMPARE(designer.verdicts().size.note.tone, Tone::Neutral);
    }

    void campaignThatCannotBeFetchedLeavesTheOneLink()
    {
        PageContext page;
        page.make("sale", {.campaign = "Autumn"});
        features::QrDesigner designer(page.view);
        designer.begin(*page.service->find("sale"));
        page.service->failure = services::ServiceError{.message = "It is down."};
        designer.setForCampaign(true);
        QTRY_COMPARE(designer.failure(), "It is down.");
        QVERIFY(!designer.isForCampaign() && designer.obstacle().isEmpty() && designer.links().size() == 1);
    }

    void onlyALookThatScansIsRemembered()
    {
        PageContext page;
        features::QrDesigner designer(page.view);
        designer.begin(linkOfLength(30));
        designer.typeColor(" C8102E ");
        designer.setCaption("Scan\tme\x01\uFFFD\uFFFF 😀");
        QTRY_COMPARE(page.preferences.qrLook().colorName(), "#c8102e");
        QCOMPARE(page.preferences.qrLook().caption, "Scan me 😀");

        for (const QString color : {"#ffee00", "#12"}) {
            designer.typeColor(color);
            QVERIFY(!designer.obstacle().isEmpty());
            designer.remember();
            QCOMPARE(page.preferences.qrLook().colorName(), "#c8102e");
        }
    }
};

LINKDESK_TEST(QrLookTest)

} // namespace
} // namespace linkdesk::test

#include "qr_look_test.moc"
