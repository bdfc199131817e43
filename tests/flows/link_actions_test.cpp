#include "models/formats/sheets/sheet.h"
#include "tests/flows/window.h"
#include "tests/support/registry.h"
#include "tests/support/server_process.h"
#include "ui/widgets/layout/shortcuts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QPlainTextEdit>
#include <QStandardPaths>
#include <QSvgRenderer>

namespace linkdesk::test {
namespace {

/// Waits for so many links, and selects the first.
void selectFirst(const Window &window, int rows = 1)
{
    QTRY_COMPARE(window.rows().size(), rows);
    window.press(Qt::Key_Escape);
    window.press(Qt::Key_Down);
}

class LinkActionsTest : public QObject
{
    Q_OBJECT

private slots:
    void editSendsOnlyWhatWasChanged()
    {
        Window window;
        const ApiClient service = window.service();
        service.make("sale", {{"expiresAt", "2030-06-02T10:00:30Z"}, {"tags", QJsonArray{"x"}}});
        window.clock().stopAt(at("2030-07-01T00:00:00Z"));
        selectFirst(window);
        window.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(window.text("expiryNote"), "Ended Sun 2 Jun 2030, 12:00 in Berlin");
        window.fill("destination", "https://shop.example/new");
        window.press(Qt::Key_Return);
        QTRY_COMPARE(window.text("toast"), "Saved /sale");
        QCOMPARE(pluck(service.get("/api/links/sale/history")["items"][0]["changes"], "field"), QStringList{"longUrl"});

        window.press(Qt::CTRL | Qt::Key_E);
        window.choose("expiryPreset", "Never");
        window.click("create");
        QTRY_COMPARE(service.visit("/sale").location(), "https://shop.example/new");
    }

    void colleaguesEditIsShownNotOverwritten()
    {
        const Window window;
        const ApiClient service = window.service();
        service.make("sale", {{"title", "Old"}});
        selectFirst(window);
        window.press(Qt::CTRL | Qt::Key_E);
        window.fill("title", "Mine");
        service.edit("sale", {{"title", "<b>Theirs</b>"}, {"longUrl", "https://shop.example/theirs"}});
        window.press(Qt::Key_Return);
        QTRY_VERIFY(window.text("formFailure").contains("Title: Old → <b>Theirs</b>"));
        QCOMPARE(service.link("sale")["title"], "<b>Theirs</b>");
        QCOMPARE(window.text("title"), "Mine");
        QCOMPARE(window.text("destination"), "https://shop.example/theirs");

        window.press(Qt::Key_Return);
        QTRY_COMPARE(window.text("linkTitle"), "Mine");
        QCOMPARE(service.visit("/sale").location(), "https://shop.example/theirs");
        window.useLinkMenu("History");
        QTRY_VERIFY(window.find("history") != nullptr);
        QVERIFY(window.find<QPlainTextEdit>("history")->toPlainText().startsWith(
            "Sat 1 Jun 2030, 12:00, by this computer\nTitle: <b>Theirs</b> → Mine"));
    }

    void duplicateKeepsTheSettingsButNotTheCode()
    {
        const Window window;
        window.service().make("sale", {{"campaign", "Summer"}, {"expiresAt", "2030-06-30T22:00:00Z"}});
        selectFirst(window);
        window.press(Qt::CTRL | Qt::Key_D);
        window.fill("alias", "sale-sms");
        window.press(Qt::Key_Return);
        QTRY_VERIFY(clipboardText().endsWith("/sale-sms"));
        QCOMPARE(window.service().link("sale-sms")["campaign"], "Summer");
        QCOMPARE(window.service().link("sale-sms")["expiresAt"], "2030-06-30T22:00:00Z");
    }

    void abandonedDuplicateLeavesTheNewLinkAlone()
    {
        const Window window;
        window.type("https://shop.example/mine");
        window.service().make("sale", {{"campaign", "Summer"}});
        selectFirst(window);
        window.press(Qt::CTRL | Qt::Key_D);
        window.press(Qt::Key_Escape);
        window.press(QKeySequence::New);
        window.press(Qt::Key_Return);
        QTRY_VERIFY(!clipboardText().isEmpty());
        const Response made = window.service().link(clipboardText().section('/', -1));
        QCOMPARE(made["longUrl"], "https://shop.example/mine");
        QCOMPARE(made["campaign"], QJsonValue());
    }

