#pragma once

#include <QDateTime>
#include <QTimeZone>

#include <chrono>
#include <optional>

namespace linkdesk {

/// A point in time with no zone. It is cheap enough for the redirect path, which QDateTime is not.
using Instant = std::chrono::sys_time<std::chrono::milliseconds>;

constexpr Instant instantFromMillis(qint64 millis)
{
    return Instant(std::chrono::milliseconds(millis));
}

constexpr qint64 toMillis(Instant instant)
{
    return instant.time_since_epoch().count();
}

/// Reads RFC 3339. A time without an offset is refused: its meaning would depend on the reader's zone.
std::optional<Instant> parseRfc3339(const QString &text);

QString toRfc3339(Instant instant, std::chrono::seconds utcOffset = {});

QDateTime toDateTime(Instant instant, const QTimeZone &zone);

/// The zone with this IANA name, such as "Europe/Berlin".
std::optional<QTimeZone> findZone(const QString &name);

} // namespace linkdesk
