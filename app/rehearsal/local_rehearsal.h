#pragma once

#include "app/rehearsal/local_network_access.h"
#include "models/core/worker.h"
#include "models/services/rehearsal.h"
#include "models/services/rehearsal_links.h"
#include "models/services/shortener.h"
#include "server/link_service.h"

#include <QTemporaryDir>

namespace linkdesk::rehearsal {

/// A rehearsal on the real link service, in this process and on a temporary folder. It is filled through its API.
class LocalRehearsal : public services::Rehearsal
{
    Q_OBJECT

public:
    LocalRehearsal();
    ~LocalRehearsal() override;

    void start(const services::RehearsalLinks &rehearsed, const services::Reply<Done> &reply) override;
    QString address() const override { return m_address; }
    void setMoment(Instant moment) override { m_clock.stopAt(moment); }
    void setStandIn(bool isOn) override { m_hasStandIn = isOn; }
    services::NetworkAccess &networkAccess() override { return m_networkAccess; }

signals:
    void visitWaiting(QPrivateSignal);

private:
    /// The first two run on the worker, and the third on the thread that answers a visit.
    Result<QString> restartService();
    void stopService();
    void observe(http::Exchange &exchange, const redirect::VisitOutcome &outcome);

    void transfer(const services::RehearsalLinks &rehearsed, qsizetype first, const services::Reply<Done> &reply);

    const QString m_key = links::randomCharacters(40);
    Clock m_clock;
    std::atomic<bool> m_hasStandIn = false;
    QString m_address;
    std::unique_ptr<services::Shortener> m_shortener;
    services::LatestCall m_call{this};
    /// From the threads that answer them to the window's, with one signal each.
    WorkQueue<services::Visit> m_visits;
    /// It outlasts each service, which may hold visits that it took.
    LocalNetworkAccess m_networkAccess;

    /// Only the worker touches these three.
    quint16 m_port = 0;
    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<server::LinkService> m_service;
    Worker m_worker;
};

} // namespace linkdesk::rehearsal
