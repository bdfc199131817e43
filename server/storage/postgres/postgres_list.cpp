#include "server/storage/postgres/postgres_dialect.h"
#include "server/storage/tables/list_sql.h"

#include <Qt>

using namespace Qt::StringLiterals;

namespace linkdesk::storage {

namespace {

/// The expression is that of the index links_by_text.
Sql textMatch(const ListSql &clauses)
{
    if (!clauses.searchesText())
        return {};
    // Beside an OR with a subquery, the index would not be used.
    Sql sql{clauses.findsOthers() ? u" AND l.id IN (SELECT l.id FROM links l WHERE false"_s : u" AND (false"_s};
    for (const QStringList patterns = clauses.patterns(); const QString &pattern : patterns)
        sql.add(uR"(OR lower((l.code || chr(10) || l.title || chr(10) || l.long_url) COLLATE "und-x-icu") LIKE ?)"_s,
                pattern);
    if (clauses.findsOthers())
        sql.add(u"UNION ALL"_s).add(clauses.otherIds());
    return sql.add(u")"_s);
}

Matches count(Database &db, const links::LinkQuery &query, const ListSql &clauses)
{
    // PostgreSQL counts row by row, so past this many, its own estimate stands in.
    constexpr qint64 maxCounted = 2'000'000;
    if (clauses.isUnfiltered()) {
        if (const qint64 estimate =
                db.value<qint64>(u"SELECT CAST(reltuples AS BIGINT) FROM pg_class WHERE oid = to_regclass('links')"_s)
                    .value_or(0);
            estimate > maxCounted)
            return {estimate, false};
    }
    Sql sql = Sql{u"SELECT count(*) FROM (SELECT 1 FROM links l"_s}.add(clauses.conditions()).add(textMatch(clauses));
    const qint64 limit = query.search.isEmpty() ? maxCounted : ListSql::maxCountedMatches;
    const qint64 total = db.value<qint64>(sql.add(u"LIMIT ?) matches"_s, limit + 1)).value_or(0);
    return {std::min(total, limit), total <= limit};
}

} // namespace

Matches PostgresDialect::findLinks(Database &db, const links::LinkQuery &query,
                                   const std::optional<ListPosition> &after, Instant now) const
{
    // The best plan depends on how many links the values match. A term with no letter or digit has no trigram, and
    // must not keep a worker reading a huge table.
    db.run(u"SET LOCAL plan_cache_mode = force_custom_plan; SET LOCAL statement_timeout = 10000"_s);
    const ListSql clauses(db, query, now);
    Matches matches = count(db, query, clauses);
    // Few matches are best found first and sorted then. "OFFSET 0" keeps the planner from walking a sorted index.
    const bool areFew = matches.totalIsExact && matches.total <= ListSql::maxCountedMatches;
    Sql sql{u"SELECT %1, l.id FROM (SELECT l.id, l.code, l.ends_at, l.expires_at, l.campaign_id FROM links l"_s.arg(
        clauses.sortColumn())};
    sql.add(clauses.conditions()).add(textMatch(clauses)).add(areFew ? u"OFFSET 0) l"_s : u") l"_s);
    if (query.sortKey == links::SortKey::Clicks)
        sql.add(u"JOIN link_totals t ON t.link_id = l.id"_s);
    sql.add(u"WHERE true"_s).add(clauses.beyond(after, true, clauses.idColumn()));
    matches.positions =
        readPositions(db, sql.add(clauses.order(clauses.idColumn())).add(u"LIMIT ?"_s, query.limit + 1));
    return matches;
}

} // namespace linkdesk::storage
