#include "models/features/reports/report_content.h"

#include "models/core/text.h"
#include "models/features/common/routing_wording.h"
#include "models/features/common/wording.h"
#include "models/features/reports/audience.h"

#include <QLocale>

namespace linkdesk::features {

namespace {

using namespace std::chrono;
using clicks::Share;
using SubjectKind = clicks::Subject::Kind;

QString clicksText(qint64 count)
{
    return count == 1 ? Tr::tr("1 click") : Tr::tr("%1 clicks").arg(numberText(count));
}

QString rangeText(const Report &report)
{
    const QTimeZone &zone = report.request.zone;
    const clicks::Stats &stats = report.stats;
    const auto isMidnight = [&](Instant instant) {
        return startOfDay(toDateTime(instant, zone).date(), zone) == instant;
    };
    const auto moment = [&](Instant instant) {
        const QDateTime local = toDateTime(instant, zone);
        return Tr::tr("%1, %2").arg(dayForField(local.date()), timeText(local.time()));
    };
    if (isMidnight(stats.from) && report.isRunning())
        return Tr::tr("%1, up to %2")
            .arg(periodText(stats.from, report.asOf + 1ms, zone), timeText(toDateTime(report.asOf, zone).time()));
    if (isMidnight(stats.from) && isMidnight(stats.to))
        return periodText(stats.from, stats.to, zone);
    return Tr::tr("%1 to %2").arg(moment(stats.from), moment(report.isRunning() ? report.asOf : stats.to));
}

StatusMessage changeNote(const Report &report)
{
    if (!report.change) {
        const bool isAhead = report.asOf < report.stats.from;
        return {Tone::Neutral, isAhead ? Tr::tr("This range has not begun") : Tr::tr("Clicks, not unique visitors")};
    }
    const qint64 before = report.change->before;
    const qint64 difference = report.change->now - before;
    if (difference == 0)
        return {Tone::Neutral, Tr::tr("Level with the period before")};
    const QString amount = before == 0 ? numberText(difference) : percentText(std::abs(difference), before);
    return difference > 0 ? StatusMessage{Tone::Good, Tr::tr("Up %1 on the period before").arg(amount)}
                          : StatusMessage{Tone::Error, Tr::tr("Down %1 on the period before").arg(amount)};
}

QString othersText(const clicks::ClickCounts &clicks)
{
    QStringList parts;
    for (const auto &[count, one, many] : {std::tuple{clicks.bots, Tr::tr("1 bot"), Tr::tr("%1 bots")},
                                           {clicks.tests, Tr::tr("1 test"), Tr::tr("%1 tests")},
                                           {clicks.late, Tr::tr("1 late"), Tr::tr("%1 late")}}) {
        if (count > 0)
            parts.append(count == 1 ? one : many.arg(numberText(count)));
    }
    return parts.isEmpty() ? Tr::tr("No bots, tests or late visitors") : parts.join(u", ");
}

Headline busiestOf(const Chart &chart)
{
    const QList<qint64> &people = chart.series.first().values;
    const qsizetype index = std::ranges::max_element(people) - people.begin();
    const bool isHourly = chart.step == clicks::Step::Hour;
    const QString label = isHourly ? Tr::tr("Busiest hour") : Tr::tr("Busiest day");
    if (people[index] == 0)
        return {label, u"–"_s};
    if (chart.isSinceLaunch)
        return {label, numberText(index + 1), {Tone::Neutral, clicksText(people[index])}};
    const QDateTime start = wallClockOf(chart.steps[index]);
    const QString day = QLocale().toString(start.date(), Tr::tr("d MMM", "date format"));
    const QString weekday = QLocale().dayName(start.date().dayOfWeek(), QLocale::ShortFormat);
    if (const auto span = chart.oddSpanOf(index)) {
        const QDate last = span->second.addMSecs(-1).date();
        return {label,
                last == start.date()
                    ? weekday + u' ' + day
                    : Tr::tr("%1 to %2").arg(day, QLocale().toString(last, Tr::tr("d MMM", "date format"))),
                {Tone::Neutral,
                 Tr::tr("%1, from %2 to %3")
                     .arg(clicksText(people[index]), timeText(start.time()), timeText(span->second.time()))}};
    }
    if (!isHourly)
        return {label, weekday + u' ' + day, {Tone::Neutral, clicksText(people[index])}};
    return {label,
            weekday + u' ' + timeText(start.time()),
            {Tone::Neutral, Tr::tr("%1, on %2").arg(clicksText(people[index]), day)}};
}

Ranking destinationsOf(const Report &report)
{
    Ranking ranking{Tr::tr("Destinations")};
    if (!report.stats.destinations)
        return ranking;
    for (const auto shares = sharesOfDestinations(report.settings, *report.stats.destinations, report.request.zone);
         const DestinationShare &share : shares) {
        // A narrow column shows only the start, and the audiences of a split all start alike.
        const bool isVariant = share.destination && share.destination->kind == links::Destination::Kind::Variant;
        ranking.rows.append({isVariant
                                 ? Tr::tr("%1 (%2%)")
                                       .arg(share.destination->name,
                                            numberText(report.settings.variants[share.destination->index].percent))
                                 : share.audience,
                             share.people});
    }
    std::ranges::stable_sort(ranking.rows, std::greater(), &Share::people);
    return ranking;
}

QList<Ranking> rankingsOf(const Report &report)
{
    const auto renamed = [](QList<Share> rows, const QMap<QString, QString> &names, const QString &prefix = {}) {
        for (Share &row : rows)
            row.name = names.value(row.name, prefix + row.name);
        return rows;
    };
    const clicks::Stats &stats = report.stats;
    const Ranking topLinks{Tr::tr("Top links"), renamed(stats.topLinks, {}, u"/"_s)};
    const Ranking channels{Tr::tr("Channels"), renamed(stats.channels, {{u"none"_s, Tr::tr("No channel")}})};
    const Ranking referrers{Tr::tr("Referrers"), renamed(stats.referrers, {{u"direct"_s, Tr::tr("Direct or unknown")},
                                                                           {u"other"_s, Tr::tr("Other sites")}})};
    const Ranking devices{Tr::tr("Devices"), renamed(stats.devices, {{u"phone"_s, Tr::tr("Phone")},
                                                                     {u"tablet"_s, Tr::tr("Tablet")},
                                                                     {u"desktop"_s, Tr::tr("Desktop")},
                                                                     {u"other"_s, Tr::tr("Other")}})};
    if (report.request.subject.kind == SubjectKind::Link) {
        const Ranking destinations = destinationsOf(report);
        return destinations.rows.size() > 1 ? QList{referrers, devices, channels, destinations}
                                            : QList{referrers, devices, channels};
    }
    if (report.request.subject.kind == SubjectKind::Campaign)
        return {topLinks, channels, referrers, devices};

    Ranking campaigns{Tr::tr("Campaigns")};
    qint64 rest = stats.total.people;
    for (const links::Campaign &campaign : report.campaigns) {
        campaigns.rows.append({campaign.settings.name, campaign.clicks.people});
        rest -= campaign.clicks.people;
    }
    if (campaigns.rows.isEmpty())
        return {topLinks, channels, referrers, devices};
    if (rest > 0)
        campaigns.rows.append({Tr::tr("In no campaign"), rest});
    return {topLinks, channels, referrers, devices, campaigns};
}

/// Takes out what another maker's service has not told, which would otherwise read as none.
void fitToSource(const Report &report, ReportContent &content)
{
    const clicks::Source &source = *report.stats.source;
    content.headlines.first().label = Tr::tr("Clicks, as %1 counts them").arg(source.name);
    // The service's days are not those that were asked for, so the total says which time it covers.
    if (content.chart.endOfOwnDays && !report.change)
        content.headlines.first().detail.text = rangeText(report);
    if (source.tellsBots)
        content.headlines.last().detail.text = Tr::tr("Bots, as %1 tells them").arg(source.name);
    else
        content.headlines.removeLast();
    if (content.rankings.first().rows.isEmpty())
        content.headlines.removeIf([](const Headline &headline) { return headline.isInRanking; });

    QStringList untold;
    for (const Ranking &ranking : std::as_const(content.rankings)) {
        if (ranking.rows.isEmpty())
            untold.append(ranking.title);
    }
    content.rankings.removeIf([](const Ranking &ranking) { return ranking.rows.isEmpty(); });
    if (!untold.isEmpty() && report.stats.total.people > 0)
        content.notes.append(Tr::tr("Not given by %1 for this report: %2.").arg(source.name, untold.join(u", ")));
}

void describeOne(const Report &report, ReportContent &content)
{
    const clicks::ClickCounts &total = report.stats.total;
    content.rankings = rankingsOf(report);
    if (report.stats.step == clicks::Step::Hour)
        content.week = weekGridOf(report.stats.series);

    const Share best = content.rankings.first().rows.value(0);
    const QString bestLabel =
        report.request.subject.kind == SubjectKind::Link ? Tr::tr("Top referrer") : Tr::tr("Best link");
    content.headlines = {
        {Tr::tr("Clicks by people"), numberText(total.people), changeNote(report)},
        busiestOf(content.chart),
        best.people == 0 || total.people == 0
            ? Headline{bestLabel, u"–"_s}
            : Headline{bestLabel,
                       best.name,
                       {Tone::Neutral, Tr::tr("%1 of clicks").arg(percentText(best.people, total.people))}},
        {Tr::tr("Not counted"), numberText(total.all() - total.people), {Tone::Neutral, othersText(total)}}};
    content.headlines[2].isInRanking = true;
    if (report.stats.source) {
        fitToSource(report, content);
    } else {
        content.headlines.insert(1, visitorsHeadline(report.stats));
        content.countries = countriesOf(report.stats);
    }
    if (report.peopleOutside > 0)
        content.notes.append(
            Tr::tr("Clicks by people outside the campaign's dates: %1.").arg(numberText(report.peopleOutside)));
    if (report.request.subject.kind != SubjectKind::Everything && report.turnedAway > total.late)
        content.notes.append(Tr::tr("Visits after the end that fall outside this range: %1.")
                                 .arg(numberText(report.turnedAway - total.late)));
    if (const auto &change = report.change) {
        const QString sentence =
            report.isRunning()
                ? Tr::tr("The change compares %1 with %2 in the same time from %3, without what is still running.")
                : Tr::tr("The change compares %1 with %2 in the same time from %3.");
        content.notes.append(sentence.arg(clicksText(change->now), numberText(change->before),
                                          dayForField(toDateTime(change->earlier.from, report.request.zone).date())));
    }
}

/// Adds what only a Linkdesk service tells. It is two notes, as programs find a CSV's heading by its row.
void describeAudience(const QList<Report> &reports, ReportContent &content)
{
    clicks::ClickCounts total;
    QList<clicks::Stats> all;
    QStringList onVisitors{Tr::tr("These are clicks, not unique visitors.")};
    for (const Report &report : reports) {
        total += report.stats.total;
        all.append(report.stats);
        content.visitors.append(visitorsOf(report.stats, report.name));
        if (reports.size() > 1) {
            const Headline headline = visitorsHeadline(report.stats);
            onVisitors.append(
                Tr::tr("Daily visitors of %1: %2 (%3).").arg(report.name, headline.figure, headline.detail.text));
        } else {
            onVisitors.append(visitorsNote(report.stats));
        }
    }

    Breakdown classes{.title = Tr::tr("Who clicked"), .hasSwatches = true};
    for (const auto texts = clickClasses(); const ClickClassText &one : texts)
        classes.rows.append({one.name, total.*one.count, one.meaning});
    content.breakdowns = {classes, botsOf(all)};
    const QString leftOut =
        Tr::tr(
            "Left out of the clicks by people: bots and previews (%1), tests (%2), and visits after a link's end (%3).")
            .arg(numberText(total.bots), numberText(total.tests), numberText(total.late));
    content.notes = {onVisitors.join(u' '), QString(leftOut + u' ' + botsNote(content.breakdowns.last())).trimmed()};
}

} // namespace

QString rangeCaption(const ReportRange &range, SubjectKind subject)
{
    using enum ReportRange::Kind;
    if (range.kind == SinceLaunch)
        return range.length == days(1) ? Tr::tr("First 24 hours")
                                       : Tr::tr("First %1 days").arg(numberText(range.length.count()));
    if (range.kind == Life)
        return subject == SubjectKind::Campaign ? Tr::tr("The campaign's dates")
               : subject == SubjectKind::Link   ? Tr::tr("The link's lifetime")
                                                : Tr::tr("All time");
    // In the order of the kinds.
    return QStringList{Tr::tr("Today"),        Tr::tr("Yesterday"),     Tr::tr("Last 7 days"), Tr::tr("Last 30 days"),
                       Tr::tr("Last 90 days"), Tr::tr("Last 365 days"), Tr::tr("This month"),  Tr::tr("Last month")}
        .value(static_cast<int>(range.kind), Tr::tr("Custom dates"));
}

ReportContent ReportContent::of(const QList<Report> &reports, clicks::Step step, bool isSample)
{
    const Report &first = reports.first();
    ReportContent content{.isSample = isSample, .chart = Chart::ofReports(reports, step)};
    const QString zoneName = QString::fromUtf8(first.request.zone.id()).replace(u'_', u' ');
    const bool hasOwnRanges = content.chart.isSinceLaunch && reports.size() > 1;
    const QString range = hasOwnRanges ? Tr::tr("%1 since each one's launch").arg(rangeCaption(first.request.range, {}))
                                       : rangeText(first);
    content.subtitle = Tr::tr("%1 · Time zone %2").arg(range, zoneName);

    QStringList names;
    for (const Report &report : reports) {
        QString detail =
            hasOwnRanges
                ? Tr::tr("From %1").arg(dayForField(toDateTime(report.period.from, report.request.zone).date()))
                : Tr::tr("Clicks by people");
        if (report.life.launch > report.asOf && report.stats.total.people == 0)
            detail = Tr::tr("Not begun yet");
        else if (const VisitorCount visitors = visitorsOf(report.stats); visitors.count > 0)
            detail = Tr::tr("%1 · Daily visitors: %2").arg(detail, countText(visitors.count, visitors.isLowerBound));
        if (reports.size() > 1)
            content.headlines.append({report.name,
                                      numberText(content.chart.series[names.size()].total()),
                                      {Tone::Neutral, detail},
                                      static_cast<int>(names.size())});
        names.append(report.name);
    }
    content.title = names.join(Tr::tr(" vs "));

    if (const auto &source = first.stats.source)
        content.notes = QStringList{Tr::tr("This is the count of %1: clicks, not unique visitors.").arg(source->name)}
                        + source->notes;
    else
        describeAudience(reports, content);
    if (!first.request.unknownZone.isEmpty())
        content.notes.prepend(standInZoneText(first.request.unknownZone, first.request.zone));
    if (reports.size() == 1)
        describeOne(first, content);
    if (first.stats.copiedAt)
        content.notes.append(Tr::tr("From an offline copy."));
    return content;
}

} // namespace linkdesk::features
