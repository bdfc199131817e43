#include "server/clicks/click_worker.h"

#include "models/core/clock.h"
#include "server/clicks/batch_counter.h"
#include "server/support/logging.h"

#include <thread>

namespace linkdesk::clicks {

using namespace std::chrono_literals;

ClickWorker::ClickWorker(storage::Store &store, ClickQueue &queue, support::Metrics &metrics)
    : m_store(store)
    , m_queue(queue)
    , m_metrics(metrics)
    , m_thread(u"clicks"_s, [this](support::Pacer &pacer) { run(pacer); })
{}

void ClickWorker::run(support::Pacer &pacer)
{
    storage::Database db(m_store);
    BatchCounter counter(db);
    ClickBatch batch;
    bool isFailing = false;

    // A batch that failed is offered again as it was: its commit may have gone through after all.
    const auto deliver = [&] {
        if (batch.clickCount == 0)
            batch = m_queue.take();
        if (batch.clickCount == 0)
            return;
        try {
            counter.count(batch, Clock().now());
            m_metrics.clicksStored.add(std::exchange(batch, {}).clickCount);
            if (std::exchange(isFailing, false))
                qCInfo(support::clicksLog) << "Clicks are being stored again.";
        } catch (const storage::StorageError &error) {
            m_metrics.storageErrors.add();
            if (!std::exchange(isFailing, true))
                qCWarning(support::clicksLog).noquote() << "Clicks are waiting in memory." << error.message();
        }
    };

    while (pacer.rest(400ms))
        deliver();

    const auto giveUpAt = std::chrono::steady_clock::now() + 10s;
    for (deliver(); m_queue.waiting() != 0 && std::chrono::steady_clock::now() < giveUpAt; deliver())
        std::this_thread::sleep_for(isFailing ? 200ms : 0ms);
    if (const qint64 lost = m_queue.waiting(); lost != 0)
        qCCritical(support::clicksLog) << "Stopped without being able to store" << lost << "clicks.";
}

} // namespace linkdesk::clicks
