#include "server/storage/tables/campaign_links.h"

#include "server/storage/tables/link_record.h"

using namespace Qt::StringLiterals;

namespace linkdesk::storage {
namespace {

constexpr qsizetype linksAtOnce = 50;

/// Names campaign_id twice, as SQLite uses a partial index only where a query repeats its condition.
Sql fromLinksOf(const QString &column, qint64 campaignId)
{
    return Sql().add(u"SELECT %1 FROM links WHERE campaign_id <> 0 AND campaign_id = ?"_s.arg(column), campaignId);
}

} // namespace

QString CampaignLinks::trueEnd()
{
    return u"coalesce(l.expires_at, (SELECT c.ends_at FROM campaigns c WHERE c.id = l.campaign_id), %1)"_s.arg(
        toMillis(endOfTime));
}

QString CampaignLinks::trueChangedAt()
{
    // A link shows its campaign's name and end, so changedSince must report it. Its version stays: no one edited it.
    return u"coalesce((SELECT c.changed_at FROM campaigns c WHERE c.id = l.campaign_id AND c.version <> "
           u"c.links_version "
           u"AND c.changed_at > l.changed_at AND (l.expires_at IS NULL OR c.renamed_at > l.changed_at)), l.changed_at)"_s;
}

QString CampaignLinks::trueStart()
{
    return u"coalesce(l.starts_at, (SELECT c.starts_at FROM campaigns c WHERE c.id = l.campaign_id AND "
           u"c.holds_links = 1))"_s;
}

void CampaignLinks::noteNewNameOrEnd(qint64 campaignId)
{
    constexpr qsizetype maxTried = 1000;
    const auto version =
        m_db.value<qint64>(u"UPDATE campaigns SET version = version + 1 WHERE id = ? RETURNING version"_s, campaignId);
    Backlog backlog{campaignId, version.value_or(0),
                    m_db.column<qint64>(fromLinksOf(u"id"_s, campaignId).add(u"LIMIT ?"_s, maxTried + 1))};
    if (backlog.linkIds.size() <= maxTried)
        workOff(backlog);
}

void CampaignLinks::noteNewRedirects(qint64 campaignId)
{
    constexpr qsizetype maxNamed = 5000;
    const QStringList codes =
        m_db.column<QString>(fromLinksOf(u"code"_s, campaignId).add(u"AND presence = 0 LIMIT ?"_s, maxNamed + 1))
        + m_db.column<QString>(
            u"SELECT a.code FROM link_aliases a CROSS JOIN links l WHERE l.id = a.link_id AND l.campaign_id = ? LIMIT ?"_s,
            campaignId, maxNamed + 1);
    if (codes.size() <= maxNamed)
        m_db.noteChanged(codes);
    else
        m_db.noteEverythingChanged();
}

bool CampaignLinks::anyLag()
{
    return m_db.exists(u"SELECT 1 FROM campaigns WHERE version <> links_version LIMIT 1"_s);
}

bool CampaignLinks::anyAreHeld(Instant now)
{
    return m_db.exists(u"SELECT 1 FROM campaigns WHERE holds_links = 1 AND starts_at > ? LIMIT 1"_s, now);
}

std::optional<CampaignLinks::Backlog> CampaignLinks::nextBacklog()
{
    Backlog backlog;
    if (Rows rows = m_db.query(u"SELECT id, version FROM campaigns WHERE version <> links_version LIMIT 1"_s);
        rows.next())
        rows.takeInto(backlog.campaignId, backlog.version);
    else
        return std::nullopt;
    // A link that joins the campaign after this is written with the right values.
    backlog.linkIds = m_db.column<qint64>(fromLinksOf(u"id"_s, backlog.campaignId));
    return backlog;
}

void CampaignLinks::workOff(Backlog &backlog)
{
    const QString update =
        u"UPDATE links AS l SET ends_at = %1, changed_at = %2 WHERE l.id IN (SELECT value FROM %3) "
        u"AND (l.ends_at <> %1 OR l.changed_at <> %2)"_s.arg(trueEnd(), trueChangedAt(), m_db.dialect().eachNumber);
    for (const QDeadlineTimer turn(longTurn); !backlog.linkIds.isEmpty() && !turn.hasExpired();) {
        const QList<qint64> some = backlog.linkIds.mid(0, linksAtOnce);
        m_db.execute(update, some);
        backlog.linkIds.remove(0, some.size());
    }
    if (backlog.linkIds.isEmpty())
        m_db.execute(u"UPDATE campaigns SET links_version = ? WHERE id = ? AND links_version < ?"_s, backlog.version,
                     backlog.campaignId, backlog.version);
}

} // namespace linkdesk::storage
