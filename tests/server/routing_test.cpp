#include "tests/server/traffic.h"
#include "tests/support/registry.h"
#include "tests/support/test_service.h"

namespace linkdesk::test {
namespace {

constexpr auto androidBrowser =
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36";

QString pageNamed(const QString &name)
{
    return "https://shop.example/" + name;
}

QJsonObject ruleTo(const QString &name, const QJsonObject &when)
{
    return {{"name", name}, {"when", when}, {"longUrl", pageNamed(name)}};
}

QJsonObject variantTo(const QString &name, int percent)
{
    return {{"name", name}, {"longUrl", pageNamed(name)}, {"percent", percent}};
}

QString landingOf(const Response &answer)
{
    return QString(answer.location()).section('/', 3);
}

server::ServiceOptions routingOptions()
{
    server::ServiceOptions options{.baseUrl = "https://go.example", .domains = {"Books.Example"}};
    options.counting.origin.trustedProxies.addRange("127.0.0.1");
    options.counting.origin.locate = [](const support::Address &address) {
        return visits::Place{visits::countryOf(address.toString().startsWith("198.51.100.") ? "CH" : "")};
    };
    return options;
}

QMap<QString, int> peopleByDestination(const ApiClient &service, const QString &code)
{
    QMap<QString, int> people;
    for (const QJsonArray shares = service.get("/api/links/" + code + "/stats")["destinations"].toArray();
         const auto &share : shares)
        people.insert(share[u"name"].toString(), share[u"people"].toInt());
    return people;
}

class RoutingTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstRuleThatFitsWins()
    {
        TestService service(routingOptions());
        const QJsonArray rules{ruleTo("swiss-iphone", {{"os", QJsonArray{"ios"}}, {"country", QJsonArray{"CH"}}}),
                               ruleTo("app", {{"os", QJsonArray{"ios", "android"}}}),
                               ruleTo("german, \"all\"", {{"language", QJsonArray{"de"}}}),
                               ruleTo("friday", {{"from", "2030-06-07T00:00:00Z"}, {"until", "2030-06-08T00:00:00Z"}})};
        const QJsonObject link = service.make("offer", {{"rules", rules}});
        QCOMPARE(link["rules"][0], rules[0]);
        QCOMPARE(link["rules"][3], rules[3]);

        const auto landing = [&](const char *address, const char *agent, const char *languages) {
            Headers headers = browserHeaders(address, agent);
            headers["Accept-Language"] = languages;
            return landingOf(service.visit("/offer", headers));
        };
        QCOMPARE(landing("198.51.100.1", phoneBrowser, "de"), "swiss-iphone");
        QCOMPARE(landing("192.0.2.1", phoneBrowser, "de"), "app");
        QCOMPARE(landing("198.51.100.1", androidBrowser, "en"), "app");
        QCOMPARE(landing("192.0.2.1", desktopBrowser, "de-AT,en;q=0.8"), "german,%20\"all\"");
        QCOMPARE(landing("192.0.2.1", desktopBrowser, "en-GB,de;q=0.9"), "sale");
        // Bots get what people get.
        QCOMPARE(landingOf(service.visit("/offer?x=1", {{"User-Agent", "Googlebot (Android)"}})), "app?x=1");

        service.settle();
        QCOMPARE(peopleByDestination(service, "offer"),
                 (QMap<QString, int>{{"swiss-iphone", 1}, {"app", 2}, {"german, \"all\"", 1}, {"default", 1}}));
        QVERIFY(!service.get("/api/stats").json().contains("destinations"));

        for (const auto &[time, page] : {std::pair{"2030-06-06T23:59:59.999Z", "sale"},
                                         {"2030-06-07T00:00:00Z", "friday"},
                                         {"2030-06-08T00:00:00Z", "sale"}}) {
            service.setTime(time);
            QCOMPARE(landingOf(service.visit("/offer")), page);
        }
    }

    void unnamedRulesKeepTheirNamesInAnyOrder()
    {
        const TestService service;
        const QJsonObject phones{{"when", QJsonObject{{"os", QJsonArray{"ios"}}}}, {"longUrl", anyUrl}};
        const QJsonObject german{{"when", QJsonObject{{"language", QJsonArray{"DE"}}}}, {"longUrl", anyUrl}};
        const QJsonObject half{{"longUrl", anyUrl}, {"percent", 50}};
        const QJsonObject link =
            service.make("offer", {{"rules", QJsonArray{phones, german, phones}}, {"variants", QJsonArray{half}}});
        QCOMPARE(pluck(link["rules"], "name"), QStringList({"ios", "language de", "ios (2)"}));
        QCOMPARE(pluck(link["variants"], "name"), QStringList{"B"});
        QCOMPARE(pluck(service.edit("offer", {{"rules", QJsonArray{german, phones}}})["rules"], "name"),
                 QStringList({"language de", "ios"}));
    }

