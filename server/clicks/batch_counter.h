#pragma once

#include "server/clicks/click_rows.h"
#include "server/storage/database.h"

#include <QCache>

namespace linkdesk::clicks {

/// Adds clicks to the counters, and decides which referrers get a row of their own.
class BatchCounter
{
public:
    /// On one day, a link, a campaign or the service names this many referrers as they come.
    static constexpr qsizetype freeReferrers = 30;
    /// As many again are kept for referrers that turn out to be frequent. All others fold into "other".
    static constexpr qint64 frequentVisits = 10;

    explicit BatchCounter(storage::Database &db)
        : m_db(db)
    {}

    /// Call it inside Database::write().
    void add(const ClickRows &rows);

private:
    void addReferrers(const ClickRows &rows);
    bool hasBecomeFrequent(const QString &host, qint64 people);

    storage::Database &m_db;
    /// How many people each recent referrer has brought.
    QCache<QString, qint64> m_recentHosts{10'000};
};

} // namespace linkdesk::clicks
