#include "server/http/event_loop.h"

#include "server/http/connection.h"

#include <QDateTime>
#include <QLocale>

namespace linkdesk::http {

EventLoop::EventLoop(ServerState &server)
    : m_server(server)
{
    tick();
    m_thread = std::thread([this] { m_context.run(); });
}

EventLoop::~EventLoop()
{
    stop();
}

void EventLoop::stop()
{
    m_context.stop();
    if (m_thread.joinable())
        m_thread.join();
}

void EventLoop::adopt(Socket socket)
{
    const auto connection = std::make_shared<Connection>(*this, std::move(socket));
    connection->start(m_connections.insert(m_connections.end(), connection));
}

void EventLoop::remove(Connections::iterator place)
{
    m_connections.erase(place);
    --m_server.connections;
}

void EventLoop::closeLongestIdle()
{
    const auto longest = std::ranges::find_if(m_connections, [](const auto &c) { return !c->isAwaitingAnswer(); });
    if (longest != m_connections.end())
        (*longest)->close();
    publishQuietSince();
}

void EventLoop::drain()
{
    m_draining = true;
    for (auto it = m_connections.begin(); it != m_connections.end();)
        (*it++)->closeIfIdle();
}

void EventLoop::tick()
{
    constexpr std::chrono::milliseconds interval(250);
    m_now = std::chrono::steady_clock::now();
    const QString date = QLocale::c().toString(QDateTime::currentDateTimeUtc(), u"ddd, dd MMM yyyy HH:mm:ss");
    m_dateLine = "Date: " + date.toStdString() + " GMT\r\n";

    // Only those at the front can have been quiet for long enough to time out.
    const SteadyTime recent = m_now - std::min(m_server.limits.headTimeout, m_server.limits.idleTimeout);
    for (auto it = m_connections.begin(); it != m_connections.end() && (*it)->activeAt() < recent;)
        (*it++)->checkDeadline(m_now - interval);
    publishQuietSince();

    m_timer.expires_after(interval);
    m_timer.async_wait([this](const boost::system::error_code &cancelled) {
        if (!cancelled)
            tick();
    });
}

void EventLoop::publishQuietSince()
{
    m_quietSince = m_connections.empty() ? SteadyTime::max() : m_connections.front()->activeAt();
}

} // namespace linkdesk::http