    void aVisitorKeepsTheirVariant()
    {
        TestService service(routingOptions());
        service.make("split", {{"variants", QJsonArray{variantTo("video", 30), variantTo("plain", 10)}}});
        const auto landings = [](const ApiClient &node) {
            QStringList pages;
            for (int i = 0; i < 1000; ++i)
                pages.append(landingOf(
                    node.visit("/split", browserHeaders(QString("203.0.%1.%2").arg(113 + i / 250).arg(i % 250).toUtf8(),
                                                        desktopBrowser))));
            return pages;
        };
        const QStringList first = landings(service);
        QVERIFY(std::abs(first.count("video") - 300) < 70);
        QVERIFY(std::abs(first.count("plain") - 100) < 50);
        service.settle();
        QCOMPARE(peopleByDestination(service, "split")["video"], first.count("video"));

        service.restart();
        service.setTime("2030-06-09T12:00:00Z");
        const auto other = service.startSecondNode();
        QCOMPARE(landings(other ? ApiClient(other->endpoint().port) : ApiClient(service.port())), first);

        QSet<QString> byChance;
        for (int i = 0; i < 300; ++i)
            byChance.insert(landingOf(service.visit("/split")));
        QCOMPARE(byChance, QSet<QString>({"video", "plain", "sale"}));
    }

    void refusesWhatCannotWork_data()
    {
        QTest::addColumn<QJsonObject>("body");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("cause");
        const QJsonObject ios{{"os", QJsonArray{"ios"}}};
        const auto rule = [](const char *name, const QJsonValue &second, const char *cause) {
            QTest::newRow(name) << QJsonObject{{"rules",
                                                QJsonArray{ruleTo("first", {{"os", QJsonArray{"macos"}}}), second}}}
                                << "rules" << cause;
        };
        rule("no condition", ruleTo("x", {}), "Check rule 2. A rule needs");
        rule("no object", "ios", "Must be an object");
        rule("unknown system", ruleTo("x", {{"os", QJsonArray{"linux"}}}), "when: os: Must be one of");
        rule("no list", ruleTo("x", {{"os", "ios"}}), "Must be a list");
        rule("unknown part", ruleTo("x", {{"os", QJsonArray{"ios"}}, {"city", "Bern"}}), "city");
        rule("language by name", ruleTo("x", {{"language", QJsonArray{"german"}}}), "“german”");
        rule("language that no browser sends", ruleTo("x", {{"language", QJsonArray{"deu"}}}), "“deu”");
        rule("UK", ruleTo("x", {{"country", QJsonArray{"uk"}}}), "GB");
        rule("times in reverse", ruleTo("x", {{"from", "2030-07-01T00:00:00Z"}, {"until", "2030-07-01T00:00:00Z"}}),
             "after the start");
        rule("same name", ruleTo("FIRST", ios), "called “FIRST”");
        rule("default", ruleTo("Default", ios), "called");
        for (const char *url : {"", "javascript:alert(1)", "https://a.example/\r\nX: y", "https://go.example/other",
                                "https://books.example/other"})
            rule(*url != '\0' ? url : "no address", QJsonObject{{"when", ios}, {"longUrl", url}}, "Check rule 2.");

        QJsonArray many;
        for (int i = 0; i < 21; ++i)
            many.append(ruleTo(QString::number(i), ios));
        QTest::newRow("21 rules") << QJsonObject{{"rules", many}} << "rules"
                                  << "at most 20";
        const auto split = [](const char *name, const QJsonArray &variants, const char *cause) {
            QTest::newRow(name) << QJsonObject{{"variants", variants}} << "variants" << cause;
        };
        split("over 100", {variantTo("a", 60), variantTo("b", 41)}, "101 percent");
        split("no share", {variantTo("a", 0)}, "from 1 to 100");
        split("bad address", {QJsonObject{{"longUrl", "ftp://x"}, {"percent", 5}}}, "Check variant 1.");
        for (const auto &[field, value] : {std::pair<QString, QJsonValue>{"rules", QJsonArray{ruleTo("x", ios)}},
                                           {"variants", QJsonArray{variantTo("a", 5)}},
                                           {"clickLimit", 5}})
            QTest::newRow(qPrintable("301 with " + field))
                << QJsonObject{{field, value}, {"redirectStatus", 301}} << "redirectStatus"
                << "remember";
        QTest::newRow("limit of none") << QJsonObject{{"clickLimit", 0}} << "clickLimit"
                                       << "from 1";
        QTest::newRow("other domain") << QJsonObject{{"domain", "else.example"}} << "domain"
                                      << "go.example, books.example";
    }

    void refusesWhatCannotWork()
    {
        QFETCH(const QJsonObject, body);
        QFETCH(const QString, field);
        QFETCH(const QString, cause);
        const TestService service(routingOptions());
        service.make("plain");
        for (const Response &answer : {service.create(body), service.edit("plain", body)}) {
            QCOMPARE(answer.faultyFields(), QStringList{field});
            QVERIFY2(answer["error"].toString().contains(cause), answer.body);
        }
    }

