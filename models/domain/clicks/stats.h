#pragma once

#include "models/core/instant.h"
#include "models/domain/clicks/click_counts.h"

#include <QList>
#include <QStringList>

namespace linkdesk::clicks {

enum class Step : quint8 { Hour, Day };
inline constexpr EnumNames<Step, 2> stepNames{{"hour", "day"}};

/// The range that a report asks for.
struct StatsQuery
{
    std::optional<Instant> from;
    std::optional<Instant> to;
    Step step = Step::Hour;
    QTimeZone zone = QTimeZone::utc();
    /// Such as "last 7 days". An offline copy keeps the last answer under this, as the range itself moves on.
    QString rangeName;
    /// Without, a service may leave out the referrers, devices, channels and top links, to spare its quota.
    bool wantsShares = true;
};

/// One hour or day of a series.
struct SeriesPoint
{
    Instant start;
    /// The zone's offset at the start. It tells the two 02:00 of an autumn night apart.
    std::chrono::seconds utcOffset{};
    ClickCounts clicks;

    bool operator==(const SeriesPoint &) const = default;
};

/// The wall clock at the start of a step, as if it were UTC.
constexpr Instant localStartOf(const SeriesPoint &point)
{
    return point.start + point.utcOffset;
}

/// The people who came through one referrer, device, channel or link.
struct Share
{
    QString name;
    qint64 people = 0;

    bool operator==(const Share &) const = default;
};

inline constexpr QStringView unknownCountry = u"unknown";

/// An address with a user agent, counted once a UTC day.
struct Visitors
{
    qint64 count = 0;
    /// The clicks by people that could be told apart.
    qint64 coveredPeople = 0;

    bool operator==(const Visitors &) const = default;
};

/// Whose count a report shows, if it is not Linkdesk's own.
struct Source
{
    QString name;
    /// How it counts, and where its figures depart from what was asked for.
    QStringList notes;
    /// Tests and late visitors are never told.
    bool tellsBots = false;
    /// How long to wait before asking again, by the calls that it took.
    std::chrono::milliseconds rest{0};

    bool operator==(const Source &) const = default;
};

/// The clicks of a link, a campaign or a whole service in a range.
struct Stats
{
    Instant from;
    Instant to;
    QString zoneName;
    Step step = Step::Hour;
    ClickCounts total;
    /// Empty if the service tells only a total, which is then all in `people`.
    QList<SeriesPoint> series;
    QList<Share> referrers;
    QList<Share> devices;
    QList<Share> channels;
    QList<Share> topLinks;
    /// Set if these come from the offline copy.
    std::optional<Instant> copiedAt;
    std::optional<Source> source;
    /// A service from the first release has none of the rest.
    QList<Share> countries;
    /// Each share counts bots.
    QList<Share> botKinds;
    std::optional<Visitors> visitors;
    /// At most so many more visitors came in the range, having been counted before it on the UTC day in which it
    /// begins.
    qint64 visitorsCountedBefore = 0;
    /// Those of the other bots that were counted before the service told kinds apart.
    qint64 botsWithoutKind = 0;
    /// Whether the service had a database of networks for all of the range's clicks by people.
    bool knowsNetworks = false;
    /// Of one link, by the names of its rules and variants.
    std::optional<QList<Share>> destinations;

    /// How many of people, bots, tests and late visitors are known.
    int knownClasses() const { return !source ? 4 : source->tellsBots ? 2 : 1; }

    bool operator==(const Stats &) const = default;
};

} // namespace linkdesk::clicks
