#include "server/clicks/batch_counter.h"

#include "models/stats/time_buckets.h"
#include "server/storage/counter_writer.h"

#include <map>

namespace linkdesk::clicks {

using storage::Subject;

void BatchCounter::count(const ClickBatch &batch, Instant now)
{
    std::vector<storage::CounterRow> rows(batch.counters.keyValueBegin(), batch.counters.keyValueEnd());
    std::ranges::sort(rows, {}, &storage::CounterRow::first);
    m_db.write([&] {
        storage::CounterWriter writer(m_db);
        if (!writer.claim(batch.id, now))
            return;
        writer.add(rows);
        countReferrers(batch);
    });
}

void BatchCounter::countReferrers(const ClickBatch &batch)
{
    std::map<std::pair<Subject, qint64>, QHash<QString, qint64>> byQuarter;
    QHash<QString, qint64> byHost;
    for (const auto &[key, people] : batch.referrers.asKeyValueRange()) {
        const storage::CounterKey &counter = key.counter;
        const QString host = toQString(key.host);
        byHost[host] += people;
        byQuarter[{{Subject::Link, counter.linkId}, counter.quarter}][host] += people;
        byQuarter[{{Subject::Everything}, counter.quarter}][host] += people;
        if (counter.campaignId != 0)
            byQuarter[{{Subject::Campaign, counter.campaignId}, counter.quarter}][host] += people;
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
