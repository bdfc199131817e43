#include "models/domain/links/checks_json.h"
#include "server/storage/tables/campaign_table.h"
#include "server/storage/tables/link_table.h"
#include "tests/support/check_results.h"
#include "tests/support/registry.h"
#include "tests/support/test_service.h"

namespace linkdesk::test {
namespace {

using namespace std::chrono_literals;

links::StoredChecks storedFor(const ApiClient &service, const QString &code)
{
    return links::storedChecksFromJson(service.post("/api/checks/lookup", {{"codes", QJsonArray{code, "none"}}}).json())
        .value();
}

Response accept(const ApiClient &service, const links::CheckResult &result, const QString &note)
{
    return service.post("/api/acceptances",
                        toJson(links::Acceptance{result.code, result.basis, gonePage(anyUrl).key, note}));
}

Response signOff(const ApiClient &service)
{
    return service.post("/api/campaigns/1/sign-off", {});
}

QJsonValue stateOf(const ApiClient &service)
{
    return service.get("/api/campaigns/1")["signOff"]["state"];
}

class ChecksTest : public QObject
{
    Q_OBJECT

private slots:
    void resultHoldsOnlyForTheLinkAsItWasChecked()
    {
        TestService service;
        service.make("sale", {{"campaign", "Spring"}});
        links::CheckResult result = resultFor(service, "sale", {gonePage(anyUrl)});
        result.by = "Someone else";
        QCOMPARE(storeResults(service.as("QA", "editor"), {result}), QStringList());
        service.restart();
        result.by = "QA";
        QVERIFY(storedFor(service, "sale").results == QList{result});
        QCOMPARE(accept(service, result, "Goes live on Monday").status, 204);

        service.edit("sale", {{"title", "Sale"}});
        QCOMPARE(storedFor(service, "sale").results.size(), 0);
        QCOMPARE(storedFor(service, "sale").acceptances.value(0).note, "Goes live on Monday");
        QCOMPARE(storeResults(service, {result}), QStringList{"sale"});

        result = resultFor(service, "sale");
        QCOMPARE(storeResults(service, {result}), QStringList());
        service.patch("/api/campaigns/1", {{"mustContain", "Basket"}});
        QCOMPARE(storedFor(service, "sale").results.size(), 0);
        QCOMPARE(storedFor(service, "sale").acceptances.size(), 0);
        QCOMPARE(storeResults(service, {result}), QStringList{"sale"});
        QCOMPARE(accept(service, result, "Fine").status, 412);
    }

    void checkThatWasTurnedAwayEndsNoFailure()
    {
        TestService service;
        service.make("sale", {{"campaign", "Spring"}});
        storeResults(service, {resultFor(service, "sale", {gonePage(anyUrl)})});
        storeResults(service, {resultFor(service, "sale",
                                         {{"robots-refused", "robots", links::Grade::CouldNotCheck, "429", "Look"}})});
        QCOMPARE(service.link("sale")["goneUrls"], QJsonArray{anyUrl});
        QCOMPARE(service.call("POST", "/api/campaigns/1/sign-off").status, 409);
    }

    void linkThatIsUsedUpSinceItsCheckStopsASignOff()
    {
        TestService service;
        service.make("sale", {{"campaign", "Spring"}, {"clickLimit", 1}});
        storeResults(service, {resultFor(service, "sale")});
        service.visit("/sale");
        service.settle();
        QCOMPARE(service.call("POST", "/api/campaigns/1/sign-off").status, 409);
    }

    void olderPassNeverReplacesANewerResult()
    {
        TestService service;
        service.make("sale");
        links::CheckResult ahead = resultFor(service, "sale");
        ahead.checkedAt += 24h;
        storeResults(service, {ahead});
        links::CheckResult failure = resultFor(service, "sale", {gonePage(anyUrl)});
        failure.checkedAt -= 1min;
        QCOMPARE(storeResults(service, {failure}), QStringList());
        QCOMPARE(storedFor(service, "sale").results.at(0).findings.size(), 1);
        links::CheckResult older = resultFor(service, "sale");
        older.checkedAt -= 2min;
        storeResults(service, {older});
        QCOMPARE(storedFor(service, "sale").results.at(0).findings.size(), 1);

        service.setTime("2030-06-01T12:05:00Z");
        storeResults(service, {resultFor(service, "sale")});
        QCOMPARE(storedFor(service, "sale").results.at(0).findings.size(), 0);
    }

