#include "tests/flows/window.h"
#include "tests/support/registry.h"
#include "tests/support/sqlite_file.h"
#include "ui/theme/colors.h"
#include "ui/widgets/layout/shortcuts.h"

#include <QApplication>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTableView>

namespace linkdesk::test {
namespace {

void addLinks(const ApiClient &service, int count)
{
    QJsonArray items;
    for (int i = 0; i < count; ++i)
        items.append(QJsonObject{{"longUrl", anyUrl}, {"customAlias", QString("link-%1").arg(i)}});
    service.post("/api/links/bulk", {{"links", items}});
}

/// Whether the card of this list has the focus, and an edge in the accent colour to show it.
bool showsFocus(const Window &window, const QString &table)
{
    QWidget *card = window.widget().findChild<QWidget *>(table)->parentWidget()->parentWidget();
    const QImage picture = card->grab().toImage();
    return card->isAncestorOf(QApplication::focusWidget())
           && picture.pixelColor(0, picture.height() / 2) == ui::Colors::current().accent;
}

class LinkListTest : public QObject
{
    Q_OBJECT

private slots:
    void pagesComeAsTheListScrolls()
    {
        Window window;
        addLinks(window.service(), 250);
        window.launch();
        window.waitUntilOpen();
        QCOMPARE(window.text("linkTotal"), "250");
        QCOMPARE(window.rows().size(), 100);
        window.press(Qt::Key_Escape);
        QVERIFY(QTest::qWaitFor([&] {
            window.press(Qt::Key_End);
            return window.text("details/panelHeading") == "/link-0";
        }));
        QCOMPARE(window.rows().size(), 250);

        // A refresh reaches the rows in view, wherever they are.
        window.service().remove("/api/links/link-3");
        QTRY_COMPARE(window.rows().size(), 249);
        QCOMPARE(window.rows().mid(245), QStringList({"/link-4", "/link-2", "/link-1", "/link-0"}));
    }

    void selectAllTakesInNoLinkThatIsMadeLater()
    {
        Window window;
        addLinks(window.service(), 130);
        const ApiClient service = window.service();
        QTRY_COMPARE(window.text("linkTotal"), "130");
        window.click("search");
        window.press(Qt::Key_Down);
        window.press(QKeySequence::SelectAll);
        QCOMPARE(window.text("selected"), "130 selected");

        service.make("colleague");
        window.useLinkMenu("Delete");
        QTRY_VERIFY(window.text("toast").startsWith("Nothing was done"));
        QTRY_COMPARE(window.text("linkTotal"), "131");
        QVERIFY(!window.text("selected").contains("13"));
        QCOMPARE(service.codes("state=deleted"), QStringList());
    }

