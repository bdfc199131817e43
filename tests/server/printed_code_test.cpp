#include "tests/support/registry.h"
#include "tests/support/test_service.h"

#include <QUrl>

namespace linkdesk::test {
namespace {

QByteArray escapedCode(const QString &code)
{
    return QUrl::toPercentEncoding(code);
}

QByteArray pageFor(const QString &code)
{
    return "https://shop.example/p/" + code.toUtf8().toHex();
}

/// Returns the result of the one item.
QJsonValue bringIn(const ApiClient &service, const QString &code, QJsonObject more = {})
{
    more.insert("code", code);
    if (!more.contains("longUrl"))
        more.insert("longUrl", QString(pageFor(code)));
    return service.post("/api/links/transfer", {{"links", QJsonArray{more}}})["results"][0];
}

class PrintedCodeTest : public QObject
{
    Q_OBJECT

private slots:
    void worksLikeAnyOtherCode()
    {
        const TestService service({.baseUrl = "https://go.example"});
        const QStringList codes{"w",
                                "yt",
                                "find-",
                                "_x",
                                "menu.pdf",
                                "docs/start",
                                "docs/",
                                "/lead",
                                "a+b",
                                "a[1]",
                                "a&b=c",
                                "Grüße",
                                "İΣ",
                                "🎉",
                                "👩‍💻",
                                "login",
                                "favicon.ico",
                                "it's\"<b>",
                                "...",
                                "a/history",
                                QString(100, 'x'),
                                QString("🎉").repeated(100)};
        for (const QString &code : codes) {
            // The answer for an unknown code is cached, and must be dropped.
            QCOMPARE(service.visit('/' + escapedCode(code)).status, 404);
            const QJsonValue result = bringIn(service, code);
            QVERIFY2(result["status"] == 201, qPrintable(code));
            QCOMPARE(result["link"]["code"].toString(), code);
            QCOMPARE(result["link"]["codeKind"], "alias");
            const QUrl shortUrl(result["link"]["shortUrl"].toString(), QUrl::StrictMode);
            QCOMPARE(shortUrl.path(), '/' + code);
            for (const QByteArray &path : {shortUrl.path(QUrl::FullyEncoded).toUtf8(),
                                           QByteArray('/' + escapedCode(code)), QByteArray('/' + code.toUtf8())})
                QCOMPARE(service.visit(path).location(), pageFor(code));
        }
        service.settle();

        QStringList listed;
        QString cursor;
        do {
            const Response page = service.get("/api/links?sort=code&limit=2&cursor=" + cursor);
            listed += pluck(page["items"], "code");
            cursor = page["nextCursor"].toString();
        } while (!cursor.isEmpty());
        QCOMPARE(listed.size(), codes.size());
        QVERIFY(service.codes("q=gr").contains("Grüße"));

        for (const QString &code : codes) {
            const QByteArray escaped = escapedCode(code);
            QVERIFY2(listed.contains(code) && service.codes("q=" + escapedCode(code.left(20))).contains(code),
                     qPrintable(code));
            QCOMPARE(service.link(escaped)["clicks"], counts(3));
            QCOMPARE(service.get("/api/links/" + escaped + "/stats")["total"], counts(3));
            QCOMPARE(service.edit(escaped, {{"longUrl", anyUrl}}).status, 200);
            QCOMPARE(service.visit('/' + escaped).location(), anyUrl);
            QCOMPARE(service.remove("/api/links/" + escaped).status, 204);
            QCOMPARE(service.visit('/' + escaped).status, 410);
        }
    }

    void unreachableCodesAndOwnRoutesAreRefused()
    {
        const TestService service;
        for (const QString &code :
             QStringList{"", QString(101, 'x'), "a b", "a\u00a0b", "a\tb", "a\x7f", "\u200e\ufeffa", "a?b", "a#b",
                         "50%", "a\\b", ".", "..", "a/../b", "a/."})
            QVERIFY2(bringIn(service, code)["errors"]["code"].isArray(), qPrintable(code));
        for (const char *code : {"api", "api/links", "API/x", "healthz", "Metrics", "bulk"})
            QCOMPARE(bringIn(service, code)["errorCode"], "alias-reserved");
        QCOMPARE(service.get("/api/links")["total"], 0);
        // The rule for new aliases is as narrow as before.
        QCOMPARE(service.create({{"customAlias", "menu.pdf"}}).status, 400);
        QCOMPARE(service.create({{"customAlias", "login"}}).status, 409);
    }

