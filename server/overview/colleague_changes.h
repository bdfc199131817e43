#pragma once

#include "server/overview/overview_reader.h"

namespace linkdesk::overview {

/// The links that others have lately added or edited, grouped by colleague, campaign and day.
links::Overview::Some<links::Overview::Change> readColleagueChanges(storage::Database &db, const Request &request);

} // namespace linkdesk::overview
