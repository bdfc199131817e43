#include "models/features/reports/report_content.h"
#include "models/features/reports/report_loader.h"
#include "tests/providers/account.h"
#include "tests/support/registry.h"

namespace linkdesk::test {

/// Charts and reports from each other maker's count.
class ForeignClicksTest : public QObject
{
    Q_OBJECT

    /// Makes two links in one campaign and one outside it, and lets nine days pass.
    static void plant(Account &account)
    {
        QVERIFY(account.create({{.longUrl = anyUrl, .campaign = "Autumn", .channel = "SMS"}, "one"}, "1"));
        QVERIFY(account.create({{.longUrl = anyUrl, .campaign = "Autumn"}, "two"}, "2"));
        QVERIFY(account.create({{.longUrl = anyUrl}, "other"}, "3"));
        account.pass(std::chrono::days(9));
        for (const char *time : {"2030-06-04T23:59:59Z", "2030-06-05T00:00:00Z", "2030-06-10T09:10:00Z"})
            account.service->click("one", at(time));
        account.service->click("one", at("2030-06-10T09:15:00Z"), true);
        account.service->click("two", at("2030-06-10T09:40:00Z"));
        account.service->click("other", at("2030-06-10T09:40:00Z"));
    }

    static services::ServiceResult<clicks::Stats> statsOf(Account &account, const clicks::Subject &subject,
                                                          const char *from, const char *zone = "UTC")
    {
        return account.call<clicks::Stats>(&services::Shortener::fetchStats, subject,
                                           clicks::StatsQuery{.from = at(from), .zone = QTimeZone(zone)});
    }

    static QStringList busySteps(const clicks::Stats &stats)
    {
        QStringList steps;
        for (const clicks::SeriesPoint &point : stats.series) {
            if (point.clicks.people > 0)
                steps.append(
                    QString("%1 %2").arg(toRfc3339(point.start, point.utcOffset).mid(5, 11)).arg(point.clicks.people));
        }
        return steps;
    }

    static features::ReportContent contentOf(Account &account, const features::ReportRange &range)
    {
        const auto report = services::await<features::Report>([&](const auto &reply) {
            features::loadReport(*account.shortener, {{}, range}, account.clock.now(), reply);
        });
        return features::ReportContent::of({*report}, clicks::Step::Day, false);
    }

private slots:
    void initTestCase_data() { addProviderRows(); }

    void hoursAreThoseThatTheServiceGave()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        plant(account);
        const auto week = statsOf(account, clicks::Subject::link("one"), "2030-06-03T22:00:00Z", "Europe/Berlin");
        QCOMPARE(failureOf(week), "");
        QCOMPARE(week->total.people, 3);
        QCOMPARE(week->total.bots, id == "shlink" ? 1 : 0);
        if (id != "kutt") {
            QCOMPARE(busySteps(*week), QStringList({"06-05T01:00 1", "06-05T02:00 1", "06-10T11:00 1"}));
            return;
        }
        QCOMPARE(week->step, clicks::Step::Day);
        QVERIFY(week->source->notes.last().contains("hours only for the last 24"));
        QCOMPARE(busySteps(*statsOf(account, clicks::Subject::link("one"), "2030-06-10T00:00:00Z")),
                 QStringList{"06-10T08:20 1"});
        QVERIFY(
            !account.call<clicks::Stats>(&services::Shortener::fetchStats, clicks::Subject::link("one"),
                                         clicks::StatsQuery{at("2030-01-01T00:00:00Z"), at("2030-01-02T00:00:00Z")}));
    }

