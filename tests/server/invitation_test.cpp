#include "server/maintenance/backup.h"
#include "tests/support/registry.h"
#include "tests/support/server_process.h"
#include "tests/support/test_service.h"

#include <QRegularExpression>
#include <QUrl>

#include <list>

namespace linkdesk::test {
namespace {

/// Returns the path of the invitation's address.
QString invite(const ApiClient &admin, const QString &name, const QString &access = "editor")
{
    return QUrl(admin.post("/api/invitations", {{"name", name}, {"access", access}})["url"].toString()).path();
}

Response redeem(const ApiClient &service, const QString &path)
{
    return service.withKey({}).call("POST", path);
}

class InvitationTest : public QObject
{
    Q_OBJECT

private slots:
    void isExchangedForAKeyOnce()
    {
        const TestService service({.baseUrl = "https://go.example"});
        const Response made = service.post("/api/invitations", {{"name", " Ada "}, {"access", "viewer"}});
        QCOMPARE(made.status, 201);
        QCOMPARE(made["expiresAt"], "2030-06-08T12:00:00Z");
        const QString url = made["url"].toString();
        QVERIFY(url.contains(QRegularExpression("^https://go\\.example/api/invitations/[A-Za-z0-9]{32}$")));
        QVERIFY(service.get("/api/keys")["items"].toArray().isEmpty());

        const Response key = redeem(service, QUrl(url).path());
        QCOMPARE(key.status, 201);
        QCOMPARE(key["name"], "Ada");
        QCOMPARE(key["access"], "viewer");
        QCOMPARE(service.withKey(key["key"].toString()).get("/api/info")["caller"],
                 QJsonObject({{"name", "Ada"}, {"access", "viewer"}}));

        const Response again = redeem(service, QUrl(url).path());
        QCOMPARE(again.status, 410);
        QCOMPARE(again["errorCode"], "invitation-used");
        const Response cut = redeem(service, QUrl(url).path().chopped(1));
        QCOMPARE(cut.status, 404);
        QCOMPARE(cut["errorCode"], "invitation-unknown");
    }

    void pageUsesNothingUp()
    {
        const TestService service;
        const QByteArray path = invite(service, "<b>Ada</b>").toUtf8();
        const Response page = service.withKey({}).get(path);
        QCOMPARE(page.status, 200);
        QVERIFY(page.body.contains("paste it there"));
        QVERIFY(!page.body.contains("Ada"));
        QCOMPARE(page.headers["cache-control"], "no-store");
        QCOMPARE(page.headers["referrer-policy"], "no-referrer");
        QCOMPARE(page.headers["x-robots-tag"], "noindex");
        QCOMPARE(service.visit(path + "?scanned=1", {}, "HEAD").status, 200);

        // Neither a body nor a key that is left over from another team stands in the way.
        QCOMPARE(service.withKey("stale").post(path, {}).status, 201);
        QCOMPARE(service.withKey({}).get(path).status, 410);
        QCOMPARE(service.withKey({}).get(path + 'x').status, 404);
    }

    void onlyOneOfManyAtOnceGetsTheKey()
    {
        TestService service;
        // On PostgreSQL, half of the calls go to a second node.
        const auto other = service.startSecondNode();
        const QByteArray request = RawClient::requestBytes("POST", invite(service, "Ada").toUtf8());
        std::list<RawClient> clients;
        for (int i = 0; i < 12; ++i)
            clients.emplace_back(other && i % 2 == 0 ? other->endpoint().port : service.port());
        for (RawClient &client : clients)
            client.send(request);
        QList<int> statuses;
        for (RawClient &client : clients)
            statuses.append(client.receive().status);
        QCOMPARE(statuses.count(201), 1);
        QCOMPARE(statuses.count(410), 11);
        QCOMPARE(pluck(service.get("/api/keys")["items"], "name"), QStringList{"Ada"});
    }

