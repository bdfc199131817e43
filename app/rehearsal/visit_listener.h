#pragma once

#include "server/http/server.h"
#include "server/link_service.h"

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace linkdesk::rehearsal {

/// A second listener for a link service. It takes only visits, and none from a public address. It keeps its port while
/// the service behind it is replaced. One thread at a time may call it, and may have to wait.
class VisitListener final : private http::Handler
{
public:
    /// The function is called on the listener's thread, at the first request after each opening.
    explicit VisitListener(std::function<void()> onReached);
    /// Any service that it has served must be gone by now, or have answered all its visits.
    ~VisitListener() override;
    Q_DISABLE_COPY_MOVE(VisitListener)

    /// Listens there instead of anywhere else, and returns the port that it got with the host.
    Result<http::Endpoint, http::ListenError> open(const http::Endpoint &endpoint);
    void close();
    /// With null, visitors are told to try again. The earlier service gets no visit once this has returned.
    void serve(server::LinkService *service);

private:
    http::BodyRule bodyRule(const http::Request &request) const override;
    void handle(http::Exchange &exchange) override;

    const std::function<void()> m_onReached;
    /// For the next two.
    std::mutex m_mutex;
    server::LinkService *m_service = nullptr;
    bool m_isReached = false;
    std::unique_ptr<http::Server> m_server;
    /// Those that were stopped with a request under way, which the service may still refer to.
    std::vector<std::unique_ptr<http::Server>> m_stopped;
};

} // namespace linkdesk::rehearsal
