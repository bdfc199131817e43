#include "models/domain/links/destination_advice.h"
#include "models/features/drafts/item_check.h"
#include "models/features/drafts/plain_text.h"
#include "models/features/drafts/sms.h"
#include "models/features/drafts/sms_cost.h"
#include "models/formats/html/refresh.h"
#include "tests/support/registry.h"

namespace linkdesk::test {

namespace {

using features::DraftItem;

QList<DraftItem> itemsIn(const QString &draft, const QString &baseUrl = "https://go.example.co.uk")
{
    return features::itemsOf(*features::Draft::fromBytes(draft.toUtf8()), {baseUrl, links::AliasRules::standard()});
}

/// Each item as "what becomes of it, its address or code, its words, how often it occurs".
QStringList describeItemsIn(const QString &draft, const QString &baseUrl = "https://go.example.co.uk")
{
    const QStringList targets{"stays", "short", "tag", "opt-out", "other", "broken"};
    QStringList lines;
    for (const DraftItem &item : itemsIn(draft, baseUrl)) {
        QStringList words{item.isShortenedByDefault() ? "shorten" : targets[static_cast<int>(item.target)],
                          item.code.isEmpty() ? item.first.address : item.code, item.first.text,
                          item.occurrences.size() > 1 ? QString("x%1").arg(item.occurrences.size()) : QString()};
        words.removeAll(QString());
        lines.append(words.join(' '));
    }
    return lines;
}

/// The kinds of the first item's findings, each with the address that would mend it.
QString draftFindingsIn(const QString &draft, const QString &baseUrl = "https://go.example.co.uk")
{
    const features::DraftSetting setting{.tags = {{"Spring"}, links::usualChannels().constFirst()}};
    const QList<features::ItemCheck> checks = features::checksOf(itemsIn(draft, baseUrl), setting, {});
    QStringList words;
    for (const features::Finding &finding : checks.first().findings)
        words.append(features::Finding::kindNames[finding.kind]
                     + (finding.fix ? ' ' + finding.fix->settings.longUrl : QString()));
    return words.join(' ');
}

class DraftsTest : public QObject
{
    Q_OBJECT

private slots:
    void outlooksTwinSharesItsLink()
    {
        QCOMPARE(
            describeItemsIn("<!--[if mso]><v:roundrect href='https://shop.example/a'><center>SHOP</center>"
                            "</v:roundrect><![endif]--><!--[if !mso]><!--><a href='https://shop.example/a'>Shop</a>"
                            "<!--<![endif]--><!-- <a href='https://shop.example/old'>Old</a> -->"),
            QStringList{"shorten https://shop.example/a Shop x2"});
        QCOMPARE(describeItemsIn(
                     "<a href=https://shop.example/a>Top</a><!--[if gte mso 9]><v:rect href=https://shop.example/a>"
                     "<![endif]--><a href=https://shop.example/a>Foot</a><!--[if mso]></v:rect>"
                     "<a href=https://shop.example/b>Only here</a><![endif]-->"),
                 (QStringList{"shorten https://shop.example/a Top", "shorten https://shop.example/a Foot x2",
                              "shorten https://shop.example/b Only here"}));
    }

    void linksAreFoundHoweverTheyAreWritten()
    {
        QCOMPARE(describeItemsIn("<a href=\"https://shop.example/?a=1&amp;b=2&copy=3\">One<br>line</a>"
                                 "<A HREF = ' https://shop.example/t\r\nwo '><img alt='Two' src='cid:2'></A>"
                                 "<a href=https://shop.example/3><b>Th<p>ree</a></b></p>"
                                 "<map><area href='https://shop.example/4' alt=Four></map>"
                                 "<svg><title/></svg><a href='https://shop.example/5'>&zwnj;&nbsp;Five"
                                 "<span style='display: none'>for phones</span></a>"),
                 (QStringList{"shorten https://shop.example/?a=1&b=2&copy=3 One line",
                              "shorten https://shop.example/two Two", "shorten https://shop.example/3 Th ree",
                              "shorten https://shop.example/4 Four", "shorten https://shop.example/5 Five"}));
    }

