#include "tests/flows/window.h"
#include "tests/support/landing_site.h"
#include "tests/support/registry.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFile>
#include <QGuiApplication>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QWindow>

namespace linkdesk::test {

namespace {

void pickDraftCampaign(const Window &window, const QString &name)
{
    window.fill("draftCampaign", name);
    window.press(Qt::Key_Tab);
}

void tabToDraftPart(const Window &window, const QString &name)
{
    for (int step = 0; step < 30 && !window.find(name)->hasFocus(); ++step)
        window.press(Qt::Key_Tab);
    QVERIFY2(window.find(name)->hasFocus(), qPrintable(name));
}

QString shownDraftOf(const Window &window)
{
    const auto *field = window.find<QPlainTextEdit>("draft");
    return field != nullptr ? field->toPlainText() : QString();
}

/// A pasted draft is checked at once, so every address in these is on loopback. Its result is therefore "Check" at
/// best.
class NewsletterTest : public QObject
{
    Q_OBJECT

private slots:
    void pastedNewsletterIsMendedShortenedAndCopied()
    {
        const LandingSite site;
        const Window window;
        const ApiClient api = window.service();
        const QString pattern = "<p>Hello *|FNAME|*</p>\r\n<!--[if mso]><v:rect href=\"%1\"><![endif]-->\r\n"
                                "<a href=\"%1\">Shop crime</a> <a href='%2'>Interview</a>\r\n<a href='"
                                + site.url("/gone") + "'>Poetry</a> <a href=\"*|UNSUB|*\">Leave</a>";
        // The focus is in the form for a new link.
        window.paste(pattern.arg(site.url("/sale?a=1&amp;b=2"), "#"));
        QTRY_COMPARE(window.table("draftTable"),
                     (QStringList{"Interview | No address | Fails", "Poetry | A short link | Fails",
                                  "Shop crime | A short link | Check", "Leave | Left to the mailer | "}));
        QVERIFY(!window.find("shortenDraft")->isEnabled());

        window.selectRow("draftTable", "Poetry");
        QVERIFY(window.text("draftFinding0").contains("answers 404"));
        window.press(Qt::Key_Space);
        window.selectRow("draftTable", "Interview");
        window.fill("draftAddress", site.url("/keeps"));
        window.press(Qt::Key_Return);
        QTRY_COMPARE(window.text("shortenDraft"), "Shorten 2 links and copy");
        pickDraftCampaign(window, "Spring sale");
        window.clickWhenEnabled("shortenDraft");
        QTRY_COMPARE(window.text("shortenDraft"), "Copy");

        QMap<QString, QJsonObject> byTitle;
        for (const QJsonArray links = api.get("/api/links")["items"].toArray(); const QJsonValue link : links)
            byTitle.insert(link["title"].toString(), link.toObject());
        QCOMPARE(byTitle.keys(), (QStringList{"Interview", "Shop crime"}));
        const QString result =
            pattern.arg(byTitle["Shop crime"]["shortUrl"].toString(), byTitle["Interview"]["shortUrl"].toString());
        QCOMPARE(clipboardText(), result);
        const QString code = byTitle["Shop crime"]["code"].toString();
        QCOMPARE(api.visit('/' + code.toUtf8()).location(),
                 site.url("/sale?a=1&b=2&utm_source=newsletter&utm_medium=email&utm_campaign=spring-sale"
                          "&utm_content=Shop%20crime")
                     .toUtf8());
        QTRY_VERIFY(window.table("draftTable").contains("Shop crime | /" + code + " | Check"));

        window.click("draft");
        window.press(QKeySequence::Undo);
        QCOMPARE(window.text("shortenDraft"), "Shorten 2 links and copy");
        window.click("shortenDraft");
        QTRY_COMPARE(window.text("shortenDraft"), "Copy");
        QCOMPARE(clipboardText(), result);

        window.click("draft");
        window.paste(result);
        QTRY_VERIFY(window.table("draftTable").contains("Shop crime | Short already | Check"));
        QCOMPARE(api.get("/api/links")["items"].toArray().size(), 2);
    }

