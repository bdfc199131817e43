#include "models/domain/links/link_json.h"
#include "tests/providers/account.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace linkdesk::test {

using namespace std::chrono_literals;
using links::Link;
using links::LinkSettings;
using links::Os;
using links::Rule;
using services::ServiceError;
using services::Shortener;
using Mishap = ProviderStandIn::Mishap;

namespace {

const QString ownPage = "https://shop.example/own";
const QString appPage = "https://shop.example/app";
const QString localPage = "https://shop.example/local";
const QList<Rule> namedRules{{"Phones", {.os = {Os::Android, Os::Ios}}, appPage},
                             {"Near", {.countries = {"DE", "AT"}}, localPage}};

} // namespace

/// Rules, splits and click limits at Dub and Shlink.
class ForeignRoutingTest : public QObject
{
    Q_OBJECT

    /// With apostrophes for quotation marks, and @ for the shop's address.
    static QJsonObject object(QByteArray text)
    {
        return QJsonDocument::fromJson(text.replace('\'', '"').replace('@', "https://shop.example/")).object();
    }

    static QJsonObject shlinkRule(const QByteArray &type, const QByteArray &value, const QByteArray &url = "@app")
    {
        return object("{'redirectRules': [{'longUrl': '" + url + "', 'conditions': [{'type': '" + type
                      + "', 'matchKey': null, 'matchValue': '" + value + "'}]}]}");
    }

    static Link fetch(Account &account) { return *account.call<Link>(&Shortener::fetchLink, QString("sale")); }

    static services::ServiceResult<Link> edit(Account &account, const Link &link,
                                              const std::function<void(LinkSettings &)> &change)
    {
        LinkSettings settings = link.settings;
        change(settings);
        return account.call<Link>(&Shortener::editLink, link, settings);
    }

    static void retitle(LinkSettings &settings) { settings.title += "x"; }

    static qsizetype callsForRules(const Account &account)
    {
        return account.service->requests().filter("redirect-rules").size();
    }

private slots:
    void namesStayHereAndAColleagueSeesTheSameRules()
    {
        for (const QString id : {"dub", "shlink"}) {
            Account account(id);
            const auto made = account.create({{.longUrl = ownPage, .rules = namedRules}, "sale"});
            QCOMPARE(failureOf(made), "");
            QCOMPARE(made->alteration, "");
            account.pass(1h);
            const Link listed = account.list()->items.at(0);
            QVERIFY(listed.settings.rules == namedRules && !listed.foreign->hasOwnRules);
            QVERIFY(edit(account, listed, retitle)->settings.rules == namedRules);

            QVERIFY(account.connect("colleague"));
            const Link theirs = fetch(account);
            QCOMPARE(theirs.settings.rules.size(), 2);
            QCOMPARE(theirs.settings.rules[0].name, id == "dub" ? "ios android" : "android ios");
            QCOMPARE(theirs.settings.rules[1].name, id == "dub" ? "country AT DE" : "country DE AT");
            QCOMPARE(edit(account, theirs, [](auto &settings) { settings.rules[0].name = "App"; })->alteration, "");
            QCOMPARE(fetch(account).settings.rules[0].name, "App");
            QCOMPARE(failureOf(edit(account, fetch(account), [](auto &settings) { settings.rules.clear(); })), "");
            QVERIFY(fetch(account).settings.rules.isEmpty() && !fetch(account).foreign->hasOwnRules);
        }
    }

    void dubGetsItsOwnFieldsAndASplitWithNoEnd()
    {
        Account account("dub");
        const Link made = *account.create(
            {{.longUrl = ownPage, .rules = namedRules, .variants = {{"Red", "https://shop.example/red", 30}}}, "sale"});
        QCOMPARE(made.settings.variants.at(0).name, "Red");
        QCOMPARE(account.service->extras("sale"),
                 object("{'ios': '@app', 'android': '@app', 'geo': {'AT': '@local', 'DE': '@local'}, 'testVariants': "
                        "[{'url': '@own', 'percentage': 70}, {'url': '@red', 'percentage': 30}], "
                        "'testStartedAt': '2030-06-01T12:20:00Z', 'testCompletedAt': '2100-01-01T00:00:00Z'}"));
        const auto moved =
            edit(account, made, [](auto &settings) { settings.longUrl = "https://shop.example/a?utm_term=a%20b"; });
        QVERIFY(moved->settings.variants == made.settings.variants);
        QCOMPARE(account.service->extras("sale").value("testVariants")[0]["url"],
                 "https://shop.example/a?utm_term=a%20b");
        QVERIFY(edit(account, *moved, [](auto &settings) { settings.variants.clear(); }));
        QVERIFY(account.service->extras("sale").value("testVariants").isNull());

        account.service->setFreePlan(true);
        QCOMPARE(account.create({{.longUrl = ownPage, .rules = namedRules}}, "2").error().reason,
                 ServiceError::Reason::NotInPlan);
    }

