#include "server/redirect/visitor_traits.h"

#include "server/visits/header_signs.h"

#include <QRandomGenerator>

#include <random>

namespace linkdesk::redirect {
namespace {

/// The same on every node and every day, and unrelated from one link to the next.
int lotOf(const clicks::Visit &visit)
{
    if (!visit.address) {
        thread_local std::minstd_rand chance(QRandomGenerator::system()->generate());
        return static_cast<int>(chance() % links::Visitor::lots);
    }
    const support::Address household = visit.address->household();
    quint64 hash = visit.agent;
    for (const quint64 part : {household.high, household.low, static_cast<quint64>(visit.key.linkId)})
        hash = visits::scrambled(hash ^ part);
    return static_cast<int>(hash % links::Visitor::lots);
}

} // namespace

links::Visitor visitorOf(const http::Request &request, const clicks::Visit &visit, const links::RouteTable &routes,
                         Instant now)
{
    using links::RouteTable;
    links::Visitor visitor{.at = now};
    if (routes.dependsOn(RouteTable::OsTrait))
        visitor.os = links::osOfUserAgent(request.header("User-Agent").value_or(""));
    if (routes.dependsOn(RouteTable::LanguageTrait))
        visitor.language = links::firstLanguageIn(request.header("Accept-Language").value_or(""));
    if (const visits::Country country = visit.click.country; visits::isKnown(country))
        visitor.country.assign(country.data(), country.size());
    if (routes.dependsOn(RouteTable::LotTrait))
        visitor.lot = lotOf(visit);
    return visitor;
}

} // namespace linkdesk::redirect
