#pragma once

#include "models/core/result.h"
#include "server/http/exchange.h"
#include "server/http/limits.h"

namespace linkdesk::http {

/// An IP address or "localhost", and a port. Port 0 stands for any free one.
struct Endpoint
{
    QString host = QStringLiteral("127.0.0.1");
    quint16 port = 0;

    /// Reads HOST:PORT, with an IPv6 address in brackets.
    static std::optional<Endpoint> parse(const QString &text);

    bool isLoopback() const;
    QString toString() const;
};

/// Why the server could not listen.
struct ListenError
{
    bool portIsTaken = false;
    QString message;
};

/// An HTTP/1.1 server on threads of its own. Boost stays behind this header.
class Server
{
public:
    Server(Handler &handler, int threads, const Limits &limits);
    /// Every deferred exchange must have been released by now.
    ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    /// Takes the port and returns it. Clients can connect from now on, and are answered after start().
    Result<Endpoint, ListenError> listen(const Endpoint &endpoint);
    void start();
    /// Stops accepting, and waits up to the grace period for requests that are under way.
    void stop(std::chrono::milliseconds grace) noexcept;

    std::size_t openConnections() const;

private:
    class Listener;
    std::unique_ptr<Listener> m_listener;
};

/// Catches SIGINT and SIGTERM from its construction on.
class StopSignal
{
public:
    StopSignal();
    ~StopSignal();
    Q_DISABLE_COPY_MOVE(StopSignal)

    /// Returns when one has arrived. A second one ends the process in the usual way.
    void wait();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace linkdesk::http