    void signOffNeedsEveryLinkCheckedAndEveryFailureAccepted()
    {
        const TestService service;
        service.post("/api/campaigns", {{"name", "Spring"}});
        QCOMPARE(signOff(service).status, 409);
        service.make("one", {{"campaign", "Spring"}});
        service.make("two", {{"campaign", "Spring"}});
        storeResults(service, {resultFor(service, "one", {{"slow", "slow", links::Grade::Check}})});
        QVERIFY(signOff(service).body.contains("/two has not been checked"));
        const links::CheckResult failed = resultFor(service, "two", {gonePage(anyUrl)});
        storeResults(service, {failed});
        QVERIFY(signOff(service).body.contains("/two has a failure"));
        QCOMPARE(stateOf(service), "not-checked");

        accept(service, failed, "Goes live on Monday");
        QCOMPARE(signOff(service.as("QA", "editor"))["signOff"].toObject(),
                 (QJsonObject{{"state", "signed-off"}, {"by", "QA"}, {"at", "2030-06-01T12:00:00Z"}}));

        storeResults(service, {failed});
        service.make("elsewhere", {{"campaign", "Autumn"}});
        service.edit("one", {{"longUrl", anyUrl}});
        QCOMPARE(service.patch("/api/campaigns/1", {{"name", "Spring sale"}})["signOff"]["state"], "signed-off");
        QCOMPARE(stateOf(service), "signed-off");
    }

    void acceptanceEndsOnceItsFailureIsSeenToBeOver()
    {
        const TestService service;
        service.make("sale", {{"campaign", "Spring"}});
        const links::CheckResult failed = resultFor(service, "sale", {gonePage(anyUrl)});
        storeResults(service, {failed});
        accept(service, failed, "Goes live on Monday");
        service.edit("sale", {{"title", "Spring sale"}});
        storeResults(service, {resultFor(service, "sale", {{"unreachable", "x", links::Grade::CouldNotCheck}})});
        QCOMPARE(storedFor(service, "sale").acceptances.size(), 1);

        storeResults(service, {resultFor(service, "sale")});
        QCOMPARE(storedFor(service, "sale").acceptances.size(), 0);
        QCOMPARE(signOff(service).status, 200);
        storeResults(service, {resultFor(service, "sale", {gonePage(anyUrl)})});
        QCOMPARE(stateOf(service), "changed-since");
    }

    void acceptanceOfALesserFindingOutlastsACheckWithoutIt()
    {
        const TestService service;
        service.make("sale");
        const links::CheckResult slow = resultFor(service, "sale", {{"slow-page", "slow", links::Grade::Check}});
        storeResults(service, {slow});
        service.post("/api/acceptances", toJson(links::Acceptance{slow.code, slow.basis, "slow", "A large video"}));
        storeResults(service, {resultFor(service, "sale")});
        QCOMPARE(storedFor(service, "sale").acceptances.size(), 1);
    }

    void whateverMakesASignOffUntrueEndsIt()
    {
        const TestService service;
        service.make("sale", {{"campaign", "Spring"}});
        service.make("other", {{"campaign", "Spring"}});
        const auto change = [&](const QJsonObject &body) {
            return [&service, body] {
                QCOMPARE(service.patch("/api/campaigns/1", body)["signOff"]["state"], "changed-since");
            };
        };
        const QList<std::pair<const char *, std::function<void()>>> steps{
            {"added",
             [&] {
                 service.make("third", {{"campaign", "Spring"}});
             }},
            {"edited",
             [&] {
                 service.edit("other", {{"title", "Other"}});
             }},
            {"paused",
             [&] {
                 service.edit("other", {{"disabled", true}});
             }},
            {"moved out",
             [&] {
                 service.edit("third", {{"campaign", "Autumn"}});
             }},
            {"moved in",
             [&] {
                 service.edit("third", {{"campaign", "Spring"}});
             }},
            {"deleted", [&] { service.remove("/api/links/third"); }},
            {"restored", [&] { service.post("/api/links/third/restore", {}); }},
            {"start", change({{"startsAt", "2030-05-01T00:00:00Z"}})},
            {"end", change({{"endsAt", "2030-07-01T00:00:00Z"}})},
            {"hold", change({{"holdsLinks", true}})},
            {"fallback", change({{"fallbackUrl", "https://shop.example/"}})},
            {"languages", change({{"languages", QJsonArray{"fr"}}})},
            {"text", change({{"mustContain", "Basket"}})},
            {"taken back", [&] { accept(service, resultFor(service, "sale"), ""); }},
            {"failed later", [&] { storeResults(service, {resultFor(service, "other", {gonePage(anyUrl)})}); }}};
        for (const auto &[name, step] : steps) {
            for (const QStringList codes = service.codes("campaign=Spring"); const QString &code : codes)
                storeResults(service, {resultFor(service, code)});
            accept(service, resultFor(service, "sale"), "Known");
            QVERIFY2(signOff(service)["signOff"]["state"] == "signed-off", name);
            step();
            QVERIFY2(stateOf(service) == "changed-since", name);
        }
        QCOMPARE(service.get("/api/campaigns/1")["signOff"]["at"], "2030-06-01T12:00:00Z");
    }

