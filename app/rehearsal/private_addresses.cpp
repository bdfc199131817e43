#include "app/rehearsal/private_addresses.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace linkdesk::rehearsal {

namespace {

bool isPrivate(const QHostAddress &address)
{
    // Not the range that a carrier shares among its customers, who are strangers to each other.
    return std::ranges::any_of(
        std::array{u"10.0.0.0/8"_s, u"172.16.0.0/12"_s, u"192.168.0.0/16"_s},
        [&](const QString &range) { return address.isInSubnet(QHostAddress::parseSubnet(range)); });
}

int rankOf(const InterfaceAddress &entry)
{
    // Systems report most of these as Ethernet.
    static const QRegularExpression virtualName(
        uR"(\A(docker|br-|bridge|veth|virbr|lxc|lxd|vmnet|vboxnet|tun|tap|utun|wg)|vmware|virtualbox|vpn)"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (entry.type == QNetworkInterface::Virtual || entry.flags.testFlag(QNetworkInterface::IsPointToPoint)
        || entry.name.contains(virtualName))
        return 2;
    return entry.type == QNetworkInterface::Wifi ? 0 : 1;
}

} // namespace

QList<InterfaceAddress> interfaceAddresses()
{
    QList<InterfaceAddress> all;
    for (const QList<QNetworkInterface> adapters = QNetworkInterface::allInterfaces();
         const QNetworkInterface &adapter : adapters) {
        for (const QList<QNetworkAddressEntry> entries = adapter.addressEntries();
             const QNetworkAddressEntry &entry : entries)
            all.append({entry.ip(), adapter.humanReadableName(), adapter.type(), adapter.flags()});
    }
    return all;
}

QList<services::LocalAddress> privateAddressesAmong(QList<InterfaceAddress> all)
{
    std::ranges::stable_sort(all, {}, rankOf);
    QList<services::LocalAddress> found;
    for (const InterfaceAddress &entry : std::as_const(all)) {
        if (entry.flags.testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning)
            && !entry.flags.testFlag(QNetworkInterface::IsLoopBack) && isPrivate(entry.address))
            found.append({entry.address.toString(), entry.name});
    }
    return found;
}

} // namespace linkdesk::rehearsal