    void shlinkGetsARuleForEachCombination()
    {
        Account account("shlink");
        const links::Condition when{{Os::Windows, Os::Macos},
                                    {"de", "pt-BR"},
                                    {"CH", "BR"},
                                    at("2030-07-01T00:00:00Z"),
                                    at("2030-08-01T00:00:00Z")};
        QCOMPARE(account.create({{.longUrl = ownPage, .rules = {{{}, when, appPage}}}, "sale"})->alteration, "");
        const QJsonArray stored = account.service->extras("sale").value("redirectRules").toArray();
        QCOMPARE(stored.size(), 8);
        QStringList last;
        for (const QJsonArray conditions = stored.last()["conditions"].toArray();
             const QJsonValue condition : conditions)
            last += condition["type"].toString() + '=' + condition["matchValue"].toString();
        QCOMPARE(last.join(' '), "device=macos language=pt-BR geolocation-country-code=BR "
                                 "after-date=2030-07-01T00:00:00+00:00 before-date=2030-08-01T00:00:00+00:00");
        QVERIFY(account.connect("colleague"));
        QVERIFY(fetch(account).settings.rules.size() == 1 && fetch(account).settings.rules.at(0).when == when);
        account.service->setExtras("sale", shlinkRule("device", "mobile"));
        QCOMPARE(fetch(account).settings.rules.at(0).name, "ios android");
    }

    void whatWouldMeanSomethingElseIsNotSent()
    {
        const auto rule = [&](const links::Condition &when) { return LinkSettings{.rules = {{{}, when, appPage}}}; };
        const auto split = [&](int count, int percent) {
            return LinkSettings{.variants = QList<links::Variant>(count, {{}, appPage, percent})};
        };
        const QStringList languages{"de", "fr", "it", "es", "pt", "nl", "pl", "fi"};
        const QStringList countries{"DE", "FR", "IT", "ES", "PT", "NL", "PL", "FI"};
        const QList<std::tuple<QString, LinkSettings, QString, QString>> cases{
            {"dub", rule({.languages = {"de"}}), "rules", "languages"},
            {"dub", rule({.until = at("2031-01-01T00:00:00Z")}), "rules", "times"},
            {"dub", rule({.os = {Os::Ios, Os::Windows}}), "rules", "no other devices"},
            {"dub", rule({.os = {Os::Ios}, .countries = {"DE"}}), "rules", "not for both"},
            {"dub", {.rules = {namedRules[1], namedRules[0]}}, "rules", "rule 2. Dub tries devices before"},
            {"dub",
             {.rules = {namedRules[1], {{}, {.countries = {"AT"}}, appPage}}},
             "rules",
             "earlier rule is for “AT”"},
            {"dub", split(4, 20), "variants", "at most four"},
            {"dub", split(1, 5), "variants", "10 to 90"},
            {"dub", split(3, 31), "variants", "10 to 90"},
            {"dub", split(1, 100), "variants", "10 to 90"},
            {"dub", {.clickLimit = 5}, "clickLimit", "no click limits"},
            {"shlink", rule({.os = {Os::Other}}), "rules", "all other devices"},
            {"shlink", rule({{Os::Ios, Os::Android, Os::Windows, Os::Macos}, languages, countries}), "rules",
             "make 256"},
            {"shlink", split(1, 50), "variants", "cannot split"},
            {"kutt", {.rules = namedRules}, "rules", "no rules"},
            {"bitly", {.rules = namedRules}, "rules", "no rules"}};
        for (auto [id, settings, field, cause] : cases) {
            Account account(id);
            settings.longUrl = ownPage;
            const auto made = account.create({settings});
            QVERIFY2(!made && made.error().fields.message(field).contains(cause), qPrintable(cause + failureOf(made)));
            QCOMPARE(account.service->requests().filter("POST"), QStringList());
        }
    }

    void olderShlinkIsNotSentWhatItLacks()
    {
        Account account("shlink");
        const QList<std::tuple<QString, links::Condition, QString>> cases{
            {"4.2.5", {.os = {Os::Ios}}, "4.3"},
            {"4.4.6", {.os = {Os::Macos}}, "4.5"},
            {"4.6.0", {.from = at("2031-01-01T00:00:00Z")}, "5.0"}};
        for (const auto &[version, when, needed] : cases) {
            const links::LinkDraft draft{{.longUrl = ownPage, .rules = {{{}, when, appPage}}}};
            const int count = account.service->linkCount();
            account.service->setVersion(version);
            QVERIFY(account.create(draft, version).error().fields.message("rules").contains("need Shlink " + needed));
            QCOMPARE(account.service->linkCount(), count);
            account.service->setVersion(needed + ".0");
            QCOMPARE(account.create(draft, version)->settings.rules.size(), 1);
        }
    }

