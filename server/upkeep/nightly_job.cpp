#include "server/upkeep/nightly_job.h"

#include "server/storage/counter_writer.h"
#include "server/storage/link_table.h"
#include "server/support/logging.h"

namespace linkdesk::upkeep {
namespace {

using namespace std::chrono_literals;

constexpr int batchSize = 100;
/// No producer holds a batch for anything like this long before it delivers it again.
constexpr std::chrono::days batchIdLifetime(7);

QList<storage::LinkRecord> linksEndedBefore(storage::Database &db, Instant time)
{
    return storage::LinkTable(db).select(
        storage::Sql().add(u"WHERE l.id IN (SELECT id FROM links WHERE presence = 0 AND ends_at < ? UNION ALL "
                           u"SELECT id FROM links WHERE presence = 1 AND (ends_at < ? OR changed_at < ?) LIMIT ?)"_s,
                           time, time, time, batchSize));
}

} // namespace

NightlyJob::NightlyJob(storage::Store &store, const Clock &clock, std::chrono::days keep, support::Metrics &metrics)
    : m_store(store)

    , m_clock(clock)
    , m_keep(keep)
    , m_metrics(metrics)
    , m_thread([this](support::Pacer &pacer) { run(pacer); })
{}

void NightlyJob::run(support::Pacer &pacer)
{
    storage::Database db(m_store);
    std::optional<std::chrono::sys_days> lastNight;
    qsizetype purged = 0;
    for (std::chrono::milliseconds pause{0}; pacer.rest(pause);) {
        pause = 1s;
        const auto night = std::chrono::floor<std::chrono::days>(m_clock.now() - 3h);
        try {
            if (!m_store.claim(db, storage::Duty::NightlyJob) || night == lastNight)
                continue;
            if (const qsizetype count = purgeBatch(db); count != 0) {
                purged += count;
                pause = 20ms;
                continue;
            }
            bool hasMore = false;
            db.write([&] { hasMore = storage::CounterWriter(db).forgetBatchesBefore(Clock().now() - batchIdLifetime); },
                     storage::WriteLock::Counters);
            if (hasMore)
                continue;
            lastNight = night;
            if (purged != 0)
                qCInfo(support::upkeepLog) << "Purged" << std::exchange(purged, 0) << "links.";
        } catch (const storage::StorageError &error) {
            m_metrics.storageErrors.add();
            qCWarning(support::upkeepLog).noquote() << "The nightly job will try again." << error.message();
            pause = 20s;
        }
    }
}

qsizetype NightlyJob::purgeBatch(storage::Database &db)
{
    QStringList codes;
    db.write([&] {
        for (const auto links = linksEndedBefore(db, m_clock.now() - m_keep); const storage::LinkRecord &link : links) {
            storage::CounterWriter(db).removeLink(link.id);
            storage::LinkTable(db).purge(link);
            codes.append(link.code);
        }
        db.noteChanged(codes);
    });
    m_metrics.linksPurged.add(codes.size());
    return codes.size();
}

} // namespace linkdesk::upkeep