    void mergeTagsAreLeftWhole()
    {
        for (const QString tag : {"*|UNSUB|*",
                                  "https://shop.example/?u={{ contact.ID }}",
                                  "%%view_url%%",
                                  "[unsubscribe]",
                                  "https://shop.example/?e=%EMAIL%",
                                  "https://shop.example/[id]/",
                                  "https://{host}/a",
                                  "https://shop.example/?u=*%7CUNIQID%7C*",
                                  "https://shop.example/?d=%DATE%&a=1",
                                  "https://shop.example/?e=@EMAIL@",
                                  "https://shop.example/?u=$uid$",
                                  "https://shop.example/?e=%5Bemail%5D",
                                  "https://shop.example/?e=%7BEMAIL%7D",
                                  "https://shop.example/?n=[name, fallback=friend]",
                                  "https://shop.example/?e=[Contact.Email]",
                                  "https://shop.example/?e=~Contact.Id~",
                                  "https://shop.example/?e=-email-",
                                  "https://shop.example/?e=((email))",
                                  "https://shop.example/__EMAIL__/a",
                                  "https://shop.example/?e=$EMAIL&a=1",
                                  "https://shop.example/?e=!*EMAIL*!",
                                  "https://shop.example/?e=[#email#]",
                                  "https://shop.example/?e=#email#"}) {
            QCOMPARE(describeItemsIn("<a href=\"" + tag + "\"></a>"), QStringList{"tag " + tag});
            if (tag.startsWith("http") && !tag.endsWith("%7C*"))
                QCOMPARE(describeItemsIn("See " + tag + '.'), QStringList{"tag " + tag});
        }
        QCOMPARE(describeItemsIn("<a href=\"https://shop.example/{% url \"x\" %}\"></a>"),
                 QStringList{"tag https://shop.example/{% url"});
        QCOMPARE(describeItemsIn("Go to {% track 'https://shop.example/a' %}"), QStringList());
        for (const QString url : {"https://shop.example/?f[colour]=red&ids[]=1",
                                  "https://shop.example/?f%5Bcolour%5D=red", "https://shop.example/%C3%BCber%20uns%2Fa",
                                  "https://shop.example/?sort=-best-rated", "https://shop.example/~anna.b/a__B__c"})
            QCOMPARE(describeItemsIn(url), QStringList{"shorten " + url});
    }

    void onlyLinksToPagesAreShortened()
    {
        QCOMPARE(describeItemsIn(
                     "<!DOCTYPE html PUBLIC '-//W3C//DTD' 'http://w3.example/a.dtd'>"
                     "<html xmlns='http://w3.example/xhtml'><link href='https://fonts.example/a.css'>"
                     "<style>@font-face{src:url(https://fonts.example/a.woff)}</style>"
                     "<mj-font href='https://fonts.example/b.css'></mj-font>"
                     "<a href='mailto:a@shop.example'></a><a href='tel:+123'></a><a href='#top'></a><a name=top></a>"
                     "<img src='https://cdn.example/a.png'> See shop.example/text"),
                 (QStringList{"other mailto:a@shop.example", "other tel:+123", "other #top",
                              "stays https://cdn.example/a.png", "stays shop.example/text"}));
    }

    void shortLinksAreRecognised()
    {
        QCOMPARE(describeItemsIn("bkst.example/autumn. Or (https://BKST.example/b-2?u={{ id }}), and/or 24/7. "
                                 "me@bkst.example/no bkst.example/bücher",
                                 "https://bkst.example"),
                 (QStringList{"short autumn", "short b-2", "short bücher"}));
        QCOMPARE(describeItemsIn("Go: localhost:5392/sale", "http://127.0.0.1:5392"), QStringList{"short sale"});
        QCOMPARE(describeItemsIn("https://shop.example/go/sale https://shop.example/books", "https://shop.example/go"),
                 (QStringList{"short sale", "shorten https://shop.example/books"}));
    }

    void punctuationStaysOutsideALink_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("address");
        const auto add = [](const char *text, const char *address) { QTest::newRow(text) << text << address; };
        add("Now at shop.example/sale.", "shop.example/sale");
        add("(https://shop.example/a_(b))", "https://shop.example/a_(b)");
        add("“www.shop.example”, 19.99/month, Mon.Fri/Sat", "www.shop.example");
        add("Hurry...bücher.example/neu!?", "bücher.example/neu");
        add("[Sale](https://shop.example/a?b=1)", "https://shop.example/a?b=1");
        add("See https://shop.example/a[1]", "https://shop.example/a");
        add("https://shop.example/?ids[1]=a|https://b.example", "https://shop.example/?ids[1]=a|https://b.example");
        add("See https://shop.example/sale!Use the code", "https://shop.example/sale");
        add("See https://shop.example/sale...and more", "https://shop.example/sale");
        add("See _https://shop.example/sale_ now", "https://shop.example/sale");
        add("See https://maps.example/a!3m1!Ab2/x_ now", "https://maps.example/a!3m1!Ab2/x_");
        add("Node.js/React and menu.pdf/page2 at shop.example/a", "shop.example/a");
        add("Sale:https://shop.example/a📚", "https://shop.example/a");
        add("詳しくはhttps://shop.example/aをご覧ください。", "https://shop.example/a");
    }

