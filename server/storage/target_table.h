#pragma once

#include "server/storage/database.h"
#include "server/storage/redirect_targets.h"

namespace linkdesk::storage {

/// Reads what a redirect needs of all the links whose code is this one in lower case, purged ones too.
RedirectTargets loadTargets(Database &db, std::string_view codeKey);

} // namespace linkdesk::storage
