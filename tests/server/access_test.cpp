#include "tests/support/registry.h"
#include "tests/support/test_service.h"

#include <QDir>
#include <QRegularExpression>
#include <Qt>

namespace linkdesk::test {
namespace {

/// Calls a route given as "METHOD /path", with something in the place of its parameter.
Response callRoute(const ApiClient &client, const QString &route)
{
    return client.call(route.section(' ', 0, 0).toUtf8(),
                       route.section(' ', 1).replace(QRegularExpression("\\{\\w+\\}"), "1"));
}

class AccessTest : public QObject
{
    Q_OBJECT

private slots:
    void everyRouteWantsItsAccess()
    {
        const TestService service;
        const ApiClient viewer = service.as("viewer", "viewer");
        const ApiClient editor = service.as("editor", "editor");
        for (const QStringList routes = service.service().apiRoutes(); const QString &route : routes) {
            if (route.endsWith("/api/invitations/{token}")) {
                QCOMPARE(callRoute(service.withKey({}), route).status, 404);
                continue;
            }
            const bool isOpen = route == "GET /healthz";
            const bool isForAdmins = route.contains("/keys") || route.endsWith("/transfer")
                                     || route.endsWith("/invitations") || route == "PATCH /api/settings";
            QCOMPARE(callRoute(service.withKey({}), route).status, isOpen ? 200 : 401);
            QCOMPARE(callRoute(service.withKey("wrong"), route).status, isOpen ? 200 : 401);
            const bool onlyReads = route.startsWith("GET") || route == "POST /api/checks/lookup";
            QVERIFY2((callRoute(viewer, route).status == 403) == (isForAdmins || !onlyReads), qPrintable(route));
            QVERIFY2((callRoute(editor, route).status == 403) == isForAdmins, qPrintable(route));
        }
        QCOMPARE(service.withKey({}).get("/api/nothing").status, 401);
        QCOMPARE(service.get("/api/nothing").status, 404);
        QCOMPARE(service.call("PUT", "/api/links").headers["allow"], "GET, POST");
    }

    void keyIsShownOnceStoredHashedAndRevocable()
    {
        const TestService service;
        const Response created = service.post("/api/keys", {{"name", "Ada / QA"}});
        QCOMPARE(created["access"], "editor");
        const QByteArray secret = created["key"].toString().toUtf8();
        const ApiClient ada = service.withKey(secret);
        QCOMPARE(ada.get("/api/info")["caller"], QJsonObject({{"name", "Ada / QA"}, {"access", "editor"}}));
        QCOMPARE(ada.create()["owner"], "Ada / QA");
        QCOMPARE(service.post("/api/keys", {{"name", "ada / qa"}}).status, 409);
        QCOMPARE(service.post("/api/keys", {{"name", "x"}, {"access", "root"}}).status, 400);
        QCOMPARE(pluck(service.get("/api/keys")["items"], "name"), QStringList{"Ada / QA"});

        QCOMPARE(service.remove("/api/keys/Ada%20%2F%20QA").status, 204);
        QCOMPARE(ada.get("/api/info").status, 401);
        QCOMPARE(service.remove("/api/keys/Ada").status, 404);
    }

    void secretIsNotInTheDatabase()
    {
        SKIP_ON_POSTGRES();
        TestService service;
        const QByteArray secret = service.post("/api/keys", {{"name", "Findable"}})["key"].toString().toUtf8();
        service.stop();
        const QByteArray stored = readFile(service.folder() + "/links.sqlite3");
        QVERIFY(stored.contains("Findable"));
        QVERIFY(!stored.contains(secret.mid(3)));
    }

    void infoGivesTheRules()
    {
        const TestService service({.baseUrl = "https://go.example", .reservedWords = {"Press"}});
        const Response info = service.get("/api/info");
        QCOMPARE(info["baseUrl"], "https://go.example");
        QCOMPARE(info["now"], "2030-06-01T12:00:00Z");
        QVERIFY(info["rules"]["reservedWords"].toArray().contains("press"));
        QCOMPARE(info["rules"]["limits"]["createsPerHour"], 200'000);
    }

    void sandboxHasAClockAndKeepsWebPagesOut()
    {
        const TestService sandbox({.sandbox = true});
        const ApiClient anyone = sandbox.withKey({});
        const auto setClock = [&](const QJsonObject &body) { return anyone.call("PUT", "/api/sandbox/clock", body); };
        QCOMPARE(setClock({{"now", "2027-03-28T02:30:00+02:00"}}).status, 200);
        QCOMPARE(anyone.create()["createdAt"], "2027-03-28T00:30:00Z");
        QCOMPARE(setClock({}).status, 400);
        QCOMPARE(setClock({{"now", QJsonValue()}})["stopped"], false);
        QCOMPARE_LT(qAbs(QDateTime::fromString(anyone.get("/api/info")["now"].toString(), Qt::ISODate)
                             .secsTo(QDateTime::currentDateTimeUtc())),
                    60);

        for (const Headers &headers : {Headers{{"Origin", "null"}}, Headers{{"Host", "pages.example"}},
                                       Headers{{"Host", "127.0.0.1.pages.example"}}})
            QCOMPARE(anyone.call("GET", "/api/info", {}, headers).status, 403);
        for (const char *host : {"localhost:1", "[::1]:1"})
            QCOMPARE(anyone.call("GET", "/api/info", {}, {{"Host", host}}).status, 200);
        QCOMPARE(TestService().call("PUT", "/api/sandbox/clock", QJsonObject{{"now", QJsonValue()}}).status, 404);
    }

    /// The other direction, real answers against their schemas, is checked by ApiClient in every test.
    void openApiDocumentNamesExactlyTheRoutes()
    {
        const TestService service({.sandbox = true});
        const Response document = service.get("/api/openapi.json");
        QCOMPARE(document["openapi"], "3.1.0");
        QCOMPARE(document["info"]["version"], service.get("/api/info")["version"]);
        QStringList documented;
        const QJsonObject paths = document["paths"].toObject();
        for (const QStringList names = paths.keys(); const QString &path : names) {
            for (const QStringList methods = paths[path].toObject().keys(); const QString &method : methods)
                documented.append(method.toUpper() + ' ' + path);
        }
        QStringList served = service.service().apiRoutes() << "GET /{code}";
        documented.sort();
        served.sort();
        QCOMPARE(documented, served);
    }

    void metricsCountWhatHappened()
    {
        const TestService service;
        service.make("sale");
        service.visit("/sale");
        service.visit("/nothing");
        service.settle();
        QCOMPARE(service.metric("visits_total{result=\"redirected\"}"), 1);
        QCOMPARE(service.metric("visits_total{result=\"unknown\"}"), 1);
        QCOMPARE(service.metric("clicks_stored_total"), 1);
        const QRegularExpression line("\\A(# (HELP|TYPE) \\w+ .+|\\w+(\\{\\w+=\"\\w+\"\\})? \\d+)\\z");
        for (const QStringList lines = QString(service.get("/metrics").body).trimmed().split('\n');
             const QString &text : lines)
            QVERIFY2(line.match(text).hasMatch(), qPrintable(text));
    }
};

LINKDESK_TEST(AccessTest)

} // namespace
} // namespace linkdesk::test

#include "access_test.moc"