    void keyboardAloneShortensADraft()
    {
        const LandingSite site;
        const Window window;
        const QString pattern = "<a href='%1'>One</a> <a href='" + site.url("/keeps") + "'>Two</a>";
        window.paste(pattern.arg(site.url("/sale")));
        QTRY_COMPARE(window.text("checkDraft"), "Check again");
        tabToDraftPart(window, "draftTable");
        window.press(Qt::CTRL | Qt::Key_End);
        window.press(Qt::Key_Space);
        tabToDraftPart(window, "draftCampaign");
        window.type("Spring");
        window.press(Qt::CTRL | Qt::Key_Return);
        QTRY_COMPARE(window.text("shortenDraft"), "Copy");
        QVERIFY(window.find<QWidget>("draftTable")->hasFocus());
        QCOMPARE(clipboardText(),
                 pattern.arg(pluck(window.service().get("/api/links")["items"], "shortUrl").join(' ')));
    }

    void formattedMailLeadsToDraftsThoughItShowsNoAddress()
    {
        const LandingSite site;
        const Window window;
        auto *copied = new QMimeData;
        copied->setText("Our spring sale starts today. Shop now");
        copied->setHtml("<p>Our spring sale starts today. <a href=\"" + site.url("/sale") + "\">Shop now</a>");
        QGuiApplication::clipboard()->setMimeData(copied);
        window.press(QKeySequence::Paste);
        QTRY_COMPARE(window.table("draftTable"), QStringList{"Shop now | A short link | Check"});
    }

    void damagedAddressesAreMendedAtOnce()
    {
        const LandingSite site;
        const Window window;
        const QString pattern =
            "<a href='" + site.url("/sale%1") + "'>One</a><a href='" + site.url("/sale%2") + "'>Two</a>";
        window.paste(pattern.arg("?a=1&amp;amp;b=2", "#top?utm_term=x"));
        QTRY_VERIFY(window.text("draftWarning").startsWith("2 addresses are damaged"));
        tabToDraftPart(window, "draft");
        window.press(Qt::SHIFT | Qt::Key_Backtab);
        QVERIFY(window.find<QWidget>("draftWarning/step0")->hasFocus());
        window.selectRow("draftTable", "One");
        window.press(Qt::Key_Space);
        window.click("draftWarning/step0");
        QTRY_COMPARE(shownDraftOf(window), pattern.arg("?a=1&amp;b=2", "?utm_term=x#top"));
        QCOMPARE(window.text("shortenDraft"), "Shorten 1 link and copy");
    }

