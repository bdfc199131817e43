#include "models/core/json.h"
#include "tests/support/registry.h"
#include "tests/support/test_service.h"
#include "tests/support/threads.h"

#include <QRegularExpression>

#include <atomic>

namespace linkdesk::test {
namespace {

class CreateTest : public QObject
{
    Q_OBJECT

private slots:
    void linkComesBackWithAllItsFields()
    {
        const TestService service({.baseUrl = "https://Go.example/"});
        const Response created = service.create({{"customAlias", "Sale"},
                                                 {"title", " Autumn "},
                                                 {"campaign", "Autumn"},
                                                 {"channel", "SMS"},
                                                 {"tags", QJsonArray{"a", "B", "b"}},
                                                 {"expiresAt", "2090-11-30T18:00:00+03:00"}});
        QCOMPARE(created.status, 201);
        const QJsonObject expected{{"code", "Sale"},
                                   {"codeKind", "alias"},
                                   {"customAlias", "Sale"},
                                   {"private", false},
                                   {"shortUrl", "https://go.example/Sale"},
                                   {"longUrl", anyUrl},
                                   {"title", "Autumn"},
                                   {"campaign", "Autumn"},
                                   {"channel", "SMS"},
                                   {"tags", QJsonArray{"a", "B"}},
                                   {"startsAt", QJsonValue()},
                                   {"expiresAt", "2090-11-30T15:00:00Z"},
                                   {"effectiveExpiresAt", "2090-11-30T15:00:00Z"},
                                   {"fallbackUrl", QJsonValue()},
                                   {"redirectStatus", 302},
                                   {"forwardQuery", true},
                                   {"domain", QJsonValue()},
                                   {"rules", QJsonArray()},
                                   {"variants", QJsonArray()},
                                   {"aliases", QJsonArray()},
                                   {"clickLimit", QJsonValue()},
                                   {"clicksLeft", QJsonValue()},
                                   {"state", "active"},
                                   {"disabled", false},
                                   {"owner", "owner"},
                                   {"createdAt", "2030-06-01T12:00:00Z"},
                                   {"version", 1},
                                   {"clicks", counts(0)}};
        QCOMPARE(created.json(), expected);
        QCOMPARE(service.link("Sale").json(), expected);
        QCOMPARE(service.link("sale").status, 404);
    }

    void refusedCases_data()
    {
        QTest::addColumn<QJsonObject>("spec");
        for (const auto cases = linkCases("refused"); const QJsonObject &spec : cases)
            QTest::newRow(toBytes(spec["body"].toObject()).constData()) << spec;
    }

    void refusedCases()
    {
        QFETCH(QJsonObject, spec);
        const TestService service;
        const Response response = service.create(spec["body"].toObject());
        QCOMPARE(response.status, spec["status"].toInt());
        QCOMPARE(response.headers["content-type"], "application/problem+json");
        QCOMPARE(response.faultyFields().join(','), spec["field"].toString());
        QCOMPARE(service.get("/api/links")["total"], 0);
    }

