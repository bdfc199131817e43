#include "tests/support/registry.h"
#include "tests/support/test_service.h"

namespace linkdesk::test {
namespace {

/// Every link of the list, fetched page by page.
QList<QJsonObject> allPages(const TestService &service, const QString &query)
{
    QList<QJsonObject> links;
    QString cursor;
    do {
        const QJsonObject page = RawClient(service.port())
                                     .request("GET", ("/api/links?" + query + "&cursor=" + cursor).toUtf8(),
                                              {{"Authorization", "Bearer owner-key"}})
                                     .json();
        for (const QJsonArray items = page["items"].toArray(); const auto &item : items)
            links.append(item.toObject());
        cursor = page["nextCursor"].toString();
    } while (!cursor.isEmpty());
    return links;
}

bool isSortedBy(const QList<QJsonObject> &links, const QString &sort)
{
    const QString key = sort.mid(sort.startsWith('-') ? 1 : 0);
    QStringList values;
    for (const QJsonObject &link : links)
        values.append(key == "clicks" ? QString::number(link[key]["people"].toInt()) : link[key].toString("never"));
    return sort.startsWith('-') ? std::is_sorted(values.rbegin(), values.rend())
                                : std::is_sorted(values.begin(), values.end());
}

class ListTest : public QObject
{
    Q_OBJECT

private slots:
    void searchFindsAnyPartInAnyCase()
    {
        const TestService service;
        service.make("Autumn-Sale", {{"title", "Große Bücher \"50%\""}});
        service.make("kitchen", {{"longUrl", "https://shop.example/küche/Über?q=a_b"}});
        service.make("mauve");
        for (const char *term : {"umn-s", "B%C3%9CCHER", "%2250%25", "au", "A"})
            QCOMPARE(service.codes(QString("q=") + term), QStringList{"Autumn-Sale"});
        for (const char *term : {"k%C3%BCche", "K%C3%9CCHE", "%C3%BCber", "a_b", "%3Fq%3D"})
            QCOMPARE(service.codes(QString("q=") + term), QStringList{"kitchen"});
        for (const char *term : {"%25", "_", "a%25b", "sale%20OR%20x", "'%3B--", "kit*"})
            QCOMPARE(service.codes(QString("q=") + term), QStringList());

        service.edit("mauve", {{"title", "Violet"}, {"longUrl", "https://paint.example"}});
        QCOMPARE(service.codes("q=viol"), QStringList{"mauve"});
        QCOMPARE(service.get("/api/links?q=viol")["total"], 1);
        QCOMPARE(service.codes("q=shop.example"), QStringList({"kitchen", "Autumn-Sale"}));
    }

    void searchPagesThroughTextsTagsAndAliasesAsOneList()
    {
        TestService service;
        QStringList matching;
        for (int n = 0; n < 30; ++n) {
            const QString code = QString(n % 4 == 0 ? "Link-%1" : "link-%1").arg(10 + n * 7 % 30);
            QJsonObject settings{{"title", n % 2 == 0 ? "Green tea" : "Coffee"},
                                 {"tags", n % 3 == 0 ? QJsonArray{"teapots", "teacups"} : QJsonArray{"mugs"}},
                                 {"campaign", n < 24 ? "Drinks" : "Other"},
                                 {"expiresAt", QString("204%1-01-01T00:00:00Z").arg(n * 3 % 7)}};
            if (n % 5 == 0)
                settings.insert("aliases", QJsonArray{QString("steam-%1").arg(n)});
            service.make(code, settings);
            for (int click = 0; click < n * 2 % 5; ++click)
                service.visit('/' + code.toUtf8());
            if (n < 24 && (n % 2 == 0 || n % 3 == 0 || n % 5 == 0))
                matching.append(code);
        }
        service.settle();
        QCOMPARE(service.get("/api/links?q=tea&campaign=Drinks")["total"].toInt(), matching.size());
        for (const QString sort :
             {"createdAt", "-createdAt", "code", "-code", "expiresAt", "-expiresAt", "clicks", "-clicks"}) {
            QStringList expected = service.codes("sort=" + sort);
            expected.removeIf([&](const QString &code) { return !matching.contains(code); });
            QStringList codes;
            for (const QList<QJsonObject> links = allPages(service, "q=tea&campaign=Drinks&limit=3&sort=" + sort);
                 const QJsonObject &link : links)
                codes.append(link["code"].toString());
            QCOMPARE(codes.size(), matching.size());
            QCOMPARE(codes, expected);
        }
    }

