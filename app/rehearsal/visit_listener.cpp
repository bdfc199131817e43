#include "app/rehearsal/visit_listener.h"

#include "server/redirect/visitor_pages.h"

#include <chrono>
#include <utility>

namespace linkdesk::rehearsal {

VisitListener::VisitListener(std::function<void()> onReached)
    : m_onReached(std::move(onReached))
{}

VisitListener::~VisitListener() = default;

Result<http::Endpoint, http::ListenError> VisitListener::open(const http::Endpoint &endpoint)
{
    close();
    http::Handler &handler = *this;
    // Enough for a few phones, and too few to use up the window's file descriptors.
    auto server = std::make_unique<http::Server>(handler, 1, http::Limits{.connections = 64});
    auto taken = server->listen(endpoint);
    if (taken) {
        const std::scoped_lock lock(m_mutex);
        m_isReached = false;
        m_server = std::move(server);
        m_server->start();
    }
    return taken;
}

void VisitListener::close()
{
    if (!m_server)
        return;
    m_server->stop(std::chrono::milliseconds(200));
    if (m_server->openConnections() > 0)
        m_stopped.push_back(std::move(m_server));
    m_server.reset();
}

void VisitListener::serve(server::LinkService *service)
{
    const std::scoped_lock lock(m_mutex);
    m_service = service;
}

http::BodyRule VisitListener::bodyRule(const http::Request &) const
{
    return {.isKept = false};
}

void VisitListener::handle(http::Exchange &exchange)
{
    // A router or a cloud can forward a public address to a private one.
    if (exchange.request.peer.isPublic()) {
        exchange.response.start(403);
        return;
    }
    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_isReached, true))
        m_onReached();
    if (m_service != nullptr)
        m_service->handleVisit(exchange);
    else
        redirect::answerWith(redirect::VisitorPage::Unavailable, exchange);
}

} // namespace linkdesk::rehearsal