    void exactCodeWinsAndOthersAreStillForgiven()
    {
        const TestService service;
        service.make("sale");
        for (const char *code : {"sale.pdf", "sale!", "sale&more", "Grüße", "yt"})
            QCOMPARE(bringIn(service, code)["status"], 201);
        for (const char *path : {"/sale", "/SALE", "/sale.", "/sale/", "//sale", "/sale!)", "/sale%E2%80%8E"})
            QCOMPARE(service.visit(path).location(), anyUrl);
        QCOMPARE(service.visit("/sale&a=1").location(), QByteArray(anyUrl) + "?a=1");

        const QMap<QByteArray, QString> reached{
            {"/sale!", "sale!"},           {"/sale&more", "sale&more"},   {"/SALE.PDF", "sale.pdf"},
            {"/sale.pdf).", "sale.pdf"},   {"//sale.pdf", "sale.pdf"},    {"/yt/", "yt"},
            {"/gr%c3%bc%c3%9fe", "Grüße"}, {"/GR%C3%9C%C3%9FE", "Grüße"}, {"/Gru%CC%88%C3%9Fe", "Grüße"}};
        for (const auto &[path, code] : reached.asKeyValueRange())
            QCOMPARE(service.visit(path).location(), pageFor(code));
        QCOMPARE(service.visit("/sale.pdf&a=1?b=2").location(), pageFor("sale.pdf") + "?a=1&b=2");
        for (const char *path : {"/sale.doc", "/Gr%FC%DFe", "/a%00b", "/a%5Cb", "/%22"})
            QCOMPARE(service.visit(path).status, 404);
    }

    void baseUrlMayHaveAPath()
    {
        const TestService service({.baseUrl = "https://shop.example/go"});
        QCOMPARE(bringIn(service, "docs/start")["link"]["shortUrl"], "https://shop.example/go/docs/start");
        for (const char *path : {"/go/docs/start", "/docs/start", "/go/docs/start."})
            QCOMPARE(service.visit(path).location(), pageFor("docs/start"));
    }

    void keepsDatesThatHavePassed()
    {
        const TestService service;
        const QJsonValue link =
            bringIn(service, "old.html",
                    {{"createdAt", "2019-01-02T03:04:05Z"}, {"expiresAt", "2020-01-01T00:00:00Z"}})["link"];
        QCOMPARE(link["createdAt"], "2019-01-02T03:04:05Z");
        QCOMPARE(link["state"], "expired");
        QCOMPARE(service.visit("/old.html").status, 410);
    }

    void cannotLeadRoundInCircles()
    {
        const TestService service({.baseUrl = "https://go.example"});
        QCOMPARE(bringIn(service, "a.pdf", {{"longUrl", "https://go.example/A.pdf"}})["status"], 400);
        QCOMPARE(bringIn(service, "a.pdf", {{"longUrl", "https://go.example/login"}})["status"], 201);
        QCOMPARE(bringIn(service, "login", {{"longUrl", "https://go.example/a.pdf"}})["status"], 400);
        service.make("sale");
        QCOMPARE(service.edit("sale", {{"fallbackUrl", "https://go.example/a.pdf"}}).faultyFields(),
                 QStringList{"fallbackUrl"});
    }

    void changeReachesOtherNodes()
    {
        TestService service;
        const auto node = service.startSecondNode();
        if (!node)
            QSKIP("A SQLite store has one node.");
        const ApiClient other(node->endpoint().port);
        bringIn(service, "Über/uns");
        QTRY_COMPARE_WITH_TIMEOUT(other.visit("/%C3%9Cber/uns").location(), pageFor("Über/uns"), 30'000);
        service.edit(escapedCode("Über/uns"), {{"longUrl", anyUrl}});
        QTRY_COMPARE_WITH_TIMEOUT(other.visit("/%C3%9Cber/uns").location(), anyUrl, 30'000);
    }
};

LINKDESK_TEST(PrintedCodeTest)

} // namespace
} // namespace linkdesk::test

#include "printed_code_test.moc"
