#include "server/storage/tables/list_sql.h"

#include "models/domain/links/url_text.h"
#include "server/storage/tables/campaign_links.h"
#include "server/storage/tables/channel_table.h"

#include <QRegularExpression>
#include <Qt>

using namespace Qt::StringLiterals;

namespace linkdesk::storage {

using links::LinkState;
using links::SortKey;

ListSql::ListSql(Database &db, const links::LinkQuery &query, Instant now)
    : m_query(query)
    , m_now(now)
    , m_eachNumber(db.dialect().eachNumber)
{
    const bool linksLag = CampaignLinks(db).anyLag();
    m_endsAt = linksLag ? CampaignLinks::trueEnd() : u"l.ends_at"_s;
    m_changedAt = linksLag ? CampaignLinks::trueChangedAt() : u"l.changed_at"_s;
    m_startsAt = query.state && CampaignLinks(db).anyAreHeld(now) ? CampaignLinks::trueStart() : u"l.starts_at"_s;
    const QString usedUp =
        u"SELECT u.id FROM links u %1 link_totals s ON s.link_id = u.id WHERE u.click_limit IS NOT NULL AND "
        u"s.people + u.clicks_elsewhere >= u.click_limit"_s.arg(db.dialect().join);
    if ((query.state || query.endsWithin) && db.exists(usedUp + u" LIMIT 1"_s))
        m_isUsedUp = u"l.id IN (%1)"_s.arg(usedUp);
    if (!query.channel.isEmpty())
        m_channelIds = ChannelTable(db).idsInAnyCase(query.channel);
    m_findsOthers = !query.search.isEmpty() && db.value<qint64>(otherIds().add(u"LIMIT 1"_s));
}

Sql ListSql::otherIds() const
{
    const QString start = nameKey(m_query.search);
    Sql sql = Sql().add(u"SELECT link_id FROM link_tags WHERE tag_key >= ? AND tag_key <= ?"_s, start,
                        searchesText() ? QString(start + u"\U0010FFFD"_s) : start);
    if (!searchesText())
        return sql;
    sql.add(u"UNION SELECT link_id FROM link_further_texts WHERE false"_s);
    for (const QStringList all = patterns(); const QString &pattern : all)
        sql.add(uR"(OR words LIKE ? ESCAPE '\')"_s, pattern);
    return sql;
}

QStringList ListSql::patterns() const
{
    static const QRegularExpression wildcard(uR"(([\\%_]))"_s);
    QStringList all = spellings();
    for (QString &spelling : all)
        spelling = u'%' + spelling.toLower().replace(wildcard, uR"(\\1)"_s) + u'%';
    return all;
}

Presence ListSql::presence() const
{
    return m_query.state == LinkState::Deleted ? Presence::Deleted : Presence::Present;
}

Sql ListSql::conditions() const
{
    Sql sql;
    if ((m_query.changedSince || !m_query.path.isEmpty()) && !m_query.state)
        sql.add(u"WHERE l.presence <> 2"_s);
    else
        sql.add(u"WHERE l.presence = ?"_s, presence());
    // Changes are stamped in whole seconds.
    if (m_query.changedSince)
        sql.add(u"AND %1 >= ?"_s.arg(m_changedAt),
                Instant(std::chrono::floor<std::chrono::seconds>(*m_query.changedSince)));
    if (!m_query.campaign.isEmpty()) {
        sql.add(u"AND l.campaign_id <> 0 AND l.campaign_id = (SELECT id FROM campaigns WHERE name_key = ?)"_s,
                nameKey(m_query.campaign));
    }
    if (!m_query.tag.isEmpty())
        sql.add(u"AND EXISTS (SELECT 1 FROM link_tags WHERE tag_key = ? AND link_id = l.id)"_s, nameKey(m_query.tag));
    if (!m_query.channel.isEmpty())
        sql.add(u"AND l.channel_id <> 0 AND l.channel_id IN (SELECT value FROM %1)"_s.arg(m_eachNumber), m_channelIds);
    if (!m_query.owner.isEmpty())
        sql.add(u"AND l.owner = ?"_s, m_query.owner);
    if (m_query.endsWithin)
        sql.add(notEnded()).add(u"AND %1 < ?"_s.arg(m_endsAt), Instant(m_now + *m_query.endsWithin));
    sql.add(codeConditions());
    return m_query.state ? sql.add(stateCondition(*m_query.state)) : sql;
}

Sql ListSql::codeConditions() const
{
    Sql sql;
    if (!m_query.path.isEmpty()) {
        // No code is empty, so a path that cannot be a short link finds nothing.
        Sql keys = Sql().add(u"code_key IN (''"_s);
        for (const links::VisitPath &reading : links::readingsOfPath(m_query.path.toStdString()))
            keys.add(u", ?"_s, links::codeKeyOf(reading.code));
        sql.add(u"AND l.id IN (SELECT id FROM links WHERE"_s).add(keys);
        sql.add(u") UNION ALL SELECT link_id FROM link_aliases WHERE is_removed = 0 AND"_s).add(keys).add(u"))"_s);
    }
    const QString start = m_query.search.toLower();
    if (start.isEmpty() || searchesText())
        return sql;
    const Sql startsCode = Sql().add(u"l.code_key >= ? AND l.code_key < ?"_s, start, QString(start + u"\U0010FFFD"_s));
    if (!m_findsOthers)
        return sql.add(u"AND"_s).add(startsCode);
    sql.add(u"AND l.id IN (SELECT l.id FROM links l WHERE"_s).add(startsCode);
    return sql.add(u"UNION ALL"_s).add(otherIds()).add(u")"_s);
}

Sql ListSql::notEnded() const
{
    Sql sql = Sql().add(u"AND %1 > ?"_s.arg(m_endsAt), m_now);
    return m_isUsedUp.isEmpty() ? sql : sql.add(u"AND NOT "_s + m_isUsedUp);
}

Sql ListSql::stateCondition(LinkState state) const
{
    switch (state) {
    case LinkState::Scheduled:
        return notEnded().add(u"AND l.disabled = 0 AND %1 > ?"_s.arg(m_startsAt), m_now);
    case LinkState::Active:
        return notEnded().add(u"AND l.disabled = 0 AND (%1 IS NULL OR %1 <= ?)"_s.arg(m_startsAt), m_now);
    case LinkState::Expired:
        return Sql()
            .add(u"AND l.disabled = 0 AND (%1 <= ?"_s.arg(m_endsAt), m_now)
            .add(m_isUsedUp.isEmpty() ? u")"_s : u"OR %1)"_s.arg(m_isUsedUp));
    case LinkState::Disabled:
        return Sql().add(u"AND l.disabled = 1"_s);
    case LinkState::Deleted:
        break;
    }
    return {};
}

QString ListSql::sortColumn() const
{
    const std::array columns{u"l.id"_s, u"l.code"_s, m_endsAt, u"t.people"_s};
    return columns.at(static_cast<std::size_t>(m_query.sortKey));
}

QString ListSql::idColumn() const
{
    return m_query.sortKey == SortKey::Clicks ? u"t.link_id"_s : u"l.id"_s;
}

Sql ListSql::order(const QString &id, const QString &prefix) const
{
    const QString direction = m_query.descending ? u" DESC"_s : u" ASC"_s;
    QStringList terms;
    if (m_query.sortKey != SortKey::CreatedAt)
        terms.append(prefix + sortColumn() + direction);
    if (m_query.sortKey != SortKey::Code)
        terms.append(id + direction);
    return Sql().add(u"ORDER BY "_s + terms.join(u", "));
}

Sql ListSql::beyond(const std::optional<ListPosition> &position, bool later, const QString &id,
                    const QString &prefix) const
{
    if (!position)
        return {};
    const QString sign = later == m_query.descending ? u"<"_s : u">"_s;
    if (m_query.sortKey == SortKey::CreatedAt)
        return Sql().add(u"AND %1 %2 ?"_s.arg(id, sign), position->linkId);
    if (m_query.sortKey == SortKey::Code)
        return Sql().add(u"AND %1l.code %2 ?"_s.arg(prefix, sign), position->sortValue);
    return Sql().add(u"AND (%1%2, %3) %4 (?, ?)"_s.arg(prefix, sortColumn(), id, sign),
                     position->sortValue.toLongLong(), position->linkId);
}

QList<ListPosition> readPositions(Database &db, const Sql &sql)
{
    QList<ListPosition> found;
    for (Rows rows = db.query(sql); rows.next();) {
        ListPosition &position = found.emplace_back();
        rows.takeInto(position.sortValue, position.linkId);
    }
    return found;
}

} // namespace linkdesk::storage
