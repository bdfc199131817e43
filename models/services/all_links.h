#pragma once

#include "models/services/shortener.h"

namespace linkdesk::services {

/// Fetches every page of a query. It gives up at the first that fails, or when the reply's context is destroyed.
void fetchAllLinks(Shortener &shortener, links::LinkQuery query, const Reply<QList<links::Link>> &reply,
                   const std::function<void(qint64 done, qint64 total)> &progress = {});
/// Stops with the page that brings it to `enough`, and makes do with a provider's links as they were last listed.
void fetchFirstLinks(Shortener &shortener, links::LinkQuery query, qsizetype enough,
                     const Reply<QList<links::Link>> &reply);

} // namespace linkdesk::services
