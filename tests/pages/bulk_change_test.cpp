#include "models/features/campaigns/campaign_repeater.h"
#include "models/features/links/change_planner.h"
#include "models/features/links/history_wording.h"
#include "models/features/links/link_search.h"
#include "models/features/links/reversal.h"
#include "tests/support/page_context.h"
#include "tests/support/registry.h"

namespace linkdesk::test {
namespace {

features::ChangePlan planOf(PageContext &page, const features::SelectionChange &change, const QStringList &codes)
{
    QList<links::Link> chosen;
    for (const QString &code : codes)
        chosen.append(*page.service->find(code));
    return features::ChangePlan::of(change, chosen, {}, features::WorkspaceFacts::of(page.view));
}

void addCampaign(PageContext &page, const links::CampaignSettings &settings)
{
    page.service->saveCampaign({}, settings, {&page.catalog, [&](const auto &saved) { page.catalog.take(*saved); }});
    QTRY_VERIFY(page.catalog.campaign(settings.name) != nullptr);
}

class BulkChangeTest : public QObject
{
    Q_OBJECT

private slots:
    void replacementDoesWhatAReaderOfTheAddressExpects_data()
    {
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("find");
        QTest::addColumn<QString>("with");
        QTest::addColumn<QString>("result");
        const auto row = [](const char *name, const QString &url, const QString &find, const QString &with,
                            const QString &result) {
            QTest::newRow(name) << "https://" + url << find << with << "https://" + result;
        };
        row("every match", "a.example/x/x?x=1", "x/", "y/", "a.example/y/x?x=1");
        row("any case", "a.example/Books/1", "/books/", "/shelf/", "a.example/shelf/1");
        row("only the case", "a.example/index.html", "index.html", "Index.HTML", "a.example/Index.HTML");
        row("no wildcards", "a.example/a.b/axb", "a.b", "\\1$0", "a.example/\\1$0/axb");
        row("pasted margins", "a.example/old", " /old\u200b\n", "/new ", "a.example/new");
        row("escaped", "a.example/b%C3%BCcher%20neu/1", "/bücher neu/", "/books/", "a.example/books/1");
        row("punycode", "xn--bcher-kva.example/1", "bücher.example", "books.example", "books.example/1");
        row("inside an escape", "a.example/a%20b/20", "20", "21", "a.example/a%20b/21");
        row("done already", "www.shop.example/", "shop.example", "www.shop.example", "www.shop.example/");
        row("not done yet", "shop.example/", "shop.example", "www.shop.example", "www.shop.example/");
        row("UTM values", "a.example/sale?utm_campaign=sale&p=sale", "sale", "offers",
            "a.example/offers?utm_campaign=sale&p=offers");
        row("a named UTM value", "a.example/?utm_medium=mail", "utm_medium=mail", "utm_medium=email",
            "a.example/?utm_medium=email");
        row("nothing to find", "a.example/", " ", "x", "a.example/");
    }

    void replacementDoesWhatAReaderOfTheAddressExpects()
    {
        QFETCH(QString, url);
        QFETCH(QString, find);
        QFETCH(QString, with);
        QTEST(features::Replacer({find, with}).replacedIn(url), "result");
    }

    void linksThatWouldBreakComeFirstAndAreNotSent()
    {
        PageContext page;
        addCampaign(page, {.name = "Sale", .fallbackUrl = "https://old.example/over"});
        page.make("fine", {.longUrl = "https://shop.example/?to=https://old.example/&utm_source=https://old.example"});
        page.make("breaks", {.longUrl = "https://old.example/a", .campaign = "Sale"});
        page.make("other");
        const features::ChangePlan plan =
            planOf(page, {.replacement = {"https://old.example", "new.example"}}, {"fine", "breaks", "other"});
        QCOMPARE(plan.rows.size(), 2);
        QCOMPARE(plan.rows.first().id, "breaks");
        QVERIFY(plan.rows.first().cells.last().text.startsWith("Destination: "));
        QCOMPARE(plan.edits.size(), 1);
        for (const char *part : {"1 link cannot be changed", "UTM values of 1 link have the text", "Campaigns: Sale."})
            QVERIFY2(plan.effect.text.contains(part), qPrintable(plan.effect.text));
    }

