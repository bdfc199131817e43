#include "server/storage/postgres/postgres_dialect.h"
#include "server/storage/tables/list_sql.h"

#include <Qt>

using namespace Qt::StringLiterals;

namespace linkdesk::storage {

namespace {

/// Conditions that no link meets twice, and that together find what is searched for. Each needs a plan of its own:
/// beside an OR with a subquery the search index is not used, and a union of ids is read whole.
QList<Sql> partsOfSearch(const ListSql &clauses)
{
    if (!clauses.searchesText())
        return {Sql()};
    // The expression is that of the index links_by_text.
    Sql hasText{u" (false"_s};
    for (const QStringList patterns = clauses.patterns(); const QString &pattern : patterns)
        hasText.add(
            uR"(OR lower((l.code || chr(10) || l.title || chr(10) || l.long_url) COLLATE "und-x-icu") LIKE ?)"_s,
            pattern);
    hasText.add(u")"_s);
    QList<Sql> parts{Sql().add(u"AND"_s).add(hasText)};
    if (clauses.findsOthers())
        parts.append(Sql().add(u"AND l.id IN ("_s).add(clauses.otherIds()).add(u") AND NOT"_s).add(hasText));
    return parts;
}

Matches count(Database &db, const links::LinkQuery &query, const ListSql &clauses, const Sql &part)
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
    Sql sql = Sql{u"SELECT count(*) FROM (SELECT 1 FROM links l"_s}.add(clauses.conditions()).add(part);
    const qint64 limit = query.search.isEmpty() ? maxCounted : ListSql::maxCountedMatches;
    const qint64 total = db.value<qint64>(sql.add(u"LIMIT ?) matches"_s, limit + 1)).value_or(0);
    return {std::min(total, limit), total <= limit};
}

Sql pageOf(const links::LinkQuery &query, const ListSql &clauses, const Sql &part, const Matches &counted,
           const std::optional<ListPosition> &after)
{
    // Few matches are best found first and sorted then. "OFFSET 0" keeps the planner from walking a sorted index.
    const bool areFew = counted.totalIsExact && counted.total <= ListSql::maxCountedMatches;
    Sql sql{u" SELECT %1, l.id FROM (SELECT l.id, l.code, l.ends_at, l.expires_at, l.campaign_id FROM links l"_s.arg(
        clauses.sortColumn())};
    sql.add(clauses.conditions()).add(part).add(areFew ? u"OFFSET 0) l"_s : u") l"_s);
    if (query.sortKey == links::SortKey::Clicks)
        sql.add(u"JOIN link_totals t ON t.link_id = l.id"_s);
    sql.add(u"WHERE true"_s).add(clauses.beyond(after, true, clauses.idColumn()));
    return sql.add(clauses.order(clauses.idColumn())).add(u"LIMIT ?"_s, query.limit + 1);
}

} // namespace

Matches PostgresDialect::findLinks(Database &db, const links::LinkQuery &query,
                                   const std::optional<ListPosition> &after, Instant now) const
{
    // The best plan depends on how many links the values match. A term with no letter or digit has no trigram, and
    // must not keep a worker reading a huge table.
    db.run(u"SET LOCAL plan_cache_mode = force_custom_plan; SET LOCAL statement_timeout = 10000"_s);
    const ListSql clauses(db, query, now);
    const QList<Sql> parts = partsOfSearch(clauses);
    Matches matches = count(db, query, clauses, parts.first());
    Sql page = pageOf(query, clauses, parts.first(), matches, after);
    if (parts.size() > 1) {
        const Matches others = count(db, query, clauses, parts.last());
        const qint64 total = matches.total + others.total;
        matches = {std::min<qint64>(total, ListSql::maxCountedMatches),
                   matches.totalIsExact && others.totalIsExact && total <= ListSql::maxCountedMatches};
        page = Sql()
                   .add(u"("_s)
                   .add(page)
                   .add(u") UNION ALL ("_s)
                   .add(pageOf(query, clauses, parts.last(), others, after));
        page.add(u") ORDER BY 1 %1, 2 %1 LIMIT ?"_s.arg(query.descending ? u"DESC"_s : u"ASC"_s), query.limit + 1);
    }
    matches.positions = readPositions(db, page);
    return matches;
}

} // namespace linkdesk::storage
