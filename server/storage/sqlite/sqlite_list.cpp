#include "server/storage/sqlite/sqlite_dialect.h"
#include "server/storage/tables/list_sql.h"

#include <Qt>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace linkdesk::storage {

namespace {

using links::LinkState;
using links::SortKey;

/// A list up to this long is cheaper to fetch whole and sort than to pick out of a sorted index.
constexpr int maxSortedRows = 10'000;
/// How far to walk a sorted index in the hope that common matches fill the page early.
constexpr int maxWalkedRows = 20'000;

/// Builds and runs the statements for one page. It names the tables in the order that they should be read in:
/// the right order depends on how many links match, which SQLite's planner cannot know.
class Lister
{
public:
    Lister(Database &db, const links::LinkQuery &query, const std::optional<ListPosition> &after, Instant now)
        : m_db(db)
        , m_query(query)
        , m_after(after)

        , m_clauses(db, query, now)
    {}

    Matches find()
    {
        Matches matches{count()};
        if (!m_query.search.isEmpty() && matches.total > ListSql::maxCountedMatches)
            matches = {ListSql::maxCountedMatches, false};
        matches.positions = positions(matches.totalIsExact && matches.total <= maxSortedRows);
        return matches;
    }

private:
    qint64 count()
    {
        // SQLite counts a whole table by its pages, and anything less row by row.
        if (m_clauses.isUnfiltered()) {
            return m_db.value<qint64>(u"SELECT (SELECT count(*) FROM links) - count(*) FROM links WHERE presence > 0"_s)
                .value_or(0);
        }
        Sql sql = Sql().add(u"SELECT count(*) FROM (SELECT 1 FROM"_s).add(matchingLinks()).add(m_clauses.conditions());
        if (!m_query.search.isEmpty())
            sql.add(u"LIMIT ?"_s, ListSql::maxCountedMatches + 1);
        return m_db.value<qint64>(sql.add(u")"_s)).value_or(0);
    }

    QList<ListPosition> positions(bool areFew)
    {
        if (m_clauses.searchesText() && m_query.sortKey == SortKey::CreatedAt)
            return searchByAge();
        if (auto early = areFew ? std::nullopt : walkInOrder())
            return *early;
        return sortMatches();
    }

    /// The search index gives its matches in this order, but not as part of a union, which would be read whole.
    QList<ListPosition> searchByAge()
    {
        QList<ListPosition> found = run(linksIn(indexedMatches()), {}, u"s.rowid"_s);
        if (!m_clauses.findsOthers())
            return found;
        found += run(linksIn(Sql().add(u"("_s).add(otherMatches()).add(u")"_s)), {}, u"s.rowid"_s);
        std::ranges::sort(found, {},
                          [this](const ListPosition &one) { return m_query.descending ? -one.linkId : one.linkId; });
        const auto areOne = [](const ListPosition &one, const ListPosition &other) {
            return one.linkId == other.linkId;
        };
        found.erase(std::unique(found.begin(), found.end(), areOne), found.end());
        return found.mid(0, m_query.limit + 1);
    }

    QList<ListPosition> sortMatches()
    {
        Sql from = matchingLinks();
        if (m_query.sortKey == SortKey::Clicks)
            from.add(u"CROSS JOIN link_totals t ON t.link_id = l.id"_s);
        // The plus keeps SQLite from walking the sorted column's index instead.
        return run(from, {}, u"+l.id"_s, u"+"_s);
    }

    /// Where many links match, the first stretch of the sorted index usually fills the page. Nothing if it does not.
    std::optional<QList<ListPosition>> walkInOrder()
    {
        // lower() folds only ASCII, so it cannot stand in for the search index on other terms.
        if (!std::ranges::all_of(m_query.search, [](QChar c) { return c.unicode() < 0x80; }))
            return std::nullopt;
        Sql stretch = Sql().add(u"SELECT %1, %2 FROM"_s.arg(m_clauses.sortColumn(), m_clauses.idColumn()));
        stretch.add(m_query.sortKey == SortKey::Clicks ? Sql{u" link_totals t"_s} : sortedLinks());
        stretch.add(m_query.sortKey == SortKey::ExpiresAt ? Sql().add(u"WHERE l.presence = ?"_s, m_clauses.presence())
                                                          : Sql{u" WHERE true"_s});
        stretch.add(m_clauses.beyond(m_after, true, m_clauses.idColumn(), {}))
            .add(m_clauses.order(m_clauses.idColumn(), {}));
        const QList<ListPosition> end = readPositions(m_db, stretch.add(u"LIMIT 1 OFFSET ?"_s, maxWalkedRows));

        Sql more = end.isEmpty() ? Sql() : m_clauses.beyond(end.first(), false, m_clauses.idColumn(), {});
        if (m_clauses.searchesText()) {
            more.add(u"AND (false"_s);
            for (const QStringList spellings = m_clauses.spellings(); const QString &spelling : spellings)
                more.add(u"OR instr(lower(l.code || char(10) || l.title || char(10) || l.long_url), ?)"_s,
                         spelling.toLower());
            if (m_clauses.findsOthers())
                more.add(u"OR l.id IN ("_s).add(m_clauses.otherIds()).add(u")"_s);
            more.add(u")"_s);
        }
        QList<ListPosition> found = run(sortedLinks(), more, m_clauses.idColumn());
        return end.isEmpty() || found.size() > m_query.limit ? std::optional(found) : std::nullopt;
    }

