#include "tests/support/registry.h"
#include "tests/support/test_service.h"

namespace linkdesk::test {
namespace {

QJsonObject answeringTo(const QStringList &aliases)
{
    return {{"aliases", QJsonArray::fromStringList(aliases)}};
}

QJsonObject missed(const QString &code, int people, const QJsonValue &nearest = {})
{
    return {{"code", code}, {"people", people}, {"nearest", nearest}};
}

class FurtherAliasesTest : public QObject
{
    Q_OBJECT

private slots:
    void theyRedirectAndCountAsTheLinkDoes()
    {
        const TestService service;
        service.make("summer", {{"campaign", "Summer"}});
        QCOMPARE(service.visit("/sumer").status, 404);
        QCOMPARE(service.edit("summer", answeringTo({"sumer", "Sommer"})).status, 200);
        for (const char *path : {"/sumer", "/SOMMER", "/sumer.", "/summer"})
            QCOMPARE(service.visit(path).location(), anyUrl);
        service.settle();
        QCOMPARE(service.link("summer")["clicks"], counts(4));
        QCOMPARE(service.codes("path=/sommer"), QStringList{"summer"});

        // Each spelling has a cache entry of its own, and all must follow a change.
        service.edit("summer", {{"longUrl", "https://shop.example/new"}});
        QCOMPARE(service.visit("/sumer").location(), "https://shop.example/new");
        service.patch("/api/campaigns/1", {{"startsAt", "2030-07-01T00:00:00Z"}, {"holdsLinks", true}});
        QCOMPARE(service.visit("/sumer").status, 404);
        service.remove("/api/links/summer");
        QCOMPARE(service.visit("/sumer").status, 410);
    }

    void oneThatIsRemovedStaysTaken()
    {
        const TestService service;
        service.make("summer", answeringTo({"sumer"}));
        service.make("winter");
        QCOMPARE(service.visit("/sumer").status, 302);
        service.edit("summer", answeringTo({}));
        QCOMPARE(service.visit("/sumer").status, 410);
        QCOMPARE(service.codes("path=/sumer"), QStringList());
        QCOMPARE(service.get("/api/aliases/sumer")["holder"], "summer");
        QCOMPARE(service.create({{"customAlias", "sumer"}})["errorCode"], "alias-taken");
        QCOMPARE(service.edit("winter", answeringTo({"sumer"}))["errorCode"], "alias-taken");
        QCOMPARE(service.edit("summer", answeringTo({"sumer"})).status, 200);
        QCOMPARE(service.visit("/sumer").status, 302);
    }

    void theyFollowTheRulesOfAliases()
    {
        const TestService service;
        service.make("summer");
        service.make("winter", {{"longUrl", "https://shop.example/winter"}});
        QStringList many;
        for (int i = 0; i < 21; ++i)
            many.append(QString("alias-%1").arg(i));
        for (const QStringList &wrong : QList<QStringList>{{"ab"}, {"a b c"}, {""}, {"summer"}, many})
            QCOMPARE(service.edit("summer", answeringTo(wrong)).faultyFields(), QStringList{"aliases"});
        QCOMPARE(service.edit("summer", answeringTo({"free", "api"}))["errorCode"], "alias-reserved");
        QCOMPARE(service.edit("summer", answeringTo({"free", "winter"}))["error"], "'winter' is not available.");
        QCOMPARE(service.create(answeringTo({"winter"})).status, 409);
        QCOMPARE(service.create({{"private", true}, {"aliases", QJsonArray{"free"}}}).faultyFields(),
                 QStringList{"aliases"});
        QCOMPARE(service.visit("/free").status, 404);

        QCOMPARE(service.edit("summer", answeringTo({"Winter"})).status, 200);
        QCOMPARE(service.visit("/Winter").location(), anyUrl);
        QCOMPARE(service.visit("/WINTER").location(), "https://shop.example/winter");
    }

    void missedCodesNameTheAliasThatWasMeant()
    {
        TestService service;
        service.make("summer-sale");
        service.make("later", {{"startsAt", "2031-01-01T00:00:00Z"}});
        const QString secret = service.create({{"private", true}})["code"].toString();
        const QString nearSecret = secret.chopped(1) + '_' + "x";
        for (const QByteArray &path :
             QByteArrayList{"/sumer-sale", "/sumer-sale.", "/sumer-sale", "/nothing", "/nothing",
                            '/' + nearSecret.toUtf8(), "/later", "/favicon.ico", "/"})
            service.visit(path);
        service.visit("/by-a-bot", {{"User-Agent", "curl/8"}});
        service.visit("/by-a-test?ld-test");
        service.restart();
        const ApiClient viewer = service.as("Viewer", "viewer");
        QCOMPARE(viewer.get("/api/missed")["items"],
                 QJsonArray({missed("sumer-sale", 3, "summer-sale"), missed("nothing", 2), missed(nearSecret, 1)}));

        service.edit("summer-sale", answeringTo({"Sumer-Sale"}));
        service.setTime("2030-06-07T12:00:00Z");
        service.visit("/nothing");
        QTRY_COMPARE(viewer.get("/api/missed")["items"], QJsonArray({missed("nothing", 3), missed(nearSecret, 1)}));
        service.setTime("2030-06-08T12:00:00Z");
        QCOMPARE(viewer.get("/api/missed")["items"], QJsonArray{missed("nothing", 1)});
    }

    void aScannerDoesNotCrowdOutAMisprint()
    {
        TestService service;
        RawClient scanner(service.port());
        for (int i = 0; i < 12'000; ++i) {
            QCOMPARE(scanner.request("GET", "/try-" + QByteArray::number(i), {{"User-Agent", desktopBrowser}}).status,
                     404);
            if (i % 2000 == 1999)
                service.visit("/misprint");
        }
        service.restart();
        const QJsonArray items = service.get("/api/missed")["items"].toArray();
        QCOMPARE(items.size(), 1000);
        QCOMPARE(items[0][u"code"], "misprint");
        QVERIFY(items[0][u"people"].toInt() >= 4);
    }
};

LINKDESK_TEST(FurtherAliasesTest)

} // namespace
} // namespace linkdesk::test

#include "further_aliases_test.moc"
