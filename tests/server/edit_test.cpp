#include "tests/support/registry.h"
#include "tests/support/test_service.h"

namespace linkdesk::test {
namespace {

class EditTest : public QObject
{
    Q_OBJECT

private slots:
    void patchChangesOnlyWhatItNames()
    {
        const TestService service;
        service.make("sale",
                     {{"title", "Sale"}, {"tags", QJsonArray{"old"}}, {"channel", "SMS"}, {"redirectStatus", 307}});
        const Response edited = service.edit(
            "sale", {{"title", QJsonValue()}, {"tags", QJsonArray{"new"}}, {"redirectStatus", QJsonValue()}});
        QCOMPARE(edited["title"], QJsonValue());
        QCOMPARE(edited["redirectStatus"], 302);
        QCOMPARE(edited["channel"], "SMS");
        QCOMPARE(edited["version"], 2);
        QCOMPARE(service.link("sale").json(), edited.json());
        QCOMPARE(service.codes("tag=NEW"), QStringList{"sale"});
        QCOMPARE(service.codes("tag=old"), QStringList());
        QCOMPARE(service.edit("sale", {{"channel", "SMS"}})["version"], 2);
    }

    void refusedPatchChangesNothing()
    {
        const TestService service;
        const QJsonObject before = service.make("sale", {{"expiresAt", "2031-01-01T00:00:00Z"}});
        const QList<std::pair<QString, QJsonValue>> faults{{"code", "other"},
                                                           {"customAlias", "other"},
                                                           {"private", true},
                                                           {"longUrl", QJsonValue()},
                                                           {"expiresAt", "2020-01-01T00:00:00Z"},
                                                           {"startsAt", "2032-01-01T00:00:00Z"},
                                                           {"redirectStatus", 308},
                                                           {"expires", "x"},
                                                           {"version", 9}};
        for (const auto &[field, value] : faults)
            QCOMPARE(service.edit("sale", {{"title", "Changed"}, {field, value}}).faultyFields(), QStringList{field});
        QCOMPARE(service.link("sale").json(), before);
        QCOMPARE(service.edit("nothing", {}).status, 404);
    }

    void expiredLinkCanStillBeEdited()
    {
        TestService service;
        service.make("sale", {{"expiresAt", "2030-06-02T00:00:00Z"}});
        service.setTime("2030-07-01T00:00:00Z");
        QCOMPARE(service.edit("sale", {{"title", "Over"}, {"expiresAt", "2030-06-02T00:00:00Z"}}).status, 200);
    }

    void staleVersionIsRefused()
    {
        const TestService service;
        service.make("sale");
        const Headers first{{"If-Match", service.link("sale").headers["etag"]}};
        QCOMPARE(first["If-Match"], "\"1\"");
        QCOMPARE(service.call("PATCH", "/api/links/sale", QJsonObject{{"title", "Mine"}}, first).status, 200);
        QCOMPARE(service.call("PATCH", "/api/links/sale", QJsonObject{{"title", "Theirs"}}, first).status, 412);
        QCOMPARE(service.call("DELETE", "/api/links/sale", {}, first).status, 412);
        QCOMPARE(service.link("sale")["title"], "Mine");
    }

    void historyTellsWhoChangedWhat()
    {
        TestService service;
        service.make("sale");
        service.as("Ada", "editor").edit("sale", {{"longUrl", "https://shop.example/new"}});
        service.setTime("2030-06-02T00:00:00Z");
        service.edit("sale", {{"disabled", true}});

        const QJsonValue items = service.get("/api/links/sale/history")["items"];
        QCOMPARE(pluck(items, "by"), QStringList({"owner", "Ada"}));
        QCOMPARE(items[0]["at"], "2030-06-02T00:00:00Z");
        QCOMPARE(items[0]["changes"], QJsonArray({QJsonObject{{"field", "disabled"}, {"from", false}, {"to", true}}}));
        QCOMPARE(items[1]["changes"],
                 QJsonArray({QJsonObject{{"field", "longUrl"}, {"from", anyUrl}, {"to", "https://shop.example/new"}}}));
    }

    void deleteKeepsCodeAndClicksAndCanBeUndone()
    {
        const TestService service;
        service.make("sale");
        service.visit("/sale");
        QCOMPARE(service.remove("/api/links/sale").status, 204);
        QCOMPARE(service.visit("/sale").status, 410);
        QCOMPARE(service.link("sale")["state"], "deleted");
        QCOMPARE(service.create({{"customAlias", "sale"}}).status, 409);
        QCOMPARE(service.edit("sale", {{"title", "x"}})["errorCode"], "link-deleted");
        QTRY_COMPARE(service.get("/api/stats")["total"], counts(1));

        QCOMPARE(service.call("POST", "/api/links/sale/restore")["state"], "active");
        QCOMPARE(service.visit("/sale").status, 302);
    }

    void bulkEditJudgesEachLink()
    {
        const TestService service;
        service.make("one");
        service.make("permanent", {{"redirectStatus", 301}});
        service.visit("/one");
        const QJsonObject change{{"expiresAt", "2031-01-01T00:00:00Z"}, {"disabled", true}};
        const Response response = service.post(
            "/api/links/bulk-edit", {{"codes", QJsonArray{"one", "missing", "permanent"}}, {"change", change}});
        QCOMPARE(pluck(response["results"], "status").join(' '), "200 404 400");
        QCOMPARE(service.visit("/one").status, 410);
        QCOMPARE(service.visit("/permanent").status, 301);
        QCOMPARE(
            service
                .post("/api/links/bulk-edit", {{"codes", QJsonArray{"one"}}, {"change", QJsonObject{{"titel", "x"}}}})
                .faultyFields(),
            QStringList{"titel"});
    }
};

LINKDESK_TEST(EditTest)

} // namespace
} // namespace linkdesk::test

#include "edit_test.moc"
