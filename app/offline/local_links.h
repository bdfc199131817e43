#pragma once

#include "app/offline/local_database.h"
#include "models/domain/links/campaign.h"
#include "models/domain/links/link_query.h"
#include "models/services/reply.h"

namespace linkdesk::offline {

/// The links in a LocalDatabase, which it lists as a service would.
class LocalLinks
{
public:
    explicit LocalLinks(LocalDatabase &database)
        : m_database(database)
    {}

    static bool isOwnCursor(const QString &cursor);
    static QString cursorAt(qint64 offset);

    /// Marks them as seen at this time.
    void keep(const QList<links::Link> &links, Instant now);
    void dropUnseenSince(Instant instant);
    void drop(const QString &code);
    QStringList codes();

    /// States are those at `now`.
    services::ServiceResult<links::Link> find(const QString &code, Instant now);
    links::LinkPage list(const links::LinkQuery &query, Instant now);
    links::LinkLabels labels();
    /// Only those that are active or scheduled.
    QList<links::Link> withGonePages(Instant now, int limit);
    /// Fills in each one's links and their clicks.
    void count(QList<links::Campaign> &campaigns);

private:
    LocalDatabase &m_database;
};

} // namespace linkdesk::offline
