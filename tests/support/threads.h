#pragma once

#include <QThread>

#include <functional>
#include <memory>
#include <vector>

namespace linkdesk::test {

/// Runs the work on so many threads, each given its number. Destroying it waits for them.
class Threads
{
public:
    Threads(int count, const std::function<void(int)> &work)
    {
        for (int number = 0; number < count; ++number)
            m_threads.emplace_back(QThread::create(work, number))->start();
    }

    ~Threads()
    {
        for (const auto &thread : m_threads)
            thread->wait();
    }

    Q_DISABLE_COPY_MOVE(Threads)

private:
    std::vector<std::unique_ptr<QThread>> m_threads;
};

inline void inParallel(int count, const std::function<void(int)> &work)
{
    const Threads threads(count, work);
}

} // namespace linkdesk::test
