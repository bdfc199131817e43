#pragma once

#include "models/domain/links/route_table.h"
#include "server/clicks/click_queue.h"

namespace linkdesk::redirect {

/// The visitor behind a request, with only those traits filled in that the table depends on.
links::Visitor visitorOf(const http::Request &request, const clicks::Visit &visit, const links::RouteTable &routes,
                         Instant now);

} // namespace linkdesk::redirect