    void eachFieldHasItsRules()
    {
        const TestService service;
        QJsonArray manyTags;
        for (int i = 0; i < 21; ++i)
            manyTags.append(QString::number(i));
        const QList<std::pair<QString, QJsonValue>> faults{{"longUrl", 7},
                                                           {"longUrl", QJsonValue()},
                                                           {"title", QString(301, 'a')},
                                                           {"title", "two\nlines"},
                                                           {"campaign", QString(101, 'a')},
                                                           {"tags", QJsonArray{QString(51, 'a')}},
                                                           {"tags", manyTags},
                                                           {"tags", "one"},
                                                           {"tags", QJsonArray{1}},
                                                           {"redirectStatus", 303},
                                                           {"redirectStatus", 302.5},
                                                           {"forwardQuery", "yes"},
                                                           {"fallbackUrl", "shop.example"},
                                                           {"expiresAt", "2030-06-01T12:00:00Z"},
                                                           {"startsAt", 5},
                                                           {"customAlias", ""},
                                                           {"code", "mine"},
                                                           {"longUrl", service.service().baseUrl() + "/sale"}};
        for (const auto &[field, value] : faults)
            QCOMPARE(service.create({{field, value}}).faultyFields(), QStringList{field});
        QCOMPARE(service.create({{"private", true}, {"customAlias", "sale"}}).faultyFields(), QStringList{"private"});
        QCOMPARE(service.create({{"startsAt", "2031-01-01T00:00:00Z"}, {"expiresAt", "2031-01-01T00:00:00Z"}})
                     .faultyFields(),
                 QStringList{"expiresAt"});
        QCOMPARE(service.create({{"redirectStatus", 301}, {"expiresAt", "2031-01-01T00:00:00Z"}}).faultyFields(),
                 QStringList{"redirectStatus"});
        QCOMPARE(service.create({{"title", QString("😀").repeated(300)}, {"customAlias", QJsonValue()}}).status, 201);
    }

    void prototypeClientsFindTheirSentences()
    {
        const TestService service;
        service.make("sale");
        QCOMPARE(service.create({{"customAlias", "admin"}})["error"], "'admin' is not available.");
        QCOMPARE(service.create({{"customAlias", "sale"}})["error"], "'sale' is not available.");
        QCOMPARE(service.create({{"customAlias", "sale"}})["errorCode"], "alias-taken");
        for (const QJsonObject &body :
             {QJsonObject(), QJsonObject{{"longUrl", "ftp://shop.example"}}, QJsonObject{{"longUrl", "shop.example"}}})
            QCOMPARE(service.post("/api/links", body)["errors"]["longUrl"],
                     QJsonArray{"Must be an absolute http(s) URL."});
    }

    void sameUrlTwiceGivesTwoLinks()
    {
        const TestService service;
        const QString first = service.create()["code"].toString();
        QVERIFY(QRegularExpression("\\A[0-9A-Za-z]{7}\\z").match(first).hasMatch());
        QVERIFY(service.create()["code"] != first);
        QVERIFY(TestService().create()["code"] != first);
    }

    void privateCodesHaveTenCharacters()
    {
        const TestService service;
        const Response link = service.create({{"private", true}});
        QCOMPARE(link["codeKind"], "private");
        QVERIFY(QRegularExpression("\\A[0-9A-Za-z]{10}\\z").match(link["code"].toString()).hasMatch());
    }

    void countersComeInBlocksAndSkipTakenCodes()
    {
        TestService service({.codeMode = links::CodeMode::Multiplier});
        service.make("EILEGoY");
        QCOMPARE(service.create({{"title", 1}}).status, 400);
        QCOMPARE(service.create()["code"], "c9Ac8PH");
        QCOMPARE(service.create()["code"], "qRVqPDp");
        service.restart();
        QCOMPARE(service.create()["code"], links::CodeMap(links::CodeMode::Multiplier, {}).codeFor(1001));
    }

    void oneOfTwentyParallelCreatesGetsTheAlias()
    {
        const TestService service;
        std::atomic<int> created = 0;
        std::atomic<int> refused = 0;
        inParallel(20, [&](int) {
            const int status = service.create({{"customAlias", "sale"}}).status;
            created += status == 201 ? 1 : 0;
            refused += status == 409 ? 1 : 0;
        });
        QCOMPARE(created.load(), 1);
        QCOMPARE(refused.load(), 19);
    }

