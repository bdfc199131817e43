#include "tests/flows/rehearsed_campaign.h"
#include "tests/support/registry.h"

#include <QAbstractButton>
#include <QApplication>

namespace linkdesk::test {

namespace {

QStringList checkedLinks(const Window &window)
{
    QStringList links = window.table("rehearsalTable");
    for (QString &row : links)
        row = row.section(" | ", 1, 1);
    return links;
}

} // namespace

class SignOffTest : public QObject
{
    Q_OBJECT

private slots:
    void signOffOutlastsTheWindowButNotAnEdit()
    {
        Autumn autumn;
        Window &window = autumn.window;
        autumn.add("fine", autumn.site.tagged("/sale"));
        autumn.add("soon", autumn.site.tagged("/gone"));
        checkAll(window, "Fails: 1 · Passes: 1");
        QCOMPARE(window.text("signature"), "Mend or accept each failure to sign off");
        QVERIFY(!window.find("signOff")->isEnabled());
        QTRY_VERIFY(autumn.api.link("soon")["goneUrls"].isArray());

        window.selectRow("rehearsalTable", "/soon");
        window.clickWhenEnabled("dead-page/accept");
        window.type("Goes live on Monday");
        window.press(Qt::Key_Return);
        window.clickWhenEnabled("signOff");
        QTRY_VERIFY(window.text("signature").startsWith("Signed off"));
        QCOMPARE(stateOf(autumn.api), "signed-off");

        window.launch();
        window.waitUntilOpen();
        const qsizetype requests = autumn.site.requests().size();
        rehearse(window);
        const ApiClient api = window.service();
        QTRY_COMPARE(window.text("tally"), "Accepted: 1 · Passes: 1");
        QVERIFY(window.text("signature").startsWith("Signed off"));
        QCOMPARE(autumn.site.requests().size(), requests);
        window.selectRow("rehearsalTable", "/soon");
        QTRY_VERIFY(window.text("dead-page/advice").endsWith("Goes live on Monday"));

        // The window has not heard of this edit when the results are saved.
        api.edit("fine", {{"longUrl", autumn.site.tagged("/broken")}});
        window.click("saveResults");
        window.saveAs(window.folder() + "/results.csv");
        QTRY_VERIFY(QFile::exists(window.folder() + "/results.csv"));
        QVERIFY(readFile(window.folder() + "/results.csv").contains("/fine,2,Not checked"));
        QVERIFY(window.text("signature").startsWith("Changed since"));
        QVERIFY(!window.find("signOff")->isEnabled());
        QCOMPARE(stateOf(api), "changed-since");
    }

    void resultsAreSearchedAndFilteredInNaturalOrder()
    {
        const Autumn autumn;
        const Window &window = autumn.window;
        for (const QString code : {"book-10", "book-9", "book-100"})
            autumn.add(code, autumn.site.tagged("/sale"));
        autumn.add("poster", autumn.site.tagged("/gone"));
        checkAll(window, "Fails: 1 · Passes: 3");
        QTRY_COMPARE(checkedLinks(window), (QStringList{"/poster", "/book-9", "/book-10", "/book-100"}));

        window.press(QKeySequence::Find);
        window.type("book-10");
        QCOMPARE(checkedLinks(window), (QStringList{"/book-10", "/book-100"}));
        window.fill("resultSearch", "o");
        window.choose("resultFilter", "Fails");
        QCOMPARE(checkedLinks(window), QStringList{"/poster"});
    }

    void whatConcernsAllIsSaidOnce()
    {
        const Autumn autumn;
        for (const QString code : {"one", "two", "three"})
            autumn.add(code, autumn.site.url("/sale"));
        checkAll(autumn.window, "Check: 3");
        QVERIFY(autumn.window.text("resultsBanner").startsWith("All links: The destination has no UTM values"));
        QTRY_COMPARE(autumn.window.table("rehearsalTable").filter("As all, see above").size(), 3);
    }

