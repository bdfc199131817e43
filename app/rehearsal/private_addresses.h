#pragma once

#include "models/services/network_access.h"

#include <QHostAddress>
#include <QNetworkInterface>

namespace linkdesk::rehearsal {

/// An address of a network interface, as the system reports it.
struct InterfaceAddress
{
    QHostAddress address;
    QString name;
    QNetworkInterface::InterfaceType type = QNetworkInterface::Ethernet;
    QNetworkInterface::InterfaceFlags flags = QNetworkInterface::IsUp | QNetworkInterface::IsRunning;
};

/// Asks the system, which can take a while.
QList<InterfaceAddress> interfaceAddresses();

/// Those in IPv4's private ranges that are connected: Wi-Fi first, and those of VPNs and virtual machines last.
QList<services::LocalAddress> privateAddressesAmong(QList<InterfaceAddress> all);

} // namespace linkdesk::rehearsal
