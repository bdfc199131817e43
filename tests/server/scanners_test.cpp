#include "models/domain/clicks/time_buckets.h"
#include "server/clicks/click_pipeline.h"
#include "server/storage/sqlite/sqlite_store.h"
#include "tests/server/traffic.h"
#include "tests/support/fixtures.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

namespace linkdesk::test {
namespace {

using namespace std::chrono_literals;

/// Plays the traffic through a pipeline on a simulated clock, and returns what was counted of each kind.
QMap<QByteArray, clicks::ClickCounts> countedByKind(const QList<LabelledVisit> &traffic, bool hasDatabase)
{
    const QTemporaryDir folder;
    const auto store = std::move(*storage::SqliteStore::open(folder.path()));
    const Instant start = at("2030-06-01T09:00:00Z");
    Clock clock;
    clock.stopAt(start);
    support::Metrics metrics;
    clicks::ClickPipeline::Options options;
    options.origin.trustedProxies.addRange("127.0.0.1");
    if (hasDatabase)
        options.origin.locate = placeInTraffic;
    clicks::ClickPipeline pipeline(*store, clock, options, false, false, metrics);
    if (!pipeline.loadNetworks())
        return {};

    // No verdict depends on the channel, so it can carry the kind.
    QByteArrayList kinds;
    QMap<QByteArray, clicks::ClickCounts> counted;
    const auto collect = [&] {
        for (const clicks::ClickBatch batch = pipeline.take();
             const auto &[key, sums] : batch.counters.asKeyValueRange())
            counted[kinds[key.channelId]] += sums.tally.counts();
        pipeline.stored();
    };
    const auto play = [&](const LabelledVisit &visit) {
        http::Request request{.method = visit.method.constData(), .peer = support::Address::ofV4(0x7f00'0001)};
        for (const auto &[name, value] : visit.headers.asKeyValueRange())
            request.fields.push_back({name.constData(), value.constData()});
        if (!kinds.contains(visit.kind))
            kinds.append(visit.kind);
        clicks::Visit identified = pipeline.identify(request);
        identified.key = {1 + visit.link, clicks::quarterOf(start), 1, kinds.indexOf(visit.kind)};
        pipeline.add(identified);
    };
    const auto finish = [&] {
        return QTest::qWaitFor([&] {
            collect();
            return pipeline.beingJudged() == 0;
        });
    };

    // This lets the day's key be fetched, which takes real time.
    play({0ms, 0, "GET", browserHeaders("192.0.2.1", desktopBrowser), true, "early"});
    clock.stopAt(start + 1min);
    finish();
    for (std::chrono::milliseconds next = 0ms; const LabelledVisit &visit : traffic) {
        for (; next < visit.at; next += 400ms) {
            clock.stopAt(start + 1min + next);
            collect();
        }
        clock.stopAt(start + 1min + visit.at);
        play(visit);
    }
    pipeline.hurry();
    finish();
    counted.remove("early");
    return counted;
}

class ScannersTest : public QObject
{
    Q_OBJECT

private slots:
    void nearlyAllScannersAndHardlyAnyPeopleAreLeftOut_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<bool>("hasDatabase");
        for (int i = 1, first = qEnvironmentVariableIntValue("LINKDESK_TRAFFIC_SEED"); i <= 3; ++i) {
            QTest::addRow("seed %d", first + i) << first + i << true;
            QTest::addRow("seed %d, no database", first + i) << first + i << false;
        }
    }

    void nearlyAllScannersAndHardlyAnyPeopleAreLeftOut()
    {
        const QFETCH(int, seed);
        const QFETCH(bool, hasDatabase);
        const QList<LabelledVisit> traffic = generateTraffic(seed);
        const QMap<QByteArray, clicks::ClickCounts> counted = countedByKind(traffic, hasDatabase);
        clicks::ClickCounts people;
        clicks::ClickCounts scanners;
        QByteArrayList mistakes;
        for (const auto &[kind, counts] : counted.asKeyValueRange()) {
            const bool isPerson = std::ranges::find(traffic, kind, &LabelledVisit::kind)->isPerson;
            // A HEAD is no person's by its method alone, so it would flatter the rate.
            if (kind != "probe")
                (isPerson ? people : scanners) += counts;
            if (const qint64 wrong = isPerson ? counts.bots : counts.people; wrong > 0)
                mistakes.append(kind + ' ' + QByteArray::number(wrong) + '/' + QByteArray::number(counts.all()));
        }
        qInfo("Left out: %lld of %lld scanners' visits, and %lld of %lld people's. Wrong: %s", scanners.bots,
              scanners.all(), people.bots, people.all(), mistakes.join(", ").constData());
        QCOMPARE(people.all() + scanners.all() + counted["probe"].bots, traffic.size());
        QCOMPARE_LE(100 * people.bots, people.all());
        QCOMPARE_GE(100 * scanners.bots, 95 * scanners.all());
    }
};

LINKDESK_TEST(ScannersTest)

} // namespace
} // namespace linkdesk::test

#include "scanners_test.moc"
