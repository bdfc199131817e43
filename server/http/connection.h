#pragma once

#include "server/http/event_loop.h"
#include "server/http/request_reader.h"

namespace linkdesk::http {

/// One client's socket. It answers that client's requests one after the other, on its loop's thread.
class Connection final : public Exchange, public std::enable_shared_from_this<Connection>
{
public:
    Connection(EventLoop &loop, Socket socket);

    void start(EventLoop::Connections::iterator place);
    void close();
    void closeIfIdle();
    void checkDeadline(SteadyTime now);

    bool isAwaitingAnswer() const { return m_phase == Phase::Answering; }
    SteadyTime activeAt() const { return m_activeAt; }

    DeferredExchange defer() override;

private:
    enum class Phase : unsigned char { Idle, Head, Body, Answering, Writing, Lingering, Closed };

    void enter(Phase phase);
    void receive();
    void onReceived(std::size_t count);
    void serve();
    /// Returns whether it finished a request, so that another may follow.
    bool serveOne();
    void continueBody();
    void resume();
    void refuse(const Refusal &refusal);
    void queueAnswer();
    void send();
    void onSent();
    bool accountForBody(std::size_t bytes);

    EventLoop &m_loop;
    EventLoop::Connections::iterator m_place;
    Socket m_socket;
    RequestReader m_reader;
    std::string m_input;
    /// The part of m_input that has arrived and is not yet used.
    std::string_view m_unread;
    std::string m_output;
    Phase m_phase = Phase::Idle;
    /// The phase to go back to once the output is written.
    Phase m_readPhase = Phase::Idle;
    SteadyTime m_activeAt;
    SteadyTime m_bodyStartedAt;
    std::size_t m_bodyBytes = 0;
    bool m_closesAfterSend = false;
    bool m_lingers = false;
};

} // namespace linkdesk::http
