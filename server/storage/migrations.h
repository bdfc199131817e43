#pragma once

#include "server/storage/database.h"

namespace linkdesk::storage {

/// What a database file says about its own format.
struct Format
{
    /// The number of migrations that it has been through.
    int version = 0;
    bool isForeign = false;
};

Format formatOf(Database &db);
int currentFormatVersion();

/// Runs the numbered scripts in migrations/ that the database has not seen, all in one transaction.
void migrate(Database &db);

} // namespace linkdesk::storage
