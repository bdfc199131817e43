#include "models/domain/clicks/time_buckets.h"
#include "models/features/reports/chart_axes.h"
#include "models/features/reports/referrer_names.h"
#include "models/features/reports/report.h"
#include "tests/support/fixtures.h"
#include "tests/support/registry.h"

namespace linkdesk::test {

namespace {

using features::ReportRange;

QString daysOf(const features::Period &period, const QTimeZone &zone)
{
    return toDateTime(period.from, zone).toString("yyyy-MM-dd HH:mm").remove(" 00:00") + ' '
           + toDateTime(period.to, zone).toString("yyyy-MM-dd HH:mm").remove(" 00:00");
}

class ReportTimeTest : public QObject
{
    Q_OBJECT

private slots:
    void periodsAreThoseOfTheCalendar_data()
    {
        QTest::addColumn<QString>("now");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char *name, const QString &now, const QStringList &expected) {
            QTest::newRow(name) << now << expected;
        };
        row("last-week", "2026-11-01T22:59:00Z",
            {"2026-10-19 2026-10-26", "2026-10-12 2026-10-19", "2025-10-20 2025-10-27"});
        row("this-week", "2026-11-01T23:00:00Z",
            {"2026-11-02 2026-11-09", "2026-10-26 2026-11-02", "2025-11-03 2025-11-10"});
        row("last-month", "2029-03-31T12:00:00Z",
            {"2029-02-01 2029-03-01", "2029-01-01 2029-02-01", "2028-02-01 2028-03-01"});
        row("last-quarter", "2027-02-10T12:00:00Z",
            {"2026-10-01 2027-01-01", "2026-07-01 2026-10-01", "2025-10-01 2026-01-01"});
        row("last-year", "2029-01-01T12:00:00Z",
            {"2028-01-01 2029-01-01", "2027-01-01 2028-01-01", "2027-01-01 2028-01-01"});
        row("last-30-days", "2026-11-30T12:00:00Z",
            {"2026-11-01 2026-12-01", "2026-10-02 2026-11-01", "2025-11-01 2025-12-01"});
        row("yesterday", "2026-10-26T12:00:00Z",
            {"2026-10-25 2026-10-26", "2026-10-24 2026-10-25", "2025-10-25 2025-10-26"});
        row("today", "2028-02-28T12:00:00Z",
            {"2028-02-28 2028-02-29", "2028-02-27 2028-02-28", "2027-02-28 2027-03-01"});
    }

    void periodsAreThoseOfTheCalendar()
    {
        QFETCH(const QString, now);
        QFETCH(const QStringList, expected);
        const QTimeZone zone("Europe/Berlin");
        const ReportRange range{*ReportRange::kindNames.find(QString(QTest::currentDataTag()))};
        const features::Period period = range.resolve({}, at(qPrintable(now)), zone);
        QCOMPARE((QStringList{daysOf(period, zone), daysOf(range.periodBefore(period, zone), zone),
                              daysOf(range.periodLastYear(period, zone), zone)}),
                 expected);
    }

    void shortStepsAddUpToTheServicesLongOnes()
    {
        using clicks::Step;
        for (const char *zone : {"Europe/Berlin", "Asia/Kathmandu", "Australia/Lord_Howe", "America/Santiago"}) {
            clicks::StatsQuery query{at("2026-03-20T00:00:00Z"), at("2026-04-20T00:00:00Z"), Step::Hour,
                                     QTimeZone(zone)};
            for (const Step step : {Step::Hour, Step::Day, Step::Week, Step::Month}) {
                query.step = step;
                const clicks::Stats whole = *clicks::emptyStats(query, {});
                const clicks::Stats quarters =
                    *clicks::emptyStats({whole.from, whole.to, Step::QuarterHour, query.zone}, {});
                QCOMPARE(clicks::regrouped(quarters.series, step), whole.series);
            }
        }
    }

    void axisEndsNearThePeak()
    {
        for (const qint64 peak : {3, 9, 11, 59, 101, 407, 999, 2001, 5'999'999}) {
            const features::CountAxis axis = features::countAxisFor(peak);
            QVERIFY(axis.top >= peak && axis.top <= peak + peak / 20);
            QVERIFY2(axis.ticks.size() >= 3 && axis.ticks.size() <= 6, qPrintable(QString::number(peak)));
        }
    }

    void monthOfDaysHasEnoughLabels()
    {
        const clicks::Stats month =
            *clicks::emptyStats({at("2026-10-01T00:00:00Z"), at("2026-11-01T00:00:00Z"), clicks::Step::Day}, {});
        QCOMPARE(features::calendarTicks(month.series, month.step, 12, true).size(), 11);
    }

    void referrersHaveNamesThatAReaderKnows()
    {
        for (const auto &[host, name] : {std::pair{"lm.facebook.com", "Facebook"},
                                         {"com.google.android.gm", "Gmail"},
                                         {"mail.google.com", "Gmail"},
                                         {"www.google.co.uk", "Google"},
                                         {"docs.google.com", "docs.google.com"},
                                         {"t.co", "X"},
                                         {"chat.co", "chat.co"},
                                         {"notfacebook.com", "notfacebook.com"},
                                         {"facebook.com.shop.example", "facebook.com.shop.example"},
                                         {"www.shop.example", "shop.example"},
                                         {"m.me", "m.me"}})
            QCOMPARE(features::referrerGroupOf(host), name);
    }
};

LINKDESK_TEST(ReportTimeTest)

} // namespace

} // namespace linkdesk::test

#include "report_time_test.moc"
