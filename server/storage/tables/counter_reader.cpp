#include "server/storage/tables/counter_reader.h"

#include "models/domain/clicks/time_buckets.h"
#include "server/storage/tables/counter_writer.h"

namespace linkdesk::storage {
namespace {

using clicks::dayOfQuarter;
using clicks::quartersPerDay;

/// A range cut into whole days and the parts of days at its ends.
struct DaysAndEdges
{
    explicit DaysAndEdges(const QuarterRange &range)
        : firstDay(dayOfQuarter(range.first + quartersPerDay - 1))
        , lastDay(dayOfQuarter(range.end) - 1)
    {
        const qint64 headEnd = std::min(firstDay * quartersPerDay, range.end);
        const qint64 tailStart = std::max((lastDay + 1) * quartersPerDay, headEnd);
        for (const QuarterRange edge : {QuarterRange{range.first, headEnd}, QuarterRange{tailStart, range.end}}) {
            if (edge.first < edge.end)
                edges.append(edge);
        }
    }

    qint64 firstDay;
    qint64 lastDay;
    QList<QuarterRange> edges;
};

Sql of(const CounterSubject &subject)
{
    return Sql().add(u"scope = ? AND subject_id = ?"_s, subject.scope, subject.id);
}

Sql within(const QuarterRange &range)
{
    return Sql().add(u"AND quarter >= ? AND quarter < ?"_s, range.first, range.end);
}

void visitQuarters(Database &db, const Sql &condition, const QuarterRange &range,
                   const CounterReader::QuarterVisitor &visit)
{
    Sql sql = withDays(dayOfQuarter(range.first), dayOfQuarter(range.end - 1));
    sql.add(u"SELECT subject_id, quarter, campaign_id, channel_id, phone, tablet, desktop, other, bots, tests, late "
            u"FROM days CROSS JOIN click_quarters WHERE day = d AND"_s);
    for (Rows rows = db.query(sql.add(condition).add(within(range))); rows.next();) {
        CounterKey key;
        Tally tally;
        rows.takeInto(key.linkId, key.quarter, key.campaignId, key.channelId, tally.people[0], tally.people[1],
                      tally.people[2], tally.people[3], tally.bots, tally.tests, tally.late);
        visit(key, tally.withoutDebts());
    }
}

} // namespace

void CounterReader::forEachQuarter(const CounterSubject &subject, const QuarterRange &range,
                                   const QuarterVisitor &visit)
{
    visitQuarters(m_db, of(subject), range, visit);
}

void CounterReader::forEachLinkQuarter(std::optional<qint64> campaignId, const QuarterRange &range,
                                       const QuarterVisitor &visit)
{
    Sql condition = Sql().add(u"scope = ?"_s, CounterSubject::Link);
    if (campaignId)
        condition.add(u"AND campaign_id = ?"_s, *campaignId);
    visitQuarters(m_db, condition, range, visit);
}

QList<Facet> CounterReader::breakdowns(const CounterSubject &subject, const QuarterRange &range)
{
    const DaysAndEdges parts(range);
    Sql sql = withDays(parts.firstDay, parts.lastDay);
    sql.add(
        u"SELECT dimension, name, sum(clicks) FROM (SELECT dimension, name, clicks FROM days CROSS JOIN %1 WHERE day = d AND"_s
            .arg(subject.scope == CounterSubject::Link ? u"breakdown_quarters"_s : u"breakdown_days"_s));
    sql.add(of(subject));
    for (const QuarterRange &edge : parts.edges) {
        sql.add(u"UNION ALL SELECT dimension, name, clicks FROM breakdown_quarters WHERE day = ? AND"_s,
                dayOfQuarter(edge.first));
        sql.add(of(subject)).add(within(edge));
    }
    QList<Facet> facets;
    for (Rows rows = m_db.query(sql.add(u") shares GROUP BY dimension, name"_s)); rows.next();) {
        Facet &facet = facets.emplace_back();
        rows.takeInto(facet.dimension, facet.name, facet.clicks);
    }
    return facets;
}

QList<std::pair<qint64, qint64>> CounterReader::topLinks(const CounterSubject &subject, const QuarterRange &range,
                                                         int count)
{
    const DaysAndEdges parts(range);
    const Sql inCampaign =
        subject.scope == CounterSubject::Campaign ? Sql().add(u"AND k.campaign_id = ?"_s, subject.id) : Sql();
    Sql sql = withDays(parts.firstDay, parts.lastDay);
    sql.add(u"SELECT link_id, people FROM days CROSS JOIN link_days k WHERE day = d"_s);
    sql.add(inCampaign);
    for (const QuarterRange &edge : parts.edges) {
        sql.add(u"UNION ALL SELECT link_id, (SELECT sum(phone + tablet + desktop + other) FROM click_quarters q WHERE "
                u"q.day = k.day AND scope = ? AND subject_id = k.link_id AND q.campaign_id = k.campaign_id"_s,
                CounterSubject::Link);
        sql.add(within(edge)).add(u") FROM link_days k WHERE day = ?"_s, dayOfQuarter(edge.first)).add(inCampaign);
    }
    QList<std::pair<qint64, qint64>> top = m_db.dialect().topSums(m_db, sql, count);
    top.removeIf([](const auto &link) { return link.second <= 0; });
    return top;
}

clicks::ClickCounts CounterReader::ofCampaign(qint64 campaignId, const QuarterRange &range)
{
    const DaysAndEdges parts(range);
    clicks::ClickCounts counts;
    if (Rows rows = m_db.query(u"SELECT sum(people), sum(bots), sum(tests), sum(late) FROM campaign_days "
                               u"WHERE campaign_id = ? AND day BETWEEN ? AND ?"_s,
                               campaignId, parts.firstDay, parts.lastDay);
        rows.next()) {
        rows.takeInto(counts.people, counts.bots, counts.tests, counts.late);
        counts.people = std::max<qint64>(counts.people, 0);
    }
    for (const QuarterRange &edge : parts.edges) {
        forEachQuarter({CounterSubject::Campaign, campaignId}, edge,
                       [&](const CounterKey &, const Tally &tally) { counts += tally.counts(); });
    }
    return counts;
}

QHash<qint64, qint64> CounterReader::clicksTowardsLimit(const QList<qint64> &linkIds)
{
    QHash<qint64, qint64> clicks;
    // Asked for each in turn: as a join, PostgreSQL may read the whole table.
    for (Rows rows = m_db.query(
             u"SELECT value, (SELECT people FROM link_totals WHERE link_id = k.value), "
             u"(SELECT clicks_elsewhere FROM links WHERE id = k.value) FROM %1"_s.arg(m_db.dialect().eachNumber),
             linkIds);
         rows.next();) {
        const auto id = rows.take<qint64>();
        const qint64 people = std::max<qint64>(rows.take<qint64>(), 0);
        clicks.insert(id, people + rows.take<qint64>());
    }
    return clicks;
}

} // namespace linkdesk::storage