    QList<ListPosition> run(const Sql &from, const Sql &more, const QString &id, const QString &prefix = {})
    {
        Sql sql = Sql()
                      .add(u"SELECT %1, l.id FROM"_s.arg(m_clauses.sortColumn()))
                      .add(from)
                      .add(m_clauses.conditions())
                      .add(more);
        sql.add(m_clauses.beyond(m_after, true, id, prefix))
            .add(m_clauses.order(id, prefix))
            .add(u"LIMIT ?"_s, m_query.limit + 1);
        return readPositions(m_db, sql);
    }

    Sql indexedMatches() const
    {
        QStringList phrases = m_clauses.spellings();
        for (QString &phrase : phrases)
            phrase = u'"' + phrase.replace(u'"', u"\"\""_s) + u'"';
        return Sql().add(u"link_search(?)"_s, phrases.join(u" OR "));
    }

    Sql otherMatches() const
    {
        return Sql().add(u"SELECT link_id AS rowid FROM ("_s).add(m_clauses.otherIds()).add(u")"_s);
    }

    static Sql linksIn(Sql ids) { return ids.add(u"s CROSS JOIN links l ON l.id = s.rowid"_s); }

    /// The links, reached through the filter that is likely to leave the fewest.
    Sql matchingLinks() const
    {
        if (m_clauses.searchesText() && m_clauses.findsOthers()) {
            // Unlike a plain UNION, this reads the search index only as far as it is needed.
            Sql both = Sql().add(u"(SELECT rowid AS rowid FROM"_s).add(indexedMatches());
            both.add(u"WHERE rowid NOT IN ("_s).add(m_clauses.otherIds()).add(u") UNION ALL"_s);
            return linksIn(both.add(otherMatches()).add(u")"_s));
        }
        if (m_clauses.searchesText())
            return linksIn(indexedMatches());
        // The conditions then name the ids.
        if (m_clauses.findsOthers() || !m_query.path.isEmpty())
            return Sql().add(u"links l NOT INDEXED"_s);
        if (!m_query.search.isEmpty())
            return Sql().add(u"links l INDEXED BY links_by_code_key"_s);
        if (m_query.state == LinkState::Disabled)
            return Sql().add(u"links l INDEXED BY links_disabled"_s);
        if (!m_query.tag.isEmpty())
            return Sql().add(u"link_tags g CROSS JOIN links l ON l.id = g.link_id AND g.tag_key = ?"_s,
                             nameKey(m_query.tag));
        if (!m_query.campaign.isEmpty())
            return Sql().add(u"links l INDEXED BY links_by_campaign"_s);
        if (!m_query.channel.isEmpty() && !m_query.endsWithin)
            return Sql().add(u"links l INDEXED BY links_by_channel"_s);
        if (!m_query.owner.isEmpty() && !m_query.endsWithin)
            return Sql().add(u"links l INDEXED BY links_by_owner"_s);
        return Sql().add(m_query.changedSince ? u"links l INDEXED BY links_by_change"_s
                                              : u"links l INDEXED BY links_by_end"_s);
    }

    /// The links, reached in the order of the list.
    Sql sortedLinks() const
    {
        switch (m_query.sortKey) {
        case SortKey::CreatedAt:
            break;
        case SortKey::Code:
            return Sql().add(u"links l INDEXED BY links_by_code"_s);
        case SortKey::ExpiresAt:
            return Sql().add(u"links l INDEXED BY links_by_end"_s);
        case SortKey::Clicks:
            return Sql().add(
                u"link_totals t INDEXED BY link_totals_by_people CROSS JOIN links l ON l.id = t.link_id"_s);
        }
        return Sql().add(u"links l NOT INDEXED"_s);
    }

    Database &m_db;
    const links::LinkQuery &m_query;
    const std::optional<ListPosition> &m_after;
    ListSql m_clauses;
};

} // namespace

Matches SqliteDialect::findLinks(Database &db, const links::LinkQuery &query, const std::optional<ListPosition> &after,
                                 Instant now) const
{
    return Lister(db, query, after, now).find();
}

} // namespace linkdesk::storage