    void punctuationStaysOutsideALink()
    {
        QFETCH(QString, text);
        QFETCH(QString, address);
        QCOMPARE(describeItemsIn(text), QStringList{"shorten " + address});
    }

    void mistakesAreFindings_data()
    {
        QTest::addColumn<QString>("draft");
        QTest::addColumn<QString>("findings");
        const auto add = [](const char *draft, const char *findings) { QTest::newRow(draft) << draft << findings; };
        add("<a href='#'>", "no-address");
        add("<a href=''>", "no-address");
        add("<a href>", "no-address");
        add("<a href='TODO'>", "no-address");
        add("<a href='sale.html'>", "no-address");
        add("<a href='file:///C:/sale.html'>", "no-address");
        add("<img src='hero.png'>", "no-address");
        add("<a href='www.shop.example'>", "no-address https://www.shop.example");
        add("<a href='htps://shop.example/a'>", "no-address https://shop.example/a");
        add("<a href='https://other.example/'>shop.example</a>", "other-address-shown");
        add("<a href='https://shop.example/old'>https://shop.example/new</a>", "other-address-shown");
        add("<a href='https://www.shop.example/new?a=1'>shop.example/new</a>", "");
        add("<a href='https://shop.example/list.pdf'>list.pdf</a>", "");
        add("go.exmaple.co.uk/sale", "mistyped-domain https://go.example.co.uk/sale");
        add("de.example.co.uk/sale", "");
        add("example.co.uk/sale", "");
        add("go.examples.co.uk/sale go.examples.co.uk/books/crime", "");
        add("http://localhost:3000/a", "private-address");
        add("go.example.co.uk/sale?ld-test=1", "test-link");
        add("https://shop.example/ahttps://shop.example/a", "damaged-address https://shop.example/a");
        add("<a href='https://shop.example/?a=1&amp;amp;b=2'>", "damaged-address https://shop.example/?a=1&b=2");
        add("<a href='https://shop.example/a&#8203;/b'>", "damaged-address https://shop.example/a/b");
        add("<a href='https://mailer.example/u?e=7'>Abmelden</a>", "opt-out");
        add("<a href='https://shop.example/unsubscribe'>Unsubscribe</a>", "");
        add("<p>To unsubscribe, <a href='https://mailer.example/u?e=7'>click here</a>", "opt-out");
        add("<a href='https://mailer.example/u?e=7'>Hier</a> können Sie sich abmelden", "opt-out");
        add("<a href='https://mailer.example/u?e=7'>Bye</a><a href='https://mailer.example/u?e=7'>Opt out</a>",
            "opt-out");
        add("Unsubscribe:\nhttps://mailer.example/u?e=7", "opt-out");
        add("<a href='https://mailer.example/p?e=7'>Update your preferences</a>", "opt-out");
        add("<a href='https://mailer.example/p?e=7'>Remove me from this list</a>", "opt-out");
        add("<a href='https://mailer.example/p?email=anna%40post.example'>Peru tilaus</a>", "personal-link");
        add("<a href='https://mailer.example/v?token=9f3a77c1'>View online</a>", "personal-link");
        add("<a href='https://mailer.example/profile?u=1&e=9f8e7d6c5b'>Profil ändern</a>", "personal-link");
        add("https://shop.example/blog/unsubscribe-rate?ref=nl", "");
        add("<a href='https://maps.example/@52.5,13.4?id=9f3a77c1'>Find us</a>", "");
        add("<p>Shop <a href='https://shop.example/?p=7'>here</a></p><p>To unsubscribe, reply", "");
        add("<a href='https://shop.example/?p=7'>Privacy</a> or unsubscribe", "");
        add("Reply STOP to opt out. Sale: https://shop.example/?p=7", "");
        add("<img src='images/hero.png'>", "no-address");
        add("<a href='../sale.html'>", "no-address");
        add("<a href='/shop.example/a'>", "no-address");
        add("<a href='//shop.example/a'>", "no-address https://shop.example/a");
        add("<a href='shop.example/a'>", "no-address https://shop.example/a");
        add("https://shop.example/?utm_campaign=winter&a=1", "own-utm https://shop.example/?a=1");
    }

