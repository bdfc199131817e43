#include "models/domain/clicks/time_buckets.h"
#include "server/clicks/backlog.h"
#include "server/clicks/click_queue.h"
#include "server/storage/sqlite/sqlite_store.h"
#include "tests/support/registry.h"
#include "tests/support/sqlite_file.h"
#include "tests/support/test_service.h"

#include <QRandomGenerator>

namespace linkdesk::test {
namespace {

QMap<QString, int> sharesOf(const QJsonValue &array, const QString &nameField = "name")
{
    QMap<QString, int> shares;
    for (const QJsonArray items = array.toArray(); const auto &item : items)
        shares.insert(item.toObject().value(nameField).toString(), item.toObject().value("people").toInt());
    return shares;
}

class CountingTest : public QObject
{
    Q_OBJECT

private slots:
    void visitCountsUnderTheFirstClassThatFits_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QJsonObject>("whileActive");
        const auto row = [](const char *name, const QByteArray &method, const QByteArray &path, const Headers &headers,
                            const QJsonObject &expected) {
            QTest::newRow(name) << RawClient::requestBytes(method, path, headers) << expected;
        };
        const Headers safari{{"User-Agent", phoneBrowser}};
        row("a browser", "GET", "/sale", safari, counts(1));
        row("the test header on a bot", "HEAD", "/sale", {{"x-linkdesk-test", ""}}, counts(0, 0, 1));
        row("the test parameter", "GET", "/sale?a=1&ld-test=1", safari, counts(0, 0, 1));
        row("a parameter that only resembles it", "GET", "/sale?old-test=ld-test", safari, counts(1));
        row("HEAD from Safari", "HEAD", "/sale", safari, counts(0, 1));
        row("no agent", "GET", "/sale", {}, counts(0, 1));
        row("a preview", "GET", "/sale", {{"User-Agent", "WhatsApp/2.0"}}, counts(0, 1));
        row("a prefetch", "GET", "/sale", {{"User-Agent", phoneBrowser}, {"Sec-Purpose", "prefetch;prerender"}},
            counts(0, 1));
    }

    void visitCountsUnderTheFirstClassThatFits()
    {
        QFETCH(QByteArray, request);
        QFETCH(QJsonObject, whileActive);
        TestService service;
        service.make("sale", {{"expiresAt", "2030-06-01T13:00:00Z"}});
        for (const int status : {302, 410}) {
            RawClient client(service.port());
            client.send(request);
            QCOMPARE(client.receive(false).status, status);
            service.setTime("2030-06-01T13:00:00Z");
        }
        service.restart();
        service.settle();
        const int people = whileActive["people"].toInt();
        QCOMPARE(service.link("sale")["clicks"],
                 counts(people, 2 * whileActive["bots"].toInt(), 2 * whileActive["tests"].toInt(), people));
    }

    void hoursFollowTheZone()
    {
        TestService service;
        service.make("sale");
        for (int hour = 0; hour < 25; ++hour) {
            service.clock().stopAt(at("2026-10-25T00:30:00+02:00") + std::chrono::hours(hour));
            service.visit("/sale");
        }
        service.settle();
        const QString day =
            "/api/links/sale/stats?tz=Europe/Berlin&from=2026-10-25T00:10:00%2B02:00&to=2026-10-25T22:01:00Z";
        const Response hours = service.get(day);
        QCOMPARE(hours["from"], "2026-10-24T22:00:00Z");
        QCOMPARE(hours["to"], "2026-10-25T23:00:00Z");
        QCOMPARE(pluck(hours["series"], "people"), QStringList(25, "1"));
        QCOMPARE(pluck(hours["series"], "start").mid(2, 2),
                 QStringList({"2026-10-25T02:00:00+02:00", "2026-10-25T02:00:00+01:00"}));
        QCOMPARE(pluck(service.get(day + "&step=day")["series"], "people"), QStringList{"25"});
    }

    void kolkataSplitsAUtcHourBetweenTwoDays()
    {
        TestService service;
        service.make("sale");
        for (const char *time : {"2030-06-01T18:20:00Z", "2030-06-01T18:40:00Z"}) {
            service.setTime(time);
            service.visit("/sale");
        }
        service.settle();
        QCOMPARE(pluck(service.get("/api/stats?tz=Asia/Kolkata&step=day")["series"], "people").join(""), "0000011");
    }

