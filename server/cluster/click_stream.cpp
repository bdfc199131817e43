#include "server/cluster/click_stream.h"

#include "models/core/text.h"
#include "models/domain/links/code_map.h"
#include "models/domain/links/link_fields.h"

#include <QSysInfo>

#include <algorithm>

namespace linkdesk::cluster {

namespace {

constexpr char group[] = "workers";
/// Of entries. The more a transaction has, the more of their links are the same.
constexpr char maxAtOnce[] = "40";
constexpr char abandonedAfterMillis[] = "4000";

constexpr char acknowledgeScript[] = R"lua(
redis.call('XACK', KEYS[1], unpack(ARGV))
redis.call('XDEL', KEYS[1], select(2, unpack(ARGV))))lua";

constexpr char leaveScript[] = R"lua(
if #redis.call('XPENDING', KEYS[1], ARGV[1], '-', '+', 1, ARGV[2]) == 0 then
    redis.call('XGROUP', 'DELCONSUMER', KEYS[1], ARGV[1], ARGV[2])
end)lua";

QList<ClickStream::Entry> entriesOf(const RedisValue &list)
{
    QList<ClickStream::Entry> entries;
    for (const RedisValue &item : list.items) {
        ClickStream::Entry entry{item[0].text};
        std::ranges::transform(item[1].items, std::back_inserter(entry.fields), &RedisValue::text);
        if (!entry.id.isEmpty())
            entries.append(entry);
    }
    return entries;
}

/// A row that the database refused would hold up every batch behind it, for ever.
bool isPlausible(const clicks::ClickRow &row)
{
    const auto isCount = [](qint64 number) { return number >= 0 && number < (1LL << 40); };
    const auto isChange = [](qint64 number) { return number > -(1LL << 40) && number < (1LL << 40); };
    const auto isFacet = [&](const storage::Facet &facet) {
        const QString name = toQString(facet.name);
        return isChange(facet.clicks) && characterCount(name) <= links::maxNameLength && !hasControlCharacter(name)
               && (facet.dimension != storage::Dimension::Referrer || !name.contains(u','));
    };
    const storage::Tally &tally = row.tally;
    return row.key.linkId > 0
           && std::ranges::all_of(
               std::array{row.key.quarter, row.key.campaignId, row.key.channelId, tally.bots, tally.tests, tally.late},
               isCount)
           && std::ranges::all_of(tally.people, isChange) && tally.counts().all() >= 0
           && std::ranges::all_of(row.facets, isFacet);
}

} // namespace

std::optional<Delivery> ClickStream::Entry::read() const
{
    if (fields.size() != 6 || fields[0] != "producer" || fields[2] != "sequence" || fields[4] != "rows")
        return std::nullopt;
    bool hasProducer = false;
    bool hasSequence = false;
    const storage::BatchId batch{fields[1].toLongLong(&hasProducer), fields[3].toLongLong(&hasSequence)};
    std::optional<clicks::ClickRows> rows = clicks::decode(fields[5]);
    if (!hasProducer || !hasSequence || !rows || !std::ranges::all_of(*rows, isPlausible)
        || std::ranges::adjacent_find(*rows, std::greater_equal(), &clicks::ClickRow::key) != rows->end())
        return std::nullopt;
    return Delivery{batch, std::move(*rows)};
}

ClickStream::ClickStream(const RedisAddress &address, Version version)
    : m_redis(address, std::chrono::seconds(2))
    , m_key(version == Version::Current ? "linkdesk:2:clicks" : "linkdesk:1:clicks")
    , m_consumer((QSysInfo::machineHostName() + u'-' + links::randomCharacters(8)).toUtf8())
{}

void ClickStream::add(const Delivery &delivery)
{
    m_redis.call({"XADD", m_key, "*", "producer", QByteArray::number(delivery.id.producer), "sequence",
                  QByteArray::number(delivery.id.sequence), "rows", clicks::encode(delivery.rows)});
}

QList<ClickStream::Entry> ClickStream::take()
{
    try {
        QList<Entry> entries = readGroup("0");
        if (entries.isEmpty())
            entries = entriesOf(m_redis.call(
                {"XAUTOCLAIM", m_key, group, m_consumer, abandonedAfterMillis, "0", "COUNT", maxAtOnce})[1]);
        return entries.isEmpty() ? readGroup(">") : entries;
    } catch (const RedisError &error) {
        if (!std::string_view(error.what()).starts_with("NOGROUP"))
            throw;
    }
    // From the stream's first entry on, as nodes may have added some before any worker came.
    m_redis.eval("redis.pcall('XGROUP', 'CREATE', KEYS[1], ARGV[1], '0', 'MKSTREAM')", 1, {m_key, group});
    return readGroup(">");
}

QList<ClickStream::Entry> ClickStream::readGroup(const QByteArray &from)
{
    return entriesOf(m_redis.call(
        {"XREADGROUP", "GROUP", group, m_consumer, "COUNT", maxAtOnce, "BLOCK", "250", "STREAMS", m_key, from})[0][1]);
}

void ClickStream::acknowledge(const QByteArrayList &ids)
{
    m_redis.eval(acknowledgeScript, 1, QByteArrayList{m_key, group} + ids);
}

void ClickStream::setAside(const Entry &entry)
{
    m_redis.call(QByteArrayList{"XADD", m_key + ":malformed", "MAXLEN", "1000", "*", "was", entry.id} + entry.fields);
    acknowledge({entry.id});
}

qint64 ClickStream::length()
{
    return m_redis.call({"XLEN", m_key}).number;
}

void ClickStream::leave()
{
    m_redis.eval(leaveScript, 1, {m_key, group, m_consumer});
}

} // namespace linkdesk::cluster
