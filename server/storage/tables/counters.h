#pragma once

#include "models/domain/clicks/click_counts.h"

#include <QHashFunctions>

#include <compare>
#include <numeric>
#include <string>

namespace linkdesk::storage {

/// Whose clicks a counter holds.
struct CounterSubject
{
    enum Scope : quint8 { Link, Campaign, Everything };

    Scope scope = Everything;
    qint64 id = 0;

    auto operator<=>(const CounterSubject &) const = default;
};

/// Visits by class, with the people split by device.
struct Tally
{
    std::array<qint64, 4> people{};
    qint64 bots = 0;
    qint64 tests = 0;
    qint64 late = 0;

    clicks::ClickCounts counts() const
    {
        return {std::accumulate(people.begin(), people.end(), qint64(0)), bots, tests, late};
    }

    /// A click is taken back in a later batch than it came in. If that one is late or lost, a count is below zero.
    Tally withoutDebts() const
    {
        Tally tally = *this;
        for (qint64 &count : tally.people)
            count = std::max<qint64>(count, 0);
        return tally;
    }

    bool operator==(const Tally &) const = default;

    Tally &operator+=(const Tally &other)
    {
        for (std::size_t device = 0; device < people.size(); ++device)
            people[device] += other.people[device];
        bots += other.bots;
        tests += other.tests;
        late += other.late;
        return *this;
    }
};

/// Where a click is counted: a link in a quarter of an hour, with the campaign and channel that it had then.
struct CounterKey
{
    qint64 linkId = 0;
    qint64 quarter = 0;
    qint64 campaignId = 0;
    qint64 channelId = 0;

    auto operator<=>(const CounterKey &) const = default;

    friend std::size_t qHash(const CounterKey &key, std::size_t seed = 0)
    {
        return qHashMulti(seed, key.linkId, key.quarter, key.campaignId, key.channelId);
    }
};

/// Names a batch of clicks, so that a repeated delivery can be told from a new one.
struct BatchId
{
    qint64 producer = 0;
    qint64 sequence = 0;
};

/// What clicks are broken down by, beside their device and channel. The numbers are stored.
enum class Dimension : quint8 { Referrer, Country, BotKind, Visitor, Destination };
inline constexpr int dimensionCount = 5;

/// The names of Dimension::Visitor: a visitor's first click of the UTC day, and the later ones.
inline constexpr char firstVisit[] = "first";
inline constexpr char laterVisit[] = "later";

/// The clicks that have one name in one dimension.
struct Facet
{
    Dimension dimension = Dimension::Referrer;
    /// Most are short enough to need no allocation.
    std::string name;
    qint64 clicks = 0;
};

/// Stands for the referrers that have no row of their own.
inline constexpr char otherReferrer[] = "other";

} // namespace linkdesk::storage
