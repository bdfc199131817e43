#pragma once

#include "models/core/work_queue.h"

#include <QObject>
#include <QPointer>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <thread>
#include <utility>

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
        // The work is destroyed on the owner's thread: Qt does not synchronise when a shared container becomes
        // unshared.
        const auto task = std::make_shared<Task<Work>>(std::move(work));
        m_uses.emplace_back([task, alive = QPointer(context), use = std::move(use)] {
            if (alive)
                use(*task->result);
        });
        post([this, task = task.get()] {
            task->result.emplace(std::as_const(task->work)());
            ++m_ready;
            emit resultReady(QPrivateSignal());
        });
    }

signals:
    void resultReady(QPrivateSignal);

private:
    template <typename Work>
    struct Task
    {
        explicit Task(Work given)
            : work(std::move(given))
        {}

        Work work;
        std::optional<std::invoke_result_t<Work>> result;
    };

    WorkQueue<std::function<void()>> m_jobs;
    std::deque<std::function<void()>> m_uses;
    std::atomic<int> m_ready = 0;
    std::thread m_thread;
};

} // namespace linkdesk
