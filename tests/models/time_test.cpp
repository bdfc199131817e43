#include "models/core/zone_names.h"
#include "models/domain/clicks/time_buckets.h"
#include "models/domain/links/expiry.h"
#include "models/features/common/wording.h"
#include "models/features/reports/chart_axes.h"
#include "tests/support/fixtures.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

namespace linkdesk::test {
namespace {

using namespace std::chrono_literals;
using clicks::Step;
using links::ResolvedTime;

clicks::Stats stepsOf(const char *from, const char *to, Step step, const char *zone)
{
    return *clicks::emptyStats({at(from), at(to), step, QTimeZone(zone)}, at(to));
}

class TimeTest : public QObject
{
    Q_OBJECT

private slots:
    void readsOnlyRfc3339()
    {
        QCOMPARE(parseRfc3339("2090-11-30T18:00:00+03:00"), at("2090-11-30T15:00:00Z"));
        QCOMPARE(parseRfc3339("2030-01-01t00:00:00.1239z"), at("2030-01-01T00:00:00.123Z"));
        for (const char *bad :
             {"2030-01-01", "2030-01-01T00:00:00", "2030-01-01T00:00Z", "2030-02-30T00:00:00Z", "2030-01-01T24:00:00Z",
              "2030-01-01T00:00:00+0100", "2030-01-01T00:00:00Z\n", "9999-12-31T23:59:59-01:00"})
            QVERIFY2(!parseRfc3339(bad), bad);
        QCOMPARE(toRfc3339(at("2030-01-01T00:00:00.5Z")), "2030-01-01T00:00:00.500Z");
        QCOMPARE(toRfc3339(at("2030-01-01T00:00:00Z"), -210min), "2029-12-31T20:30:00-03:30");
    }

    void zonesAreIanaNames()
    {
        for (const char *name : {"UTC", "Europe/Berlin", "America/Argentina/Ushuaia", "Etc/GMT+5"})
            QVERIFY2(findZone(name), name);
        for (const char *name : {"", "Berlin", "Mars/Olympus", "../zoneinfo/UTC", "ABC5"})
            QVERIFY2(!findZone(name), name);
    }

    void renamedZonesAreKnownByBothNames()
    {
        for (const auto &[current, earlier] : {std::pair{"Asia/Kolkata", "Asia/Calcutta"},
                                               {"Europe/Kyiv", "Europe/Kiev"},
                                               {"America/Argentina/Buenos_Aires", "America/Buenos_Aires"}}) {
            QCOMPARE(spellingsOfZone(current), (QStringList{current, earlier}));
            QCOMPARE(spellingsOfZone(earlier), (QStringList{earlier, current}));
        }
        const QDateTime summer = toDateTime(at("2026-07-01T00:00:00Z"), QTimeZone::utc());
        for (const QByteArrayList ids = QTimeZone::availableTimeZoneIds(); const QByteArray &id : ids) {
            for (const QStringList others = spellingsOfZone(id).mid(1); const QString &other : others)
                QCOMPARE(findZone(other).value_or(QTimeZone()).offsetFromUtc(summer),
                         QTimeZone(id).offsetFromUtc(summer));
        }
    }

    void wallClockKnowsGapsAndRepeats()
    {
        const QTimeZone berlin("Europe/Berlin");
        const ResolvedTime skipped = links::resolveWallClock({2027, 3, 28}, {2, 30}, berlin);
        QCOMPARE(skipped.kind, ResolvedTime::Skipped);
        QCOMPARE(skipped.instant, at("2027-03-28T03:30:00+02:00"));
        const ResolvedTime repeated = links::resolveWallClock({2026, 10, 25}, {2, 30}, berlin);
        QCOMPARE(repeated.kind, ResolvedTime::Repeated);
        QCOMPARE(repeated.instant, at("2026-10-25T02:30:00+01:00"));
        const ResolvedTime exact = links::resolveWallClock({2026, 10, 25}, {3, 0}, berlin);
        QCOMPARE(exact.kind, ResolvedTime::Exact);
        QCOMPARE(exact.instant, at("2026-10-25T03:00:00+01:00"));
    }

    void dayEndsAtItsLastInstant()
    {
        QCOMPARE(links::endOfDay({2090, 11, 30}, QTimeZone("Europe/Berlin")), at("2090-11-30T23:00:00Z"));
        // Havana skips midnight in March, and has two in November.
        QCOMPARE(links::endOfDay({2023, 3, 11}, QTimeZone("America/Havana")), at("2023-03-12T05:00:00Z"));
        QCOMPARE(links::endOfDay({2023, 11, 4}, QTimeZone("America/Havana")), at("2023-11-05T04:00:00Z"));
    }

    void expiryIsSaidInWords()
    {
        const QTimeZone berlin("Europe/Berlin");
        const Instant now = at("2026-10-26T10:00:00Z");
        QCOMPARE(features::expirySentence(at("2026-11-01T23:00:00Z"), now, berlin),
                 "Works through Sun 1 Nov 2026, 23:59 in Berlin (6 days)");
        QCOMPARE(features::expirySentence(at("2026-10-26T11:30:00Z"), now, QTimeZone("America/New_York")),
                 "Works until Mon 26 Oct 2026, 07:30 in New York (1 hour)");
        QCOMPARE(features::shortExpiryText(at("2026-11-30T23:00:00Z"), now, berlin), "30 Nov");
        QCOMPARE(features::shortExpiryText(at("2026-10-26T19:00:00Z"), now, berlin), "in 9 hours");
    }