    void filtersCombine()
    {
        TestService service;
        service.make("active", {{"campaign", "Summer"}, {"tags", QJsonArray{"x"}}});
        service.make("expired", {{"campaign", "Summer"}, {"expiresAt", "2030-06-02T00:00:00Z"}});
        service.make("scheduled", {{"startsAt", "2031-01-01T00:00:00Z"}, {"tags", QJsonArray{"x"}}});
        service.make("disabled");
        service.make("deleted");
        service.edit("disabled", {{"disabled", true}});
        service.setTime("2030-06-02T00:00:00Z");
        service.remove("/api/links/deleted");

        for (const QString state : {"active", "expired", "scheduled", "disabled", "deleted"})
            QCOMPARE(service.codes("state=" + state), QStringList{state});
        QCOMPARE(service.codes(""), QStringList({"disabled", "scheduled", "expired", "active"}));
        QCOMPARE(service.codes("campaign=summer&tag=X&q=act&sort=clicks"), QStringList{"active"});
        QCOMPARE(service.codes("campaign=unknown"), QStringList());
        QCOMPARE(service.codes("changedSince=2030-06-02T00:00:00Z"), QStringList{"deleted"});
        QCOMPARE(service.get("/api/links?tag=x&limit=1")["total"], 2);
    }

    void wrongParametersAreNamed()
    {
        const TestService service;
        service.make("one");
        service.make("two");
        const QString cursor = service.get("/api/links?limit=1")["nextCursor"].toString();
        for (const QString &query :
             QStringList{"limit=0", "limit=1001", "limit=x", "sort=title", "state=gone", "cursor=x",
                         "cursor=" + cursor + "&sort=code", "include=all", "changedSince=today", "serach=x", "q=a%00b"})
            QCOMPARE(service.get("/api/links?" + query).faultyFields(), QStringList{query.section('=', 0, 0)});
    }

    void newLinksDoNotShiftThePages()
    {
        const TestService service;
        for (const char *alias : {"one", "two", "three"})
            service.make(alias);
        const QString cursor = service.get("/api/links?limit=2")["nextCursor"].toString();
        service.make("four");
        QCOMPARE(service.codes("limit=2&cursor=" + cursor), QStringList{"one"});
    }

    void last24hCountsPeopleByHour()
    {
        TestService service;
        service.make("sale");
        for (const char *time :
             {"2030-06-01T12:59:00Z", "2030-06-01T13:00:00Z", "2030-06-02T12:10:00Z", "2030-06-02T12:50:00Z"}) {
            service.setTime(time);
            service.visit("/sale");
            service.visit("/sale?ld-test");
        }
        service.settle();
        QJsonArray expected{1};
        while (expected.size() < 23)
            expected.append(0);
        QCOMPARE(service.get("/api/links?include=last24h")["items"][0]["last24h"], expected << 2);
    }

    /// Past 10,000 matches the list is put together in other ways, each of which must give the same order.
    void everyOrderPagesThroughEveryLinkOnce()
    {
        constexpr int count = 11'000;
        TestService service;
        for (int first = 0; first < count; first += 1000) {
            QJsonArray items;
            for (int n = first; n < first + 1000; ++n) {
                items.append(QJsonObject{
                    {"longUrl", anyUrl},
                    // A generated code could hold a short word by chance, but never a space.
                    {"title", n % 100 == 0 ? "so rare" : "common für"},
                    {"campaign", "Big"},
                    {"expiresAt",
                     n % 3 == 0 ? QJsonValue() : QJsonValue(QString("20%1-01-01T00:00:00Z").arg(40 + n % 50))}});
            }
            service.clock().stopAt(service.clock().now() + std::chrono::hours(first % 2000 == 0 ? -5 : 7));
            service.visit('/'
                          + service.post("/api/links/bulk", {{"links", items}})["results"][0]["link"]["code"]
                                .toString()
                                .toUtf8());
        }
        service.settle();
        const Response common = service.get("/api/links?q=common&limit=1");
        QCOMPARE(common["total"], 10'000);
        QCOMPARE(common["totalIsExact"], false);
        QCOMPARE(service.get("/api/links?limit=1")["total"], count);

        const QList<std::tuple<QString, int, QStringList>> lists{
            {"limit=1000", count, {"-createdAt", "code", "-expiresAt", "clicks"}},
            {"limit=1000&campaign=big", count, {"createdAt"}},
            {"limit=1000&q=COMMON", count - 110, {"-createdAt", "-code", "expiresAt", "-clicks"}},
            {"limit=1000&q=F%C3%9CR", count - 110, {"code"}},
            {"limit=7&q=so%20rare",
             110,
             {"createdAt", "-createdAt", "code", "-code", "expiresAt", "-expiresAt", "clicks", "-clicks"}}};
        for (const auto &[query, expected, sorts] : lists) {
            for (const QString &sort : sorts) {
                const QList<QJsonObject> links = allPages(service, query + "&sort=" + sort);
                QSet<QString> codes;
                for (const QJsonObject &link : links)
                    codes.insert(link["code"].toString());
                QVERIFY2(links.size() == expected && codes.size() == expected && isSortedBy(links, sort),
                         qPrintable(query + ' ' + sort
                                    + QString(": %1 links, %2 codes").arg(links.size()).arg(codes.size())));
            }
        }
    }
};

LINKDESK_TEST(ListTest)

} // namespace
} // namespace linkdesk::test

#include "list_test.moc"