    void wrongRangesAreNamed()
    {
        const TestService service;
        for (const QString query :
             {"tz=Mars/Olympus", "step=year", "from=2030-06-01", "to=2030-01-01T00:00:00Z&from=2030-01-01T00:00:00Z",
              "from=2031-01-01T00:00:00Z", "step=hour&from=2000-01-01T00:00:00Z"})
            QCOMPARE(service.get("/api/stats?" + query).faultyFields(), QStringList{query.section('=', 0, 0)});
        QCOMPARE(service.get("/api/links/nothing/stats").status, 404);
    }

    void propertyEveryBreakdownAgreesWithTheVisits()
    {
        struct Visit
        {
            Instant at;
            int link;
            QString referrer;
            bool isPhone;
        };
        TestService service;
        for (int link = 0; link < 4; ++link)
            service.make(QString("link%1").arg(link),
                         {{"campaign", link < 3 ? "Summer" : ""}, {"channel", link % 2 == 0 ? "SMS" : ""}});
        QRandomGenerator random(5);
        const auto randomTime = [&] {
            return at("2030-06-02T00:00:00Z") + std::chrono::minutes(random.bounded(5 * 24 * 60));
        };
        QList<Visit> visits;
        for (int i = 0; i < 400; ++i) {
            const Visit &visit = visits.emplace_back(Visit{
                randomTime(), random.bounded(4),
                QStringList{"direct", "mail.example", "news.example"}[random.bounded(3)], random.bounded(2) == 0});
            service.clock().stopAt(visit.at);
            service.visit("/link" + QByteArray::number(visit.link),
                          {{"User-Agent", visit.isPhone ? phoneBrowser : desktopBrowser},
                           {"Referer", visit.referrer == "direct"
                                           ? ""
                                           : "https://" + visit.referrer.toUpper().toUtf8() + ":8443/inbox?id=1"}});
        }
        service.settle();

        const QList<std::pair<QString, int>> subjects{{"/api/links/link0", 1}, {"/api/campaigns/1", 3}, {"/api", 4}};
        for (int round = 0; round < 60; ++round) {
            const auto &[path, linkCount] = subjects[round % 3];
            const Instant from = randomTime();
            const Response stats = service.get(
                QString("%1/stats?tz=Asia/Kathmandu&from=%2&to=%3")
                    .arg(path, toRfc3339(from), toRfc3339(from + std::chrono::hours(1 + random.bounded(80)))));
            QMap<QString, int> referrers, devices, channels, links;
            int people = 0;
            for (const Visit &visit : std::as_const(visits)) {
                if (visit.link >= linkCount || visit.at < parseRfc3339(stats["from"].toString())
                    || visit.at >= parseRfc3339(stats["to"].toString()))
                    continue;
                ++people;
                ++referrers[visit.referrer];
                ++devices[visit.isPhone ? "phone" : "desktop"];
                ++channels[visit.link % 2 == 0 ? "SMS" : "none"];
                ++links[QString("link%1").arg(visit.link)];
            }
            QCOMPARE(stats["total"], counts(people));
            QCOMPARE(sharesOf(stats["referrers"]), referrers);
            QCOMPARE(sharesOf(stats["devices"]), devices);
            QCOMPARE(sharesOf(stats["channels"]), channels);
            QCOMPARE(sharesOf(stats["topLinks"], "code"), links);
        }
    }

    void topLinksStopAtTwenty()
    {
        const TestService service;
        for (int link = 0; link < 22; ++link)
            service.visit('/' + service.create()["code"].toString().toUtf8());
        service.make("best");
        service.visit("/best");
        service.visit("/best");
        service.settle();
        const QStringList top = pluck(service.get("/api/stats")["topLinks"], "code");
        QCOMPARE(top.size(), 20);
        QCOMPARE(top.first(), "best");
    }

    void madeUpReferrersFoldWhileAFrequentOneKeepsItsName()
    {
        const TestService service;
        service.make("sale");
        for (int i = 0; i < 300; ++i)
            service.visit("/sale", {{"Referer", "https://spam" + QByteArray::number(i) + ".example/"}});
        service.visit("/sale", {{"Referer", "=cmd|<b>"}});
        service.settle();
        for (int i = 0; i < 50; ++i)
            service.visit("/sale", {{"Referer", "https://mail.example/"}});
        service.settle();

        const QMap<QString, int> shares = sharesOf(service.get("/api/links/sale/stats")["referrers"]);
        QCOMPARE(shares.size(), 32);
        QCOMPARE_GE(shares["mail.example"], 41);
        QCOMPARE(shares["other"] + shares["mail.example"], 321);
        QCOMPARE(storage::Database(*service.openStore()).value<int>(QString("SELECT count(*) FROM breakdown_quarters")),
                 2 * 32);
    }

