#include "server/storage/tables/campaign_table.h"

#include "server/storage/tables/campaign_links.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace linkdesk::storage {

namespace {

QString sentText(const links::CampaignSettings &settings)
{
    return QString::fromUtf8(toBytes({{u"sent"_s, toJsonArray(settings.sent)}}));
}

} // namespace

QList<links::Campaign> CampaignTable::select(const Sql &rest)
{
    QList<links::Campaign> campaigns;
    Rows rows =
        m_db.query(Sql{u"SELECT id, name, starts_at, ends_at, time_zone, fallback_url, utm_campaign, holds_links, "
                       u"languages, must_contain, sign_off, signed_by, signed_at, repeat_of, sent FROM campaigns"_s}
                       .add(rest));
    while (rows.next()) {
        links::Campaign &campaign = campaigns.emplace_back();
        links::CampaignSettings &settings = campaign.settings;
        rows.takeInto(campaign.id, settings.name, settings.startsAt, settings.endsAt, settings.timeZone,
                      settings.fallbackUrl, settings.utmCampaign, settings.holdsLinks, settings.languages,
                      settings.mustContain, campaign.signature.state, campaign.signature.by, campaign.signature.at,
                      settings.repeatOf);
        JsonReader sent(QJsonDocument::fromJson(rows.take<QString>().toUtf8()).object());
        links::readSent(sent, settings.sent);
        settings.utmCampaign = links::utmCampaignOf(settings);
    }
    return campaigns;
}

std::optional<links::Campaign> CampaignTable::findById(qint64 id)
{
    const QList<links::Campaign> found = select(Sql().add(u"WHERE id = ? AND name_key >= ' '"_s, id));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

std::optional<links::Campaign> CampaignTable::findDeleted(qint64 id)
{
    const QList<links::Campaign> found = select(Sql().add(u"WHERE id = ? AND name_key < ' '"_s, id));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

std::optional<links::Campaign> CampaignTable::findByName(const QString &name)
{
    if (name.isEmpty())
        return std::nullopt;
    const QList<links::Campaign> found = select(Sql().add(u"WHERE name_key = ? AND name_key >= ' '"_s, nameKey(name)));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QList<links::Campaign> CampaignTable::all()
{
    return select(Sql().add(u"WHERE name_key >= ' ' ORDER BY name_key"_s));
}

qint64 CampaignTable::countLinks(qint64 id)
{
    // SQLite uses a partial index only where a query repeats its condition.
    return m_db
        .value<qint64>(u"SELECT count(*) FROM links WHERE campaign_id <> 0 AND campaign_id = ? AND presence = 0"_s, id)
        .value_or(0);
}

QString CampaignTable::permanentLinkIn(qint64 id)
{
    if (id == 0)
        return {};
    return m_db
        .value<QString>(u"SELECT code FROM links WHERE campaign_id = ? AND redirect_status IN (301, 308) LIMIT 1"_s, id)
        .value_or(QString());
}

qint64 CampaignTable::insert(const links::CampaignSettings &settings)
{
    return m_db
        .value<qint64>(
            u"INSERT INTO campaigns (name, name_key, starts_at, ends_at, time_zone, fallback_url, utm_campaign, "
            u"holds_links, languages, must_contain, sent, repeat_of) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id"_s,
            settings.name, nameKey(settings.name), settings.startsAt, settings.endsAt, settings.timeZone,
            settings.fallbackUrl, links::utmCampaignOf(settings), settings.holdsLinks, settings.languages,
            settings.mustContain, sentText(settings), settings.repeatOf)
        .value_or(0);
}

void CampaignTable::update(const links::Campaign &before, const links::CampaignSettings &after, Instant now)
{
    if (after == before.settings)
        return;
    m_db.execute(u"UPDATE campaigns SET name = ?, name_key = ?, starts_at = ?, ends_at = ?, time_zone = ?, "
                 u"fallback_url = ?, utm_campaign = ?, holds_links = ?, languages = ?, must_contain = ?, "
                 u"sent = ?, repeat_of = ?, changed_at = ? WHERE id = ?"_s,
                 after.name, nameKey(after.name), after.startsAt, after.endsAt, after.timeZone, after.fallbackUrl,
                 after.utmCampaign, after.holdsLinks, after.languages, after.mustContain, sentText(after),
                 after.repeatOf, now, before.id);
    if (links::endsSignOff(before.settings, after))
        lapseSignOff(before.id);
    const bool isRenamed = after.name != before.settings.name;
    const bool endMoves = after.endsAt != before.settings.endsAt;
    const bool holdMoves = after.holdsLinksUntil() != before.settings.holdsLinksUntil();
    // Like a new name, a hold shows on the links that have an end of their own too.
    if (isRenamed || holdMoves)
        m_db.execute(u"UPDATE campaigns SET renamed_at = changed_at WHERE id = ?"_s, before.id);
    if (isRenamed || endMoves || holdMoves)
        CampaignLinks(m_db).noteNewNameOrEnd(before.id);
    if (endMoves || holdMoves || after.fallbackUrl != before.settings.fallbackUrl)
        CampaignLinks(m_db).noteNewRedirects(before.id);
}

void CampaignTable::setDeleted(const links::Campaign &campaign, bool deleted, Instant now)
{
    // No name has a line break, and so this key sorts before all others.
    const QString key = deleted ? u"\n%1"_s.arg(campaign.id) : nameKey(campaign.settings.name);
    m_db.execute(u"UPDATE campaigns SET name_key = ?, changed_at = ?, renamed_at = ? WHERE id = ?"_s, key, now, now,
                 campaign.id);
    CampaignLinks(m_db).noteNewNameOrEnd(campaign.id);
}

void CampaignTable::lapseSignOff(qint64 id)
{
    if (id != 0)
        m_db.execute(u"UPDATE campaigns SET sign_off = CASE sign_off WHEN 0 THEN 0 ELSE 2 END, signing_token = 0 "
                     u"WHERE id = ? AND (sign_off = 1 OR signing_token <> 0)"_s,
                     id);
}

qint64 CampaignTable::beginSignOff(qint64 id)
{
    // Two who sign at once share a token.
    return m_db
        .value<qint64>(u"UPDATE campaigns SET signing_token = coalesce(nullif(signing_token, 0), ?) WHERE id = ? "
                       u"RETURNING signing_token"_s,
                       QRandomGenerator::global()->bounded(qint64(1), qint64(1) << 62), id)
        .value_or(0);
}

bool CampaignTable::finishSignOff(qint64 id, qint64 token, const QString &by, Instant now)
{
    return m_db.execute(
               u"UPDATE campaigns SET sign_off = 1, signed_by = ?, signed_at = ? WHERE id = ? AND signing_token = ?"_s,
               by, now, id, token)
           == 1;
}

} // namespace linkdesk::storage
