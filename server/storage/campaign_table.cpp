#include "server/storage/campaign_table.h"

#include "server/storage/link_record.h"

namespace linkdesk::storage {
namespace {

/// Names campaign_id twice, as SQLite uses a partial index only where a query repeats its condition.
Sql linksOf(qint64 campaignId)
{
    return Sql().add(u"WHERE campaign_id <> 0 AND campaign_id = ?"_s, campaignId);
}

} // namespace

QList<links::Campaign> CampaignTable::select(const Sql &rest)
{
    QList<links::Campaign> campaigns;
    Rows rows =
        m_db.query(Sql{u"SELECT id, name, starts_at, ends_at, time_zone, fallback_url FROM campaigns"_s}.add(rest));
    while (rows.next()) {
        links::Campaign &campaign = campaigns.emplace_back();
        links::CampaignSettings &settings = campaign.settings;
        rows.takeInto(campaign.id, settings.name, settings.startsAt, settings.endsAt, settings.timeZone,
                      settings.fallbackUrl);
    }
    return campaigns;
}

std::optional<links::Campaign> CampaignTable::findById(qint64 id)
{
    const QList<links::Campaign> found = select(Sql().add(u"WHERE id = ?"_s, id));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

std::optional<links::Campaign> CampaignTable::findByName(const QString &name)
{
    if (name.isEmpty())
        return std::nullopt;
    const QList<links::Campaign> found = select(Sql().add(u"WHERE name_key = ?"_s, nameKey(name)));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QList<links::Campaign> CampaignTable::all()
{
    return select(Sql().add(u"ORDER BY name_key"_s));
}

qint64 CampaignTable::countLinks(qint64 id)
{
    return m_db.value<qint64>(Sql{u"SELECT count(*) FROM links"_s}.add(linksOf(id)).add(u"AND presence = 0"_s))
        .value_or(0);
}

QStringList CampaignTable::codesIn(qint64 id)
{
    return m_db.column<QString>(Sql{u"SELECT code FROM links"_s}.add(linksOf(id)).add(u"AND presence = 0"_s));
}

QString CampaignTable::permanentLinkIn(qint64 id)
{
    Sql sql{u"SELECT code FROM links"_s};
    sql.add(linksOf(id)).add(u"AND redirect_status IN (301, 308) LIMIT 1"_s);
    return m_db.value<QString>(sql).value_or(QString());
}

qint64 CampaignTable::insert(const links::CampaignSettings &settings)
{
    return m_db
        .value<qint64>(u"INSERT INTO campaigns (name, name_key, starts_at, ends_at, time_zone, fallback_url) "
                       u"VALUES (?, ?, ?, ?, ?, ?) RETURNING id"_s,
                       settings.name, nameKey(settings.name), settings.startsAt, settings.endsAt, settings.timeZone,
                       settings.fallbackUrl)
        .value_or(0);
}

void CampaignTable::update(const links::Campaign &before, const links::CampaignSettings &after, Instant now)
{
    m_db.execute(u"UPDATE campaigns SET name = ?, name_key = ?, starts_at = ?, ends_at = ?, time_zone = ?, "
                 u"fallback_url = ? WHERE id = ?"_s,
                 after.name, nameKey(after.name), after.startsAt, after.endsAt, after.timeZone, after.fallbackUrl,
                 before.id);
    // A link shows its campaign's name and end, so changedSince must report it. Its version stays: no one edited it.
    if (after.endsAt != before.settings.endsAt) {
        Sql sql = Sql().add(u"UPDATE links SET ends_at = ?, changed_at = ?"_s, after.endsAt.value_or(endOfTime), now);
        m_db.execute(sql.add(linksOf(before.id)).add(u"AND expires_at IS NULL"_s));
    }
    if (after.name != before.settings.name)
        m_db.execute(Sql().add(u"UPDATE links SET changed_at = ?"_s, now).add(linksOf(before.id)));
}

void CampaignTable::remove(const links::Campaign &campaign, Instant now)
{
    Sql sql = Sql().add(u"UPDATE links SET campaign_id = 0, expires_at = coalesce(expires_at, ?), changed_at = ?"_s,
                        campaign.settings.endsAt, now);
    m_db.execute(sql.add(linksOf(campaign.id)));
    m_db.execute(u"DELETE FROM campaigns WHERE id = ?"_s, campaign.id);
}

} // namespace linkdesk::storage
