#pragma once

#include "models/core/work_queue.h"

#include <QObject>
#include <QPointer>

#include <atomic>
#include <functional>
#include <memory>
#include <thread>

namespace linkdesk {

/// A thread for what the window must not wait for. Jobs run in order, and their results come back on the owner's
/// thread. Declare it after what its jobs use.
class Worker : public QObject
{
    Q_OBJECT

public:
    Worker();
    /// Waits for the jobs that are left, and drops their results.
    ~Worker() override;

    void post(std::function<void()> work);

    /// Hands what the work returns to `use`, unless the context is gone by then.
    template <typename Work, typename Use>
    void run(Work work, QObject *context, Use use)
    {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
        m_uses.emplace_back([result, alive = QPointer(context), use = std::move(use)] {
            if (alive)
                use(**result);
        });
        post([this, result, work = std::move(work)] {
            result->emplace(work());
            ++m_ready;
            emit resultReady(QPrivateSignal());
        });
    }

signals:
    void resultReady(QPrivateSignal);

private:
    WorkQueue<std::function<void()>> m_jobs;
    std::deque<std::function<void()>> m_uses;
    std::atomic<int> m_ready = 0;
    std::thread m_thread;
};

} // namespace linkdesk