    void todaysClicksAreTodays()
    {
        using enum features::ReportRange::Kind;
        QFETCH_GLOBAL(QString, id);
        for (const QString time : {"00:10:30", "10:46:20", "23:50:00"}) {
            Account account(id);
            QVERIFY(account.create({{.longUrl = anyUrl}, "one"}));
            account.clock.stopAt(*parseRfc3339("2030-06-10T" + time + 'Z'));
            for (int i = 0; i < 5; ++i)
                account.service->click("one", account.clock.now() - std::chrono::seconds(5));
            QCOMPARE(contentOf(account, {Today}).chart.series.first().total(), 5);
            QCOMPARE(contentOf(account, {Yesterday}).chart.series.first().total(), 0);
            for (const auto kind : {Today, Last7Days}) {
                const features::ReportContent content = contentOf(account, {kind});
                QCOMPARE(content.headlines.at(1).figure, "Mon 10 Jun");
                QCOMPARE(content.toTable().rows.at(content.toTable().headingRow + content.chart.steps.size()).first(2),
                         QStringList({"2030-06-10", "5"}));
            }
        }
    }

    void eachClickCountsForOneDay()
    {
        QFETCH_GLOBAL(QString, id);
        for (const char *now : {"2030-06-10T09:50:00Z", "2030-06-10T15:20:00Z"}) {
            Account account(id);
            QVERIFY(account.create({{.longUrl = anyUrl}, "one"}));
            account.clock.stopAt(at(now));
            for (int ago = 0; ago < 100; ++ago)
                account.service->click("one", at(now) - std::chrono::minutes(10 + 60 * ago));
            qint64 sum = 0;
            for (QDate day(2030, 6, 4); day <= QDate(2030, 6, 10); day = day.addDays(1))
                sum += contentOf(account, {.kind = features::ReportRange::Kind::Days, .firstDay = day, .lastDay = day})
                           .chart.series.first()
                           .total();
            QCOMPARE(sum, 100);
        }
    }

    void dayThatStraddlesMidnightGetsNoOneDate()
    {
        using enum features::ReportRange::Kind;
        QFETCH_GLOBAL(QString, id);
        const bool isRolling = id == "kutt";
        Account account(id);
        QVERIFY(account.create({{.longUrl = anyUrl}, "one"}));
        account.clock.stopAt(at("2030-06-10T10:46:00Z"));
        account.service->click("one", at("2030-06-09T08:00:00Z"));
        const features::ReportContent week = contentOf(account, {Last7Days});
        QCOMPARE(week.headlines.at(1).figure, isRolling ? "8 Jun to 9 Jun" : "Sun 9 Jun");
        QCOMPARE(week.toTable().rows.contains(QStringList{"2030-06-08 10:46 to 2030-06-09 10:46", "1"}), isRolling);
        const features::ReportContent yesterday = contentOf(account, {Yesterday});
        QCOMPARE(yesterday.headlines.at(0).detail.text.contains("10:46"), isRolling);
        QCOMPARE(yesterday.notes.filter("outside this range: 1").size(), isRolling ? 1 : 0);
    }