    void batchDeliveredTwiceCountsOnce()
    {
        SKIP_ON_POSTGRES();
        const TestService service;
        service.make("sale");
        const auto store = storage::SqliteStore::open(service.folder());
        storage::Database db(**store);
        clicks::ClickBatch batch;
        batch.add({.linkId = *db.value<qint64>(QString("SELECT id FROM links"))}, {}, 3);

        clicks::Backlog backlog(db);
        for (const qint64 sequence : {1, 1, 2, 1}) {
            batch.id = {7, sequence};
            backlog.prepare(batch, 10);
            backlog.commit(Clock().now());
            backlog.commit(Clock().now());
        }
        QCOMPARE(service.link("sale")["clicks"], counts(6));
    }

    void propertyBacklogCountsEachClickOnceAcrossCrashes()
    {
        SKIP_ON_POSTGRES();
        TestService service;
        const QJsonObject item{{"longUrl", anyUrl}};
        service.post("/api/links/bulk", {{"links", QJsonArray::fromVariantList(QVariantList(60, item))}});
        service.stop();
        QMap<qint64, int> expected;
        int fromMail = 0;
        {
            const auto store = storage::SqliteStore::open(service.folder());
            storage::Database db(**store);
            const QList<qint64> ids = db.column<qint64>(QString("SELECT id FROM links"));
            QRandomGenerator random(6);
            std::optional<clicks::Backlog> backlog;
            for (qint64 sequence = 0; sequence < 300; ++sequence) {
                if (!backlog || random.bounded(15) == 0)
                    backlog.emplace(db).recover();
                clicks::ClickBatch batch{.id = {7, sequence}};
                for (int click = sequence == 299 ? 50 : random.bounded(30); click > 0; --click) {
                    const qint64 id = ids[random.bounded(ids.size())];
                    batch.add({id, clicks::quarterOf(service.clock().now()) - click % 2},
                              {.referrer = click % 3 == 0 ? "mail.example" : ""});
                    ++expected[id];
                    fromMail += click % 3 == 0 ? 1 : 0;
                }
                backlog->prepare(batch, sequence % 70 == 0 ? 1000 : 1 + random.bounded(20));
                backlog->commit(Clock().now());
                QCOMPARE_LT(*db.value<int>(QString("SELECT count(*) FROM click_journal")), 50);
            }
            QCOMPARE_GT(backlog->size(), 0U);
        }

        service.restart();
        QList<int> counted;
        for (const QJsonArray links = service.get("/api/links?sort=createdAt")["items"].toArray();
             const auto &link : links)
            counted.append(link.toObject().value("clicks")["people"].toInt());
        QCOMPARE(counted, expected.values());
        QCOMPARE(sharesOf(service.get("/api/stats")["referrers"])["mail.example"], fromMail);
    }

    void damagedJournalEntryDoesNotStopTheCounting()
    {
        SKIP_ON_POSTGRES();
        TestService service;
        service.make("sale");
        SqliteFile(service.folder() + "/links.sqlite3").run("INSERT INTO click_journal VALUES (1, 0, 0, x'ffff')");
        service.restart();
        service.visit("/sale");
        QTRY_COMPARE(service.link("sale")["clicks"], counts(1));
    }

    void fullQueueDropsOnlyClicksThatNeedNewRoom()
    {
        support::Metrics metrics;
        clicks::ClickQueue queue(metrics, 16);
        for (int visit = 0; visit < 1000; ++visit)
            queue.add({.linkId = visit % 20}, {.referrer = std::to_string(visit)});
        QCOMPARE(queue.waiting(), 800);
        QCOMPARE(metrics.clicksDropped.value(), 200);
        std::vector<clicks::Visit> visits;
        const clicks::ClickBatch batch = queue.take(visits);
        QCOMPARE(batch.counters.size(), 16);
        QCOMPARE(batch.facetCount, 2 + 16);
    }
};

LINKDESK_TEST(CountingTest)

} // namespace
} // namespace linkdesk::test

#include "counting_test.moc"
