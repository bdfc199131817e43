#include "models/services/all_links.h"

namespace linkdesk::services {
namespace {

using Links = QList<links::Link>;

void fetchFrom(const std::weak_ptr<Shortener> &shortener, links::LinkQuery query, const std::shared_ptr<Links> &links,
               const Reply<Links> &reply)
{
    // A waiting call must not keep alive the shortener that holds it.
    const std::shared_ptr<Shortener> alive = shortener.lock();
    if (!alive)
        return;
    alive->listLinks(query, {reply.context(), [=](const ServiceResult<links::LinkPage> &page) mutable {
                                 if (!page) {
                                     reply(page.error());
                                     return;
                                 }
                                 *links += page->items;
                                 if (page->nextCursor.isEmpty()
                                     || std::exchange(query.cursor, page->nextCursor) == page->nextCursor)
                                     reply(*links);
                                 else
                                     fetchFrom(shortener, query, links, reply);
                             }});
}

} // namespace

void fetchAllLinks(const std::shared_ptr<Shortener> &shortener, links::LinkQuery query, const Reply<Links> &reply)
{
    query.limit = links::LinkQuery::maxLimit;
    query.includeLast24h = false;
    fetchFrom(shortener, query, std::make_shared<Links>(), reply);
}

} // namespace linkdesk::services