    void selectAllReachesLinksThatAreNotLoaded()
    {
        Window window;
        addLinks(window.service(), 130);
        window.service().make("other");
        window.launch();
        window.waitUntilOpen();
        const ApiClient service = window.service();
        window.fill("search", "link-");
        QTRY_COMPARE(window.text("linkTotal"), "130");
        window.press(Qt::Key_Down);
        window.press(QKeySequence::SelectAll);
        QCOMPARE(window.rows().size(), 100);
        QCOMPARE(window.text("selected"), "130 selected");
        window.press(QKeySequence::Copy);
        QTRY_COMPARE(clipboardText().count("/link-"), 130);

        // Ctrl and a click leave one out.
        const auto *table = window.find<QTableView>("linkTable");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          table->visualRect(table->model()->index(1, 0)).center());
        QCOMPARE(window.text("selected"), "129 selected");
        // Resuming must not go by rows that were loaded before the pause.
        for (const auto &[command, outcome] :
             {std::pair{"Pause", "Paused 129 links"}, {"Resume", "Resumed 129 links"}}) {
            window.useLinkMenu(command);
            QTRY_VERIFY_WITH_TIMEOUT(window.text("toast").startsWith(outcome), 30'000);
        }
        window.useLinkMenu("Edit");
        QTRY_COMPARE(window.text("panelHeading"), "Edit 129 links");

        window.selectLink("/link-129");
        QVERIFY(window.find("selected") == nullptr);
        window.press(QKeySequence::SelectAll);
        window.press(ui::keysFor(ui::Shortcut::DeleteLink));
        QTRY_VERIFY_WITH_TIMEOUT(window.text("toast").startsWith("Deleted 130 links"), 30'000);
        QCOMPARE(service.codes({}), QStringList{"other"});
    }

    void anotherSearchEndsTheSelectionOfAll()
    {
        const Window window;
        addLinks(window.service(), 220);
        window.fill("search", "link-1");
        QTRY_COMPARE(window.text("linkTotal"), "111");
        window.press(Qt::Key_Down);
        window.press(QKeySequence::SelectAll);
        QCOMPARE(window.text("selected"), "111 selected");
        window.fill("search", "");
        QTRY_COMPARE(window.text("linkTotal"), "220");
        QVERIFY(!window.find<QTableView>("linkTable")->selectionModel()->hasSelection());
        QVERIFY(window.find("selected") == nullptr);
    }

    void focusShowsAfterCreatingAndDeleting()
    {
        const Window window;
        for (const int count : {1, 2}) {
            window.press(QKeySequence::New);
            QVERIFY(!showsFocus(window, "linkTable"));
            window.paste(anyUrl);
            window.press(Qt::Key_Return);
            QTRY_COMPARE(window.rows().size(), count);
            QTRY_VERIFY(showsFocus(window, "linkTable"));
        }
        for (const int count : {1, 0}) {
            window.press(Qt::Key_Escape);
            window.press(Qt::Key_Down);
            window.press(ui::keysFor(ui::Shortcut::DeleteLink));
            QTRY_COMPARE(window.rows().size(), count);
            QVERIFY(showsFocus(window, "linkTable"));
        }

        window.click("showCampaigns");
        window.click("newCampaign");
        window.type("Spring");
        window.press(Qt::Key_Return);
        QTRY_VERIFY(window.table("campaignTable").size() == 1 && showsFocus(window, "campaignTable"));
        window.useMenu("campaignMore", "Delete");
        QTRY_VERIFY(window.find("campaignStatus") != nullptr);
        QVERIFY(showsFocus(window, "campaignTable"));
    }

    void longHistoryIsShownWhole()
    {
        const Window window;
        const ApiClient service = window.service();
        service.make("sale");
        for (int edit = 0; edit < 120; ++edit)
            service.edit("sale", {{"title", QString::number(edit)}});
        window.selectLink("/sale");
        window.useLinkMenu("History");
        QTRY_VERIFY(window.find("history") != nullptr);
        const auto *history = window.find<QPlainTextEdit>("history");
        QTRY_VERIFY(history->toPlainText().trimmed().endsWith("Created"));
        QCOMPARE(history->toPlainText().count("Title:"), 120);
        QCOMPARE(history->textCursor().position(), 0);
    }

    void searchAndStateAskTheService()
    {
        Window window;
        const ApiClient service = window.service();
        service.make("boots", {{"title", "C++ & more"}, {"expiresAt", "2030-06-02T00:00:00Z"}});
        addLinks(service, 150);
        window.press(QKeySequence::Find);
        window.type("c++ &");
        QTRY_COMPARE(window.rows(), QStringList{"/boots"});
        window.fill("search", service.link("link-149")["shortUrl"].toString());
        QTRY_COMPARE(window.rows(), QStringList{"/link-149"});

        window.choose("stateFilter", "Expired");
        QTRY_COMPARE(window.text("listStatus/heading"), "No link matches");
        window.fill("search", "");
        window.clock().stopAt(at("2030-06-02T00:00:00Z"));
        QTRY_COMPARE(window.rows(), QStringList{"/boots"});
    }

    void refreshKeepsTheSelectionWhileRowsMove()
    {
        const Window window;
        const ApiClient service = window.service();
        addLinks(service, 3);
        QTRY_COMPARE(window.rows().size(), 3);
        const auto *table = window.find<QTableView>("linkTable");
        const QHeaderView *header = table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(header->count() - 1) + 20, 10});
        QTRY_COMPARE(table->model()->headerData(header->count() - 1, Qt::Horizontal).toString(), "Clicks ↓");
        window.press(Qt::Key_Escape);
        window.press(Qt::Key_Down);
        QCOMPARE(window.text("details/panelHeading"), "/link-2");

        for (const char *path : {"/link-0", "/link-0", "/link-1"})
            service.visit(path);
        service.make("newest");
        QTRY_COMPARE(window.rows(), QStringList({"/link-0", "/link-1", "/newest", "/link-2"}));
        QCOMPARE(table->currentIndex().row(), 3);
        QCOMPARE(table->model()->index(0, header->count() - 1).data().toString(), "2");
        QCOMPARE(window.text("details/panelHeading"), "/link-2");
    }

    void failureNeverLooksLikeNoLinksOrNoClicks()
    {
        const Window window;
        addLinks(window.service(), 1);
        QTRY_COMPARE(window.rows().size(), 1);
        SqliteFile file(window.folder() + "/links.sqlite3");
        file.run("ALTER TABLE click_quarters RENAME TO elsewhere");
        window.press(Qt::Key_Escape);
        window.press(Qt::Key_Down);
        QTRY_COMPARE(window.text("chartStatus/heading"), "The clicks could not be loaded");
        QCOMPARE(window.text("classCount0"), "–");
        QTRY_VERIFY(window.text("staleBanner").contains("out of date"));
        window.fill("search", "link");
        QTRY_COMPARE(window.text("listStatus/heading"), "The links could not be loaded");

        file.run("ALTER TABLE elsewhere RENAME TO click_quarters");
        QTRY_COMPARE(window.rows(), QStringList{"/link-0"});
        QTRY_COMPARE(window.text("classCount0"), "0");
        QCOMPARE(window.text("staleBanner"), "");
    }
};

LINKDESK_TEST(LinkListTest)

} // namespace
} // namespace linkdesk::test

#include "link_list_test.moc"