    void newRulesCannotTakeAVariantsName()
    {
        const TestService service;
        service.make("offer", {{"variants", QJsonArray{variantTo("video", 30)}}});
        QCOMPARE(
            service.edit("offer", {{"rules", QJsonArray{ruleTo("video", {{"os", QJsonArray{"ios"}}})}}}).faultyFields(),
            QStringList{"rules"});
    }

    void everyDestinationIsScreenedSearchedAndKept()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("list"), "evil.example\n");
        TestService service({.blocklistPath = folder.filePath("list")});
        const QJsonArray evil{QJsonObject{{"longUrl", "https://evil.example/"}, {"percent", 1}}};
        QCOMPARE(service.create({{"variants", evil}}).faultyFields(), QStringList{"variants"});

        const QJsonArray rules{QJsonObject{{"name", "app"},
                                           {"when", QJsonObject{{"os", QJsonArray{"ios"}}}},
                                           {"longUrl", "https://turns.example/50%_off"}}};
        service.make("offer", {{"rules", rules}, {"aliases", QJsonArray{"bargain"}}, {"clickLimit", 9}});
        service.make("other");
        QCOMPARE(service.codes("q=TURNS.example"), QStringList{"offer"});
        QCOMPARE(service.codes("q=argai&sort=code"), QStringList{"offer"});
        QCOMPARE(service.codes("q=tu_ns"), QStringList());

        // The first release's window sends only the fields that it has changed.
        const Response edited = service.edit("offer", {{"title", "Offer"}, {"longUrl", pageNamed("new")}});
        QCOMPARE(edited["rules"], rules);
        QCOMPARE(edited["aliases"], QJsonArray{"bargain"});
        QCOMPARE(edited["clickLimit"], 9);

        writeFile(folder.filePath("list"), "evil.example\nturns.example\n");
        QTRY_COMPARE(service.link("offer")["state"], "disabled");

        QCOMPARE(service.edit("offer", {{"rules", QJsonValue()}})["rules"], QJsonArray());
        QCOMPARE(service.codes("q=turns.example"), QStringList());
        const QJsonArray history = service.get("/api/links/offer/history")["items"].toArray();
        const QJsonObject removal{{"field", "rules"}, {"from", rules}, {"to", QJsonArray()}};
        QVERIFY(std::any_of(history.begin(), history.end(),
                            [&](const auto &step) { return step[u"changes"].toArray().contains(removal); }));
    }

    void theDomainDecidesOnlyTheShortLink()
    {
        TestService service(routingOptions());
        QCOMPARE(service.get("/api/info")["domains"], QJsonArray({"go.example", "books.example"}));
        QCOMPARE(service.make("novel", {{"domain", "BOOKS.example"}})["shortUrl"], "https://books.example/novel");
        QVERIFY(service.make("plain", {{"domain", "go.example"}})["domain"].isNull());
        QCOMPARE(service.create({{"customAlias", "novel"}}).status, 409);
        for (const char *host : {"go.example", "books.example"})
            QCOMPARE(service.visit("/novel", {{"Host", host}}).location(), anyUrl);
        QCOMPARE(service.edit("plain", {{"domain", "books.example"}})["shortUrl"], "https://books.example/plain");

        // A link stays as it was printed when its domain is no longer offered.
        service.options().domains.clear();
        service.restart();
        QCOMPARE(service.edit("novel", {{"title", "A novel"}})["shortUrl"], "https://books.example/novel");
        QCOMPARE(service.edit("novel", {{"domain", QJsonValue()}})["shortUrl"], "https://go.example/novel");

        server::ServiceOptions wrong{.domains = {"https://books.example/x"}};
        QVERIFY(wrong.normalize().error().message.contains("no https:// and no path"));
    }

    void aTransferKeepsAllOfIt()
    {
        const TestService from;
        const TestService to;
        from.make("offer", {{"rules", QJsonArray{ruleTo("app", {{"os", QJsonArray{"ios"}}})}},
                            {"variants", QJsonArray{variantTo("video", 100)}},
                            {"aliases", QJsonArray{"bargain"}},
                            {"clickLimit", 3}});
        from.visit("/offer");
        from.settle();
        const QJsonObject link = from.link("offer").json();
        const QJsonValue moved = to.post("/api/links/transfer", {{"links", QJsonArray{link}}})["results"][0]["link"];
        for (const char *field : {"rules", "variants", "aliases", "clickLimit", "clicksLeft"})
            QCOMPARE(moved[field], link[field]);
        QCOMPARE(landingOf(to.visit("/bargain", {{"User-Agent", phoneBrowser}})), "app");
        QCOMPARE(landingOf(to.visit("/offer")), "video");
        QCOMPARE(to.visit("/offer").status, 410);
    }
};

LINKDESK_TEST(RoutingTest)

} // namespace
} // namespace linkdesk::test

#include "routing_test.moc"
