#include "tests/flows/window.h"
#include "tests/support/registry.h"
#include "tests/support/sqlite_file.h"

#include <QHeaderView>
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
