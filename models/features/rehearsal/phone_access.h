#pragma once

#include "models/features/rehearsal/rehearsal_session.h"
#include "models/services/network_access.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <chrono>

namespace linkdesk::features {

/// "Try on my phone": opens a rehearsal to the local network when asked to, and closes it again in time.
class PhoneAccess : public QObject
{
    Q_OBJECT

public:
    enum class State : quint8 { Off, Starting, On };

    /// The clock is the real one, never the rehearsal's.
    PhoneAccess(RehearsalSession &session, const Clock &clock,
                std::chrono::milliseconds duration = std::chrono::minutes(15));
    ~PhoneAccess() override;

    void findAddresses();
    /// Empty until they have been looked for.
    const std::optional<QList<services::LocalAddress>> &addresses() const { return m_addresses; }
    /// The chosen address's. It is empty if there is none, and can be changed only while this is off.
    const QString &host() const { return m_host; }
    void setHost(const QString &host);

    void start();
    void stop() { end({}); }
    State state() const { return m_state; }
    /// Why it ended by itself or did not start, or else whether a phone has got through.
    const StatusMessage &note() const { return m_note; }
    /// Such as "14:59".
    QString timeLeftText() const;

    void select(const QString &code);
    /// The selected link, or else the first. Null if there is none.
    const links::Link *link() const;
    QString code() const { return link() != nullptr ? link()->code : QString(); }
    /// Where a phone finds that link. Empty unless this is on.
    QString url() const;
    /// A sentence if that link leads to a page that only this computer can open.
    QString destinationWarning() const;

signals:
    void changed();
    void timeLeftChanged();

private:
    std::chrono::milliseconds timeLeft() const;
    void takeAddresses(const QList<services::LocalAddress> &found);
    void tick();
    void end(const StatusMessage &reason);

    const RehearsalSession &m_session;
    services::NetworkAccess &m_network;
    const Clock &m_clock;
    const std::chrono::milliseconds m_duration;
    std::optional<QList<services::LocalAddress>> m_addresses;
    QString m_host;
    QString m_code;
    QString m_baseUrl;
    State m_state = State::Off;
    StatusMessage m_note;
    /// The earlier of the two counts: the clock can be set back, and the timer may rest while the computer sleeps.
    Instant m_endsAt;
    QDeadlineTimer m_deadline;
    QTimer m_ticking;
    QTimer m_watching;
    services::LatestCall m_finding{this};
    services::LatestCall m_opening{this};
};

} // namespace linkdesk::features
