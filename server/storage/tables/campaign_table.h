#pragma once

#include "models/domain/links/campaign.h"
#include "server/storage/sql/database.h"

namespace linkdesk::storage {

/// Reads and writes campaigns. Those that it returns have their settings and sign-off: counting links and clicks takes
/// calls of its own.
class CampaignTable
{
public:
    explicit CampaignTable(Database &db)
        : m_db(db)
    {}

    /// These pass over deleted campaigns.
    std::optional<links::Campaign> findById(qint64 id);
    std::optional<links::Campaign> findByName(const QString &name);
    QList<links::Campaign> all();

    std::optional<links::Campaign> findDeleted(qint64 id);

    /// Links that are not deleted.
    qint64 countLinks(qint64 id);
    /// The code of a link in the campaign that redirects permanently, if there is one.
    QString permanentLinkIn(qint64 id);

    qint64 insert(const links::CampaignSettings &settings);
    void update(const links::Campaign &before, const links::CampaignSettings &after, Instant now);
    /// While it is deleted, its name is free, and its deleted links show its end as their own.
    void setDeleted(const links::Campaign &campaign, bool deleted, Instant now);

    /// Belongs in the transaction of any change that a sign-off does not cover.
    void lapseSignOff(qint64 id);
    /// A sign-off takes two writes, so that its links can be read between them without the lock. The second takes the
    /// first one's token, and returns false if the sign-off has lapsed meanwhile.
    qint64 beginSignOff(qint64 id);
    bool finishSignOff(qint64 id, qint64 token, const QString &by, Instant now);

private:
    QList<links::Campaign> select(const Sql &rest);

    Database &m_db;
};

} // namespace linkdesk::storage