    void repeatGetsTheSameLinkBeforeAnyCheck()
    {
        TestService service({.createLimit = 1});
        const Headers key{{"Idempotency-Key", "k1"}};
        const QJsonObject body{{"expiresAt", "2030-06-01T12:00:01Z"}};
        QCOMPARE(service.create({{"title", 1}}, key).status, 400);
        const QJsonValue code = service.create(body, key)["code"];

        service.setTime("2030-06-01T12:00:02Z");
        QCOMPARE(service.create(body, key)["code"], code);
        QCOMPARE(service.create({{"title", "other"}}, key).status, 422);
        service.restart();
        const Response repeat = service.as("colleague", "editor").create(body, key);
        QCOMPARE(repeat.status, 201);
        QCOMPARE(repeat["code"], code);

        const QByteArray respelt =
            "{ \"longUrl\": \"https:\\/\\/shop.example/sale\", \"expiresAt\": \"2030-06-01T12:00:01Z\" }";
        QCOMPARE(RawClient(service.port())
                     .request("POST", "/api/links", {{"Idempotency-Key", "k1"}, {"Authorization", "Bearer owner-key"}},
                              respelt)["code"],
                 code);
        QCOMPARE(service.get("/api/links")["total"], 1);
    }

    void parallelRepeatsMakeOneLink()
    {
        const TestService service;
        std::atomic<int> created = 0;
        inParallel(12, [&](int) {
            created += service.create({{"customAlias", "sale"}}, {{"Idempotency-Key", "k"}}).status == 201 ? 1 : 0;
        });
        QCOMPARE(created.load(), 12);
        QCOMPARE(service.get("/api/links")["total"], 1);
    }

    void aliasLookUpSaysWhyAndOffersFreeOnes()
    {
        const TestService service({.reservedWords = {"Press"}});
        service.make("sale");
        service.make("Sale-2030");
        const Response taken = service.get("/api/aliases/sale");
        QCOMPARE(taken["available"], false);
        QCOMPARE(taken["reason"], "taken");
        QCOMPARE(taken["suggestions"], QJsonArray({"sale-2", "sale-3", "sale-4"}));
        QCOMPARE(service.get("/api/aliases/press")["reason"], "reserved");
        QCOMPARE(service.get("/api/aliases/a%2Fb%20c")["reason"], "invalid");
        const Response twin = service.get("/api/aliases/SALE");
        QCOMPARE(twin["available"], true);
        QCOMPARE(twin["caseTwin"], "sale");
    }

    void bulkAnswersEachItemInOrder()
    {
        const TestService service;
        const QJsonObject keyed{{"longUrl", anyUrl}, {"idempotencyKey", "row-1"}};
        const QJsonObject aliased{{"longUrl", anyUrl}, {"customAlias", "sale"}};
        const QJsonObject bad{{"longUrl", "nope"}, {"campaign", "Never made"}};
        const QJsonValue results =
            service.post("/api/links/bulk", {{"links", QJsonArray{keyed, aliased, aliased, bad, 5, keyed}}})["results"];
        QCOMPARE(pluck(results, "status").join(' '), "201 201 409 400 400 201");
        QCOMPARE(results[5]["link"], results[0]["link"]);
        QCOMPARE(service.create({}, {{"Idempotency-Key", "row-1"}})["code"], results[0]["link"]["code"]);
        QCOMPARE(service.get("/api/campaigns")["items"], QJsonArray());
        QCOMPARE(service.codes("q=shop").size(), 2);
    }

    void bulkHonoursAKeyForTheWholeCall()
    {
        const TestService service;
        const QJsonObject item{{"longUrl", anyUrl}};
        for (int attempt = 0; attempt < 2; ++attempt)
            service.call("POST", "/api/links/bulk", QJsonObject{{"links", QJsonArray{item, item}}},
                         {{"Idempotency-Key", "k"}});
        QCOMPARE(service.get("/api/links")["total"], 2);
    }

    void bulkTakesAThousand()
    {
        const TestService service;
        QJsonArray items;
        while (items.size() < 1000)
            items.append(QJsonObject{{"longUrl", anyUrl}});
        QCOMPARE(pluck(service.post("/api/links/bulk", {{"links", items}})["results"], "status").count("201"), 1000);
        items.append(items.first());
        QCOMPARE(service.post("/api/links/bulk", {{"links", items}}).faultyFields(), QStringList{"links"});
    }