    void daysOfClockChangesHave25And23Hours()
    {
        const auto autumn =
            stepsOf("2026-10-25T00:00:00+02:00", "2026-10-26T00:00:00+01:00", Step::Hour, "Europe/Berlin").series;
        QCOMPARE(autumn.size(), 25);
        QCOMPARE(features::hourText(autumn, 2), "Sun 25 Oct, 02:00–03:00 (UTC+02:00)");
        QCOMPARE(features::hourText(autumn, 3), "Sun 25 Oct, 02:00–03:00 (UTC+01:00)");
        QCOMPARE(stepsOf("2027-03-28T00:00:00+01:00", "2027-03-29T00:00:00+02:00", Step::Hour, "Europe/Berlin")
                     .series.size(),
                 23);
    }

    void defaultRangeIsSevenDaysWithTheCurrentStep()
    {
        for (const Instant now : {at("2026-10-27T10:20:00Z"), at("2027-03-30T10:00:00Z")}) {
            const auto hours = clicks::emptyStats({.zone = QTimeZone("Europe/Berlin")}, now);
            QCOMPARE(hours->series.size(), 168);
            QCOMPARE(hours->series.last().start, std::chrono::floor<std::chrono::hours>(now));
            QCOMPARE(clicks::emptyStats({.step = Step::Day, .zone = QTimeZone("Europe/Berlin")}, now)->series.size(),
                     7);
        }
    }

    void stepsAreLimited()
    {
        const Instant from = at("2030-01-01T00:00:00Z");
        QCOMPARE(clicks::emptyStats({from, from + 10'000h}, from)->series.size(), 10'000);
        QVERIFY(clicks::emptyStats({from, from + 10'000h + 1s}, from).error().message("step").contains("step=day"));
    }

    void propertyStepsTileTheRangeOnLocalBoundaries()
    {
        const QByteArrayList zones{"UTC",
                                   "Europe/Berlin",
                                   "Asia/Kolkata",
                                   "Asia/Kathmandu",
                                   "Australia/Lord_Howe",
                                   "America/St_Johns",
                                   "America/Santiago",
                                   "America/Havana",
                                   "Pacific/Chatham",
                                   "Africa/Casablanca"};
        QRandomGenerator random(4);
        for (int round = 0; round < 200; ++round) {
            const QTimeZone zone(zones[round % zones.size()]);
            const Step step = random.bounded(2) == 0 ? Step::Hour : Step::Day;
            const Instant from = at("2024-01-01T00:00:00Z") + std::chrono::seconds(random.bounded(200'000'000));
            const Instant to =
                from + std::chrono::seconds(1 + random.bounded(step == Step::Hour ? 3'000'000 : 30'000'000));
            const clicks::Stats range = *clicks::emptyStats({from, to, step, zone}, to);
            QVERIFY(range.from <= from && range.series.last().start < to && to <= range.to);
            QVERIFY(range.series.size() == 1 || range.series[1].start > from);

            const auto stepAt = [&](Instant instant) {
                const QDateTime local = toDateTime(instant, zone);
                return step == Step::Day ? std::tuple(local.date(), 0, 0)
                                         : std::tuple(local.date(), local.time().hour(), local.offsetFromUtc());
            };
            for (qsizetype i = 0; i < range.series.size(); ++i) {
                const Instant start = range.series[i].start;
                const Instant end = i + 1 < range.series.size() ? range.series[i + 1].start : range.to;
                // Windows has a change at midnight, as in Santiago, happen a millisecond early.
                QVERIFY2(stepAt(start) == stepAt(end - 1s) && stepAt(start) != stepAt(start - 1s),
                         qPrintable(zone.id() + ' ' + toRfc3339(start)));
                QCOMPARE(range.series[i].utcOffset.count(), toDateTime(start, zone).offsetFromUtc());
            }
        }
    }

    void axesHaveRoundTicks()
    {
        const auto labels = [](const QList<features::Tick> &ticks) {
            QStringList texts;
            for (const features::Tick &tick : ticks)
                texts.append(tick.label);
            return texts.join('|');
        };
        QCOMPARE(labels(features::countAxisFor(0).ticks), "0|1|2");
        QCOMPARE(labels(features::countAxisFor(17).ticks), "0|5|10|15");
        QCOMPARE(labels(features::countAxisFor(10'000'000).ticks),
                 "0|2,000,000|4,000,000|6,000,000|8,000,000|10,000,000");
        const auto series = stepsOf("2030-06-01T08:30:00Z", "2030-06-02T08:30:00Z", Step::Hour, "Asia/Kolkata").series;
        QCOMPARE(labels(features::calendarTicks(series, clicks::Step::Hour, 5, false)), "18:00|Sun 2|06:00|12:00");
    }
};

LINKDESK_TEST(TimeTest)

} // namespace
} // namespace linkdesk::test

#include "time_test.moc"