    void selectionIsPausedOrDeletedAndUndone()
    {
        const Window window;
        const ApiClient service = window.service();
        for (const char *alias : {"one", "two", "three"})
            service.make(alias);
        service.edit("one", {{"disabled", true}});
        selectFirst(window, 3);
        window.press(QKeySequence::SelectAll);
        QCOMPARE(window.text("selected"), "3 selected");
        window.useLinkMenu("Copy Test Link");
        QCOMPARE(clipboardText().count("?ld-test"), 3);

        window.useLinkMenu("Pause");
        QTRY_VERIFY(window.text("toast").startsWith("Paused 2 links"));
        QCOMPARE(service.visit("/two").status, 410);
        window.click("toast/step0");
        QTRY_COMPARE(service.codes("state=disabled"), QStringList{"one"});

        window.press(ui::keysFor(ui::Shortcut::DeleteLink));
        QTRY_COMPARE(window.text("linkTotal"), "0");
        window.click("toast/step0");
        QTRY_COMPARE(window.rows().size(), 3);
        QCOMPARE(service.visit("/two").status, 302);
    }

    void deleteKeyActsOnlyOnALinkInView()
    {
        const Window window;
        window.service().make("sale");
        selectFirst(window);
        window.press(QKeySequence::Find);
        window.press(ui::keysFor(ui::Shortcut::DeleteLink));
        window.click("showSettings");
        window.find("appearance")->setFocus();
        window.press(ui::keysFor(ui::Shortcut::DeleteLink));
        window.click("showLinks");
        window.useLinkMenu("Pause");
        QTRY_COMPARE(window.service().link("sale")["state"], "disabled");
        QCOMPARE(window.service().link("sale")["version"], 2);
    }

    void exportHasAllThatTheFilterShows()
    {
        const Window window;
        const QJsonObject item{{"longUrl", anyUrl}, {"campaign", "Big"}};
        window.service().post("/api/links/bulk", {{"links", QJsonArray::fromVariantList(QVariantList(1000, item))}});
        window.service().make("last", {{"campaign", "Big"}, {"title", "=1+1"}});
        window.service().make("other");
        window.choose("campaignFilter", "Big");
        QTRY_COMPARE(window.text("linkTotal"), "1,001");
        window.click("export");
        window.saveAs(window.folder() + "/links");
        QTRY_VERIFY_WITH_TIMEOUT(window.text("toast").startsWith("Saved links.xlsx"), 60'000);
        QVERIFY(window.text("toast").contains("only on this computer"));
        const QList<sheets::Row> rows = sheets::readSheet(readFile(window.folder() + "/links.xlsx"))->rows;
        QCOMPARE(rows.size(), 1002);
        QCOMPARE(rows[1].cells()[2], "=1+1");
    }

    void qrCodesScanInTheDarkTheme()
    {
        if (QStandardPaths::findExecutable("zbarimg").isEmpty())
            QSKIP("zbarimg is not installed.");
        const Window window;
        const QString shortUrl = window.service().make("sale")["shortUrl"].toString();
        selectFirst(window);
        window.click("showSettings");
        window.choose("appearance", "Dark");
        window.click("showLinks");
        window.useLinkMenu("Copy QR Code");
        QVERIFY(window.text("toast").contains("only on this computer"));
        const QImage copied = QGuiApplication::clipboard()->image();
        for (const QString name : {"code.png", "code.svg"}) {
            window.useLinkMenu("Save QR Code…");
            window.saveAs(window.folder() + '/' + name);
            QTRY_VERIFY(window.text("toast").startsWith("Saved " + name));
        }
        QImage drawn(copied.size(), QImage::Format_ARGB32);
        drawn.fill(Qt::transparent);
        {
            QPainter painter(&drawn);
            QSvgRenderer(window.folder() + "/code.svg").render(&painter);
        }

        for (const QImage &image : {copied, drawn, QImage(window.folder() + "/code.png")}) {
            QVERIFY(image.save(window.folder() + "/scan.png"));
            QCOMPARE(runProgram("zbarimg", {"--quiet", "--raw", window.folder() + "/scan.png"}).out.trimmed(),
                     shortUrl);
            // The diagonal crosses the border, and then the outer ring of a finder pattern, which is one module thick.
            int border = 0;
            while (image.pixelColor(border, border) == Qt::white)
                ++border;
            int module = 0;
            while (image.pixelColor(border + module, border + module) == Qt::black)
                ++module;
            QVERIFY(module > 0 && border == 4 * module);
        }
    }
};

LINKDESK_TEST(LinkActionsTest)

} // namespace
} // namespace linkdesk::test

#include "link_actions_test.moc"