    void lifetimeHasTheFirstClicks()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        QVERIFY(account.create({{.longUrl = anyUrl}, "one"}));
        account.service->click("one", at("2030-06-01T12:25:00Z"));
        for (const char *now :
             {"2030-06-01T15:30:00Z", "2030-06-02T14:00:00Z", "2030-06-05T09:00:00Z", "2030-06-05T14:00:00Z"}) {
            account.clock.stopAt(at(now));
            QCOMPARE(contentOf(account, {features::ReportRange::Kind::Life}).chart.series.first().total(), 1);
        }
    }

    void visitToALongerPathOrAnotherCaseIsItsLinks()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        plant(account);
        for (const QString path : {"two/track", "TWO", "Two/a/b@c"})
            account.service->clickAtPath("two", at("2030-06-10T10:00:00Z"), path);
        QCOMPARE(statsOf(account, {}, "2030-06-10T00:00:00Z")->topLinks.value(0), (clicks::Share{"two", 4}));
        account.service->clickAtPath("two", at("2030-06-10T10:00:00Z"), "twofold");
        QCOMPARE(statsOf(account, {}, "2030-06-10T00:00:00Z")->topLinks.size(), id == "shlink" ? 0 : 3);
    }

    void campaignsReportDoesNotListTheWholeAccountAgain()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        QVERIFY(account.create({{.longUrl = anyUrl, .campaign = "Autumn"}, "one"}));
        for (int i = 0; i < 450; ++i)
            account.service->seed(QString("link-%1").arg(i), anyUrl);
        account.pass(std::chrono::hours(1));
        const qsizetype first = account.service->requests().size();
        QVERIFY(account.list({.mustBeCurrent = true}));
        const QString secondPage = account.service->requests().at(first + 1);
        const auto campaign = account.call<QList<links::Campaign>>(&services::Shortener::listCampaigns)->at(0);

        account.pass(account.shortener->capabilities().minPollInterval);
        account.service->click("one", account.clock.now() - std::chrono::seconds(5));
        QCOMPARE(statsOf(account, clicks::Subject::campaign(campaign.id), "2030-06-01T12:00:00Z")->total.people, 1);
        QCOMPARE(account.service->requests().count(secondPage), 1);
    }

    void everyClickLiesInItsStepInAZoneOffTheHour()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        plant(account);
        const auto stats = statsOf(account, clicks::Subject::link("two"), "2030-06-09T18:30:00Z", "Asia/Kolkata");
        QCOMPARE(failureOf(stats), "");
        const auto step = std::ranges::find(stats->series, 1, [](const auto &point) { return point.clicks.people; });
        QVERIFY(step != stats->series.end());
        QVERIFY(step->start <= at("2030-06-10T09:40:00Z")
                && at("2030-06-10T09:40:00Z") < step->start + std::chrono::hours(1));
        QCOMPARE(stats->source->notes.size() > 1, step->start != at("2030-06-10T09:30:00Z"));
    }

    void daysThatAreOverAreFetchedOnce()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        plant(account);
        QCOMPARE(statsOf(account, {}, "2030-06-02T00:00:00Z")->total.people, 5);
        QVERIFY(account.connect());
        QVERIFY(account.list());
        account.service->click("two", at("2030-06-10T12:10:00Z"));
        // This one is not seen, which shows that its day is not asked for again.
        account.service->click("two", at("2030-06-03T12:00:00Z"));
        QCOMPARE(statsOf(account, {}, "2030-06-02T00:00:00Z")->total.people, id == "kutt" ? 7 : 6);
    }

    void campaignsReportSaysWhoseCountItIs()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        plant(account);
        const links::Campaign campaign =
            account.call<QList<links::Campaign>>(&services::Shortener::listCampaigns)->at(0);
        const auto report = services::await<features::Report>([&](const auto &reply) {
            features::loadReport(*account.shortener,
                                 {clicks::Subject::campaign(campaign.id), {features::ReportRange::Kind::Last7Days}},
                                 account.clock.now(), reply);
        });
        QCOMPARE(failureOf(report), "");
        const auto content = features::ReportContent::of({*report}, clicks::Step::Hour, false);
        const QString name = account.shortener->capabilities().serviceName;
        QCOMPARE(content.headlines.at(0).label, "Clicks, as " + name + " counts them");
        QCOMPARE(content.headlines.at(0).figure, "4");
        QStringList rows;
        for (const features::RankedRow &row : content.rankings.at(0).rows + content.rankings.at(1).rows)
            rows.append(row.name + ' ' + QString::number(row.people));
        QCOMPARE(rows, (QStringList{"/one 3", "/two 1", "SMS 3", "No channel 1"}));
        QVERIFY(content.notes.at(1).startsWith(name) && content.notes.at(1).contains("bots"));
        QCOMPARE(content.chart.series.size(), id == "shlink" ? 2 : 1);
    }

    void planWithoutAnalyticsIsNoChartOfZeros()
    {
        QFETCH_GLOBAL(QString, id);
        Account account(id);
        plant(account);
        account.service->setFreePlan(true);
        const auto stats = statsOf(account, clicks::Subject::link("one"), "2030-06-10T00:00:00Z");
        QCOMPARE(!stats && stats.error().reason == services::ServiceError::Reason::NotInPlan,
                 id == "bitly" || id == "dub");
    }
};

LINKDESK_TEST(ForeignClicksTest)

} // namespace linkdesk::test

#include "foreign_clicks_test.moc"
