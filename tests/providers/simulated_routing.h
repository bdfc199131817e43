#pragma once

#include "tests/providers/simulated_api.h"

/// How the simulated services take and tell a link's further destinations.
namespace linkdesk::test::simulated {

/// Lists a link's redirect rules, after replacing them for a POST. Nothing if those are not valid.
std::optional<Answer> serveShlinkRules(const Request &request, StoredLink &link, const QString &version);

/// Takes a request's countries and A/B test, and throws Dub's refusals.
void applyDubRouting(const Request &request, StoredLink &link, bool isFreePlan);

} // namespace linkdesk::test::simulated
