#pragma once

#include "models/core/instant.h"
#include "models/domain/clicks/click_counts.h"

#include <QList>
#include <QStringList>

namespace linkdesk::clicks {

enum class Step : quint8 { QuarterHour, Hour, Day, Week, Month };
inline constexpr EnumNames<Step, 5> stepNames{{"quarter-hour", "hour", "day", "week", "month"}};

/// The name of the channel of links that have none.
inline constexpr QStringView noChannel = u"none";

/// Leaves only the clicks that were counted for one channel, on one link, or both. An empty text leaves all.
struct Narrowing
{
    QString channel;
    QString code;

    bool isSet() const { return !channel.isEmpty() || !code.isEmpty(); }
    bool operator==(const Narrowing &) const = default;
};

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
    Narrowing narrowing;
    /// How many of the top links to name. With a number, a campaign's links that nobody has clicked follow them.
    std::optional<int> topLinkCount;

    static constexpr int maxTopLinks = 1000;
};

/// One step of a series.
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
    /// Of a link.
    QString title;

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
    /// Referrers, countries, visitors, destinations and kinds of bots are not counted by channel, nor for a link by
    /// campaign. A narrowing that would need that has none of them.
    bool lacksBreakdowns = false;

    /// How many of people, bots, tests and late visitors are known.
    int knownClasses() const { return !source ? 4 : source->tellsBots ? 2 : 1; }

    bool operator==(const Stats &) const = default;
};

} // namespace linkdesk::clicks