    void changeWhileTheLinksAreReadStopsASignOff()
    {
        const TestService service;
        service.make("sale", {{"campaign", "Spring"}});
        const auto store = service.openStore();
        storage::Database db(*store);
        storage::CampaignTable table(db);
        qint64 token = 0;
        bool isSigned = true;
        db.write([&] { token = table.beginSignOff(1); });
        service.make("late", {{"campaign", "Spring"}});
        db.write([&] { isSigned = table.finishSignOff(1, token, "QA", {}); });
        QVERIFY(!isSigned);
        QCOMPARE(stateOf(service), "not-checked");
    }

    void goneMarkStaysWithTheAddress()
    {
        const TestService service;
        service.make("sale");
        storeResults(service, {resultFor(service, "sale", {gonePage(anyUrl)})});
        QCOMPARE(service.get("/api/links")["items"][0]["goneUrls"], QJsonArray{anyUrl});
        QCOMPARE(service.link("sale")["state"], "active");
        const QString tagged = QString(anyUrl) + "?utm_source=sms";
        QCOMPARE(service.edit("sale", {{"title", "Sale"}, {"longUrl", tagged}})["goneUrls"], QJsonArray{tagged});
        QVERIFY(service.edit("sale", {{"longUrl", "https://shop.example/offers"}})["goneUrls"].isUndefined());
        QCOMPARE(service.edit("sale", {{"longUrl", anyUrl}})["goneUrls"], QJsonArray{anyUrl});

        accept(service, resultFor(service, "sale"), "Goes live on Monday");
        QVERIFY(service.link("sale")["goneUrls"].isUndefined());
        accept(service, resultFor(service, "sale"), " ");
        QCOMPARE(service.link("sale")["goneUrls"], QJsonArray{anyUrl});
        storeResults(service, {resultFor(service, "sale")});
        QVERIFY(service.link("sale")["goneUrls"].isUndefined());
    }

    void purgedLinkLeavesNoCheckBehind()
    {
        const TestService service;
        service.make("sale");
        storeResults(service, {resultFor(service, "sale", {gonePage(anyUrl)})});
        const auto store = service.openStore();
        storage::Database db(*store);
        const QString any = "SELECT 1 FROM link_checks UNION ALL SELECT 1 FROM gone_pages";
        QCOMPARE(db.column<int>(any).size(), 2);
        db.write([&] { storage::LinkTable(db).purge(*storage::LinkTable(db).findByCode("sale")); });
        QVERIFY(!db.exists(any));
    }

    void viewersOnlyRead()
    {
        const TestService service;
        service.make("sale", {{"campaign", "Spring"}});
        const links::CheckResult result = resultFor(service, "sale");
        storeResults(service, {result});
        const ApiClient viewer = service.as("Board", "viewer");
        QCOMPARE(storedFor(viewer, "sale").results.size(), 1);
        QCOMPARE(viewer.post("/api/checks", {{"results", QJsonArray{toJson(result)}}}).status, 403);
        QCOMPARE(accept(viewer, result, "Fine").status, 403);
        QCOMPARE(signOff(viewer).status, 403);
    }

    void sizesAreBounded()
    {
        const TestService service;
        service.make("sale", {{"campaign", "Spring"}});
        const auto statusOf = [&](const QList<links::CheckResult> &results) {
            return service.post("/api/checks", {{"results", toJsonArray(results)}}).status;
        };
        links::CheckResult result = resultFor(service, "sale");
        QCOMPARE(statusOf(QList<links::CheckResult>(links::maxChecksAtOnce + 1, result)), 400);
        QCOMPARE(accept(service, result, QString(1001, 'x')).status, 400);
        result.title = QString(301, 'x');
        QCOMPARE(statusOf({result}), 400);
        result.title.clear();
        result.findings.fill({"slow", "slow", links::Grade::Check, QString(2000, 'x')}, 200);
        QCOMPARE(statusOf({result}), 400);
        QCOMPARE(statusOf({links::fittedToLimits(result)}), 200);

        QCOMPARE(service.patch("/api/campaigns/1", {{"languages", QJsonArray{"PT-br", "de", "de"}}})["languages"],
                 (QJsonArray{"pt-BR", "de"}));
        for (const QJsonObject &body : {QJsonObject{{"languages", QJsonArray{"German"}}},
                                        QJsonObject{{"languages", QJsonArray{"de", "en", "fr", "it", "es", "nl"}}},
                                        QJsonObject{{"mustContain", QString(201, 'x')}},
                                        QJsonObject{{"signOff", QJsonObject{{"state", "signed-off"}}}}})
            QCOMPARE(service.patch("/api/campaigns/1", body).status, 400);
    }
};

LINKDESK_TEST(ChecksTest)

} // namespace
} // namespace linkdesk::test

#include "checks_test.moc"
