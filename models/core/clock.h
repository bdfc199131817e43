#pragma once

#include "models/core/instant.h"

#include <atomic>
#include <limits>

namespace linkdesk {

/// The current time. It follows the system until a sandbox or a test stops it. Thread-safe.
class Clock
{
public:
    Instant now() const
    {
        const qint64 stopped = m_stoppedAt.load();
        if (stopped != running)
            return instantFromMillis(stopped);
        return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
    }

    /// The current time in whole seconds, for stamps that people read.
    Instant stamp() const { return std::chrono::floor<std::chrono::seconds>(now()); }

    void stopAt(Instant instant) { m_stoppedAt = toMillis(instant); }
    void release() { m_stoppedAt = running; }

private:
    static constexpr qint64 running = std::numeric_limits<qint64>::min();
    std::atomic<qint64> m_stoppedAt = running;
};

} // namespace linkdesk
