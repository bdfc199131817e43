#pragma once

#include "server/api/call.h"

namespace linkdesk::api {

/// Tells who is calling.
class Gatekeeper
{
public:
    /// `ownerKey` is an admin's key that is never stored: the window's own for the service inside it.
    Gatekeeper(bool sandbox, const QString &ownerKey, QString ownerName);

    Outcome<storage::ApiKey> identify(storage::Database &db, const http::Request &request) const;

private:
    bool m_sandbox;
    QString m_ownerKeyHash;
    QString m_ownerName;
};

} // namespace linkdesk::api
