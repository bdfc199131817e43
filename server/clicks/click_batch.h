#pragma once

#include "server/clicks/click.h"

#include <QHash>

namespace linkdesk::clicks {

/// The people of one counter who came from one host.
struct ReferrerKey
{
    storage::CounterKey counter;
    std::string host;

    bool operator==(const ReferrerKey &) const = default;

    friend std::size_t qHash(const ReferrerKey &key, std::size_t seed = 0)
    {
        return qHashBits(key.host.data(), key.host.size(), qHash(key.counter, seed));
    }
};

/// Clicks, summed by counter. A million visits to one link take no more room than one.
struct ClickBatch
{
    storage::BatchId id;
    QHash<storage::CounterKey, storage::Tally> counters;
    QHash<ReferrerKey, qint64> referrers;
    qint64 clickCount = 0;

    void add(const storage::CounterKey &key, const Click &click, qint64 count = 1)
    {
        storage::Tally &tally = counters[key];
        clickCount += count;
        switch (click.clickClass) {
        case ClickClass::Test:
            tally.tests += count;
            break;
        case ClickClass::Bot:
            tally.bots += count;
            break;
        case ClickClass::Late:
            tally.late += count;
            break;
        case ClickClass::Person:
            tally.people[static_cast<std::size_t>(click.device)] += count;
            if (!click.referrer.empty())
                referrers[{key, click.referrer}] += count;
        }
    }
};

} // namespace linkdesk::clicks
