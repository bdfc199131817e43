#pragma once

#include "app/rehearsal/visit_listener.h"
#include "models/core/worker.h"
#include "models/services/network_access.h"

namespace linkdesk::rehearsal {

/// Opens a rehearsal on one of this computer's private addresses.
class LocalNetworkAccess : public services::NetworkAccess
{
    Q_OBJECT

public:
    LocalNetworkAccess();

    void findAddresses(const services::Reply<QList<services::LocalAddress>> &reply) override;
    void open(const QString &host, const services::Reply<QString> &reply) override;
    void close() override;

    /// Any thread may call this. See VisitListener::serve().
    void serve(server::LinkService *service) { m_listener.serve(service); }

private:
    /// It runs on the worker.
    services::ServiceResult<QString> listen(const QString &host);

    VisitListener m_listener;
    /// The last one is asked for again, so that the page on the phone can be reloaded. Only the worker touches it.
    quint16 m_port = 0;
    /// Not the rehearsal's, where closing would have to wait for a copy.
    Worker m_worker;
};

} // namespace linkdesk::rehearsal
