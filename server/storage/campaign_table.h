#pragma once

#include "models/links/campaign.h"
#include "server/storage/database.h"

namespace linkdesk::storage {

/// Reads and writes campaigns, and carries their changes over to their links.
/// The campaigns that it returns have their settings only: counting links and clicks takes calls of its own.
class CampaignTable
{
public:
    explicit CampaignTable(Database &db)
        : m_db(db)
    {}

    std::optional<links::Campaign> findById(qint64 id);
    std::optional<links::Campaign> findByName(const QString &name);
    QList<links::Campaign> all();

    /// Links that are not deleted.
    qint64 countLinks(qint64 id);
    QStringList codesIn(qint64 id);
    /// The code of a link in the campaign that redirects permanently, if there is one.
    QString permanentLinkIn(qint64 id);

    qint64 insert(const links::CampaignSettings &settings);
    void update(const links::Campaign &before, const links::CampaignSettings &after, Instant now);
    /// Deleted links leave the campaign, and keep the end that it gave them.
    void remove(const links::Campaign &campaign, Instant now);

private:
    QList<links::Campaign> select(const Sql &rest);

    Database &m_db;
};

} // namespace linkdesk::storage
