#include "app/rehearsal/local_network_access.h"

#include "app/rehearsal/private_addresses.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace linkdesk::rehearsal {

using services::LocalAddress;
using services::ServiceError;

LocalNetworkAccess::LocalNetworkAccess()
    : m_listener([this] { emit reached(); })
{}

void LocalNetworkAccess::findAddresses(const services::Reply<QList<LocalAddress>> &reply)
{
    m_worker.run([] { return privateAddressesAmong(interfaceAddresses()); }, this, reply);
}

void LocalNetworkAccess::open(const QString &host, const services::Reply<QString> &reply)
{
    m_worker.run([this, host] { return listen(host); }, this, reply);
}

void LocalNetworkAccess::close()
{
    m_worker.post([this] { m_listener.close(); });
}

services::ServiceResult<QString> LocalNetworkAccess::listen(const QString &host)
{
    m_listener.close();
    const QList<LocalAddress> addresses = privateAddressesAmong(interfaceAddresses());
    if (std::ranges::find(addresses, host, &LocalAddress::host) == addresses.end())
        return ServiceError{ServiceError::Refused, tr("%1 is not one of this computer's private addresses.").arg(host)};

    auto endpoint = m_listener.open({host, m_port});
    if (!endpoint && m_port != 0)
        endpoint = m_listener.open({host, 0});
    if (!endpoint)
        return ServiceError{.message = endpoint.error().message};
    m_port = endpoint->port;
    return QString(u"http://"_s + endpoint->toString());
}

} // namespace linkdesk::rehearsal
