#include "models/features/rehearsal/phone_access.h"

#include "models/domain/links/destination.h"
#include "models/domain/links/printed_code.h"

#include <QTime>

#include <algorithm>
#include <utility>

using namespace Qt::StringLiterals;

namespace linkdesk::features {

using namespace std::chrono_literals;
using services::LocalAddress;
using services::ServiceResult;

PhoneAccess::PhoneAccess(RehearsalSession &session, const Clock &clock, std::chrono::milliseconds duration)
    : m_session(session)
    , m_network(session.rehearsal().networkAccess())
    , m_clock(clock)
    , m_duration(duration)
{
    m_ticking.setInterval(250ms);
    m_watching.setInterval(3s);
    connect(&m_ticking, &QTimer::timeout, this, &PhoneAccess::tick);
    connect(&m_watching, &QTimer::timeout, this, &PhoneAccess::findAddresses);
    connect(&session, &RehearsalSession::subjectChanged, this, [this] {
        m_code.clear();
        end({Tone::Info, tr("It has stopped, as you are now rehearsing other links.")});
    });
    connect(&session, &RehearsalSession::changed, this, [this] {
        // The page then has no card that would show that it is on.
        if (m_session.loading() == Loading::Failed || link() == nullptr)
            end({Tone::Warning, tr("It has stopped, as the rehearsal has no links to serve.")});
        emit changed();
    });
    connect(&m_network, &services::NetworkAccess::reached, this, [this] {
        if (m_state == State::Off)
            return;
        m_note = {Tone::Good, tr("A device has got through. Its visits are under Requests.")};
        emit changed();
    });
}

PhoneAccess::~PhoneAccess()
{
    m_network.close();
}

void PhoneAccess::findAddresses()
{
    if (m_finding.isPending())
        return;
    m_network.findAddresses(
        m_finding.reply<QList<LocalAddress>>([this](const ServiceResult<QList<LocalAddress>> &found) {
            takeAddresses(found ? *found : QList<LocalAddress>());
        }));
}

void PhoneAccess::takeAddresses(const QList<LocalAddress> &found)
{
    if (m_addresses == found)
        return;
    m_addresses = found;
    if (std::ranges::find(found, m_host, &LocalAddress::host) == found.end()) {
        // It never moves to another network by itself.
        end({Tone::Warning, tr("It has stopped, as this computer no longer has the address %1.").arg(m_host)});
        m_host = found.value(0).host;
    }
    emit changed();
}

void PhoneAccess::setHost(const QString &host)
{
    if (m_state != State::Off)
        return;
    m_host = host;
    emit changed();
}

void PhoneAccess::start()
{
    if (m_state != State::Off || m_host.isEmpty() || link() == nullptr)
        return;
    m_state = State::Starting;
    m_note = {};
    m_network.open(m_host, m_opening.reply<QString>([this](const ServiceResult<QString> &baseUrl) {
        if (!baseUrl) {
            end({Tone::Error, baseUrl.error().message});
            findAddresses();
            return;
        }
        m_state = State::On;
        m_baseUrl = *baseUrl;
        if (m_note.text.isEmpty())
            m_note = {Tone::Neutral,
                      tr("Waiting for your phone. If nothing opens, check that it is on the same network, "
                         "not a guest one, and that the firewall allows Linkdesk.")};
        m_endsAt = m_clock.now() + m_duration;
        m_deadline.setRemainingTime(m_duration);
        m_ticking.start();
        m_watching.start();
        emit changed();
    }));
    emit changed();
}

void PhoneAccess::end(const StatusMessage &reason)
{
    if (m_state == State::Off)
        return;
    m_network.close();
    m_opening.cancel();
    m_ticking.stop();
    m_watching.stop();
    m_state = State::Off;
    m_note = reason;
    emit changed();
}

void PhoneAccess::tick()
{
    if (timeLeft() > 0ms)
        emit timeLeftChanged();
    else
        end({Tone::Info, tr("The time is up, and phones can no longer reach the rehearsal.")});
}

std::chrono::milliseconds PhoneAccess::timeLeft() const
{
    if (m_state != State::On)
        return 0ms;
    const std::chrono::milliseconds byTimer(m_deadline.remainingTime());
    return std::clamp<std::chrono::milliseconds>(m_endsAt - m_clock.now(), 0ms, byTimer);
}

QString PhoneAccess::timeLeftText() const
{
    const auto seconds = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(timeLeft()).count());
    return QTime(0, 0).addSecs(seconds).toString(u"m:ss"_s);
}

void PhoneAccess::select(const QString &code)
{
    if (std::exchange(m_code, code) != code)
        emit changed();
}

const links::Link *PhoneAccess::link() const
{
    const services::RehearsalLinks &rehearsed = m_session.rehearsed();
    const links::Link *selected = m_code.isEmpty() ? nullptr : rehearsed.find(m_code);
    return selected != nullptr || rehearsed.links.isEmpty() ? selected : &rehearsed.links.first();
}

QString PhoneAccess::url() const
{
    if (m_state != State::On || link() == nullptr)
        return {};
    return m_baseUrl + u'/' + links::codeInUrl(code());
}

QString PhoneAccess::destinationWarning() const
{
    if (link() == nullptr || m_session.hasStandIn() || !links::isLoopbackHost(links::hostOf(link()->settings.longUrl)))
        return {};
    return tr(
        "This link leads to a page on this computer, which a phone cannot open. Turn on the stand-in landing page "
        "to see the address.");
}

} // namespace linkdesk::features
