#include "server/clicks/batch_counter.h"

#include "models/stats/time_buckets.h"
#include "server/storage/counter_writer.h"

#include <map>

namespace linkdesk::clicks {

using storage::Subject;

void BatchCounter::add(const ClickRows &rows)
{
    std::vector<storage::CounterRow> tallies;
    tallies.reserve(rows.size());
    for (const ClickRow &row : rows)
        tallies.emplace_back(row.key, row.tally);
    storage::CounterWriter(m_db).add(tallies);
    addReferrers(rows);
}

void BatchCounter::addReferrers(const ClickRows &rows)
{
    std::map<std::pair<Subject, qint64>, QHash<QString, qint64>> byQuarter;
    QHash<QString, qint64> byHost;
    for (const auto &[key, tally, referrers] : rows) {
        for (const auto &[host, people] : referrers.asKeyValueRange()) {
            byHost[host] += people;
            byQuarter[{{Subject::Link, key.linkId}, key.quarter}][host] += people;
            byQuarter[{{Subject::Everything}, key.quarter}][host] += people;
            if (key.campaignId != 0)
                byQuarter[{{Subject::Campaign, key.campaignId}, key.quarter}][host] += people;
        }
    }
    QSet<QString> frequent;
    for (const auto &[host, people] : byHost.asKeyValueRange()) {
        if (hasBecomeFrequent(host, people))
            frequent.insert(host);
    }

    storage::CounterWriter writer(m_db);
    for (const auto &[place, hosts] : byQuarter) {
        const auto &[subject, quarter] = place;
        QStringList named = writer.referrersOn(stats::dayOfQuarter(quarter), subject);
        named.removeOne(storage::otherReferrer);
        qint64 folded = 0;
        for (const auto &[host, people] : hosts.asKeyValueRange()) {
            const qsizetype room = frequent.contains(host) ? 2 * freeReferrers : freeReferrers;
            if (host != storage::otherReferrer && named.size() < room && !named.contains(host))
                named.append(host);
            if (named.contains(host))
                writer.addReferrer(subject, quarter, host, people);
            else
                folded += people;
        }
        if (folded != 0)
            writer.addReferrer(subject, quarter, storage::otherReferrer.toString(), folded);
    }
}

bool BatchCounter::hasBecomeFrequent(const QString &host, qint64 people)
{
    if (qint64 *seen = m_recentHosts.object(host))
        return (*seen += people) >= frequentVisits;
    m_recentHosts.insert(host, new qint64(people));
    return people >= frequentVisits;
}

} // namespace linkdesk::clicks