    void linkThatSeemsDoneAlreadyIsNamed()
    {
        PageContext page;
        page.make("allergy", {.longUrl = "https://shop.example/books/allergy-guide"});
        QCOMPARE(planOf(page, {.replacement = {"/books", "/books/all"}}, {"allergy"}).effect.text,
                 "These seem to have the new text already, and stay as they are: /allergy.");
    }

    void channelUtmValuesTagsStartAndFallbackAreSet()
    {
        PageContext page;
        page.make(
            "one",
            {.longUrl = "https://shop.example/?a=%7e&utm_term=x#top", .campaign = "Big Sale", .tags = {"Old", "kept"}});
        const links::ExpiryChoice start{links::ExpiryPreset::Custom, {2030, 7, 1}, {9, 0}, page.preferences.zone()};
        const features::ChangePlan plan = planOf(page,
                                                 {.channel = "SMS",
                                                  .utm = {.content = "C++"},
                                                  .addedTags = {"KEPT", "new"},
                                                  .removedTags = {"old"},
                                                  .start = start,
                                                  .fallback = " https://SHOP.example/over"},
                                                 {"one"});
        const links::LinkSettings &after = plan.edits.first().settings;
        QCOMPARE(after.longUrl, "https://shop.example/?a=%7e&utm_term=x&utm_source=sms&utm_medium=sms&utm_campaign="
                                "big-sale&utm_content=C%2B%2B#top");
        QCOMPARE(after.tags, (QStringList{"kept", "new"}));
        QCOMPARE(after.startsAt, at("2030-07-01T07:00:00Z"));
        QCOMPARE(after.fallbackUrl, "https://shop.example/over");
        QCOMPARE(plan.effect.text, "This stops 1 link until the start.");
        QVERIFY(plan.switchesLinks);
        QCOMPARE(planOf(page, {.dropsOtherUtm = true}, {"one"}).edits.first().settings.longUrl,
                 "https://shop.example/?a=%7e#top");
        QCOMPARE(planOf(page, {.fallback = "shop"}, {"one"}).effect.tone, features::Tone::Error);
    }

    void revivalIsSaidWhateverCausesIt()
    {
        PageContext page;
        addCampaign(page, {.name = "Over", .endsAt = at("2030-01-01T00:00:00Z")});
        page.make("own", {.expiresAt = at("2030-01-01T00:00:00Z")});
        page.make("follows", {.campaign = "Over"});
        const QString sentence = "This brings back 1 link that had ended. On this service, Undo cannot";
        QVERIFY(planOf(page, {.expiry = links::ExpiryChoice{.zone = QTimeZone::utc()}}, {"own", "follows"})
                    .effect.text.startsWith(sentence));
        QVERIFY(planOf(page, {.campaign = "New"}, {"own", "follows"}).effect.text.startsWith(sentence));
        QVERIFY(!planOf(page, {.addedTags = {"x"}}, {"own", "follows"}).switchesLinks);
    }

    void linkThatWouldEndWhileItIsHeldIsCounted()
    {
        PageContext page;
        addCampaign(page, {.name = "Later", .startsAt = at("2031-03-01T00:00:00Z"), .holdsLinks = true});
        page.make("brief", {.expiresAt = at("2031-01-01T00:00:00Z")});
        QVERIFY(planOf(page, {.campaign = "Later"}, {"brief"})
                    .effect.text.contains("1 link would end before the campaign starts"));
    }

