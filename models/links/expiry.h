#pragma once

#include "models/core/instant.h"

namespace linkdesk::links {

/// What a wall-clock reading means in a zone.
struct ResolvedTime
{
    enum Kind : quint8 {
        Exact,
        /// The clocks jump over this reading. The instant is as far past the jump as the reading was.
        Skipped,
        /// The clocks show this reading twice. The instant is the later one, so that a link never ends early.
        Repeated,
    };

    Instant instant;
    Kind kind = Exact;
};

/// Resolves a reading by the zone's offsets alone: QDateTime's own handling of clock changes differs by version.
ResolvedTime resolveWallClock(QDate date, QTime time, const QTimeZone &zone);

/// The first instant after the day.
Instant endOfDay(QDate date, const QTimeZone &zone);

enum class ExpiryPreset : quint8 { Never, Today, Tomorrow, SevenDays, ThirtyDays, EndOfMonth, Custom };

/// The end that a person picked for a link.
struct ExpiryChoice
{
    ExpiryPreset preset = ExpiryPreset::Never;
    QDate date;
    /// The last minute of the day stands for "through that day".
    QTime time{23, 59};
    QTimeZone zone;

    /// The choice that shows this end in the zone. It drops any seconds.
    static ExpiryChoice of(Instant end, const QTimeZone &zone);

    bool operator==(const ExpiryChoice &) const = default;

    /// False while a typed date, time or zone cannot be read.
    bool isComplete() const
    {
        return preset != ExpiryPreset::Custom || (date.isValid() && time.isValid() && zone.isValid());
    }
    /// Empty for a link that never ends. The choice must be complete.
    std::optional<ResolvedTime> resolve(Instant now) const;
};

} // namespace linkdesk::links