    void mistakesAreFindings()
    {
        QFETCH(QString, draft);
        QTEST(draftFindingsIn(draft), "findings");
    }

    void linkThatNamesAReaderIsNotShortenedUnasked()
    {
        const QString url = "https://mailer.example/?to=anna@post.example";
        QCOMPARE(describeItemsIn(url), QStringList{"stays " + url});
        QVERIFY(itemsIn(url).first().canBeShortened());
    }

    void siteUnderAnotherEndingIsNoMistypedDomain()
    {
        QCOMPARE(draftFindingsIn("bookstore.example/sale", "https://bookstore.examples"), "");
    }

    void privateAddressFailsWhereTheShortLinksArePublic()
    {
        const QList<DraftItem> items = itemsIn("http://localhost:3000/a");
        QCOMPARE(features::tallyOf(features::checksOf(items, {.rules = {"https://go.example"}}, {})), "Fails: 1");
        QCOMPARE(features::tallyOf(features::checksOf(items, {.rules = {"http://go.intranet"}}, {})), "Check: 1");
    }

    void addressesWithNoSpaceBetweenThemStayApart()
    {
        QCOMPARE(describeItemsIn("https://shop.example/a|https://shop.example/b"),
                 (QStringList{"shorten https://shop.example/a", "shorten https://shop.example/b"}));
    }

    void sloppyMarkupHidesNoLink()
    {
        for (const QString start : {"<a nowrap id=a nowrap ", "<a id=a id=b ", "<iframe/><a "})
            QCOMPARE(describeItemsIn(start + "href='https://shop.example/a'>"),
                     QStringList{"shorten https://shop.example/a"});
    }

    void placeholderInAnSmsIsNoMarkup()
    {
        QCOMPARE(describeItemsIn("From <time>, with <code>: shop.example?c=1"),
                 QStringList{"shorten shop.example?c=1"});
    }

    void onlyWhatHasLandedPasses()
    {
        const QList<DraftItem> items =
            itemsIn("<a href='https://shop.example/a'><img src='https://shop.example/a'></a>");
        features::DraftEvidence evidence;
        QCOMPARE(features::tallyOf(features::checksOf(items, {}, evidence)), "Not checked: 2");
        const services::Trace page{services::TraceRequest::Start::Page,
                                   {{.url = items[0].url, .status = 200, .isHtml = true}}};
        evidence.longLinks = evidence.pictures = {{items[0].url, {{}, {page}}}};
        const QList<features::ItemCheck> checks = features::checksOf(items, {}, evidence);
        QCOMPARE(features::tallyOf(checks), "Fails: 1 · Passes: 1");
        QCOMPARE(checks[1].findings.first().text, "The address gives a page, not a picture");
    }

    void wordsBecomeTitleAndContent()
    {
        const features::DraftTags tags{{"Spring sale"}, links::usualChannels().constFirst()};
        const auto settings = tags.settingsFor(
            itemsIn("<a href='https://shop.example/?utm_source=own#a'>*|FNAME|* C++ &amp; more</a>")[0]);
        QCOMPARE(settings.title, "C++ & more");
        QCOMPARE(settings.longUrl, "https://shop.example/?utm_source=own&utm_medium=email&utm_campaign=spring-sale"
                                   "&utm_content=C%2B%2B%20%26%20more#a");
    }

    void wordsNeverMakeAnAddressLookDamaged()
    {
        const features::DraftTags tags{{"Spring sale"}, links::usualChannels().constFirst()};
        for (const QString &words : QStringList{"Shop the sale.", "Read more…", "More ...", "“Dune”", "Go (now)",
                                                "Go :)", "Next &gt;", QString("long ").repeated(30)}) {
            const QString url = tags.settingsFor(itemsIn("<a href='https://shop.example/'>" + words)[0]).longUrl;
            QVERIFY2(url.contains("utm_content") && !links::warningAbout(url), qPrintable(url));
        }
    }

