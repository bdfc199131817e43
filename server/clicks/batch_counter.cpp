#include "server/clicks/batch_counter.h"

#include "models/domain/clicks/time_buckets.h"
#include "server/storage/tables/counter_writer.h"
#include "server/storage/tables/visitor_tables.h"
#include "server/visits/visitor_sketch.h"

#include <map>

namespace linkdesk::clicks {

using storage::CounterSubject;
using storage::Dimension;

void BatchCounter::add(const ClickRows &rows)
{
    std::vector<storage::CounterRow> tallies;
    QList<qint64> linkIds;
    tallies.reserve(rows.size());
    for (const ClickRow &row : rows) {
        if (row.tally != storage::Tally())
            tallies.emplace_back(row.key, row.tally);
        linkIds.append(row.key.linkId);
    }

    // A link may be purged while its last clicks are on their way.
    storage::CounterWriter writer(m_db);
    const QSet<qint64> purgedLinks = writer.purgedAmong(linkIds);
    writer.add(tallies, purgedLinks);
    addBreakdowns(rows, purgedLinks);
}

void BatchCounter::addBreakdowns(const ClickRows &rows, const QSet<qint64> &purgedLinks)
{
    std::map<std::pair<qint64, CounterSubject::Scope>, Shares> byQuarter;
    std::map<std::string, qint64> byHost;
    for (const ClickRow &row : rows) {
        if (row.facets.empty() && row.visitors.empty())
            continue;
        const auto addTo = [&](CounterSubject::Scope scope, qint64 id) {
            Share &share = byQuarter[{row.key.quarter, scope}][id];
            for (const storage::Facet &facet : row.facets) {
                // The names of destinations mean something only within their link.
                if (facet.dimension != Dimension::Destination || scope == CounterSubject::Link)
                    share.facets[{facet.dimension, facet.name}] += facet.clicks;
            }
            share.visitors.insert(share.visitors.end(), row.visitors.begin(), row.visitors.end());
        };
        addTo(CounterSubject::Everything, 0);
        if (row.key.campaignId != 0)
            addTo(CounterSubject::Campaign, row.key.campaignId);
        if (!purgedLinks.contains(row.key.linkId))
            addTo(CounterSubject::Link, row.key.linkId);
        for (const storage::Facet &facet : row.facets) {
            if (facet.dimension == Dimension::Referrer)
                byHost[facet.name] += facet.clicks;
        }
    }
    std::set<std::string> frequent;
    for (const auto &[host, people] : byHost) {
        if (hasBecomeFrequent(toQString(host), people))
            frequent.insert(host);
    }

    for (auto &[place, shares] : byQuarter) {
        const auto [quarter, scope] = place;
        foldReferrers(dayOfQuarter(quarter), scope, shares, frequent);
        countVisitors(dayOfQuarter(quarter), scope, shares);
        std::vector<storage::FacetRow> facets;
        for (const auto &[id, share] : shares) {
            for (const auto &[facet, clicks] : share.facets) {
                if (clicks != 0)
                    facets.push_back({{scope, id}, quarter, {facet.first, facet.second, clicks}});
            }
        }
        storage::CounterWriter(m_db).addFacets(facets);
    }
}

void BatchCounter::foldReferrers(qint64 day, CounterSubject::Scope scope, Shares &shares,
                                 const std::set<std::string> &frequent)
{
    QList<qint64> ids;
    for (const auto &[id, share] : shares) {
        if (!share.facets.empty() && share.facets.begin()->first.first == Dimension::Referrer)
            ids.append(id);
    }
    if (ids.isEmpty())
        return;
    for (const auto known = storage::CounterWriter(m_db).referrersOn(day, scope, ids);
         const qint64 id : std::as_const(ids)) {
        QStringList named = known.value(id);
        named.removeOne(QLatin1StringView(storage::otherReferrer));
        qint64 folded = 0;
        for (auto &[facet, people] : shares[id].facets) {
            const auto &[dimension, host] = facet;
            if (dimension != Dimension::Referrer || named.contains(toQString(host)))
                continue;
            if (host != storage::otherReferrer
                && named.size() < (frequent.contains(host) ? 2 * freeReferrers : freeReferrers))
                named.append(toQString(host));
            else
                folded += std::exchange(people, 0);
        }
        shares[id].facets[{Dimension::Referrer, storage::otherReferrer}] = folded;
    }
}

void BatchCounter::countVisitors(qint64 day, CounterSubject::Scope scope, Shares &shares)
{
    QList<qint64> ids;
    for (const auto &[id, share] : shares) {
        if (!share.visitors.empty())
            ids.append(id);
    }
    // Once a day's sketches are gone, its last visitors cannot be told from its earlier ones.
    storage::VisitorTables tables(m_db);
    if (ids.isEmpty() || !tables.hasKey(day))
        return;

    storage::VisitorTables::Sketches changed;
    for (const auto stored = tables.sketches(day, scope, ids); const auto &[id, bytes] : stored) {
        Share &share = shares[id];
        visits::VisitorSketch sketch(bytes);
        const qint64 before = sketch.count();
        bool hasChanged = false;
        for (const quint64 visitor : share.visitors)
            hasChanged |= sketch.add(visitor);
        if (hasChanged)
            changed.emplace(id, sketch.toBytes());
        share.facets[{Dimension::Visitor, storage::firstVisit}] += sketch.count() - before;
        share.facets[{Dimension::Visitor, storage::laterVisit}] +=
            std::ssize(share.visitors) - (sketch.count() - before);
    }
    tables.saveSketches(day, scope, changed);
}

bool BatchCounter::hasBecomeFrequent(const QString &host, qint64 people)
{
    if (qint64 *seen = m_recentHosts.object(host))
        return (*seen += people) >= frequentVisits;
    m_recentHosts.insert(host, new qint64(people));
    return people >= frequentVisits;
}

} // namespace linkdesk::clicks