    void whatCannotBeShownOutlastsEveryEdit()
    {
        const QByteArray test =
            "{'ios': '@app', 'testVariants': [{'url': '@own', 'percentage': 50}, {'url': '@b', 'percentage': ";
        const QList<std::pair<QString, QJsonObject>> cases{
            {"dub", object(test + "50}], 'testCompletedAt': '2030-06-15T00:00:00.000Z'}")},
            {"dub", object(test + "20}], 'testCompletedAt': '2100-01-01T00:00:00.000Z'}")},
            {"dub", object("{'ios': 'shop://sale', 'android': '@app'}")},
            {"dub", object("{'geo': {'de': '@local'}}")},
            {"dub", object("{'ios': '@app', 'rewrite': true}")},
            {"shlink", shlinkRule("device", "desktop")},
            {"shlink", shlinkRule("device", "ios", "shop://sale")},
            {"shlink", shlinkRule("geolocation-city-name", "Bern")},
            {"shlink", shlinkRule("language", "klingon")},
            {"shlink", shlinkRule("after-date", "2030-07-01 10:00")}};
        for (const auto &[id, fields] : cases) {
            Account account(id);
            account.service->seed("sale", ownPage);
            account.service->setExtras("sale", fields);
            const Link link = fetch(account);
            QVERIFY(link.foreign->hasOwnRules && link.settings.rules.isEmpty() && link.settings.variants.isEmpty());
            const auto moved = edit(account, link, [&](auto &settings) { settings.longUrl = localPage; });
            QVERIFY(moved && moved->foreign->hasOwnRules && moved->alteration.isEmpty());
            const auto ruled = edit(account, *moved, [&](auto &settings) { settings.rules = namedRules; });
            QVERIFY(!ruled && ruled.error().fields.message("rules").contains("can be changed only there"));
            for (const QStringList names = fields.keys(); const QString &name : names)
                QCOMPARE(account.service->extras("sale").value(name), fields[name]);
        }
    }

    void dubsFinishedTestAndPasswordHideNoRules()
    {
        Account account("dub");
        account.service->seed("sale", ownPage);
        const QJsonObject fields =
            object("{'ios': '@app', 'password': 'p', 'testCompletedAt': '2030-05-01T00:00:00.000Z', "
                   "'testVariants': [{'url': '@own', 'percentage': 50}, {'url': '@b', 'percentage': 50}]}");
        account.service->setExtras("sale", fields);
        const Link link = fetch(account);
        QVERIFY(link.foreign->hasOwnRules && link.settings.rules.size() == 1 && link.settings.variants.isEmpty());
        QVERIFY(edit(account, link, [&](auto &settings) { settings.rules = namedRules; }));
        for (const char *name : {"password", "testVariants", "testCompletedAt"})
            QCOMPARE(account.service->extras("sale").value(name), fields[name]);
    }

    void listedShlinkLinkKeepsTheRulesThatWereNotLoaded()
    {
        Account account("shlink");
        account.service->seed("sale", ownPage);
        account.service->setExtras("sale", shlinkRule("language", "de_at"));
        const Link listed = account.list()->items.at(0);
        QVERIFY(listed.foreign->hasOwnRules);
        QCOMPARE(callsForRules(account), 0);
        QVERIFY(edit(account, listed, [&](auto &settings) { settings.rules = namedRules; })
                    .error()
                    .message.contains("not been loaded"));
        const auto edited = edit(account, listed, retitle);
        QCOMPARE(failureOf(edited), "");
        QCOMPARE(edited->settings.rules.at(0).name, "language de-AT");
        QCOMPARE(account.service->requests().filter("POST"), QStringList());

        account.service->setExtras("sale", shlinkRule("language", "fr"));
        QCOMPARE(edit(account, *edited, retitle).error().reason, ServiceError::Reason::ChangedMeanwhile);
        account.service->setExtras("sale", object("{'redirectRules': []}"));
        account.pass(1h);
        QVERIFY(account.list()->items.at(0).settings.rules.isEmpty());
    }