    void startBeforeACampaignsHoldIsSaid()
    {
        PageContext page;
        const links::Link held{.code = "held", .settings = {anyUrl}, .heldUntil = at("2031-03-01T00:00:00Z")};
        const auto start =
            links::ExpiryChoice::ofStart(at("2031-02-01T00:00:00Z"), page.view.clock.now(), QTimeZone::utc());
        QCOMPARE(
            features::ChangePlan::of({.start = start}, {held}, {}, features::WorkspaceFacts::of(page.view)).effect.text,
            "1 link would no longer wait for the campaign's start.");
    }

    void largeSelectionEndsWithThePlanOfTheLastChange()
    {
        PageContext page;
        QList<links::Link> many;
        for (int i = 0; i < 500; ++i)
            many.append({.code = QString::number(i), .settings = {"https://shop.example/old"}});
        features::ChangePlanner planner(page.view);
        planner.setLinks(many);
        for (const char *typed : {"n", "ne", "new"})
            planner.setChange({.replacement = {"old", typed}});
        planner.setLeftOut("0", true);
        QVERIFY(planner.isWorking());
        QTRY_VERIFY_WITH_TIMEOUT(!planner.isWorking(), 30'000);
        QCOMPARE(planner.plan().edits.size(), 499);
        QCOMPARE(planner.plan().edits.first().settings.longUrl, "https://shop.example/new");
    }

    void whatWasSentBeforeACancelCanBeUndoneThoughAnAnswerWasLost()
    {
        using Operations = features::LinkOperations;
        PageContext page;
        page.service->offered.abilities.append(services::Ability::BulkEdit);
        QList<features::LinkEdit> edits;
        for (int i = 0; i < 1000; ++i) {
            page.make(QString::number(i));
            edits.append({*page.service->find(QString::number(i)), {.longUrl = anyUrl, .title = "New"}});
        }
        const auto changedCount = [&] {
            return std::ranges::count_if(edits, [&](const features::LinkEdit &edit) {
                return page.service->find(edit.link.code)->settings == edit.settings;
            });
        };
        Operations operations(page.view);
        QList<Operations::Report> reports;
        connect(&operations, &Operations::finished, this, [&](const auto &finished) { reports.append(finished); });
        page.service->answersToLose = 1;
        operations.edit(edits);
        QCOMPARE(operations.waiting(), 1000);
        operations.cancel();
        QTRY_COMPARE(reports.size(), 1);
        QCOMPARE(reports[0].detail(), "Cancelled, with 200 links left out.");
        QCOMPARE(reports[0].done.size(), 800);
        QCOMPARE(changedCount(), 800);
        operations.undo(reports[0]);
        QTRY_COMPARE(reports.size(), 2);
        QCOMPARE(changedCount(), 0);

        FieldErrors errors("expiresAt", "The end must lie in the future.");
        page.service->failure = {
            .kind = services::ServiceError::Refused, .message = "expiresAt: ...", .fields = errors};
        operations.edit({edits.last()});
        QTRY_COMPARE(reports.size(), 3);
        QCOMPARE(reports[2].detail(), "/999: End: The end must lie in the future.");
    }

    void cancelledRepeatIsFinishedWithNoSecondCopies()
    {
        using Operations = features::LinkOperations;
        PageContext page;
        page.make("poster");
        const links::Link poster = *page.service->find("poster");
        QList<features::LinkCopy> copies;
        for (int i = 0; i < 10; ++i)
            copies.append(features::LinkCopy::of(poster, poster.settings, QString("copy-%1").arg(i)));
        Operations operations(page.view);
        QList<Operations::Report> reports;
        connect(&operations, &Operations::finished, this, [&](const auto &finished) { reports.append(finished); });
        operations.repeat({{poster, {.longUrl = anyUrl, .campaign = "Next"}}}, copies);
        operations.cancel();
        QTRY_COMPARE(reports.size(), 1);
        QCOMPARE(reports[0].failureList(), "Cancelled, with 7 links left out.");
        operations.finishRepeat(reports[0]);
        QTRY_COMPARE(reports.size(), 2);
        QCOMPARE(reports[1].failureList(), "");
        QCOMPARE(reports[1].heading(), "Repeated the campaign with 11 links");
        QCOMPARE(reports[1].reversals.size(), 1);
    }

    void historyShowsOnlyWhatChanged()
    {
        const auto text = [](const char *field, const QJsonValue &from, const QJsonValue &to) {
            return features::changesText({{field, from, to}}, QTimeZone::utc());
        };
        const QString page = "https://shop.example/books/crime/nordic/";
        QCOMPARE(text("longUrl", page + "?utm_source=a&utm_medium=m", page + "?utm_source=b&utm_medium=m"),
                 "utm_source: a → b");
        QCOMPARE(text("longUrl", page + "old-page?utm_source=a", page + "new-page?utm_source=a"),
                 "Destination: …/old-page → …/new-page");
        QCOMPARE(text("longUrl", "http://a.example/", "https://a.example/"),
                 "Destination: http://a.example/ → https://a.example/");
        QCOMPARE(text("longUrl", "https://a.example/x", "https://a.example/x/x"),
                 "Destination: a.example/x → a.example/x/x");
        QCOMPARE(text("tags", QJsonArray{"a", "b"}, QJsonArray{"b", "c"}), "Tags added: c\nTags removed: a");
    }

    void revertingLeavesLaterChangesStanding()
    {
        PageContext page;
        page.make("sale",
                  {.longUrl = "https://shop.example/new?utm_source=later", .title = "Later", .tags = {"b", "later"}});
        const links::Revision revision{
            .changes = {{"longUrl", "https://shop.example/old?utm_source=a", "https://shop.example/new?utm_source=a"},
                        {"tags", QJsonArray{"a"}, QJsonArray{"b"}}}};
        const links::LinkSettings reverted = features::Reversal::of(revision, *page.service->find("sale"), page.view)
                                                 .edit.value_or(features::LinkEdit())
                                                 .settings;
        QCOMPARE(reverted.longUrl, "https://shop.example/old?utm_source=later");
        QCOMPARE(reverted.tags, (QStringList{"later", "a"}));
        QCOMPARE(reverted.title, "Later");
        QVERIFY(
            !features::Reversal::of({.changes = {{"disabled", false, true}}}, *page.service->find("sale"), page.view)
                 .isPossible());
    }

    void revertingWarnsOfALaterEditThatItOverwrites()
    {
        PageContext page;
        page.make("sale", {.title = "Third"});
        const auto toneOfReverting = [&](const char *to) {
            return features::Reversal::of({.changes = {{"title", "First", to}}}, *page.service->find("sale"), page.view)
                .note.tone;
        };
        QCOMPARE(toneOfReverting("Second"), features::Tone::Warning);
        QCOMPARE(toneOfReverting("Third"), features::Tone::Neutral);
    }

    void revertingFindsARenamedCampaignAndWarnsOfItsHold()
    {
        PageContext page;
        addCampaign(page, {.name = "Spring 2031",
                           .startsAt = at("2031-03-01T00:00:00Z"),
                           .utmCampaign = "spring",
                           .holdsLinks = true});
        page.make("sale");
        const auto moveBackTo = [&](const char *name) {
            return features::Reversal::of({.changes = {{"campaign", name, QJsonValue()}}}, *page.service->find("sale"),
                                          page.view);
        };
        QCOMPARE(moveBackTo("Spring").edit.value_or(features::LinkEdit()).settings.campaign, "Spring 2031");
        QVERIFY(moveBackTo("Spring").note.text.startsWith("The link would not work until its start."));
        QVERIFY(moveBackTo("Winter").note.text.startsWith("The campaign “Winter” is gone."));
    }

    void pastedShortLinkIsToldFromOtherText()
    {
        const links::LinkRules rules{
            .baseUrl = "https://shop.example/go", .domains = {"books.example"}, .domainsHaveOwnCodes = true};
        for (const char *pasted :
             {"https://shop.example/go/sale", "SHOP.example/go/sale?ld-test", " <http://shop.example/go/sale#x>"})
            QCOMPARE(features::shortLinkPathIn(pasted, rules), "/sale");
        QCOMPARE(features::shortLinkPathIn("https://books.example/sale", rules), "/sale@books.example");
        for (const char *other : {"shop.example/gone/sale", "https://shop.example/go/", "/sale"})
            QCOMPARE(features::shortLinkPathIn(other, rules), "");
    }

    void repeatMovesDatesOnTheWallClockAndFindsFreeAliases()
    {
        PageContext page;
        addCampaign(page,
                    {"Spring 2030", at("2030-03-01T00:00:00+01:00"), at("2030-03-11T00:00:00+01:00"), "Europe/Berlin"});
        page.make("spring", {.longUrl = "https://shop.example/?utm_source=sms&utm_campaign=spring-2030",
                             .campaign = "Spring 2030",
                             .expiresAt = at("2030-03-05T18:00:00+01:00")});
        page.make("spring-2030", {.campaign = "Spring 2030"});
        page.make("spring-2031");
        features::CampaignRepeater repeater(page.view);
        QList<features::LinkCopy> copies;
        connect(&repeater, &features::CampaignRepeater::created, this,
                [&](auto, auto, const auto &made) { copies = made; });
        repeater.begin(*page.catalog.campaign("Spring 2030"));
        QCOMPARE(repeater.input().name, "Spring 2031");
        features::CampaignRepeater::Input input = repeater.input();
        input.start.date = QDate(2031, 4, 1);
        repeater.setInput(input);
        QCOMPARE(repeater.input().end.date, QDate(2031, 4, 10));
        QTRY_COMPARE(repeater.feedback().obstacle, "");
        QVERIFY(!repeater.canCarryOver());
        QCOMPARE(repeater.items()[0].alias, "spring-2031-2");
        QCOMPARE(repeater.items()[1].alias, "spring-2031-3");

        repeater.setAlias(1, "spring");
        QTRY_COMPARE(repeater.feedback().obstacle, "Correct /spring-2030 to continue");
        repeater.setAlias(1, "");
        QTRY_COMPARE(repeater.feedback().obstacle, "");
        repeater.submit();
        QTRY_COMPARE(copies.size(), 2);
        QCOMPARE(copies[0].draft.settings.expiresAt, at("2031-04-05T18:00:00+02:00"));
        QCOMPARE(copies[0].draft.settings.longUrl, "https://shop.example/?utm_source=sms&utm_campaign=spring-2031");
        QVERIFY(!copies[1].draft.customAlias);
        QCOMPARE(page.catalog.endOf("Spring 2031"), at("2031-04-11T00:00:00+02:00"));
    }

    void repeatSaysWhatBecomesOfOwnDatesThatItCannotMove()
    {
        PageContext page;
        addCampaign(page, {.name = "Undated"});
        page.make("over", {.campaign = "Undated", .expiresAt = at("2030-01-01T00:00:00Z")});
        page.make("runs", {.campaign = "Undated", .expiresAt = at("2031-01-01T00:00:00Z")});
        features::CampaignRepeater repeater(page.view);
        repeater.begin(*page.catalog.campaign("Undated"));
        QTRY_VERIFY(repeater.feedback().effect.text.startsWith(
            "The own end of 1 link has passed, and is dropped. The own dates of 1 link are not moved."));
    }

    void repeatedAliasFitsTheRules()
    {
        const links::AliasRules rules = links::AliasRules::standard();
        QCOMPARE(features::repeatedAlias("orwell-1984", 2030, 2031, 1, rules), "orwell-1984-2031");
        QCOMPARE(features::repeatedAlias("docs/grüße.pdf", 2030, 2031, 1, rules), "docs-grusse-pdf-2031");
        QCOMPARE(features::repeatedAlias(QString(30, 'a'), 2030, 2031, 2, rules), QString(23, 'a') + "-2031-2");
    }
};

LINKDESK_TEST(BulkChangeTest)

} // namespace
} // namespace linkdesk::test

#include "bulk_change_test.moc"
