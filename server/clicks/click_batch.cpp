#include "server/clicks/click_batch.h"

#include <algorithm>

namespace linkdesk::clicks {

void ClickBatch::add(const storage::CounterKey &key, const Click &click, qint64 count)
{
    ClickSums &sums = counters[key];
    clickCount += count;
    facetCount -= std::ssize(sums.facets);
    switch (click.clickClass) {
    case ClickClass::Test:
        sums.tally.tests += count;
        break;
    case ClickClass::Bot:
        sums.tally.bots += count;
        sums.add(storage::Dimension::BotKind, botKindNames.names.at(static_cast<std::size_t>(click.botKind)), count);
        break;
    case ClickClass::Late:
        sums.tally.late += count;
        break;
    case ClickClass::Person:
        sums.tally.people[static_cast<std::size_t>(click.device)] += count;
        if (!click.referrer.empty())
            sums.add(storage::Dimension::Referrer, click.referrer, count);
        if (visits::isKnown(click.country))
            sums.add(storage::Dimension::Country, {click.country.data(), click.country.size()}, count);
        if (!click.destination.empty())
            sums.add(storage::Dimension::Destination, click.destination, count);
    }
    facetCount += std::ssize(sums.facets);
}

ClickRows rowsOf(ClickBatch batch)
{
    // Sorting the rows themselves would move each many times.
    std::vector<std::pair<storage::CounterKey, ClickSums *>> order;
    order.reserve(static_cast<std::size_t>(batch.counters.size()));
    for (auto counter = batch.counters.begin(); counter != batch.counters.end(); ++counter)
        order.emplace_back(counter.key(), &*counter);
    std::ranges::sort(order, {}, [](const auto &entry) -> const storage::CounterKey & { return entry.first; });

    ClickRows rows;
    rows.reserve(order.size());
    for (const auto &[key, sums] : order)
        rows.push_back({std::move(*sums), key});
    return rows;
}

} // namespace linkdesk::clicks