    void listForBringingOverHasShlinksRulesAtOneCallEach()
    {
        Account account("shlink");
        for (const QString code : {"plain", "hidden", "sale"})
            account.service->seed(code, ownPage, {"autumn"});
        account.service->setExtras("hidden", shlinkRule("browser", "firefox"));
        for (const QByteArray country : {"DE", "FR"}) {
            account.service->setExtras("sale", shlinkRule("geolocation-country-code", country));
            account.pass(1min);
            const qsizetype before = callsForRules(account);
            for (int repeat = 0; repeat < 2; ++repeat) {
                const QList<Link> all = account.list({.mustBeCurrent = true})->items;
                QCOMPARE(links::toTransferJson(all[0]).value("rules")[0]["name"].toString(),
                         "country " + QString(country));
                QCOMPARE(all[0].settings.campaign, "autumn");
                QVERIFY(!all[0].foreign->hasOwnRules && all[1].foreign->hasOwnRules && !all[2].foreign->hasOwnRules);
            }
            QCOMPARE(callsForRules(account) - before, 2);
        }
    }

    void shlinksSecondCallIsMadeUpFor()
    {
        for (const Mishap mishap : {Mishap::LoseRequest, Mishap::LoseAnswerAfterWrite}) {
            Account account("shlink");
            const links::LinkDraft draft{{.longUrl = ownPage, .rules = namedRules}, "sale"};
            QVERIFY(account.list());
            // The rules come after the version and the link.
            account.service->afterRequests(2, [&] { account.service->failNext("POST", mishap); });
            const auto made = account.create(draft);
            QVERIFY(!made && made.error().isRetryable() && made.error().message.contains("has made the link"));
            account.pass(24h);
            QVERIFY(account.connect());
            const auto again = account.create(draft);
            QVERIFY(again && again->settings.rules == namedRules && again->alteration.isEmpty());
            QCOMPARE(account.service->linkCount(), 1);
        }
    }

    void rulesThatShlinkRefusesLeaveALinkThatSaysSo()
    {
        Account account("shlink");
        QVERIFY(account.list());
        account.service->setVersion("4.4.6");
        // Its version stays unknown.
        account.service->failNext("GET", Mishap::Nonsense);
        const auto made = account.create({{.longUrl = ownPage, .rules = {{{}, {.os = {Os::Macos}}, appPage}}}});
        QCOMPARE(failureOf(made), "");
        QVERIFY(made->settings.rules.isEmpty() && made->alteration.contains("not those that you gave it"));
    }

    void shlinkLinkWhoseAnswerWasLostGetsItsRulesButAnOlderOneDoesNot()
    {
        Account account("shlink");
        account.service->failNext("POST", Mishap::LoseAnswerAfterWrite);
        QVERIFY(account.create({{.longUrl = ownPage, .rules = namedRules}})->settings.rules == namedRules);
        account.service->seed("sale", ownPage);
        const QList<services::KeyedDraft> rows{{{{.longUrl = ownPage, .rules = namedRules}, "sale"}, "row"}};
        QVERIFY(account.call<services::LinkResults>(&Shortener::createLinks, rows)
                    ->at(0)
                    ->alteration.contains("not those"));
        QVERIFY(!account.service->extras("sale").contains("redirectRules"));
    }

    void halfDoneShlinkEditCanBeRepeated()
    {
        Account account("shlink");
        const Link made = *account.create({{.longUrl = ownPage}, "sale"});
        const LinkSettings wanted{.longUrl = localPage, .rules = namedRules};
        account.service->failNext("PATCH", Mishap::LoseRequest);
        QVERIFY(!account.call<Link>(&Shortener::editLink, made, wanted));
        QCOMPARE(failureOf(account.call<Link>(&Shortener::editLink, made, wanted)), "");
        QVERIFY(fetch(account).settings == wanted);
    }

    void botsUseUpShlinksClickLimitToo()
    {
        Account account("shlink");
        QCOMPARE(account.create({{.longUrl = ownPage, .clickLimit = 3}, "sale"})->clicksLeft(), 3);
        for (const bool isBot : {false, true, true})
            account.service->click("sale", account.clock.now(), isBot);
        const Link used = fetch(account);
        QVERIFY(used.state == links::LinkState::Expired && !used.foreign->hasOwnRules);
        QCOMPARE(links::toTransferJson(used).value("clicksElsewhere"), 3);
        const Link raised = *edit(account, used, [](auto &settings) { settings.clickLimit = 5; });
        QVERIFY(raised.clicksLeft() == 2 && raised.state == links::LinkState::Active);
        const Link moved = *edit(account, raised, [&](auto &settings) { settings.longUrl = localPage; });
        QCOMPARE(moved.settings.clickLimit, 5);
        QVERIFY(edit(account, moved, [](auto &settings) { settings.clickLimit.reset(); }));
        QVERIFY(account.service->extras("sale").value("maxVisits").isNull());
    }
};

LINKDESK_TEST(ForeignRoutingTest)

} // namespace linkdesk::test

#include "foreign_routing_test.moc"
