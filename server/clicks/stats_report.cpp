#include "server/clicks/stats_report.h"

#include "models/domain/clicks/time_buckets.h"
#include "models/domain/links/routing.h"
#include "server/storage/tables/channel_table.h"
#include "server/storage/tables/link_names.h"
#include "server/storage/tables/settings_table.h"

namespace linkdesk::clicks {
namespace {

using PeopleByName = QHash<QString, qint64>;

constexpr int usualTopLinks = 20;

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

storage::QuarterRange quartersOf(const Stats &stats)
{
    return {quarterOf(stats.from), quarterOf(stats.to)};
}

using PeopleByLink = QList<std::pair<qint64, qint64>>;

/// Daily sums are not kept by channel, so a link that has changed its channel is added up from its quarters.
PeopleByLink topLinksOfChannels(storage::Database &db, const CounterChoice &choice, const storage::QuarterRange &range,
                                int count)
{
    storage::CounterReader reader(db);
    PeopleByLink top;
    int certain = 0;
    for (const PeopleByLink all = reader.topLinks(choice.subject, range, std::numeric_limits<int>::max());
         const auto &[id, people] : all) {
        qint64 own = 0;
        if (const auto channelId = storage::LinkNames(db).onlyChannelOf(id)) {
            own = choice.filter.channelIds->contains(*channelId) ? people : 0;
        } else {
            reader.forEachQuarter({storage::CounterSubject::Link, id}, range,
                                  [&](const storage::CounterKey &key, const storage::Tally &tally) {
                                      own += choice.filter.admits(key) ? tally.counts().people : 0;
                                  });
        }
        if (own > 0)
            top.append({id, own});
        if (own == people && ++certain == count)
            break;
    }
    std::ranges::stable_sort(top, std::greater(), &PeopleByLink::value_type::second);
    return top.mid(0, count);
}

QList<Share> topLinksOf(storage::Database &db, const CounterChoice &choice, const Stats &stats,
                        std::optional<int> wanted)
{
    const auto &[subject, filter] = choice;
    const storage::QuarterRange range = quartersOf(stats);
    const int count = wanted.value_or(usualTopLinks);
    storage::LinkNames names(db);
    PeopleByLink top;
    if (count > 0 && stats.total.people > 0) {
        top = subject.scope == storage::CounterSubject::Link ? PeopleByLink{{subject.id, stats.total.people}}
              : filter.channelIds                            ? topLinksOfChannels(db, choice, range, count)
                                  : storage::CounterReader(db).topLinks(subject, range, count);
    }
    if (wanted && top.size() < count && subject.scope == storage::CounterSubject::Campaign) {
        for (const auto members = names.inCampaign(subject.id, count); const auto &[id, channelId] : members) {
            if (top.size() < count && filter.admits({.campaignId = subject.id, .channelId = channelId})
                && std::ranges::count(top, id, &PeopleByLink::value_type::first) == 0)
                top.append({id, 0});
        }
    }
    QList<Share> shares;
    for (const auto &[id, people] : std::as_const(top)) {
        const storage::LinkNames::Name name = names.of(id);
        shares.append({name.code, people, wanted ? name.title : QString()});
    }
    return shares;
}

void fillBreakdowns(storage::Database &db, const storage::CounterSubject &subject, qint64 firstWithPeople, Stats &stats)
{
    using storage::Dimension;
    const storage::QuarterRange range = quartersOf(stats);
    storage::CounterReader reader(db);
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
}

} // namespace

void fillStats(storage::Database &db, const CounterChoice &choice, std::optional<int> topLinkCount, Stats &stats)
{
    const storage::QuarterRange range = quartersOf(stats);
    storage::Tally total;
    QHash<qint64, qint64> byChannel;
    qint64 firstWithPeople = range.end;
    storage::CounterReader(db).forEachQuarter(choice.subject, range,
                                              [&](const storage::CounterKey &key, const storage::Tally &tally) {
                                                  if (!choice.filter.admits(key)) {
                                                      stats.lacksBreakdowns = true;
                                                      return;
                                                  }
                                                  addClicks(stats, startOfQuarter(key.quarter), tally.counts());
                                                  byChannel[key.channelId] += tally.counts().people;
                                                  total += tally;
                                                  if (tally.counts().people > 0)
                                                      firstWithPeople = std::min(firstWithPeople, key.quarter);
                                              });

    PeopleByName devices;
    for (std::size_t device = 0; device < total.people.size(); ++device)
        devices.insert(deviceNames[static_cast<Device>(device)], total.people[device]);
    PeopleByName channels;
    for (const auto &[id, people] : byChannel.asKeyValueRange())
        channels[id == 0 ? noChannel.toString() : storage::ChannelTable(db).nameOf(id)] += people;
    stats.devices = ranked(devices);
    stats.channels = ranked(channels);
    stats.topLinks = topLinksOf(db, choice, stats, topLinkCount);
    if (!stats.lacksBreakdowns)
        fillBreakdowns(db, choice.subject, firstWithPeople, stats);
}

QList<qint64> peopleInLast24Hours(storage::Database &db, qint64 linkId, Instant now)
{
    constexpr qint64 quartersPerHour = 4;
    const qint64 end = quarterOf(std::chrono::floor<std::chrono::hours>(now)) + quartersPerHour;
    const qint64 first = end - quartersPerDay;
    QList<qint64> people(24, 0);
    storage::CounterReader(db).forEachQuarter({storage::CounterSubject::Link, linkId}, {first, end},
                                              [&](const storage::CounterKey &key, const storage::Tally &tally) {
                                                  people[(key.quarter - first) / quartersPerHour] +=
                                                      tally.counts().people;
                                              });
    return people;
}

} // namespace linkdesk::clicks
