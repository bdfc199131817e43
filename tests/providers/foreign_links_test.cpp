#include "tests/providers/account.h"
#include "tests/support/registry.h"

namespace linkdesk::test {

using namespace std::chrono_literals;
using links::Link;
using services::ServiceError;
using services::Shortener;
using Mishap = ProviderStandIn::Mishap;

/// Links on each other maker's service, with its quirks and mishaps.
class ForeignLinksTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addProviderRows(); }

    void wrongKeyIsNamed()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        for (const QString key : {"wrong", "dub_wrong"})
            QCOMPARE(account.connect("two", key).error().reason, ServiceError::Reason::KeyRefused);
    }

    void nonsenseIsNeverAnEmptyAccount()
    {
        QFETCH_GLOBAL(QString, id);
        for (const Mishap mishap : {Mishap::EmptyPage, Mishap::Nonsense}) {
            Account account(id);
            account.service->seed("sale", anyUrl);
            QVERIFY(account.list());
            account.pass(1h);
            account.service->failNext("GET", mishap);
            QCOMPARE(account.list().error().kind, ServiceError::InvalidResponse);
            QCOMPARE(account.list()->total, 1);
        }
    }

    void lostAnswerMakesNoSecondLink()
    {
        QFETCH_GLOBAL(QString, id);
        for (const std::optional<QString> &alias : {std::optional<QString>(), std::optional<QString>("sale")}) {
            Account account(id);
            account.service->seed("older", anyUrl);
            account.service->failNext("POST", Mishap::LoseAnswerAfterWrite);
            const auto made = account.create({{.longUrl = anyUrl}, alias});
            QCOMPARE(failureOf(made), "");
            QVERIFY(made->code != "older");
            QVERIFY(account.connect());
            QCOMPARE(account.create({{.longUrl = anyUrl}, alias})->shortUrl, made->shortUrl);
            QCOMPARE(account.service->linkCount(), 2);
        }
    }

    void lostAnswerIsFoundAfterARestartThoughTheDraftHasChanged()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        QVERIFY(account.list());
        account.service->failNext("POST", Mishap::LoseAnswerAfterWrite);
        account.service->failNext("GET", Mishap::LoseRequest);
        QVERIFY(account.create({{.longUrl = anyUrl}, "first"}).error().isRetryable());
        QVERIFY(account.connect());
        QCOMPARE(account.create({{.longUrl = anyUrl}, "second"})->code, "first");
        QCOMPARE(account.service->linkCount(), 1);
    }

    void lostRequestIsSentAgainOnlyWhenThatIsSafe()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        account.service->failNext("POST", Mishap::LoseRequest);
        QVERIFY(account.create({{.longUrl = anyUrl}}).error().isRetryable());
        if (id == "bitly" || id == "kutt") {
            account.pass(id == "kutt" ? 59s : 299s);
            QVERIFY(account.create({{.longUrl = anyUrl}}).error().isRetryable());
            QCOMPARE(account.service->requests().filter("POST").size(), 1);
            account.pass(1s);
        }
        QVERIFY(account.create({{.longUrl = anyUrl}}));
        QCOMPARE(account.service->linkCount(), 1);
    }

    void slowCreateIsNotReportedAsTaken()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        account.service->failNext("POST", Mishap::WriteLate);
        QVERIFY(account.create({{.longUrl = anyUrl}, "sale"}).error().isRetryable());
        account.pass(1min);
        QCOMPARE(failureOf(account.create({{.longUrl = anyUrl}, "sale"})), "");
        QCOMPARE(account.service->linkCount(), 1);
        QCOMPARE(account.create({{.longUrl = anyUrl}, "sale"}, "other").error().reason,
                 ServiceError::Reason::AliasTaken);
    }

    void lostAnswerIsFoundWhereTheAliasWasLowered()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        account.service->setLooseMode();
        account.service->failNext("POST", Mishap::LoseAnswerAfterWrite);
        const auto made = account.create({{.longUrl = anyUrl}, "Sale"});
        QCOMPARE(failureOf(made), "");
        QCOMPARE(made->code, id == "shlink" ? "sale" : "Sale");
    }

    void rowThatAColleagueHasImportedIsNotMadeTwice()
    {
        QFETCH_GLOBAL(QString, id);
        if (id != "kutt" && id != "shlink")
            QSKIP("All keys of an account see the same links.");
        Account account(id);
        const QString code = account.create({{.longUrl = anyUrl}})->code;
        account.service->giveAway(code);
        QVERIFY(account.connect("colleague"));
        const auto again = account.create({{.longUrl = anyUrl}});
        QVERIFY(!again && !again.error().isRetryable() && again.error().message.contains(code));
        QCOMPARE(account.service->linkCount(), 1);
    }

    void adoptedLinkJoinsItsRowsCampaign()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        const QList<services::KeyedDraft> rows{{{{.longUrl = anyUrl, .campaign = "Spring"}, "sale"}, "row"}};
        for (const QString profile : {"one", "two"}) {
            QVERIFY(account.connect(profile));
            QVERIFY(account.call<services::LinkResults>(&Shortener::createLinks, rows)->at(0));
            QCOMPARE(account.list({.campaign = "Spring"})->total, 1);
        }
    }

    void tagThatWasDeletedThereIsMadeAgain()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        const Link plain = *account.create({{.longUrl = anyUrl}}, "1");
        QVERIFY(account.create({{.longUrl = anyUrl, .campaign = "autumn"}}, "2"));
        account.service->eraseTag("autumn");
        QCOMPARE(failureOf(account.create({{.longUrl = anyUrl, .campaign = "autumn"}}, "3")), "");
        account.service->eraseTag("autumn");
        links::LinkSettings tagged = plain.settings;
        tagged.campaign = "autumn";
        QCOMPARE(failureOf(account.call<Link>(&Shortener::editLink, plain, tagged)), "");
    }

    void importedLinksWithOldDatesAreListed()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        for (int i = 0; i < 220; ++i)
            account.service->seed(QString("own-%1").arg(i), anyUrl);
        for (int i = 0; i < 250; ++i)
            account.service->seedImported(QString("imported-%1").arg(i), anyUrl);
        QVERIFY(account.connect("two"));
        QCOMPARE(account.list({.mustBeCurrent = true})->total, 470);
    }

    void deletionDuringAPassDropsNoOtherLink()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        for (int i = 0; i < 250; ++i)
            account.service->seed(QString("link-%1").arg(i), anyUrl);
        QVERIFY(account.connect("two"));
        QCOMPARE(account.list({.mustBeCurrent = true})->total, 250);
        account.pass(1min);
        account.service->afterRequests(1, [&] { account.service->erase("link-249"); });
        const auto page = account.list({.limit = 1000, .mustBeCurrent = true});
        QCOMPARE(failureOf(page), "");
        QCOMPARE(std::ranges::count_if(page->items, [](const Link &link) { return link.code != "link-249"; }), 249);
    }

    void slowPassServesEveryRowOfASheet()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        QList<services::KeyedDraft> rows;
        for (const QString alias : {"one", "two", "three"})
            rows.append({{{.longUrl = anyUrl}, alias}, alias});
        QVERIFY(account.call<services::LinkResults>(&Shortener::createLinks, rows));
        for (int i = 0; i < 250; ++i)
            account.service->seed(QString("link-%1").arg(i), anyUrl);
        account.pass(1h);
        QVERIFY(account.list({.mustBeCurrent = true}));

        account.pass(1h);
        const qsizetype before = account.service->requests().size();
        account.service->afterRequests(1, [&] { account.pass(2min); });
        QCOMPARE(account.call<services::LinkResults>(&Shortener::createLinks, rows)->size(), 3);
        QStringList calls = account.service->requests().mid(before);
        // The newest links may be asked for again.
        calls.removeAll(QString(calls.first()));
        QVERIFY(!calls.isEmpty());
        QCOMPARE(calls.removeDuplicates(), 0);
    }

    void sameDestinationGetsALinkOfItsOwn()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        QVERIFY(account.create({{.longUrl = anyUrl}}, "1")->code != account.create({{.longUrl = anyUrl}}, "2")->code);
    }

    void rateLimitIsWaitedOut()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        account.service->failNext("POST", Mishap::RateLimit);
        QVERIFY(account.create({{.longUrl = anyUrl}, "sale"}));
        QCOMPARE(account.service->linkCount(), 1);
    }

    void everyPageIsListedAndThenTheQuotaIsSpared()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        for (int i = 0; i < 450; ++i)
            account.service->seed(QString("link-%1").arg(i), QString("https://shop.example/%1").arg(i));
        QVERIFY(account.connect("two"));
        QCOMPARE(account.list({.descending = false, .limit = 1000})->items.size(), 450);
        const qsizetype calls = account.service->requests().size();
        account.pass(30s);
        QCOMPARE(account.list({.search = "example/44"})->total, 11);
        QCOMPARE(account.list({.sortKey = links::SortKey::Code})->items.at(0).code, "link-99");
        QCOMPARE(account.service->requests().size(), calls);

        account.pass(account.shortener->capabilities().minPollInterval);
        account.service->retarget("link-0", "https://shop.example/moved");
        QVERIFY(account.list());
        QCOMPARE(account.service->requests().size(), calls + 1);
        QCOMPARE(account.list({.search = "moved", .mustBeCurrent = true})->total, 1);
    }

    void domainsKeepTheirCodesApart()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        account.service->seed("first", anyUrl);
        QCOMPARE(account.connect()->rules.domains.mid(0, 2), QStringList({"go.example", "books.example"}));
        QVERIFY(account.create({{.longUrl = anyUrl}, "sale"}, "1"));
        const Link other =
            *account.create({{.longUrl = "https://shop.example/books", .domain = "books.example"}, "sale"}, "2");
        QVERIFY(other.shortUrl.endsWith("://books.example/sale"));
        QCOMPARE(account
                     .call<Link>(&Shortener::editLink, other,
                                 links::LinkSettings{.longUrl = "https://shop.example/new", .domain = "books.example"})
                     ->code,
                 other.code);
        QCOMPARE(account.call<Link>(&Shortener::fetchLink, QString("sale"))->settings.longUrl, anyUrl);
        QVERIFY(
            account.create({{.longUrl = anyUrl, .domain = "nowhere.example"}, "sale"}, "3")
                .error()
                .message.startsWith("This service has no domain nowhere.example. It has go.example, books.example"));
    }

    void editChangesOnlyWhatWasEdited()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        const Link made = *account.create({{.longUrl = "https://shop.example/a?utm_source=news&utm_term=old",
                                            .title = "Autumn",
                                            .campaign = "Autumn Sale",
                                            .channel = "Newsletter",
                                            .expiresAt = at("2030-07-01T22:00:00Z")},
                                           "sale"});
        QCOMPARE(made.alteration, "");
        links::LinkSettings wanted = made.settings;
        wanted.longUrl = "https://shop.example/b?utm_source=sms&utm_campaign=autumn-sale";
        const auto edited = account.call<Link>(&Shortener::editLink, made, wanted);
        QCOMPARE(failureOf(edited), "");
        QCOMPARE(edited->alteration, "");
        QVERIFY(account.call<Link>(&Shortener::fetchLink, made.code)->settings == wanted);

        account.service->retarget("sale", "https://shop.example/theirs");
        QCOMPARE(account.call<Link>(&Shortener::editLink, *edited, made.settings).error().reason,
                 ServiceError::Reason::ChangedMeanwhile);
    }

    void colleagueSeesTheCampaignAsItsTagEvenAfterARenaming()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        QVERIFY(account.create({{.longUrl = anyUrl, .campaign = "Autumn Sale"}}, "1"));
        const links::Campaign campaign = account.call<Shortener::Campaigns>(&Shortener::listCampaigns)->at(0);
        QVERIFY(
            account.call<links::Campaign>(&Shortener::saveCampaign, campaign, links::CampaignSettings{.name = "Fall"}));
        QVERIFY(account.create({{.longUrl = anyUrl, .campaign = "Fall", .tags = {"print"}}}, "2"));
        account.pass(1h);
        QCOMPARE(account.list({.campaign = "Fall"})->total, 2);

        QVERIFY(account.connect("colleague"));
        QCOMPARE(account.list({.campaign = "Autumn Sale"})->total, id == "kutt" ? 0 : 2);
        QCOMPARE(account.list({.campaign = "print"})->total, id == "kutt" ? 0 : 1);
    }

    void whatTheServiceLacksIsRefusedRatherThanDropped()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        const auto scheduled = account.create({{.longUrl = anyUrl, .startsAt = at("2030-06-02T00:00:00Z")}}, "1");
        QCOMPARE(scheduled && scheduled->state == links::LinkState::Scheduled, id == "shlink");
        const auto withFallback = account.create({{.longUrl = anyUrl, .fallbackUrl = "https://shop.example/"}}, "2");
        QCOMPARE(withFallback && !withFallback->settings.fallbackUrl.isEmpty(), id == "dub");
        QCOMPARE(account.service->linkCount(), id == "shlink" || id == "dub" ? 1 : 0);
    }

    void aliasesAreJudgedByTheServicesOwnRules()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        const links::AliasRules rules = account.connect()->rules.aliases;
        for (const QString alias : {"a", "sale-", "v1.2", "bücher", "shop/sale", "_sale", "login", "two words"}) {
            const auto made = rules.check(alias) ? services::ServiceResult<Link>(Link{.code = alias})
                                                 : account.create({{.longUrl = anyUrl}, alias}, alias);
            QVERIFY2(made && made->code == alias && made->alteration.isEmpty(), qPrintable(alias));
        }
        QCOMPARE(!rules.check("v1.2"), id == "dub" || id == "shlink");
        QCOMPARE(!rules.check("login"), id != "kutt");
        QVERIFY(!rules.check("a") && rules.check("two words"));
    }

    void planIsBlamedInPlainWords()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        account.service->setFreePlan(true);
        const auto ending = account.create({{.longUrl = anyUrl, .expiresAt = at("2030-07-01T00:00:00Z")}});
        QCOMPARE(!ending && ending.error().message.contains("plan does not include this"),
                 id == "bitly" || id == "dub");
        for (int i = 0; i < 25; ++i)
            account.service->seed(QString("link-%1").arg(i), anyUrl);
        const auto beyond = account.create({{.longUrl = anyUrl}}, "2");
        QCOMPARE(!beyond && beyond.error().reason == ServiceError::Reason::QuotaUsedUp && !beyond.error().isRetryable(),
                 id == "bitly" || id == "dub");
    }

    void changedDestinationIsSaid()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        const Link made = *account.create({{.longUrl = "https://shop.example"}});
        QCOMPARE(made.alteration, id == "bitly" ? "Bitly changed the destination to https://shop.example/" : "");
    }

    void copyIsShownWhileTheServiceIsAway()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        QVERIFY(account.create({{.longUrl = anyUrl, .campaign = "Autumn"}, "sale"}));
        QVERIFY(account.list());
        account.service.reset();
        account.pass(1h);
        QCOMPARE(account.list({.campaign = "Autumn"})->total, 1);
        QVERIFY(account.shortener->outage());
    }
};

LINKDESK_TEST(ForeignLinksTest)

} // namespace linkdesk::test

#include "foreign_links_test.moc"
