#include "models/core/worker.h"

namespace linkdesk {

Worker::Worker()
{
    const auto useNextResult = [this] {
        --m_ready;
        // It leaves the queue first, as it may destroy this worker.
        const std::function<void()> use = std::move(m_uses.front());
        m_uses.pop_front();
        use();
    };
    connect(this, &Worker::resultReady, this, useNextResult, Qt::QueuedConnection);
}

Worker::~Worker()
{
    if (m_thread.joinable()) {
        post([this] { m_jobs.close(); });
        m_thread.join();
    }
}

void Worker::post(std::function<void()> work)
{
    m_jobs.push(std::move(work));
    if (!m_thread.joinable()) {
        m_thread = std::thread([this] {
            while (const auto job = m_jobs.pop())
                (*job)();
        });
    }
}

} // namespace linkdesk
