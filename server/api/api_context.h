#pragma once

#include "server/links/write_context.h"
#include "server/redirect/team_pages.h"

namespace linkdesk::api {

/// The parts of a running service that its routes work with.
struct ApiContext : links::WriteContext
{
    redirect::TeamPages &teamPages;
    bool isSandbox = false;
    bool lacksCountries = false;
};

} // namespace linkdesk::api