    void markupThatGumboCannotTakeIsStillRead()
    {
        for (const QString &start :
             {QString("<table><math><td><mi><select></table>"), QString("<span>").repeated(200'000)})
            QCOMPARE(describeItemsIn(start + "<a href=https://shop.example/a>"),
                     QStringList{"shorten https://shop.example/a"});
    }

    void draftsAreToldFromAddressesAndCells()
    {
        const auto isDraft = [](const QString &text) {
            return features::Draft::looksLikeSource(text) || features::looksLikeMessage(text);
        };
        for (const QString text : {"<td><a href='x'>", "MIME-Version: 1.0\n\nHi", "Sale: shop.example/a",
                                   "Hi Anna,\n1,000 books are on sale!\nhttps://shop.example/a"})
            QVERIFY2(isDraft(text), qPrintable(text));
        for (const QString text :
             {"https://shop.example/a", "https://shop.example/my price list.pdf", "I <3 books",
              "URL\tNote\nhttps://shop.example/a\t<b>New</b>", "URL,Title\nhttps://shop.example/a,The big summer sale",
              "The landing page of each\nhttps://shop.example/a\nhttps://shop.example/b"})
            QVERIFY2(!isDraft(text), qPrintable(text));
    }

    void smsPointsAtTheCharacterThatCostsIt()
    {
        const QString text = "It’s\u00a0on";
        const auto cost = features::SmsCost::of(text + QString(70, u'a'), text + "\r\n", text);
        QCOMPARE(cost.note.text,
                 "As an SMS: 2 segments (length 77 in UCS-2) with long links, 1 segment (length 7 in UCS-2) with short "
                 "ones. "
                 "That leaves room for 63 more. Without ’ U+00A0 it would be GSM-7, which holds over twice as much.");
        QCOMPARE(cost.costly, (QList<Span>{{2, 3}, {4, 5}}));
        const QString full = QString(159, u'a') + "€";
        QCOMPARE(features::SmsCost::of(full, full, full).costly, (QList<Span>{{159, 160}}));
    }

    void smsIsCountedInSegments_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("size");
        const auto letters = [](int count) { return QString(count, u'a'); };
        QTest::newRow("empty") << ""
                               << "GSM 0 0 160";
        QTest::newRow("full") << letters(159) + "ü"
                              << "GSM 160 1 0";
        QTest::newRow("one over") << letters(161) << "GSM 161 2 145";
        QTest::newRow("a euro takes two") << letters(159) + "€"
                                          << "GSM 161 2 145";
        QTest::newRow("an escape is not split") << letters(152) + "€" + letters(152) << "GSM 306 3 152";
        QTest::newRow("a curly quote") << letters(69) + "’"
                                       << "’ 70 1 0";
        QTest::newRow("an emoji takes two") << letters(69) + "📚"
                                            << "📚 71 2 63";
        QTest::newRow("a backtick") << "`"
                                    << "` 1 1 69";
    }

    void smsIsCountedInSegments()
    {
        QFETCH(QString, text);
        const auto size = features::SmsSize::of(text);
        QTEST(QString("%1 %2 %3 %4")
                  .arg(size.isGsm() ? "GSM" : size.beyondGsm.first())
                  .arg(size.units)
                  .arg(size.segments)
                  .arg(size.unitsLeft),
              "size");
    }

    void onlyARefreshThatABrowserWouldFollowCounts()
    {
        const auto refreshTargetInPage = [](const QString &page) { return html::refreshOfPage(page.toUtf8()).target; };
        QCOMPARE(refreshTargetInPage("<META content=\"1;url='/a?b=1&amp;c=2'\" http-equiv=\"REFRESH\"/>"),
                 "/a?b=1&c=2");
        QCOMPARE(refreshTargetInPage("<meta http-equiv=refresh content='0, /a'>"), "/a");
        for (const QString page :
             {"<meta http-equiv=refresh content=5>", "<meta http-equiv=refresh content='600; url=/a'>",
              "<noscript><meta http-equiv=refresh content='0; url=/a'></noscript>",
              "<noscript><img src=a><meta http-equiv=refresh content='0; url=/a'></noscript>",
              "<!-- <meta http-equiv=refresh content='0; url=/a'>", "<meta name=refresh content='0; url=/a'>"})
            QVERIFY2(refreshTargetInPage(page).isEmpty(), qPrintable(page));
    }
};

LINKDESK_TEST(DraftsTest)

} // namespace

} // namespace linkdesk::test

#include "drafts_test.moc"