    void expiresAfterSevenDaysAndIsPurgedAYearLater()
    {
        TestService service;
        const QString early = invite(service, "Ada");
        const QString late = invite(service, "Bo");
        service.setTime("2030-06-08T11:59:59Z");
        QCOMPARE(redeem(service, early).status, 201);
        service.setTime("2030-06-08T12:00:00Z");
        QCOMPARE(redeem(service, late).status, 410);
        QCOMPARE(redeem(service, late)["errorCode"], "invitation-expired");

        service.setTime("2031-06-10T12:00:00Z");
        const QString fresh = invite(service, "Cy");
        QTRY_COMPARE_WITH_TIMEOUT(redeem(service, late).status, 404, 30'000);
        QCOMPARE(redeem(service, fresh).status, 201);
    }

    void diesWithTheKeyThatMadeIt()
    {
        const TestService service;
        const QString path = invite(service.as("Former admin", "admin"), "Ada", "admin");
        QCOMPARE(service.remove("/api/keys/Former%20admin").status, 204);
        service.as("Former admin", "admin");
        const Response refused = redeem(service, path);
        QCOMPARE(refused.status, 410);
        QVERIFY(refused["error"].toString().contains("revoked"));
    }

    void neverReplacesAKey()
    {
        const TestService service;
        const QString name(100, 'a');
        const QString first = invite(service, name);
        const QString second = invite(service, name);
        const ApiClient holder = service.withKey(redeem(service, first)["key"].toString());
        QCOMPARE(redeem(service, second)["name"].toString(), name.left(96) + " (2)");
        QCOMPARE(holder.get("/api/info")["caller"]["name"].toString(), name);

        for (const QString &bad : {name.toUpper(), QString(), QString(".."), QString("a\nb")})
            QCOMPARE(service.post("/api/invitations", {{"name", bad}}).faultyFields(), QStringList{"name"});
        QCOMPARE(service.post("/api/invitations", {{"name", "Bo"}, {"access", "root"}}).faultyFields(),
                 QStringList{"access"});
    }

    void backupHasItButNotItsToken()
    {
        const TestService service;
        const QString path = invite(service, "Findable");
        const QTemporaryDir restored;
        QVERIFY(maintenance::backUp(*service.openStore(), restored.filePath("links.sqlite3")));
        const QByteArray stored = readFile(restored.filePath("links.sqlite3"));
        QVERIFY(stored.contains("Findable"));
        QVERIFY(!stored.contains(path.section('/', -1).toUtf8()));

        ServerProcess server(restored.path(), {});
        QCOMPARE(redeem(server, path)["name"], "Findable");
        server.stop();
        QVERIFY(!server.log().contains(path.section('/', -1)));
    }

    void commandPrintsTheAddressAloneWhileTheServiceRuns()
    {
        const QTemporaryDir folder;
        const ServerProcess server(folder.path(), {});
        const auto run = [&](const QStringList &more) {
            return runProgram(serverProgram(), QStringList{"invite", "--data", folder.path(), "--name", "Ada"} + more);
        };
        const Run made = run({"--access", "admin", "--base-url", "https://Go.example/"});
        QCOMPARE(made.exitCode, 0);
        QVERIFY2(made.out.contains(QRegularExpression("\\Ahttps://go\\.example/api/invitations/\\w{32}\\n\\z")),
                 qPrintable(made.out));
        QCOMPARE(redeem(server, QUrl(made.out.trimmed()).path())["access"], "admin");

        const Run taken = run({"--base-url", "https://go.example"});
        QCOMPARE(taken.exitCode, 1);
        QVERIFY(taken.err.contains("already is a key named 'Ada'"));
        QVERIFY(run({}).err.contains("--base-url"));
        QVERIFY(run({"--base-url", "ftp://go.example"}).err.contains("base URL is not usable"));
    }
};

LINKDESK_TEST(InvitationTest)

} // namespace
} // namespace linkdesk::test

#include "invitation_test.moc"
