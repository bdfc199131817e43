#pragma once

#include <QtGlobal>

#include <functional>
#include <thread>
#include <vector>

namespace linkdesk::test {

/// Runs the work on so many threads, each given its number. Destroying it waits for them.
class Threads
{
public:
    Threads(int count, const std::function<void(int)> &work)
    {
        for (int number = 0; number < count; ++number)
            m_threads.emplace_back(work, number);
    }

    ~Threads()
    {
        for (std::thread &thread : m_threads)
            thread.join();
    }

    Q_DISABLE_COPY_MOVE(Threads)

private:
    std::vector<std::thread> m_threads;
};

inline void inParallel(int count, const std::function<void(int)> &work)
{
    const Threads threads(count, work);
}

} // namespace linkdesk::test
