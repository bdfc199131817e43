#include "models/features/reports/report_content.h"

#include "models/core/text.h"

#include "models/features/common/wording.h"
#include "models/features/reports/audience.h"
#include "models/features/reports/change_wording.h"
#include "models/features/reports/rankings.h"

#include <QLocale>

namespace linkdesk::features {

namespace {

using namespace std::chrono;

using SubjectKind = clicks::Subject::Kind;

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
    if (report.change)
        return changeDetail(report);
    const bool isAhead = report.asOf < report.stats.from;
    return {Tone::Neutral, isAhead ? Tr::tr("This range has not begun") : Tr::tr("Clicks, not unique visitors")};
}

/// Such as "Left out: 2,310 mail scanners, 640 other bots and previews, 17 tests."
QString leftOutText(const clicks::ClickCounts &clicks, const Breakdown &bots)
{
    const ExplainedCount &scanners = bots.rows[static_cast<qsizetype>(clicks::BotKind::Scanner)];
    QStringList parts;
    for (const auto &[count, name] :
         {std::pair{scanners.count.value_or(0), Tr::tr("mail scanners (%1)")},
          {clicks.bots - scanners.count.value_or(0),
           scanners.count > 0 ? Tr::tr("other bots and previews (%1)") : Tr::tr("bots and previews (%1)")},
          {clicks.tests, Tr::tr("tests (%1)")},
          {clicks.late, Tr::tr("visits after the end (%1)")}}) {
        if (count > 0)
            parts.append(name.arg(numberText(count)));
    }
    return parts.isEmpty() ? QString() : Tr::tr("Left out: %1.").arg(parts.join(u", "));
}

Headline busiestOf(const Chart &chart)
{
    const QList<qint64> &people = chart.series.first().values;
    const qsizetype index = std::ranges::max_element(people) - people.begin();
    const QString label = QStringList{Tr::tr("Busiest quarter of an hour"), Tr::tr("Busiest hour"),
                                      Tr::tr("Busiest day"), Tr::tr("Busiest week"), Tr::tr("Busiest month")}
                              .at(static_cast<int>(chart.step));
    if (people[index] == 0)
        return {label, u"–"_s};
    if (const auto tied = std::ranges::count(people, people[index]); tied > 1)
        return {label,
                Tr::tr("A tie of %1").arg(numberText(tied)),
                {Tone::Neutral, Tr::tr("Each has %1").arg(clicksText(people[index]))}};
    if (chart.step > clicks::Step::Day)
        return {label,
                chart.step == clicks::Step::Month ? chart.shortLabelOf(index)
                                                  : Tr::tr("From %1").arg(chart.shortLabelOf(index)),
                {Tone::Neutral, clicksText(people[index])}};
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
    if (chart.step == clicks::Step::Day)
        return {label, weekday + u' ' + day, {Tone::Neutral, clicksText(people[index])}};
    return {label,
            weekday + u' ' + timeText(start.time()),
            {Tone::Neutral, Tr::tr("%1, on %2").arg(clicksText(people[index]), day)}};
}

/// Takes out what another maker's service has not told, which would otherwise read as none.
void fitToSource(const Report &report, ReportContent &content)
{
    const clicks::Source &source = *report.stats.source;
    content.headlines.first().label = Tr::tr("Clicks, as %1 counts them").arg(source.name);
    // The service's days are not those that were asked for, so the total says which time it covers.
    if (content.chart.endOfOwnDays && !report.change)
        content.headlines.first().detail.text = rangeText(report);
    if (source.tellsBots && report.stats.total.bots > 0)
        content.furtherNotes.append(
            Tr::tr("Left out as bots, as %1 tells them: %2.").arg(source.name, numberText(report.stats.total.bots)));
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

/// Takes out what is not counted by channel.
void fitToNarrowing(ReportContent &content)
{
    content.rankings.removeIf([](const Ranking &ranking) { return ranking.title == Tr::tr("Referrers"); });
    content.breakdowns.removeLast();
    content.visitors.clear();
}

void describeChange(const Report &report, ReportContent &content)
{
    if (!report.whyNotCompared.isEmpty())
        content.furtherNotes.append(Tr::tr("Not compared. %1").arg(report.whyNotCompared));
    if (!report.change)
        return;
    content.notes.append(changeSentence(report));
    content.slideNotes.append(content.notes.last());
    if (report.request.baseline.kind == Baseline::Kind::None || content.chart.isSinceLaunch
        || report.change->earlierStats.series.isEmpty())
        return;
    content.runningTotal = content.chart.addBaseline(report, baselineName(report));
    if (const qint64 beyond = report.change->before - content.chart.baseline->total(); beyond > 0)
        content.furtherNotes.append(
            Tr::tr("The earlier period was longer, with %1 in the extra time. Its running total ends with them.")
                .arg(clicksText(beyond)));
}

void describeOne(const Report &report, ReportContent &content)
{
    const clicks::ClickCounts &total = report.stats.total;
    content.channels = channelFiguresOf(report);
    content.rankings = rankingsOf(report, content.channels);
    if (report.stats.step <= clicks::Step::Hour)
        content.week = weekGridOf(report.stats.series);
    if (content.chart.step > clicks::Step::Hour || report.stats.to - report.stats.from > days(8))
        content.firstHours = Chart::ofFirstHours(report);
    content.headlines = {{Tr::tr("Clicks by people"), numberText(total.people), changeNote(report)}};
    if (!report.stats.source && !report.stats.lacksBreakdowns) {
        // The notes say why there is none.
        if (visitorsOf(report.stats).count)
            content.headlines.append(visitorsHeadline(report.stats));
        content.countries = countriesOf(report.stats);
    }
    if (const std::optional<Headline> rate = rateHeadlineOf(content.channels))
        content.headlines.append(*rate);
    content.headlines.append(busiestOf(content.chart));
    if (report.request.subject.kind != SubjectKind::Link && report.request.narrowing.code.isEmpty())
        content.headlines.append(bestOf(content.rankings.first(), Tr::tr("Best link"), total.people));
    else if (report.request.subject.kind == SubjectKind::Link && !report.stats.lacksBreakdowns)
        content.headlines.append(bestOf(content.rankings.first(), Tr::tr("Top referrer"), total.people));
    if (report.stats.source)
        fitToSource(report, content);
    else if (report.stats.lacksBreakdowns)
        fitToNarrowing(content);

    if (report.peopleOutside > 0) {
        content.notes.append(
            Tr::tr("Clicks by people outside the campaign's dates: %1.").arg(numberText(report.peopleOutside)));
        content.slideNotes.append(content.notes.last());
    }
    if (report.request.subject.kind != SubjectKind::Everything && report.turnedAway > total.late
        && !report.request.narrowing.isSet())
        content.notes.append(Tr::tr("Visits after the end that fall outside this range: %1.")
                                 .arg(numberText(report.turnedAway - total.late)));
    if (report.peopleInAll && !report.request.narrowing.isSet()) {
        content.subtitle = Tr::tr("Part of the campaign · %1").arg(content.subtitle);
        content.headlines.first().detail =
            report.change ? content.headlines.first().detail
                          : StatusMessage{Tone::Neutral, Tr::tr("Of %1 in all").arg(numberText(*report.peopleInAll))};
    }
    describeChange(report, content);
    content.furtherNotes.append(rateNoteOf(report, content.channels));
}

QString titleOf(const Report &report)
{
    const auto &[channel, code] = report.request.narrowing;
    const QString &linkTitle = report.settings.title;
    QStringList parts{linkTitle.isEmpty() ? report.name : u"%1 (%2)"_s.arg(linkTitle, report.name)};
    if (!channel.isEmpty())
        parts.append(ChannelFigures{channel}.name());
    if (const QString title = report.stats.topLinks.value(0).title; !code.isEmpty())
        parts.append(title.isEmpty() ? u'/' + code : title);
    return parts.join(u" · ");
}

/// Labels on a crowded chart may hide each other.
QString chartNotesText(const Chart &chart)
{
    QStringList notes;
    for (const Chart::Mark &mark : chart.marks) {
        if (mark.isNote)
            notes.append(u"%1 (%2)"_s.arg(mark.label, chart.shortLabelOf(static_cast<qsizetype>(mark.position))));
    }
    constexpr qsizetype most = 8;
    if (notes.size() > most)
        notes = notes.first(most) << Tr::tr("%1 more").arg(numberText(notes.size() - most));
    return notes.isEmpty() ? QString() : Tr::tr("Notes: %1.").arg(notes.join(u"; "));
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
            onVisitors.append(
                report.stats.lacksBreakdowns ? Tr::tr(
                    "Visitors, referrers, countries and kinds of bots are not counted for such a part of a report.")
                                             : visitorsNote(report.stats));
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
    const Breakdown &bots = content.breakdowns.last();
    const bool tellsKinds = !all.first().lacksBreakdowns;
    content.notes = {onVisitors.join(u' '), tellsKinds ? QString(leftOut + u' ' + botsNote(bots)).trimmed() : leftOut};
    content.slideNotes = {leftOutText(total, bots), tellsKinds ? unjudgedNote(bots) : QString()};
}

Headline sideBySideHeadline(const Report &report, int series)
{
    const QTimeZone &zone = report.request.zone;
    QString detail = Tr::tr("Clicks by people");
    if (report.request.range.kind == ReportRange::Kind::SinceLaunch)
        detail = Tr::tr("From %1").arg(dayForField(toDateTime(report.period.from, zone).date()));
    else if (report.request.range.kind == ReportRange::Kind::Life)
        detail = periodText(report.stats.from, report.stats.to, zone);
    if (report.life.launch > report.asOf && report.stats.total.people == 0)
        detail = Tr::tr("Not begun yet");
    else if (const VisitorCount visitors = visitorsOf(report.stats); visitors.count > 0)
        detail = Tr::tr("%1 · Daily visitors: %2").arg(detail, countText(visitors.count, visitors.isLowerBound));
    return {report.settings.title.isEmpty() ? report.name : titleOf(report),
            numberText(report.stats.total.people),
            {Tone::Neutral, detail},
            series};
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
    return QStringList{Tr::tr("Today"),        Tr::tr("Yesterday"),    Tr::tr("Last 7 days"),
                       Tr::tr("Last 30 days"), Tr::tr("Last 90 days"), Tr::tr("Last 365 days"),
                       Tr::tr("This month"),   Tr::tr("Last month"),   {},
                       Tr::tr("Custom dates"), Tr::tr("Custom dates"), {},
                       Tr::tr("This week"),    Tr::tr("Last week"),    Tr::tr("This quarter"),
                       Tr::tr("Last quarter"), Tr::tr("This year"),    Tr::tr("Last year")}
        .at(static_cast<int>(range.kind));
}

ReportContent ReportContent::of(const QList<Report> &reports, std::optional<clicks::Step> step, bool isSample,
                                const QString &headline)
{
    const Report &first = reports.first();
    Period all{first.stats.from, first.stats.to};
    for (const Report &report : first.request.range.kind == ReportRange::Kind::SinceLaunch ? QList<Report>() : reports)
        all = {std::min(all.from, report.stats.from), std::max(all.to, report.stats.to)};
    ReportContent content{.headline = headline,
                          .isSample = isSample,
                          .chart = Chart::ofReports(reports, step.value_or(stepToSuit(all.to - all.from)))};

    const QString zoneName = QString::fromUtf8(first.request.zone.id()).replace(u'_', u' ');
    const bool hasOwnDates = reports.size() > 1 && first.request.range.kind == ReportRange::Kind::Life;
    const QString range = hasOwnDates ? Tr::tr("Each on its own dates")
                          : content.chart.isSinceLaunch && reports.size() > 1
                              ? Tr::tr("%1 since each one's launch").arg(rangeCaption(first.request.range, {}))
                              : rangeText(first);
    content.subtitle = Tr::tr("%1 · Time zone %2").arg(range, zoneName);
    QStringList names;
    QStringList plainNames;
    for (const Report &report : reports) {
        plainNames.append(report.request.narrowing.isSet() ? titleOf(report) : report.name);
        if (reports.size() > 1)
            content.headlines.append(sideBySideHeadline(report, static_cast<int>(names.size())));
        names.append(titleOf(report));
    }
    content.title = names.join(Tr::tr(" vs "));
    content.plainTitle = plainNames.join(Tr::tr(" vs "));
    if (const auto &source = first.stats.source)
        content.slideNotes = content.notes =
            QStringList{Tr::tr("This is the count of %1: clicks, not unique visitors.").arg(source->name)}
            + source->notes;
    else
        describeAudience(reports, content);
    if (!first.request.unknownZone.isEmpty()) {
        content.notes.prepend(standInZoneText(first.request.unknownZone, first.request.zone));
        content.slideNotes.prepend(content.notes.first());
    }
    if (reports.size() == 1)
        describeOne(first, content);
    if (first.stats.copiedAt) {
        content.notes.append(Tr::tr("From an offline copy."));
        content.slideNotes.append(content.notes.last());
    }
    content.furtherNotes.append(chartNotesText(content.chart));
    content.furtherNotes.removeAll(QString());
    content.slideNotes += content.furtherNotes;
    content.slideNotes.removeAll(QString());
    return content;
}

QString ReportContent::subheading() const
{
    return headline.isEmpty() ? subtitle : title + u" · "_s + subtitle;
}

QList<Chart> ReportContent::sideCharts() const
{
    QList<Chart> charts;
    for (const std::optional<Chart> &one : {firstHours, runningTotal}) {
        if (one)
            charts.append(*one);
    }
    return charts;
}

QList<Ranking> ReportContent::slideRankings() const
{
    QList<Ranking> chosen;
    for (const Ranking::Kind kind :
         {Ranking::Kind::Channels, Ranking::Kind::Campaigns, Ranking::Kind::Links, Ranking::Kind::Other})
        std::ranges::copy_if(rankings, std::back_inserter(chosen),
                             [kind](const Ranking &one) { return one.kind == kind; });
    return chosen.mid(0, 2);
}

} // namespace linkdesk::features