    void transferKeepsCodesStatesAndDates()
    {
        TestService source({.baseUrl = "https://go.example"});
        source.post("/api/campaigns", {{"name", "Summer"}, {"endsAt", "2030-07-01T00:00:00Z"}});
        source.make("own-end",
                    {{"campaign", "Summer"}, {"expiresAt", "2030-06-02T00:00:00Z"}, {"tags", QJsonArray{"x"}}});
        source.create({{"campaign", "Summer"}, {"title", "Ends with it"}});
        source.create({{"private", true}, {"startsAt", "2040-01-01T00:00:00Z"}});
        source.make("paused");
        source.edit("paused", {{"disabled", true}});
        source.make("deleted");
        source.remove("/api/links/deleted");
        TestService target({.baseUrl = "https://go.example"});
        for (TestService *service : {&source, &target})
            service->setTime("2030-08-01T00:00:00Z");

        const auto everything = [](const TestService &service) {
            QJsonArray links;
            for (const QJsonArray items =
                     service.get("/api/links?sort=createdAt&changedSince=2000-01-01T00:00:00Z")["items"].toArray();
                 const auto &item : items) {
                QJsonObject link = item.toObject();
                link.remove("version");
                links.append(link);
            }
            return links;
        };
        const QJsonArray links = everything(source);
        QCOMPARE(pluck(links, "state").join(' '), "expired expired scheduled disabled deleted");
        QCOMPARE(target.as("editor", "editor").post("/api/links/transfer", {{"links", links}}).status, 403);
        QCOMPARE(pluck(target.post("/api/links/transfer", {{"links", links}})["results"], "status").count("201"), 5);
        QCOMPARE(everything(target), links);
        QCOMPARE(pluck(target.post("/api/links/transfer", {{"links", links}})["results"], "status").count("409"), 5);
    }

    void transferIntoACampaignWithAnotherEndKeepsTheOldOne()
    {
        const TestService service;
        service.post("/api/campaigns", {{"name", "Summer"}});
        const QJsonObject link{{"code", "old"},
                               {"longUrl", anyUrl},
                               {"campaign", "Summer"},
                               {"effectiveExpiresAt", "2029-01-01T00:00:00Z"}};
        QCOMPARE(service.post("/api/links/transfer", {{"links", QJsonArray{link}}})["results"][0]["link"]["state"],
                 "expired");
        service.patch("/api/campaigns/1", {{"endsAt", "2029-01-01T00:00:00Z"}});
        const QJsonObject endless{
            {"code", "endless"}, {"longUrl", anyUrl}, {"campaign", "Summer"}, {"effectiveExpiresAt", QJsonValue()}};
        QCOMPARE(service.post("/api/links/transfer", {{"links", QJsonArray{endless}}})["results"][0]["status"], 400);
    }

    void eachKeyHasABucketThatRefillsOverAnHour()
    {
        TestService service({.createLimit = 2});
        const ApiClient busy = service.as("busy", "editor");
        QCOMPARE(busy.create({{"title", 1}}).status, 400);
        const QJsonObject item{{"longUrl", anyUrl}};
        const Response bulk = busy.post("/api/links/bulk", {{"links", QJsonArray{item, item, item}}});
        QCOMPARE(pluck(bulk["results"], "status").join(' '), "201 201 429");
        QCOMPARE(bulk.headers["retry-after"], "1800");
        QCOMPARE(service.as("other", "editor").create().status, 201);

        service.setTime("2030-06-01T12:29:59Z");
        const Response refused = busy.create();
        QCOMPARE(refused.status, 429);
        QCOMPARE(refused.headers["retry-after"], "1");
        service.setTime("2030-06-01T12:30:00Z");
        QCOMPARE(busy.create().status, 201);
        QCOMPARE(busy.create().status, 429);
    }
};

LINKDESK_TEST(CreateTest)

} // namespace
} // namespace linkdesk::test

#include "create_test.moc"