    void droppedMailIsSavedWithItsOtherBytes()
    {
        const LandingSite site;
        const Window window;
        const QByteArray pattern =
            "Subject: Sale\r\nContent-Type: text/html; charset=windows-1252\r\n"
            "Content-Transfer-Encoding: quoted-printable\r\n\r\n<a href=3D\"@\">B=FCcher</a>\r\n";
        writeFile(window.folder() + "/in.eml", QByteArray(pattern).replace('@', site.url("/sa=\r\nle").toUtf8()));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(window.folder() + "/in.eml")});
        const QPoint place(700, 20 + window.widget().height() / 2);
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.widget().windowHandle(), &enter);
        QCoreApplication::sendEvent(window.widget().windowHandle(), &drop);
        QTRY_COMPARE(window.table("draftTable"), QStringList{"Bücher | A short link | Check"});
        pickDraftCampaign(window, "Spring");
        window.clickWhenEnabled("shortenDraft");
        QTRY_COMPARE(window.text("shortenDraft"), "Copy");
        window.click("saveDraft");
        window.saveAs(window.folder() + "/out.eml");
        QTRY_VERIFY(QFile::exists(window.folder() + "/out.eml"));
        const QString link = pluck(window.service().get("/api/links")["items"], "shortUrl").value(0);
        QCOMPARE(readFile(window.folder() + "/out.eml"), QByteArray(pattern).replace('@', link.toUtf8()));
    }

    void plainNewsletterIsNoSmsAndItsFailureIsSaidOnCopying()
    {
        const LandingSite site;
        const Window window;
        window.paste("Hello,\n\nthe sale is on:\n" + site.url("/sale") + "\n\nPoetry:\n" + site.url("/gone"));
        QTRY_VERIFY(window.text("draftTally").contains("Fails: 1"));
        QCOMPARE(window.text("draftChannel"), "Newsletter");
        QVERIFY(window.find("draftNote") == nullptr);
        pickDraftCampaign(window, "Autumn");
        window.clickWhenEnabled("shortenDraft");
        QTRY_COMPARE(window.text("draftWarning"), "Do not send it yet. Failed the check: 1 link.");
    }

    void warningAgainstSendingOutlastsMendingOtherLinks()
    {
        const LandingSite site;
        const Window window;
        window.paste(
            QString("<a href='%1'>Poetry</a><a href='%2?a=1&amp;amp;b=2'>One</a><a href='%2#top?utm_term=x'>Two</a>")
                .arg(site.url("/gone"), site.url("/sale")));
        QTRY_VERIFY(window.text("draftTally").contains("Fails: 1"));
        window.press(QKeySequence::Copy);
        QCOMPARE(window.text("draftWarning"),
                 "Do not send it yet. Failed the check: 1 link. 2 addresses are damaged. Select one to see how.");
        window.click("draftWarning/step0");
        QTRY_COMPARE(window.text("draftWarning"), "Do not send it yet. Failed the check: 1 link.");
    }

    void smsHasItsMistakesCalledOut()
    {
        const LandingSite site;
        const Window window;
        const ApiClient api = window.service();
        api.make("autumn-sale", {{"campaign", "Autumn"}, {"longUrl", site.url("/gone")}});
        const QString link = api.link("autumn-sale")["shortUrl"].toString();
        window.paste("Sale’s on: " + QString(link).replace("autumn", "autunm") + " and "
                     + site.url("/sale?colour=" + QString(60, u'r')));
        QTRY_VERIFY(window.text("draftNote")
                        .contains(QRegularExpression(
                            "3 segments .* in UCS-2. with long links, 2 segments .* Without ’ it would be GSM-7")));
        QCOMPARE(window.text("draftChannel"), "SMS");
        QCOMPARE(window.find<QPlainTextEdit>("draft")->extraSelections().constLast().cursor.selectedText(), "’");

        QTRY_COMPARE(window.text("checkDraft"), "Check again");
        window.selectRow("draftTable", "Short already");
        QCOMPARE(window.text("draftFinding0"), "There is no link /autunm-sale. Did you mean /autumn-sale?");
        window.click("mend0");
        QTRY_VERIFY(shownDraftOf(window).startsWith("Sale’s on: " + link + " and"));
        QTRY_VERIFY(window.text("draftFinding0").contains("The landing page answers 404"));
    }

    void typingFetchesNoPageUntilAsked()
    {
        const LandingSite site;
        const Window window;
        window.press(Qt::CTRL | Qt::Key_3);
        window.type("see " + site.url("/gone"));
        QTRY_VERIFY(window.text("draftTally") == "Check: 1" && window.find("saveDraft")->isEnabled());
        QCOMPARE(window.text("checkDraft"), "Check links");
        QCOMPARE(site.requests().size(), 0);
        window.click("checkDraft");
        QTRY_COMPARE(window.text("draftTally"), "Fails: 1");
        // Three devices, in two languages.
        QCOMPARE(site.requests().size(), 6);
    }

    void longDraftShowsThePartAroundTheChosenLink()
    {
        const Window window;
        window.paste(QString("<p>Read on</p>\r\n").repeated(20'000) + "<a href='TODO'>Last</a>");
        window.selectRow("draftTable", "Last");
        QVERIFY(shownDraftOf(window).size() < 20'000);
        QCOMPARE(window.find<QPlainTextEdit>("draft")->extraSelections().value(0).cursor.selectedText(), "TODO");

        window.click("draft");
        window.paste("%PDF-1.7");
        QTRY_VERIFY(window.text("draftFailure").contains("neither HTML"));
        QCOMPARE(window.table("draftTable").size(), 1);
    }
};

LINKDESK_TEST(NewsletterTest)

} // namespace

} // namespace linkdesk::test

#include "newsletter_test.moc"
