#include "tests/flows/window.h"
#include "tests/qr/scanner.h"
#include "tests/support/registry.h"
#include "ui/links/qr_button.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

namespace linkdesk::test {
namespace {

/// The colour of the first module on the diagonal that is not white.
QString inkOf(const QImage &code)
{
    int place = 0;
    while (place < code.width() - 1 && code.pixelColor(place, place) == Qt::white)
        ++place;
    return code.pixelColor(place, place).name();
}

class QrPanelTest : public QObject
{
    Q_OBJECT

private slots:
    void lookIsDesignedRememberedAndUsedForTheCampaign()
    {
        if (!hasQrTools())
            QSKIP("zbarimg or pdftoppm is not installed.");
        Window window;
        QMap<QString, QString> shortUrls;
        for (const char *alias : {"sale", "poster-main-station"})
            shortUrls[alias] = window.service().make(alias, {{"campaign", "Autumn"}})["shortUrl"].toString();
        window.service().make("other");
        window.selectLink("/sale");
        window.useLinkMenu("Design QR Code…");
        QCOMPARE(window.text("panelHeading"), "QR code of /sale");

        window.type("#ffd400");
        QCOMPARE(window.text("qrColorNote"), "This colour is too pale to scan on white.");
        window.press(Qt::Key_Return);
        QVERIFY(QApplication::activeModalWidget() == nullptr && !window.find("saveQr")->isEnabled());
        window.click("qrColorOffer0");
        QVERIFY(window.find("saveQr")->isEnabled());
        window.fill("qrColor", "#c8102e");

        window.click("qrChooseLogo");
        window.saveAs(window.folder() + "/settings.ini");
        QTRY_VERIFY(window.text("qrLogoPercentNote").contains("cannot be read as a picture"));
        QVERIFY(solidLogo({120, 120}).save(window.folder() + "/logo.png"));
        window.click("qrChooseLogo");
        window.saveAs(window.folder() + "/logo.png");
        QTRY_VERIFY(window.find("qrRemoveLogo")->isEnabled() && window.widget().isActiveWindow());
        window.fill("qrLogoPercent", "40");
        QCOMPARE(window.text("obstacle"), "Make the logo smaller");
        window.press(Qt::Key_Tab);
        window.press(Qt::Key_Space);
        QCOMPARE(window.text("obstacle"), "");

        window.press(Qt::Key_Tab);
        window.type("Scan & save");
        window.press(Qt::Key_Tab);
        window.type("45");
        window.choose("qrFormat", "PDF");
        window.click("qrForCampaign");
        QTRY_COMPARE(window.text("saveQr"), "Save 2 codes…");
        window.fill("qrLogoPercent", "22");
        window.press(Qt::Key_Return);
        window.saveAs(window.folder());
        QTRY_VERIFY(window.text("toast").startsWith("Saved QR codes for Autumn"));
        const QDir folder(window.folder() + "/QR codes for Autumn");
        QCOMPARE(folder.entryList(QDir::Files), (QStringList{"qr-poster-main-station.pdf", "qr-sale.pdf"}));
        for (const auto &[alias, shortUrl] : shortUrls.asKeyValueRange()) {
            const QString path = folder.filePath("qr-" + alias + ".pdf");
            QCOMPARE(scan(printOf(path, 12)), shortUrl);
            QVERIFY(std::abs(printOf(path, 12).width() - 45 * 12) <= 2);
            QCOMPARE(runProgram("pdftotext", {path, "-"}).out.simplified(), "Scan & save");
        }

        window.launch();
        window.waitUntilOpen();
        window.selectLink("/other");
        window.useLinkMenu("Copy QR Code");
        const QImage copied = QGuiApplication::clipboard()->image();
        QVERIFY(scan(copied).endsWith("/other"));
        QCOMPARE(inkOf(copied), "#c8102e");
        window.useLinkMenu("Design QR Code…");
        QCOMPARE(window.text("qrCaption"), "Scan & save");
        QCOMPARE(window.text("qrSize"), "45 mm");
        QVERIFY(window.find("qrRemoveLogo")->isEnabled() && window.find("qrForCampaign") == nullptr);
    }

    void rememberedLookIsRefusedForALinkThatIsTooLongForIt()
    {
        Window window(Window::Launch::Later);
        services::Preferences(window.folder() + "/settings.ini").setQrLook({.sizeMm = 12});
        window.launch();
        window.waitUntilOpen();
        window.service().make(QString(30, 'x'));
        window.selectLink('/' + QString(30, 'x'));
        QGuiApplication::clipboard()->setText("untouched");
        for (const QString entry : {"Copy QR Code", "Save QR Code…"}) {
            window.useLinkMenu(entry);
            QVERIFY2(window.text("toast").contains("too small to scan"), qPrintable(window.text("toast")));
        }
        QCOMPARE(clipboardText(), "untouched");
        QVERIFY(QApplication::activeModalWidget() == nullptr);
    }

    void buttonFollowsItsLinkAndTheLook()
    {
        const QTemporaryDir folder;
        services::Preferences preferences(folder.filePath("settings.ini"));
        ui::QrButton button(preferences);
        button.setLink("https://go.example/a");
        const QImage first = button.grab().toImage();
        button.setLink("https://go.example/b");
        QVERIFY(button.grab().toImage() != first);

        const auto middleOfFinder = [&button] {
            const QImage picture = button.grab().toImage();
            return picture.pixelColor(picture.width() * 15 / 64, picture.width() * 15 / 64).name();
        };
        QCOMPARE(middleOfFinder(), "#000000");
        preferences.setQrLook({.color = 0xc8102e, .caption = "Left out"});
        QCOMPARE(middleOfFinder(), "#c8102e");
    }
};

LINKDESK_TEST(QrPanelTest)

} // namespace
} // namespace linkdesk::test

#include "qr_panel_test.moc"
