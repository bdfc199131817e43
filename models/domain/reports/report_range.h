#pragma once

#include "models/core/enum_names.h"
#include "models/core/instant.h"

namespace linkdesk::reports {

/// A stretch of time, without its last instant.
struct Period
{
    Instant from;
    Instant to;

    bool operator==(const Period &) const = default;
};

/// When a link or a campaign began, and when it ends.
struct Life
{
    std::optional<Instant> launch;
    std::optional<Instant> end;
};

/// The time that a report is about, as a person names it.
struct ReportRange
{
    /// The numbers are in the names under which an offline copy keeps its reports.
    enum class Kind : quint8 {
        Today,
        Yesterday,
        Last7Days,
        Last30Days,
        Last90Days,
        Last365Days,
        ThisMonth,
        LastMonth,
        Life,
        Days,
        Exact,
        SinceLaunch,
        ThisWeek,
        LastWeek,
        ThisQuarter,
        LastQuarter,
        ThisYear,
        LastYear,
    };
    static constexpr EnumNames<Kind, 18> kindNames{{"today", "yesterday", "last-7-days", "last-30-days", "last-90-days",
                                                    "last-365-days", "this-month", "last-month", "own-dates", "days",
                                                    "exact", "since-launch", "this-week", "last-week", "this-quarter",
                                                    "last-quarter", "this-year", "last-year"}};

    Kind kind = Kind::Last7Days;
    /// For Days. Both are included.
    QDate firstDay;
    QDate lastDay;
    /// For Exact. What is missing is that of the subject's life.
    std::optional<Instant> from;
    std::optional<Instant> to;
    /// For SinceLaunch.
    std::chrono::days length{7};

    /// It may reach into the future.
    Period resolve(const Life &life, Instant now, const QTimeZone &zone) const;
    /// What its period is compared with. Whole months of the calendar get as many months before them, and any other
    /// period as many days.
    Period periodBefore(const Period &period, const QTimeZone &zone) const;
    /// The same dates. A week keeps its weekdays instead.
    Period periodLastYear(const Period &period, const QTimeZone &zone) const;
    /// Tells it from other ranges, and stays the same as time passes.
    QString name() const;

    bool operator==(const ReportRange &) const = default;
};

Instant startOfDay(QDate day, const QTimeZone &zone);
/// The instant with the same time on the wall clock, so many days later.
Instant shiftedByDays(Instant instant, qint64 days, const QTimeZone &zone);

} // namespace linkdesk::reports
