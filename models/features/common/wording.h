#pragma once

#include "models/domain/clicks/stats.h"
#include "models/domain/links/link.h"
#include "models/features/common/status_message.h"

/// Says times, numbers and states in a marketer's words and the user's locale.
namespace linkdesk::features {

/// Replaces the C locale, which a bare Linux account has, and which groups no digits.
void avoidPlainLocale();

QString numberText(qint64 number);
/// Such as "1 link" or "1,200 links".
QString linksText(qint64 count);
/// Such as "23:59" or "11:59 PM".
QString timeText(QTime time);
/// Such as "Sun 1 Nov 2026".
QString dayText(QDate date);
/// Such as "Sun 1 Nov 2026, 23:59".
QString momentText(const QDateTime &local);
QString momentText(Instant moment, const QTimeZone &zone);
/// A day as a date field shows it, and the reverse, which also takes the other usual forms in the locale's order.
/// A day with no year is the first such from the earliest on.
QString dayForField(QDate date);
QDate dayFromField(const QString &text, QDate earliest);
/// Such as "Berlin" for Europe/Berlin.
QString placeOf(const QTimeZone &zone);
QString unknownZoneText();
/// Says that a campaign's zone is not known here, and which is used instead.
QString standInZoneText(const QString &unknownZone, const QTimeZone &standIn);
/// Such as "6 days".
QString spanText(std::chrono::milliseconds span);

/// Such as "Works through Sun 1 Nov 2026, 23:59 in Berlin (6 days)".
QString expirySentence(std::optional<Instant> end, Instant now, const QTimeZone &zone);
QString startSentence(Instant start, Instant now, const QTimeZone &zone);
/// For a table: "in 6 days", "30 Nov" or "Never".
QString shortExpiryText(std::optional<Instant> end, Instant now, const QTimeZone &zone);

/// Such as "12 Oct – 1 Nov 2026", "From 12 Oct 2026" or "No dates". An end at midnight belongs to the day before.
QString periodText(std::optional<Instant> start, std::optional<Instant> end, const QTimeZone &zone);
/// Such as "from Sun 1 Nov 2026, 09:00 (3 hours old)".
QString ageText(Instant copiedAt, Instant now, const QTimeZone &zone);

QString stateName(links::LinkState state);
StatusMessage stateNote(const links::Link &link, Instant now);

/// A URL without "https://", as people say it.
QString withoutScheme(const QString &url);

/// The clock on the wall at the start of a step, whatever zone this machine is in.
QDateTime wallClockOf(const clicks::SeriesPoint &point);
/// Such as "Tue 13 Oct, 09:00–10:00". An hour that the clocks show twice gets its offset added.
QString hourText(const QList<clicks::SeriesPoint> &series, qsizetype index);
QString quarterText(const QList<clicks::SeriesPoint> &series, qsizetype index);

} // namespace linkdesk::features
