#include "server/clicks/stats_report.h"

#include "models/domain/clicks/time_buckets.h"
#include "models/domain/links/routing.h"
#include "server/storage/tables/channel_table.h"
#include "server/storage/tables/settings_table.h"

namespace linkdesk::clicks {
namespace {

using PeopleByName = QHash<QString, qint64>;

constexpr int maxRows = 20;

QList<Share> ranked(const PeopleByName &people)
{
    QList<Share> shares;
    for (const auto &[name, count] : people.asKeyValueRange()) {
        if (count != 0)
            shares.append({name, count});
    }
    std::ranges::sort(shares, [](const Share &a, const Share &b) {
        return a.people != b.people ? a.people > b.people : a.name < b.name;
    });
    return shares;
}

/// A click that was taken back may have arrived before the click itself, or under "other". What is left of the total
/// goes to the name that has no rows.
PeopleByName withRest(const QList<storage::Facet> &facets, storage::Dimension dimension, qint64 total,
                      const QString &rest)
{
    PeopleByName clicks{{rest, total}};
    for (const storage::Facet &facet : facets) {
        if (facet.dimension != dimension)
            continue;
        const qint64 count = std::clamp<qint64>(facet.clicks, 0, clicks[rest]);
        clicks[rest] -= count;
        clicks[toQString(facet.name)] += count;
    }
    return clicks;
}

Visitors visitorsIn(const QList<storage::Facet> &facets)
{
    Visitors visitors;
    for (const storage::Facet &facet : facets) {
        if (facet.dimension == storage::Dimension::Visitor) {
            visitors.coveredPeople += facet.clicks;
            visitors.count += facet.name == storage::firstVisit ? facet.clicks : 0;
        }
    }
    // An estimate grows in steps.
    visitors.count = std::min(visitors.count, visitors.coveredPeople);
    return visitors;
}

/// Each was a visitor earlier on the range's first UTC day, and has made one of that day's repeated clicks in the
/// range.
qint64 mostVisitorsCountedBefore(storage::CounterReader &reader, const storage::CounterSubject &subject,
                                 const storage::QuarterRange &range)
{
    const qint64 dayStart = dayOfQuarter(range.first) * quartersPerDay;
    const qint64 earlier = visitorsIn(reader.breakdowns(subject, {dayStart, range.first})).count;
    if (earlier == 0)
        return 0;
    const Visitors rest =
        visitorsIn(reader.breakdowns(subject, {range.first, std::min(range.end, dayStart + quartersPerDay)}));
    return std::min(earlier, rest.coveredPeople - rest.count);
}

QList<Share> rankedReferrers(PeopleByName people)
{
    constexpr int maxNamed = 50;
    const qint64 direct = people.take(u"direct"_s);
    qint64 other = people.take(toQString(storage::otherReferrer));
    for (const QList<Share> rare = ranked(people).mid(maxNamed); const Share &share : rare)
        other += people.take(share.name);
    people[toQString(storage::otherReferrer)] = other;
    people[u"direct"_s] = direct;
    return ranked(people);
}

} // namespace

void fillStats(storage::Database &db, const storage::CounterSubject &subject, Stats &stats)
{
    const storage::QuarterRange range{quarterOf(stats.from), quarterOf(stats.to)};
    storage::CounterReader reader(db);
    storage::Tally total;
    QHash<qint64, qint64> byChannel;
    qint64 firstWithPeople = range.end;
    reader.forEachQuarter(subject, range, [&](qint64 quarter, qint64 channelId, const storage::Tally &tally) {
        addClicks(stats, startOfQuarter(quarter), tally.counts());
        byChannel[channelId] += tally.counts().people;
        total += tally;
        if (tally.counts().people > 0)
            firstWithPeople = std::min(firstWithPeople, quarter);
    });

    PeopleByName devices;
    for (std::size_t device = 0; device < total.people.size(); ++device)
        devices.insert(deviceNames[static_cast<Device>(device)], total.people[device]);
    PeopleByName channels;
    for (const auto &[id, people] : byChannel.asKeyValueRange())
        channels[id == 0 ? u"none"_s : storage::ChannelTable(db).nameOf(id)] += people;

    stats.devices = ranked(devices);
    stats.channels = ranked(channels);
    using storage::Dimension;
    const QList<storage::Facet> facets = reader.breakdowns(subject, range);
    stats.referrers = rankedReferrers(withRest(facets, Dimension::Referrer, stats.total.people, u"direct"_s));
    stats.countries = ranked(withRest(facets, Dimension::Country, stats.total.people, unknownCountry.toString()));
    stats.botKinds = ranked(withRest(facets, Dimension::BotKind, stats.total.bots, botKindNames[BotKind::Other]));
    stats.visitors = visitorsIn(facets);
    stats.visitorsCountedBefore = mostVisitorsCountedBefore(reader, subject, range);
    stats.botsWithoutKind = withRest(facets, Dimension::BotKind, stats.total.bots, {}).value({});
    const auto networksSince = storage::SettingsTable(db).get<Instant>(storage::Setting::NetworksKnownSince);
    stats.knowsNetworks = networksSince && quarterOf(*networksSince) <= firstWithPeople;
    if (subject.scope == storage::CounterSubject::Link)
        stats.destinations = ranked(
            withRest(facets, Dimension::Destination, stats.total.people, links::defaultDestinationName.toString()));
    else
        stats.topLinks = reader.topLinks(subject, range, maxRows);
}

QList<qint64> peopleInLast24Hours(storage::Database &db, qint64 linkId, Instant now)
{
    constexpr qint64 quartersPerHour = 4;
    const qint64 end = quarterOf(std::chrono::floor<std::chrono::hours>(now)) + quartersPerHour;
    const qint64 first = end - quartersPerDay;
    QList<qint64> people(24, 0);
    storage::CounterReader(db).forEachQuarter({storage::CounterSubject::Link, linkId}, {first, end},
                                              [&](qint64 quarter, qint64, const storage::Tally &tally) {
                                                  people[(quarter - first) / quartersPerHour] += tally.counts().people;
                                              });
    return people;
}

} // namespace linkdesk::clicks
