#pragma once

#include "server/api/api_context.h"
#include "server/api/router.h"

namespace linkdesk::api {

/// Creating, changing and deleting links.
void addLinkWriteRoutes(Router &router, const ApiContext &context);
/// Reading and listing links, their history, the alias look-up, the codes that were missed, and the overview.
void addLinkReadRoutes(Router &router, const ApiContext &context);
void addCampaignRoutes(Router &router, const ApiContext &context);
/// The results of checks, and accepted findings.
void addCheckRoutes(Router &router, const ApiContext &context);
void addStatsRoutes(Router &router, const ApiContext &context);
/// Notes on charts, and saved reports.
void addReportRoutes(Router &router);
/// Keys and channel presets.
void addTeamRoutes(Router &router, const ApiContext &context);
void addInvitationRoutes(Router &router, const ApiContext &context);
/// The team's name, home page and page for unknown codes.
void addSettingsRoutes(Router &router, const ApiContext &context);
/// What the service says about itself, and the sandbox's clock.
void addServiceRoutes(Router &router, const ApiContext &context, std::function<support::Gauges()> gauges);

/// A link, with its version as the entity tag.
Answer linkAnswer(const ProblemOr<links::Link> &link, int status = 200);

/// The campaign whose id is the call's parameter.
ProblemOr<links::Campaign> campaignOf(const Call &call);

/// Makes a route's handler of a function that also takes the backend.
inline std::function<Answer(Call &)> with(const ApiContext &context, Answer (*handler)(const ApiContext &, Call &))
{
    return [&context, handler](Call &call) { return handler(context, call); };
}

/// The same for a route that shows clicks.
inline RouteHandler withClicks(const ApiContext &context, Answer (*handler)(const ApiContext &, Call &))
{
    return {with(context, handler), true};
}

} // namespace linkdesk::api
