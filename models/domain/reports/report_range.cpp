#include "models/domain/reports/report_range.h"

#include "models/core/json.h"
#include "models/core/text.h"
#include "models/domain/links/expiry.h"

namespace linkdesk::reports {

using namespace std::chrono;

namespace {

/// Zero unless the period is meant as whole months, which the last 30 days are only by chance.
int wholeMonthsOf(const ReportRange &range, const Period &period, const QTimeZone &zone)
{
    using enum ReportRange::Kind;
    const QDate first = toDateTime(period.from, zone).date();
    const QDate end = toDateTime(period.to, zone).date();
    if ((range.kind >= Last7Days && range.kind <= Last365Days) || range.kind == SinceLaunch || first.day() != 1
        || end.day() != 1 || Period{startOfDay(first, zone), startOfDay(end, zone)} != period)
        return 0;
    return (end.year() - first.year()) * 12 + end.month() - first.month();
}

} // namespace

Instant startOfDay(QDate day, const QTimeZone &zone)
{
    return links::endOfDay(day.addDays(-1), zone);
}

Instant shiftedByDays(Instant instant, qint64 days, const QTimeZone &zone)
{
    const QDateTime local = toDateTime(instant, zone);
    if (instant == startOfDay(local.date(), zone))
        return startOfDay(local.date().addDays(days), zone);
    return links::resolveWallClock(local.date().addDays(days), local.time(), zone).instant;
}

Period ReportRange::periodBefore(const Period &period, const QTimeZone &zone) const
{
    const QDateTime first = toDateTime(period.from, zone);
    const QDateTime end = toDateTime(period.to, zone);
    if (const int months = wholeMonthsOf(*this, period, zone); months > 0)
        return {startOfDay(first.date().addMonths(-months), zone), period.from};
    const qint64 length = std::max<qint64>(first.date().daysTo(end.date()) + (end.time() > first.time() ? 1 : 0), 1);
    return {shiftedByDays(period.from, -length, zone), shiftedByDays(period.to, -length, zone)};
}

Period ReportRange::periodLastYear(const Period &period, const QTimeZone &zone) const
{
    const QDate first = toDateTime(period.from, zone).date();
    if (const int months = wholeMonthsOf(*this, period, zone); months > 0)
        return {startOfDay(first.addYears(-1), zone), startOfDay(first.addMonths(months - 12), zone)};
    const qint64 shift = kind == Kind::ThisWeek || kind == Kind::LastWeek ? -364 : first.daysTo(first.addYears(-1));
    return {shiftedByDays(period.from, shift, zone), shiftedByDays(period.to, shift, zone)};
}

Period ReportRange::resolve(const Life &life, Instant now, const QTimeZone &zone) const
{
    const QDate today = toDateTime(now, zone).date();
    const QDate month(today.year(), today.month(), 1);
    const QDate monday = today.addDays(1 - today.dayOfWeek());
    const QDate quarter = month.addMonths(-((month.month() - 1) % 3));
    const QDate year(today.year(), 1, 1);
    const auto through = [&](QDate first, QDate last) {
        return Period{startOfDay(first, zone), links::endOfDay(last, zone)};
    };
    switch (kind) {
    case Kind::Today:
        return through(today, today);
    case Kind::Yesterday:
        return through(today.addDays(-1), today.addDays(-1));
    case Kind::Last7Days:
        return through(today.addDays(-6), today);
    case Kind::Last30Days:
        return through(today.addDays(-29), today);
    case Kind::Last90Days:
        return through(today.addDays(-89), today);
    case Kind::Last365Days:
        return through(today.addDays(-364), today);
    case Kind::ThisMonth:
        return through(month, month.addMonths(1).addDays(-1));
    case Kind::LastMonth:
        return through(month.addMonths(-1), month.addDays(-1));
    case Kind::ThisWeek:
        return through(monday, monday.addDays(6));
    case Kind::LastWeek:
        return through(monday.addDays(-7), monday.addDays(-1));
    case Kind::ThisQuarter:
        return through(quarter, quarter.addMonths(3).addDays(-1));
    case Kind::LastQuarter:
        return through(quarter.addMonths(-3), quarter.addDays(-1));
    case Kind::ThisYear:
        return through(year, year.addYears(1).addDays(-1));
    case Kind::LastYear:
        return through(year.addYears(-1), year.addDays(-1));
    case Kind::Days:
        return through(firstDay, lastDay);
    case Kind::SinceLaunch:
        return {life.launch.value_or(now), life.launch.value_or(now) + length};
    case Kind::Life:
    case Kind::Exact:
        break;
    }
    const Instant start = from.value_or(life.launch.value_or(startOfDay(today, zone)));
    const Instant openEnd = links::endOfDay(std::max(today, toDateTime(start, zone).date()), zone);
    const Instant end = to.value_or(life.end > start ? *life.end : openEnd);
    return {from || start < end ? start : end - days(7), end};
}

QString ReportRange::name() const
{
    return QStringList{QString::number(static_cast<int>(kind)),
                       firstDay.toString(Qt::ISODate),
                       lastDay.toString(Qt::ISODate),
                       orNull(from).toString(),
                       orNull(to).toString(),
                       QString::number(length.count())}
        .join(u'/');
}

} // namespace linkdesk::reports
