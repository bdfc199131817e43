#pragma once

#include "models/domain/links/check_record.h"
#include "server/storage/sql/database.h"
#include "server/storage/tables/link_record.h"

namespace linkdesk::storage {

/// Reads and writes the results and acceptances of links, and keeps their gone pages and their campaigns' sign-offs in
/// step. An object lasts for one transaction.
class CheckTable
{
public:
    using Effect = links::CheckRecord::Effect;

    explicit CheckTable(Database &db)
        : m_db(db)
    {}

    links::StoredChecks currentOf(const QStringList &codes);
    Effect save(const LinkRecord &link, const links::CheckResult &result, const QString &by, Instant now);
    Effect save(const LinkRecord &link, const links::Acceptance &acceptance, const QString &by, Instant now);
    /// Why the campaign cannot be signed off, or nothing.
    QString obstacleToSignOff(qint64 campaignId, Instant now);
    links::CheckRecord::Stamp stampOf(const LinkRecord &link);

    void followEdit(const LinkRecord &before, const LinkRecord &after);
    void forget(qint64 linkId);

private:
    links::CheckRecord recordOf(qint64 linkId);
    template <typename T>
    Effect take(const LinkRecord &link, const T &value, const QString &by, Instant now);

    Database &m_db;
    QHash<qint64, links::CampaignSettings> m_campaigns;
};

} // namespace linkdesk::storage
