#include "server/cluster/click_sender.h"

#include "server/cluster/delivery_counter.h"
#include "server/support/logging.h"

namespace linkdesk::cluster {

using namespace std::chrono_literals;

ClickSender::ClickSender(storage::Store &store, const std::optional<RedisAddress> &redis, clicks::ClickQueue &queue,
                         support::Metrics &metrics)
    : m_queue(queue)
    , m_metrics(metrics)
    , m_thread([this, &store, redis](support::Pacer &pacer) { run(pacer, store, redis); })
{}

void ClickSender::run(support::Pacer &pacer, storage::Store &store, const std::optional<RedisAddress> &redis)
{
    DeliveryCounter counter(store);
    std::optional<ClickStream> stream;
    if (redis)
        stream.emplace(*redis);
    const auto commit = [&](const Delivery &delivery) { counter.commit({&delivery, 1}); };
    const auto send = [&](const Delivery &delivery) { stream ? stream->add(delivery) : commit(delivery); };
    while (pacer.rest(250ms))
        step(send);

    // At the end, either way will do.
    for (const auto giveUpAt = std::chrono::steady_clock::now() + 10s;
         m_queue.waiting() != 0 && std::chrono::steady_clock::now() < giveUpAt;) {
        step(send);
        if (m_isFailing)
            step(commit);
        std::this_thread::sleep_for(m_isFailing ? 200ms : 0ms);
    }
    if (const qint64 lost = m_queue.waiting(); lost != 0)
        qCCritical(support::clicksLog) << "Stopped without being able to store" << lost << "clicks.";
}

void ClickSender::step(const std::function<void(const Delivery &)> &deliver)
{
    if (!m_pending) {
        const clicks::ClickBatch batch = m_queue.take();
        if (batch.clickCount == 0)
            return;
        m_pending = {batch.id, clicks::rowsOf(batch)};
        m_pendingClicks = batch.clickCount;
    }
    const auto fail = [this](support::Counter &errors, const char *cause) {
        errors.add();
        if (!std::exchange(m_isFailing, true))
            qCWarning(support::clicksLog) << "Clicks are waiting in memory:" << cause;
    };
    try {
        deliver(*m_pending);
        m_pending.reset();
        m_metrics.clicksStored.add(m_pendingClicks);
        if (std::exchange(m_isFailing, false))
            qCInfo(support::clicksLog) << "Clicks are being stored again.";
    } catch (const RedisError &error) {
        fail(m_metrics.redisErrors, error.what());
    } catch (const storage::StorageError &error) {
        fail(m_metrics.storageErrors, error.what());
    }
}

} // namespace linkdesk::cluster
