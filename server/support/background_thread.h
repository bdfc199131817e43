#pragma once

#include "server/support/pacer.h"

#include <QThread>

#include <functional>

namespace linkdesk::support {

/// A thread that runs one loop. Destroying it tells the loop to stop, and waits for it.
/// Declare it as the last member, so that it ends before what the loop uses.
class BackgroundThread
{
public:
    BackgroundThread(const QString &name, std::function<void(Pacer &)> loop)
        : m_thread(QThread::create(std::move(loop), std::ref(m_pacer)))
    {
        m_thread->setObjectName(name);
        m_thread->start();
    }

    ~BackgroundThread()
    {
        m_pacer.stop();
        m_thread->wait();
    }

    Q_DISABLE_COPY_MOVE(BackgroundThread)

private:
    Pacer m_pacer;
    std::unique_ptr<QThread> m_thread;
};

} // namespace linkdesk::support
