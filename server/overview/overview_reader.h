#pragma once

#include "models/domain/links/overview.h"
#include "server/storage/sql/database.h"

#include <QTimeZone>

namespace linkdesk::overview {

struct Request
{
    QString baseUrl;
    /// What was done in this name is no colleague's change.
    QString caller;
    QTimeZone zone;
    Instant now;
};

/// Each of its queries runs on an index of the few rows that it is about. Call it inside Database::read().
links::Overview readOverview(storage::Database &db, const Request &request);

} // namespace linkdesk::overview
