#pragma once

#include "server/http/exchange.h"

namespace linkdesk::rehearsal {

/// No code has a tilde, so no link can be in its way.
inline constexpr std::string_view standInPath = "/~landing";

/// Turns a redirect into one to the stand-in page, which is told where it would have led.
void divertToStandIn(http::Response &response);

/// Answers with the page that shows the address in the request's query, and that address's parameters.
void showStandIn(http::Exchange &exchange);

} // namespace linkdesk::rehearsal
