#pragma once

#include "app/client/transport.h"
#include "models/links/link_query.h"
#include "models/stats/stats.h"
#include "models/stats/subject.h"

/// The reads of the REST API that more than one class makes.
namespace linkdesk::client {

QString escaped(const QString &text);
/// A query of the pairs that have a value. QUrlQuery would leave a plus sign bare, to arrive as a space.
QString queryOf(std::initializer_list<std::pair<const char *, QString>> pairs);
QString linkPath(const QString &code);

ApiRequest infoRequest();
ApiRequest listRequest(const links::LinkQuery &query);
ApiRequest campaignsRequest(const stats::StatsQuery &range = {});
ApiRequest channelsRequest();
ApiRequest statsRequest(const stats::Subject &subject, const stats::StatsQuery &query);

} // namespace linkdesk::client
