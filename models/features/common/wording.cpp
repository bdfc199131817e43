#include "models/features/common/wording.h"

#include "models/core/text.h"
#include "models/domain/links/written_dates.h"

#include <QLocale>
#include <QRegularExpression>

namespace linkdesk::features {

using namespace std::chrono;
using links::LinkState;

namespace {

bool isMidnight(Instant instant, const QTimeZone &zone)
{
    return toDateTime(instant, zone).date() != toDateTime(instant - 1ms, zone).date();
}

/// An end at midnight is said as the last minute of the day before: no one thinks of it as the next day.
QDateTime spokenEnd(Instant end, const QTimeZone &zone)
{
    return toDateTime(isMidnight(end, zone) ? end - 1min : end, zone);
}

QString placedMomentText(const QDateTime &local)
{
    const QTimeZone zone = local.timeZone();
    const QString sentence = placeOf(zone) == u"UTC" ? Tr::tr("%1, %2 %3") : Tr::tr("%1, %2 in %3");
    return sentence.arg(dayText(local.date()), timeText(local.time()), placeOf(zone));
}

} // namespace

void avoidPlainLocale()
{
    if (QLocale().language() == QLocale::C)
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
}

QString numberText(qint64 number)
{
    return QLocale().toString(number);
}

QString linksText(qint64 count)
{
    return count == 1 ? Tr::tr("1 link") : Tr::tr("%1 links").arg(numberText(count));
}

QString timeText(QTime time)
{
    static const QRegularExpression secondsField(u"[:.]ss"_s);
    return QLocale().toString(time, QLocale().timeFormat(QLocale::ShortFormat).remove(secondsField));
}

QString dayForField(QDate date)
{
    return QLocale().toString(date, Tr::tr("d MMM yyyy", "date format"));
}

QDate dayFromField(const QString &text, QDate earliest)
{
    if (const QDate own = QLocale().toDate(text, Tr::tr("d MMM yyyy", "date format")); own.isValid())
        return own;
    const bool isMonthFirst = QLocale().dateFormat(QLocale::ShortFormat).startsWith(u'M');
    const links::DateOrder usual = isMonthFirst ? links::DateOrder::MonthFirst : links::DateOrder::DayFirst;
    const QDate date = links::readDay(text, links::orderProvedBy(text).value_or(usual), earliest);
    // "15 Feb 20" is on its way to a year of four digits.
    return date.year() == 2020 && !text.contains(u"2020") ? QDate() : date;
}

QString dayText(QDate date)
{
    return QLocale().toString(date, Tr::tr("ddd d MMM yyyy", "date format"));
}

QString momentText(const QDateTime &local)
{
    return Tr::tr("%1, %2").arg(dayText(local.date()), timeText(local.time()));
}

QString momentText(Instant moment, const QTimeZone &zone)
{
    return momentText(toDateTime(moment, zone));
}

QString placeOf(const QTimeZone &zone)
{
    return QString::fromUtf8(zone.id()).section(u'/', -1).replace(u'_', u' ');
}

QString unknownZoneText()
{
    return Tr::tr("No time zone has that name. Try the country's capital or largest city.");
}

QString standInZoneText(const QString &unknownZone, const QTimeZone &standIn)
{
    return Tr::tr("This computer does not know the campaign's time zone, %1, so times are those of %2.")
        .arg(unknownZone, placeOf(standIn));
}

QString spanText(milliseconds span)
{
    const auto counted = [](qint64 count, const QString &one, const QString &many) {
        return count == 1 ? one : many.arg(numberText(count));
    };
    if (span < 1min)
        return Tr::tr("under a minute");
    if (span < 1h)
        return counted(floor<minutes>(span).count(), Tr::tr("1 minute"), Tr::tr("%1 minutes"));
    if (span < 48h)
        return counted(floor<hours>(span).count(), Tr::tr("1 hour"), Tr::tr("%1 hours"));
    if (span < years(2))
        return Tr::tr("%1 days").arg(numberText(floor<days>(span).count()));
    return Tr::tr("%1 years").arg(numberText(floor<years>(span).count()));
}

QString expirySentence(std::optional<Instant> end, Instant now, const QTimeZone &zone)
{
    if (!end)
        return Tr::tr("Works with no end date");
    const QString moment = placedMomentText(spokenEnd(*end, zone));
    if (*end <= now)
        return Tr::tr("Ended %1").arg(moment);
    const QString sentence = isMidnight(*end, zone) ? Tr::tr("Works through %1 (%2)") : Tr::tr("Works until %1 (%2)");
    return sentence.arg(moment, spanText(*end - now));
}

QString startSentence(Instant start, Instant now, const QTimeZone &zone)
{
    const QString moment = placedMomentText(toDateTime(start, zone));
    return start <= now ? Tr::tr("Started %1").arg(moment)
                        : Tr::tr("Starts %1 (in %2)").arg(moment, spanText(start - now));
}

QString shortExpiryText(std::optional<Instant> end, Instant now, const QTimeZone &zone)
{
    if (!end)
        return Tr::tr("Never");
    if (*end > now && *end - now < days(8))
        return *end - now < 1min ? Tr::tr("any moment") : Tr::tr("in %1").arg(spanText(*end - now));
    const QDate date = spokenEnd(*end, zone).date();
    const bool isThisYear = date.year() == toDateTime(now, zone).date().year();
    return QLocale().toString(date, isThisYear ? Tr::tr("d MMM", "date format") : Tr::tr("d MMM yyyy", "date format"));
}

QString periodText(std::optional<Instant> start, std::optional<Instant> end, const QTimeZone &zone)
{
    const QDate first = start ? toDateTime(*start, zone).date() : QDate();
    const QDate last = end ? spokenEnd(*end, zone).date() : QDate();
    if (!start)
        return end ? Tr::tr("Until %1").arg(dayForField(last)) : Tr::tr("No dates");
    if (!end)
        return Tr::tr("From %1").arg(dayForField(first));
    if (first == last)
        return dayForField(first);
    const QString shortFirst = QLocale().toString(
        first, first.month() == last.month() ? Tr::tr("d", "date format") : Tr::tr("d MMM", "date format"));
    return Tr::tr("%1 – %2").arg(first.year() == last.year() ? shortFirst : dayForField(first), dayForField(last));
}

QString ageText(Instant copiedAt, Instant now, const QTimeZone &zone)
{
    return Tr::tr("from %1 (%2 old)").arg(momentText(copiedAt, zone), spanText(now - copiedAt));
}

QString stateName(LinkState state)
{
    switch (state) {
    case LinkState::Scheduled:
        return Tr::tr("Scheduled");
    case LinkState::Active:
        return Tr::tr("Active");
    case LinkState::Expired:
        return Tr::tr("Expired");
    case LinkState::Disabled:
        return Tr::tr("Paused");
    case LinkState::Deleted:
        return Tr::tr("Deleted");
    }
    return {};
}

StatusMessage stateNote(const links::Link &link, Instant now)
{
    const std::optional<qint64> left = link.clicksLeft();
    if (link.state == LinkState::Expired && left == 0)
        return {Tone::Neutral, Tr::tr("Used up")};
    if (!link.goneUrls.isEmpty() && (link.state == LinkState::Active || link.state == LinkState::Scheduled))
        return {Tone::Error, Tr::tr("Page is gone")};
    if (link.state != LinkState::Active)
        return {link.state == LinkState::Disabled ? Tone::Error : Tone::Neutral, stateName(link.state)};
    const bool endsSoon = link.effectiveExpiresAt && *link.effectiveExpiresAt - now < 24h;
    if (left)
        return {endsSoon || link.isRunningOut() ? Tone::Warning : Tone::Good, Tr::tr("%1 left").arg(numberText(*left))};
    if (endsSoon)
        return {Tone::Warning, Tr::tr("Ends soon")};
    return {Tone::Good, stateName(link.state)};
}

QString withoutScheme(const QString &url)
{
    return url.contains(u"://") ? url.section(u"://"_s, 1) : url;
}

QDateTime wallClockOf(const clicks::SeriesPoint &point)
{
    return toDateTime(localStartOf(point), QTimeZone::utc());
}

namespace {

/// Tells the two 02:00 of an autumn night apart.
QString offsetIfRepeated(const QList<clicks::SeriesPoint> &series, qsizetype index, qsizetype stepsAnHour)
{
    for (const qsizetype other : {index - stepsAnHour, index + stepsAnHour}) {
        if (other >= 0 && other < series.size() && localStartOf(series[other]) == localStartOf(series[index]))
            return u" (UTC%1)"_s.arg(toRfc3339(series[index].start, series[index].utcOffset).mid(19).remove(u'Z'));
    }
    return {};
}

} // namespace

QString hourText(const QList<clicks::SeriesPoint> &series, qsizetype index)
{
    const QDateTime start = wallClockOf(series[index]);
    // Some services count hours that begin off the clock's.
    const qsizetype neighbour = index + 1 < series.size() ? index + 1 : std::max<qsizetype>(index - 1, 0);
    const bool isOffClock = wallClockOf(series[neighbour]).time().minute() == start.time().minute();
    const QString text =
        Tr::tr("%1, %2–%3")
            .arg(QLocale().toString(start.date(), Tr::tr("ddd d MMM", "date format")), timeText(start.time()),
                 timeText((isOffClock ? start.time() : QTime(start.time().hour(), 0)).addSecs(3600)));
    return text + offsetIfRepeated(series, index, 1);
}

QString quarterText(const QList<clicks::SeriesPoint> &series, qsizetype index)
{
    const QDateTime start = wallClockOf(series[index]);
    const QString text = Tr::tr("%1, %2–%3")
                             .arg(QLocale().toString(start.date(), Tr::tr("ddd d MMM", "date format")),
                                  timeText(start.time()), timeText(start.time().addSecs(900)));
    return text + offsetIfRepeated(series, index, 4);
}

} // namespace linkdesk::features
