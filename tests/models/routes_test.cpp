#include "models/domain/links/link_destinations.h"
#include "models/domain/links/near_names.h"
#include "models/domain/links/route_table.h"
#include "tests/support/fixtures.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

namespace linkdesk::test {
namespace {

using namespace std::chrono_literals;
using links::Os;

links::Condition anyCondition(QRandomGenerator &random, Instant now)
{
    links::Condition when;
    for (int os = 0; os < 5; ++os) {
        if (random.bounded(3) == 0)
            when.os.append(static_cast<Os>(os));
    }
    when.languages = QStringList{"de", "de-CH", "fr"}.mid(random.bounded(6), 1 + random.bounded(2));
    when.countries = QStringList{"DE", "CH"}.mid(random.bounded(5), 1 + random.bounded(2));
    if (random.bounded(3) == 0)
        when.from = now + 1h * random.bounded(-1, 4);
    if (random.bounded(3) == 0)
        when.until = now + 1h * random.bounded(-1, 4);
    return when;
}

/// Tries every kind of visitor that anyCondition() can tell apart.
QSet<QString> namesReachedIn(const links::LinkSettings &settings, Instant now, int hours)
{
    QSet<QString> names;
    for (int kind = 0; kind < 5 * hours * 2; ++kind) {
        for (const char *language : {"", "de", "de-ch", "fr-ch"}) {
            for (const char *country : {"", "DE", "CH"})
                names.insert(destinationFor(settings, {static_cast<Os>(kind % 5), language, country,
                                                       now + 1h * (kind / 10), kind / 5 % 2 * 99})
                                 .name);
        }
    }
    return names;
}

class RoutesTest : public QObject
{
    Q_OBJECT

private slots:
    void readsTheSystem()
    {
        for (const auto &[agent, os] : std::initializer_list<std::pair<const char *, Os>>{
                 {phoneBrowser, Os::Ios},
                 {desktopBrowser, Os::Windows},
                 {"Mozilla/5.0 (iPad; CPU OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148", Os::Ios},
                 {"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 CriOS/140 Safari/605.1.15",
                  Os::Ios},
                 {"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.5 Safari/605.1.15",
                  Os::Macos},
                 {"Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 Mobile Safari/537.36", Os::Android},
                 {"Mozilla/5.0 (Windows Phone 10.0; Android 6.0.1) Edge/15", Os::Other},
                 {"Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) Chrome/140.0.0.0", Os::Other},
                 {"", Os::Other}})
            QVERIFY2(links::osOfUserAgent(agent) == os, agent);
    }

    void readsTheFirstChoiceOfLanguage()
    {
        for (const auto &[header, language] : {std::pair{"de-AT,de;q=0.9", "de-at"},
                                               {"en;q=0.5, de ; q=0.75,fr;q=0.7", "de"},
                                               {"de;q=0,en;q=0.1", "en"},
                                               {"fr;q=1.0,de", "fr"},
                                               {",pt_BR", "pt-br"},
                                               {"de;q=0.", ""},
                                               {"", ""}})
            QCOMPARE(links::firstLanguageIn(header), language);
    }

    void aLanguageFitsItsRegionsAndNoOtherLanguage()
    {
        const links::LinkSettings settings{
            .rules = {{"swiss", {.languages = {"de-CH"}}}, {"finnish", {.languages = {"de", "fi"}}}}};
        for (const auto &[language, name] : {std::pair{"de-ch", "swiss"},
                                             {"de", "finnish"},
                                             {"fi-fi", "finnish"},
                                             {"fil", "default"},
                                             {"", "default"}})
            QCOMPARE(destinationFor(settings, {.language = language}).name, name);
    }

    void variantsGetExactlyTheirShareOfTheLots()
    {
        const links::LinkSettings settings{.variants = {{"B", {}, 1}, {"C", {}, 33}}};
        QMap<QString, int> lots;
        for (int lot = 0; lot < links::Visitor::lots; ++lot)
            ++lots[destinationFor(settings, {.lot = lot}).name];
        QCOMPARE(lots, (QMap<QString, int>{{"B", 1}, {"C", 33}, {"default", 66}}));
    }

    void findsAVisitorForEveryDestinationThatHasOne()
    {
        const Instant now = at("2030-06-01T12:00:00Z");
        QRandomGenerator random(16);
        int unreachable = 0;
        for (int round = 0; round < 150; ++round) {
            links::LinkSettings settings{.variants = {{"B", {}, round % 2 == 0 ? 40 : 100}}};
            for (int rule = 0; rule < 6; ++rule)
                settings.rules.append({QString::number(rule), anyCondition(random, now)});
            const QSet<QString> reached = namesReachedIn(settings, now, 3);
            const QList<links::Destination> all = destinationsOf(settings);
            const auto visitors = visitorsReaching(settings, {.language = "de", .at = now}, now + 3h);
            for (qsizetype i = 0; i < all.size(); ++i) {
                QCOMPARE(visitors[i].has_value(), reached.contains(all[i].name));
                QVERIFY(!visitors[i] || destinationFor(settings, *visitors[i]) == all[i]);
                unreachable += visitors[i] ? 0 : 1;
            }
        }
        QVERIFY(unreachable > 150);
    }

    void aTableThatIsCutShortIsReadWithinItsBytes()
    {
        const std::string table = links::RouteTable::pack({{"app", {.os = {Os::Ios}}, anyUrl}}, {{"B", anyUrl, 50}});
        for (std::size_t size = 0; size <= table.size(); ++size)
            QVERIFY(!links::RouteTable(std::string_view(table).substr(0, size)).choose({}));
    }

    void findsTheAliasThatWasMeant()
    {
        const links::AliasFinder finder({"summer-sale", "sale", "app", "sale-2030"});
        for (const auto &[code, alias] : {std::pair{"SummerSale", "summer-sale"},
                                          {"sumer-sael", "summer-sale"},
                                          {"sa1e", "sale"},
                                          {"apps", "app"},
                                          {"sale2031", "sale-2030"},
                                          {"ap", ""},
                                          {"salon", ""},
                                          {"winter-sale", ""}})
            QCOMPARE(finder.nearestTo(code), alias);
    }
};

LINKDESK_TEST(RoutesTest)

} // namespace
} // namespace linkdesk::test

#include "routes_test.moc"
