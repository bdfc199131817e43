#include "server/storage/postgres/postgres_dialect.h"

#include "server/storage/sql/database.h"

namespace linkdesk::storage {

PostgresDialect::PostgresDialect()
    : Dialect({u"unnest(CAST(translate(?, '[]', '{}') AS BIGINT[])) k (value)",
               u"unnest(CAST('{' || substr(left(?, -1), 2) || '}' AS TEXT[])) k (value)", u"JOIN", u"least",
               u"greatest", u"SELECT max(latest) AS latest FROM change_counter", u"postgresql",
               u"string_agg(DISTINCT name, ',')",

               u"SELECT CAST(CAST(indexrelid AS REGCLASS) AS TEXT), pg_get_indexdef(indexrelid) FROM pg_index "
               u"WHERE indrelid IN (CAST('links' AS REGCLASS), CAST('link_totals' AS REGCLASS)) AND NOT indisprimary"})
{}

QList<std::pair<qint64, qint64>> PostgresDialect::topSums(Database &db, const Sql &rows, int count) const
{
    Sql sql{u"SELECT link_id, coalesce(sum(people), 0) AS total FROM ("_s};
    sql.add(rows).add(u") shares GROUP BY link_id ORDER BY total DESC, link_id LIMIT ?"_s, count);
    QList<std::pair<qint64, qint64>> top;
    for (Rows row = db.query(sql); row.next();) {
        auto &[linkId, people] = top.emplace_back();
        row.takeInto(linkId, people);
    }
    return top;
}

quint64 PostgresDialect::takeCodeBlock(Database &db, quint64) const
{
    return db.value<quint64>(u"SELECT nextval('code_blocks')"_s).value_or(0);
}

bool PostgresDialect::overwriteDeletedKeys(Database &db) const
{
    const auto file = [&] {
        return db.value<qint64>(u"SELECT CAST(pg_relation_filenode('visitor_keys') AS BIGINT)"_s);
    };
    const auto before = file();
    db.run(u"VACUUM (FULL, SKIP_LOCKED) visitor_keys"_s);
    return file() != before;
}

void PostgresDialect::beginCopy(Database &db) const
{
    db.run(u"SET LOCAL maintenance_work_mem = '256MB'"_s);
}

quint64 PostgresDialect::nextCodeCounter(Database &db) const
{
    return db
        .value<quint64>(u"SELECT last_value + CASE WHEN is_called THEN ? ELSE 0 END FROM code_blocks"_s, codeBlockSize)
        .value_or(1);
}

void PostgresDialect::setNextCodeCounter(Database &db, quint64 counter) const
{
    db.execute(u"SELECT setval('code_blocks', ?, false)"_s, counter);
}

std::optional<qint64> PostgresDialect::lastIdOf(Database &db, const QString &table) const
{
    return db.value<qint64>(u"SELECT last_value FROM %1_id_seq WHERE is_called"_s.arg(table));
}

void PostgresDialect::setLastId(Database &db, const QString &table, qint64 id) const
{
    db.execute(u"SELECT setval(?, ?)"_s, QString(table + u"_id_seq"_s), id);
}

void PostgresDialect::finishCopy(Database &db) const
{
    db.run(u"ANALYZE"_s);
}

} // namespace linkdesk::storage
