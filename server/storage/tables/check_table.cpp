#include "server/storage/tables/check_table.h"

#include "models/domain/links/checks_json.h"
#include "server/storage/tables/campaign_table.h"
#include "server/storage/tables/link_table.h"

#include <QJsonDocument>

namespace linkdesk::storage {

using links::CheckRecord;

CheckRecord::Stamp CheckTable::stampOf(const LinkRecord &link)
{
    if (!m_campaigns.contains(link.campaignId))
        m_campaigns.insert(link.campaignId,
                           CampaignTable(m_db).findById(link.campaignId).value_or(links::Campaign()).settings);
    return CheckRecord::Stamp::of(link.toLink({}, {}), m_campaigns.value(link.campaignId));
}

CheckRecord CheckTable::recordOf(qint64 linkId)
{
    const auto json = m_db.value<QString>(u"SELECT record FROM link_checks WHERE link_id = ?"_s, linkId);
    return json ? links::checkRecordFromJson(QJsonDocument::fromJson(json->toUtf8()).object()) : CheckRecord();
}

links::StoredChecks CheckTable::currentOf(const QStringList &codes)
{
    links::StoredChecks checks;
    for (const QString &code : codes) {
        if (const auto link = LinkTable(m_db).findByCode(code))
            recordOf(link->id).addCurrentTo(checks, stampOf(*link));
    }
    return checks;
}

template <typename T>
CheckTable::Effect CheckTable::take(const LinkRecord &link, const T &value, const QString &by, Instant now)
{
    CheckRecord record = recordOf(link.id);
    const Effect effect = record.take(value, stampOf(link), by, now);
    if (effect != Effect::Stored && effect != Effect::EndsSignOff)
        return effect;

    m_db.execute(u"INSERT INTO link_checks (link_id, record) VALUES (?, ?) "
                 u"ON CONFLICT (link_id) DO UPDATE SET record = excluded.record"_s,
                 link.id, QString::fromUtf8(toBytes(toJson(record))));
    if (!link.gonePages.isEmpty())
        m_db.execute(u"DELETE FROM gone_pages WHERE link_id = ?"_s, link.id);
    if (const QStringList urls = record.goneUrls(); !urls.isEmpty())
        m_db.execute(u"INSERT INTO gone_pages (link_id, urls, checked_at, is_in_place) VALUES (?, ?, ?, ?)"_s, link.id,
                     urls, record.result->checkedAt,
                     !links::stillGone(urls, link.settings, link.campaignFallbackUrl).isEmpty());
    if (effect == Effect::EndsSignOff && link.presence == Presence::Present)
        CampaignTable(m_db).lapseSignOff(link.campaignId);
    return effect;
}

CheckTable::Effect CheckTable::save(const LinkRecord &link, const links::CheckResult &result, const QString &by,
                                    Instant now)
{
    return take(link, result, by, now);
}

CheckTable::Effect CheckTable::save(const LinkRecord &link, const links::Acceptance &acceptance, const QString &by,
                                    Instant now)
{
    return take(link, acceptance, by, now);
}

QString CheckTable::obstacleToSignOff(qint64 campaignId, Instant now)
{
    constexpr qsizetype linksAtOnce = 500;
    // SQLite uses a partial index only where a query repeats its condition.
    const QList<qint64> ids = m_db.column<qint64>(
        u"SELECT id FROM links WHERE campaign_id <> 0 AND campaign_id = ? AND presence = 0"_s, campaignId);
    for (qsizetype first = 0; first < ids.size(); first += linksAtOnce) {
        for (const QList<LinkRecord> some = LinkTable(m_db).findByIds(ids.mid(first, linksAtOnce));
             const LinkRecord &link : some) {
            if (QString obstacle = recordOf(link.id).obstacleToSignOff(link.toLink({}, now), stampOf(link));
                !obstacle.isEmpty())
                return obstacle;
        }
    }
    return ids.isEmpty() ? links::nothingToSignOffText() : QString();
}

void CheckTable::followEdit(const LinkRecord &before, const LinkRecord &after)
{
    if (!before.gonePages.isEmpty())
        m_db.execute(u"UPDATE gone_pages SET is_in_place = ? WHERE link_id = ?"_s, !after.goneUrls().isEmpty(),
                     after.id);
}

void CheckTable::forget(qint64 linkId)
{
    m_db.execute(u"DELETE FROM link_checks WHERE link_id = ?"_s, linkId);
    m_db.execute(u"DELETE FROM gone_pages WHERE link_id = ?"_s, linkId);
}

} // namespace linkdesk::storage
