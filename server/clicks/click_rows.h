#pragma once

#include "server/clicks/click_batch.h"

#include <deque>

namespace linkdesk::clicks {

/// The clicks of one counter, with the people who came from each host.
struct ClickRow
{
    storage::CounterKey key;
    storage::Tally tally;
    QHash<QString, qint64> referrers;
};

/// In the order of their keys, each of which is there once. Unlike a vector, it never needs twice its size to grow.
using ClickRows = std::deque<ClickRow>;

ClickRows rowsOf(const ClickBatch &batch);

/// Adds more rows to these.
void merge(ClickRows &rows, const ClickRows &more);

/// The stored form: CBOR, one array a row, of the key, the tally and then hosts and their counts in turn.
QByteArray encode(const ClickRows &rows);
std::optional<ClickRows> decode(const QByteArray &bytes);

} // namespace linkdesk::clicks