    void keyboardStartsOnTheFirstRowAndStaysInTheSearch()
    {
        const Autumn autumn;
        const Window &window = autumn.window;
        autumn.add("one", autumn.site.tagged("/gone"));
        autumn.add("two", autumn.site.tagged("/sale"));
        checkAll(window, "Fails: 1 · Passes: 1");
        window.find("rehearsalTable")->setFocus(Qt::TabFocusReason);
        window.press(Qt::Key_Down);
        QTRY_VERIFY(window.find("dead-page/edit") != nullptr);
        QVERIFY(window.text("traceAge").startsWith("As checked on "));
        window.click("traceAgain");
        QTRY_VERIFY(window.find("traceAge") == nullptr);

        window.press(Qt::CTRL | Qt::Key_F);
        const QWidget *search = QApplication::focusWidget();
        window.type("two");
        QTRY_VERIFY(window.find("traceAgain") == nullptr);
        QCOMPARE(QApplication::focusWidget(), search);
    }

    void failuresLeadToTheEditorAndToFindAndReplace()
    {
        const Autumn autumn;
        const Window &window = autumn.window;
        autumn.add("fine", autumn.site.tagged("/sale"));
        for (const QString code : {"one", "two", "three"})
            autumn.add(code, autumn.site.tagged("/old/books/" + code));
        checkAll(window, "Fails: 3 · Passes: 1");

        window.selectRow("rehearsalTable", "/two");
        window.clickWhenEnabled("dead-page/edit");
        QTRY_VERIFY(window.text("destination").contains("/old/books/two"));
        window.press(Qt::Key_Escape);

        rehearse(window);
        window.selectRow("rehearsalTable", "/three");
        window.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY(window.text("destination").contains("/old/books/three"));
        window.press(Qt::Key_Escape);

        rehearse(window);
        QTRY_VERIFY(window.text("resultsBanner").startsWith("3 links lead to pages that are gone"));
        window.click("resultsBanner/step0");
        QTRY_COMPARE(window.text("find"), autumn.site.url("/old/books/").mid(7));
    }

    void runningCampaignsAreCheckedDailyOnceThatIsAgreed()
    {
        Autumn autumn;
        Window &window = autumn.window;
        autumn.add("upcoming", autumn.site.tagged("/broken"));
        autumn.api.make("poster", {{"longUrl", autumn.site.tagged("/gone")}, {"campaign", "Running"}});
        const auto checkNow = [&window] {
            window.press(Qt::CTRL | Qt::Key_T);
            if (window.find<QAbstractButton>("dailyCheck")->isChecked())
                window.click("dailyCheck");
            window.click("dailyCheck");
            QTRY_COMPARE(window.text("dailyCheckStatus"),
                         "Up to date as of 12:00. Links that are edited are checked within the hour.");
        };
        QCOMPARE(autumn.site.requests().size(), 0);
        checkNow();
        QTRY_VERIFY(window.text("needs/item0/heading").contains("/poster"));
        const qsizetype requests = autumn.site.requests().size();
        QCOMPARE(autumn.site.requestsFor("/gone"), requests);

        checkNow();
        QCOMPARE(autumn.site.requests().size(), requests);
        window.clock().stopAt(at("2030-06-02T12:00:00+02:00"));
        checkNow();
        QCOMPARE(autumn.site.requests().size(), 2 * requests);
        window.click("showLinks");
        QTRY_VERIFY(window.table("linkTable").filter("/poster").value(0).contains("Page is gone"));
    }

    void traceShowsTheCardOfAChatApp()
    {
        const Autumn autumn;
        autumn.add("fine", autumn.site.tagged("/sale"));
        rehearse(autumn.window);
        autumn.window.selectRow("rehearsalTable", "/fine");
        QTRY_COMPARE(autumn.window.text("shareCard/title"), "Half <b>price</b>");
        QTRY_VERIFY(autumn.window.find("shareCard/picture") != nullptr);
    }

    void visitAsDoesNotDecideTheCheck()
    {
        const Autumn autumn;
        autumn.add("sms", autumn.site.tagged("/sale"));
        rehearse(autumn.window);
        autumn.window.selectRow("rehearsalTable", "/sms");
        autumn.window.choose("persona", "Link preview");
        checkAll(autumn.window, "Passes: 1");
        QStringList agents;
        std::ranges::transform(autumn.site.requests(), std::back_inserter(agents), &LandingSite::Request::userAgent);
        for (const QString device : {"iPhone", "Android", "Windows"})
            QVERIFY2(!agents.filter(device).isEmpty(), qPrintable(device));
    }
};

LINKDESK_TEST(SignOffTest)

} // namespace linkdesk::test

#include "sign_off_test.moc"
