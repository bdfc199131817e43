#include "server/clicks/table_report.h"

#include "models/domain/clicks/time_buckets.h"
#include "server/storage/tables/campaign_table.h"
#include "server/storage/tables/channel_table.h"
#include "server/storage/tables/link_names.h"

#include <map>

namespace linkdesk::clicks {

namespace {

using storage::CounterKey;
using storage::CounterSubject;
/// The key's quarter is the index of a step.
using CountsByKey = std::map<CounterKey, ClickCounts>;

/// Adds up the counters of some steps, and returns how many there were.
qint64 addUpSteps(storage::Database &db, const CounterChoice &choice, const QList<SeriesPoint> &steps,
                  const storage::QuarterRange &range, CountsByKey &sums)
{
    const CounterSubject &subject = choice.subject;
    // What the links leave of the subject's own counters was counted for links that are purged.
    CountsByKey rest;
    const auto addToRest = [&](const CounterKey &key, ClickCounts counts, int sign) {
        for (const auto count : {&ClickCounts::people, &ClickCounts::bots, &ClickCounts::tests, &ClickCounts::late})
            counts.*count *= sign;
        rest[{0, key.quarter, subject.scope == CounterSubject::Campaign ? subject.id : 0, key.channelId}] += counts;
    };
    qint64 read = 0;
    const auto visitor = [&](bool isOfLink) {
        return [&, isOfLink](CounterKey key, const storage::Tally &tally) {
            ++read;
            if (!choice.filter.admits(key))
                return;
            key.quarter = indexOfStep(steps, startOfQuarter(key.quarter));
            addToRest(key, tally.counts(), isOfLink ? -1 : 1);
            if (isOfLink)
                sums[key] += tally.counts();
        };
    };
    storage::CounterReader reader(db);
    reader.forEachQuarter(subject, range, visitor(subject.scope == CounterSubject::Link));
    if (subject.scope != CounterSubject::Link) {
        reader.forEachLinkQuarter(choice.filter.campaignId, range, visitor(true));
        sums.merge(rest);
    }
    return read;
}

QString campaignNameOf(storage::Database &db, qint64 id)
{
    storage::CampaignTable table(db);
    const std::optional<links::Campaign> present = table.findById(id);
    return (present ? present : table.findDeleted(id)).value_or(links::Campaign()).settings.name;
}

} // namespace

ClickTablePage readClickTable(storage::Database &db, const CounterChoice &choice, const QList<SeriesPoint> &steps,
                              Instant end)
{
    constexpr std::size_t rowsAPage = 5000;
    constexpr qint64 countersAPage = 500'000;
    constexpr std::chrono::hours leastAtOnce(6);
    const auto began = std::chrono::steady_clock::now();
    CountsByKey sums;
    qint64 read = 0;
    qsizetype next = 0;
    while (next < steps.size() && sums.size() < rowsAPage && read < countersAPage
           && std::chrono::steady_clock::now() - began < std::chrono::seconds(1)) {
        const Instant from = steps[next].start;
        next = indexOfStep(steps, from + leastAtOnce - std::chrono::milliseconds(1)) + 1;
        read += addUpSteps(db, choice, steps,
                           {quarterOf(from), quarterOf(next < steps.size() ? steps[next].start : end)}, sums);
    }

    ClickTablePage page{.next = next < steps.size() ? std::optional(steps[next].start) : std::nullopt};
    const auto remembered = [](auto &known, qint64 id, const auto &find) {
        return known.contains(id) ? known[id] : known[id] = find(id);
    };
    QHash<qint64, storage::LinkNames::Name> names;
    QHash<qint64, QString> campaigns{{0, {}}};
    QHash<qint64, QString> channels{{0, {}}};
    for (const auto &[key, counts] : sums) {
        if (counts == ClickCounts())
            continue;
        const auto name = remembered(names, key.linkId, [&](qint64 id) { return storage::LinkNames(db).of(id); });
        page.rows.append(
            {{steps[key.quarter].start, steps[key.quarter].utcOffset, counts},
             name.code,
             name.title,
             remembered(campaigns, key.campaignId, [&](qint64 id) { return campaignNameOf(db, id); }),
             remembered(channels, key.channelId, [&](qint64 id) { return storage::ChannelTable(db).nameOf(id); })});
    }
    std::ranges::stable_sort(page.rows, {}, [](const ClickTableRow &row) { return row.step.start; });
    return page;
}

} // namespace linkdesk::clicks
