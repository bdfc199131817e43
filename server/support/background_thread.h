#pragma once

#include "server/support/pacer.h"

#include <QtGlobal>

#include <functional>
#include <thread>

namespace linkdesk::support {

/// A thread that runs one loop. Destroying it tells the loop to stop, and waits for it.
/// Declare it as the last member, so that it ends before what the loop uses.
///
/// The service's threads and locks are the standard library's, as ThreadSanitizer cannot see into Qt's.
class BackgroundThread
{
public:
    explicit BackgroundThread(std::function<void(Pacer &)> loop)
        : m_thread(std::move(loop), std::ref(m_pacer))
    {}

    ~BackgroundThread()
    {
        m_pacer.stop();
        m_thread.join();
    }

    Q_DISABLE_COPY_MOVE(BackgroundThread)

private:
    Pacer m_pacer;
    std::thread m_thread;
};

} // namespace linkdesk::support
