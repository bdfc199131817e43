#include "models/services/all_links.h"

#include <limits>

namespace linkdesk::services {

namespace {

struct Pager : std::enable_shared_from_this<Pager>
{
    Pager(Shortener &shortener, links::LinkQuery query, Reply<Shortener::Links> reply)
        : shortener(shortener)
        , query(std::move(query))
        , reply(std::move(reply))
    {
        // A page is read on the window's thread, which a full one would hold up long enough to be felt.
        this->query.limit = links::LinkQuery::maxLimit / 2;
        this->query.includeLast24h = false;
    }

    void fetchNext()
    {
        shortener.listLinks(query,
                            {reply.context(), [self = shared_from_this()](const auto &page) { self->take(page); }});
    }

    void take(const ServiceResult<links::LinkPage> &page)
    {
        if (!page) {
            reply(page.error());
            return;
        }
        found += page->items;
        if (found.size() >= enough || page->nextCursor.isEmpty()
            || std::exchange(query.cursor, page->nextCursor) == page->nextCursor) {
            reply(found);
            return;
        }
        fetchNext();
        if (progress)
            progress(found.size(), page->total);
    }

    Shortener &shortener;
    links::LinkQuery query;
    Reply<Shortener::Links> reply;
    qsizetype enough = std::numeric_limits<qsizetype>::max();
    std::function<void(qint64, qint64)> progress;
    Shortener::Links found;
};

} // namespace

void fetchAllLinks(Shortener &shortener, links::LinkQuery query, const Reply<QList<links::Link>> &reply,
                   const std::function<void(qint64, qint64)> &progress)
{
    query.mustBeCurrent = true;
    const auto pager = std::make_shared<Pager>(shortener, std::move(query), reply);
    pager->progress = progress;
    pager->fetchNext();
}

void fetchFirstLinks(Shortener &shortener, links::LinkQuery query, qsizetype enough,
                     const Reply<QList<links::Link>> &reply)
{
    const auto pager = std::make_shared<Pager>(shortener, std::move(query), reply);
    pager->enough = enough;
    pager->fetchNext();
}

} // namespace linkdesk::services
