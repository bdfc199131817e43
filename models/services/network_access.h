#pragma once

#include "models/services/reply.h"

#include <QList>
#include <QObject>
#include <QString>

namespace linkdesk::services {

/// One of this computer's addresses on a private network.
struct LocalAddress
{
    QString host;
    /// What the system calls the connection, such as "Wi-Fi".
    QString connection;

    bool operator==(const LocalAddress &) const = default;
};

/// Lets other devices on a private network visit a rehearsal's links, and nothing else of it.
class NetworkAccess : public QObject
{
    Q_OBJECT

public:
    /// The one that a phone is likeliest to reach comes first. Looking opens nothing.
    virtual void findAddresses(const Reply<QList<LocalAddress>> &reply) = 0;
    /// Listens on one of those hosts instead of any earlier one, and refuses any other. It replies with what the short
    /// links start with there.
    virtual void open(const QString &host, const Reply<QString> &reply) = 0;
    /// Also undoes an opening that has yet to reply.
    virtual void close() = 0;

signals:
    /// The first request since it was opened has arrived.
    void reached();
};

} // namespace linkdesk::services
