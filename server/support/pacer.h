#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace linkdesk::support {

/// Lets a background loop rest between its rounds, and be told to stop.
class Pacer
{
public:
    /// Waits for the time to pass. Returns false, at once, when the loop should end.
    bool rest(std::chrono::steady_clock::duration time)
    {
        std::unique_lock lock(m_mutex);
        return !m_changed.wait_for(lock, time, [this] { return m_stopped; });
    }

    void stop()
    {
        const std::scoped_lock lock(m_mutex);
        m_stopped = true;
        m_changed.notify_all();
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_stopped = false;
};

} // namespace linkdesk::support
