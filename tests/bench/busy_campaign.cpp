#include "tests/bench/busy_campaign.h"

#include "models/core/clock.h"
#include "models/domain/clicks/time_buckets.h"
#include "server/clicks/batch_counter.h"
#include "server/clicks/click_batch.h"
#include "server/storage/sqlite/sqlite_store.h"
#include "server/storage/tables/campaign_table.h"
#include "server/storage/tables/channel_table.h"
#include "server/storage/tables/link_table.h"

namespace linkdesk::bench {
namespace {

QList<storage::CounterKey> writeLinks(storage::Database &db, Instant createdAt, int campaigns)
{
    QList<storage::CounterKey> keys;
    db.write([&] {
        qint64 campaignId = 0;
        for (int number = 0; number < 1000; ++number) {
            if (number % (1000 / campaigns) == 0)
                campaignId = storage::CampaignTable(db).insert({.name = QString("Busy %1").arg(campaignId + 1)});
            storage::LinkRecord link{
                .code = QString("busy-%1").arg(number),
                .settings = {.longUrl = "https://shop.example/", .channel = QString("Channel %1").arg(number % 4)},
                .campaignId = campaignId,
                .createdAt = createdAt};
            storage::LinkTable(db).insert(link);
            storage::LinkTable(db).index({link.id});
            keys.append({link.id, 0, campaignId, storage::ChannelTable(db).idOf(link.settings.channel)});
        }
    });
    return keys;
}

} // namespace

bool writeBusyCampaign(const QString &folder, const BusyLinks &size)
{
    const auto store = storage::SqliteStore::open(folder);
    return store && storage::withDatabase(**store, [size](storage::Database &db) -> Result<> {
               const Instant now = Clock().now();
               const Instant start = now - std::chrono::days(size.days);
               const QList<storage::CounterKey> keys = writeLinks(db, start, size.campaigns);
               clicks::BatchCounter counter(db);
               clicks::ClickBatch batch;
               for (qint64 quarter = clicks::quarterOf(start); quarter <= clicks::quarterOf(now); ++quarter) {
                   for (int number = 0; storage::CounterKey key : keys) {
                       if ((quarter + ++number) % size.quartersBetweenClicks != 0)
                           continue;
                       key.quarter = quarter;
                       batch.add(key, {.device = clicks::Device::Phone}, 1 + number % 7);
                       batch.add(key, {clicks::ClickClass::Bot});
                       if ((quarter + number) % 40 == 0)
                           batch.add(key, {.device = clicks::Device::Desktop,
                                           .referrer = "site" + std::to_string(number % 25) + ".example"});
                   }
                   if (quarter % clicks::quartersPerDay == 0 || quarter == clicks::quarterOf(now))
                       db.write([&] { counter.add(rowsOf(std::exchange(batch, {}))); });
               }
               return Done();
           });
}

} // namespace linkdesk::bench
