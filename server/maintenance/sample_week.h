#pragma once

#include "server/storage/sql/database.h"

namespace linkdesk::maintenance {

/// Gives the sample shop a past week: checks, sign-offs, pages that are gone, a colleague's edit and a mistyped alias.
/// Links that a small sample lacks are passed over. Call it inside Database::write().
void playSampleWeek(storage::Database &db, Instant now);

} // namespace linkdesk::maintenance
