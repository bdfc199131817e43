#include "server/http/server.h"

#include "models/core/text.h"
#include "server/http/event_loop.h"
#include "server/support/platform.h"

#include <QRegularExpression>

#include <boost/asio/dispatch.hpp>
#include <boost/asio/signal_set.hpp>

#include <future>

namespace linkdesk::http {
namespace {

using asio::ip::tcp;
using boost::system::error_code;

std::optional<asio::ip::address> addressOf(const QString &host)
{
    if (host == u"localhost")
        return asio::ip::address_v4::loopback();
    error_code failure;
    const asio::ip::address address = asio::ip::make_address(host.toStdString(), failure);
    return failure ? std::nullopt : std::optional(address);
}

std::vector<std::unique_ptr<EventLoop>> makeLoops(ServerState &server, int count)
{
    std::vector<std::unique_ptr<EventLoop>> loops(static_cast<std::size_t>(std::max(count, 1)));
    std::ranges::generate(loops, [&] { return std::make_unique<EventLoop>(server); });
    return loops;
}

} // namespace

std::optional<Endpoint> Endpoint::parse(const QString &text)
{
    static const QRegularExpression syntax(uR"(\A(?|\[(.+)\]|([^:]+)):(\d{1,5})\z)"_s);
    const QRegularExpressionMatch match = syntax.match(text);
    bool fits = false;
    const quint16 number = match.captured(2).toUShort(&fits);
    if (!fits || !addressOf(match.captured(1)))
        return std::nullopt;
    return Endpoint{match.captured(1), number};
}

bool Endpoint::isLoopback() const
{
    const auto address = addressOf(host);
    return address && address->is_loopback();
}

QString Endpoint::toString() const
{
    return (host.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(host, QString::number(port));
}

/// Accepts connections on the first loop, and deals them out to all the loops in turn.
class Server::Listener
{
public:
    Listener(Handler &handler, int threads, const Limits &limits)
        : server{handler, limits}
        , loops(makeLoops(server, threads))
        , acceptor(loops.front()->context())
        , m_pause(loops.front()->context())
    {}

    void accept()
    {
        EventLoop &loop = *loops[m_turn++ % loops.size()];
        acceptor.async_accept(loop.context(), [this, &loop](const error_code &failure, Socket socket) {
            if (!acceptor.is_open())
                return;
            if (failure) {
                recoverFrom(failure);
                return;
            }
            support::keepFromChildProcesses(static_cast<qintptr>(socket.native_handle()));
            if (++server.connections > server.limits.connections)
                closeLongestIdle();
            asio::dispatch(loop.context(), [&loop, s = std::move(socket)]() mutable { loop.adopt(std::move(s)); });
            accept();
        });
    }

    void drain(std::chrono::milliseconds grace)
    {
        // The loop's thread owns the promise, as it may still be using it when the wait ends.
        std::promise<void> promise;
        const std::future<void> isClosed = promise.get_future();
        asio::dispatch(acceptor.get_executor(), [this, closed = std::move(promise)]() mutable {
            error_code ignored;
            acceptor.close(ignored);
            closed.set_value();
        });
        isClosed.wait();

        for (const auto &loop : loops)
            asio::dispatch(loop->context(), [&draining = *loop] { draining.drain(); });
        const SteadyTime deadline = std::chrono::steady_clock::now() + grace;
        while (server.connections != 0 && std::chrono::steady_clock::now() < deadline)
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }

    ServerState server;
    std::vector<std::unique_ptr<EventLoop>> loops;
    tcp::acceptor acceptor;

private:
    void closeLongestIdle()
    {
        // Looking from the loop whose turn it is spreads the closing when the loops cannot be told apart.
        EventLoop *quietest = loops[m_turn % loops.size()].get();
        for (const auto &loop : loops) {
            if (loop->quietSince() < quietest->quietSince())
                quietest = loop.get();
        }
        asio::dispatch(quietest->context(), [quietest] { quietest->closeLongestIdle(); });
    }

    void recoverFrom(const error_code &failure)
    {
        if (failure == asio::error::no_descriptors)
            closeLongestIdle();
        m_pause.expires_after(std::chrono::milliseconds(2));
        m_pause.async_wait([this](const error_code &) { accept(); });
    }

    asio::steady_timer m_pause;
    std::size_t m_turn = 0;
};

Server::Server(Handler &handler, int threads, const Limits &limits)
    : m_listener(std::make_unique<Listener>(handler, threads, limits))
{}

Server::~Server()
{
    for (const auto &loop : m_listener->loops)
        loop->stop();
}

Result<Endpoint, ListenError> Server::listen(const Endpoint &endpoint)
{
    const auto address = addressOf(endpoint.host);
    if (!address)
        return ListenError{false, Tr::tr("“%1” is not an IP address.").arg(endpoint.host)};
    try {
        const tcp::endpoint local(*address, endpoint.port);
        tcp::acceptor &acceptor = m_listener->acceptor;
        acceptor.open(local.protocol());
        support::prepareListeningSocket(static_cast<qintptr>(acceptor.native_handle()));
        // Accepted sockets inherit this, which saves a system call on each.
        acceptor.set_option(tcp::no_delay(true));
        acceptor.bind(local);
        acceptor.listen();
        return Endpoint{endpoint.host, acceptor.local_endpoint().port()};
    } catch (const boost::system::system_error &failure) {
        // Windows denies access to a port that another program holds exclusively, or that it has set aside.
        constexpr quint16 firstUnprivilegedPort = 1024;
        if (failure.code() == asio::error::address_in_use
            || (failure.code() == asio::error::access_denied && endpoint.port >= firstUnprivilegedPort)) {
            return ListenError{true, Tr::tr("Port %1 is in use by another program.").arg(endpoint.port)};
        }
        const QString cause = QString::fromLocal8Bit(failure.code().message().c_str());
        return ListenError{false, Tr::tr("Cannot listen on %1: %2.").arg(endpoint.toString(), cause)};
    }
}

void Server::start()
{
    asio::dispatch(m_listener->acceptor.get_executor(), [this] { m_listener->accept(); });
}

void Server::stop(std::chrono::milliseconds grace) noexcept
{
    try {
        m_listener->drain(grace);
    } catch (const std::exception &failure) {
        qWarning("The last requests could not be finished: %s", failure.what());
    }
    for (const auto &loop : m_listener->loops)
        loop->stop();
}

std::size_t Server::openConnections() const
{
    return m_listener->server.connections;
}

struct StopSignal::State
{
    asio::io_context context;
    asio::signal_set caught{context, SIGINT, SIGTERM};
};

StopSignal::StopSignal()
    : m_state(std::make_unique<State>())
{}

StopSignal::~StopSignal() = default;

void StopSignal::wait()
{
    m_state->caught.async_wait([](const error_code &, int) {});
    m_state->context.run();
    m_state->caught.clear();
}

} // namespace linkdesk::http
