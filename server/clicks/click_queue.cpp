#include "server/clicks/click_queue.h"

#include <QRandomGenerator>

namespace linkdesk::clicks {

ClickQueue::ClickQueue(support::Metrics &metrics, qsizetype capacity)
    : m_metrics(metrics)
    , m_capacity(capacity)
    , m_batch{.id = {.producer = static_cast<qint64>(QRandomGenerator::system()->generate64() >> 1)}}
{}

void ClickQueue::add(const storage::CounterKey &key, Click click)
{
    const std::scoped_lock lock(m_mutex);
    if (m_batch.counters.size() >= m_capacity && !m_batch.counters.contains(key)) {
        m_metrics.clicksDropped.add();
        return;
    }
    // A visitor can make up any number of referrers. Past their share of the room, the click counts without its name.
    if (!click.referrer.empty() && m_batch.referrers.size() >= m_capacity / 8
        && !m_batch.referrers.contains({key, click.referrer})) {
        click.referrer = storage::otherReferrer.toString().toStdString();
    }
    m_batch.add(key, click);
}

ClickBatch ClickQueue::take()
{
    const std::scoped_lock lock(m_mutex);
    m_takenClicks += m_batch.clickCount;
    return std::exchange(m_batch, {.id = {m_batch.id.producer, m_batch.id.sequence + 1}});
}

qint64 ClickQueue::waiting() const
{
    const std::scoped_lock lock(m_mutex);
    return m_takenClicks + m_batch.clickCount - m_metrics.clicksStored.value();
}

} // namespace linkdesk::clicks
