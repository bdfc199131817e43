#pragma once

#include "app/net/transport.h"
#include "models/domain/clicks/stats.h"
#include "models/domain/clicks/subject.h"
#include "models/domain/links/link_query.h"

/// The addresses of the REST API's reads. The prototype has the one for a link's stats.
namespace linkdesk::providers {

QString escaped(const QString &text);
/// A query of the pairs that have a value. QUrlQuery would leave a plus sign bare, to arrive as a space.
QString queryOf(std::initializer_list<std::pair<const char *, QString>> pairs);
QString linkPath(const QString &code);

net::ApiRequest listRequest(const links::LinkQuery &query);
net::ApiRequest campaignsRequest(const clicks::StatsQuery &range = {});
net::ApiRequest statsRequest(const clicks::Subject &subject, const clicks::StatsQuery &query);
net::ApiRequest clickTableRequest(const clicks::Subject &subject, clicks::StatsQuery query);

} // namespace linkdesk::providers
