#pragma once

#include "models/domain/clicks/click_reason.h"
#include "models/domain/links/printed_code.h"
#include "models/services/rehearsal_links.h"
#include "models/services/reply.h"

#include <QObject>

namespace linkdesk::services {

class NetworkAccess;

/// A request that a rehearsal has answered.
struct Visit
{
    /// By the rehearsal's clock.
    Instant at;
    QString method;
    QString target;
    int status = 0;
    /// Empty if no link has that code.
    std::optional<links::LinkState> state;
    /// Empty if it was not counted.
    std::optional<clicks::ClickReason> reason;
    clicks::Device device = clicks::Device::Other;
    clicks::BotKind botKind = clicks::BotKind::Other;
};

/// A throwaway link service on loopback, with a clock of its own.
class Rehearsal : public QObject
{
    Q_OBJECT

public:
    /// Serves copies of these links instead of any earlier ones, at the same address if it can.
    virtual void start(const RehearsalLinks &rehearsed, const Reply<Done> &reply) = 0;
    /// What its short links start with, once it has started.
    virtual QString address() const = 0;
    /// Stops its clock there.
    virtual void setMoment(Instant moment) = 0;
    /// Whether a browser is led to a page that shows the destination, instead of to the destination.
    virtual void setStandIn(bool isOn) = 0;
    /// The way in for other devices. It is closed until it is opened.
    virtual NetworkAccess &networkAccess() = 0;

    QString urlOf(const QString &code) const { return address() + u'/' + links::codeInUrl(code); }

signals:
    void visited(const linkdesk::services::Visit &visit);
};

} // namespace linkdesk::services
