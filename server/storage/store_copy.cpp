#include "server/storage/store_copy.h"

#include "models/core/text.h"

#include <QMap>
#include <Qt>

namespace linkdesk::storage {

namespace {

constexpr std::array copiedTables{
    "settings",           "api_keys",       "create_allowances", "campaigns",          "channels",
    "channel_presets",    "links",          "link_tags",         "link_history",       "click_quarters",
    "breakdown_quarters", "breakdown_days", "link_days",         "campaign_days",      "link_totals",
    "click_batches",      "invitations",    "link_aliases",      "link_further_texts", "missed_codes",
    "link_checks",        "gone_pages",     "shared_documents"};

void copyTable(Database &from, Database &to, const QString &table)
{
    constexpr qsizetype valuesAtOnce = 100'000;
    constexpr qsizetype charactersAtOnce = 8'000'000;
    BulkInsert insert{table};
    qsizetype characters = 0;
    to.execute(u"DELETE FROM "_s + table);
    for (Rows rows = from.query(u"SELECT * FROM "_s + table); rows.next();) {
        if (insert.columns.isEmpty())
            insert.columns = rows.columnNames();
        for (qsizetype column = 0; column < insert.columns.size(); ++column) {
            const QVariant &value = insert.values.emplace_back(rows.takeAsStored());
            characters += value.typeId() == QMetaType::QString ? value.toString().size() : 0;
        }
        if (insert.values.size() >= valuesAtOnce || characters >= charactersAtOnce) {
            to.insert(insert);
            insert.values.clear();
            characters = 0;
        }
    }
    to.insert(insert);
}

} // namespace

void copyTables(Database &from, Database &to)
{
    to.dialect().beginCopy(to);
    // Building an index once is far quicker than adding to it row by row.
    QMap<QString, QString> indexes;
    for (Rows rows = to.query(to.dialect().listIndexes.toString()); rows.next();) {
        const auto name = rows.take<QString>();
        indexes.insert(name, rows.take<QString>());
    }
    for (const QStringList names = indexes.keys(); const QString &name : names)
        to.run(u"DROP INDEX "_s + name);
    for (const char *table : copiedTables)
        copyTable(from, to, QString::fromLatin1(table));
    for (const QString &definition : std::as_const(indexes))
        to.run(definition);
    // A deleted row's click and usage counters stay, so a new row must not get its id.
    for (const QString &table : {u"api_keys"_s, u"campaigns"_s, u"channels"_s}) {
        if (const auto last = from.dialect().lastIdOf(from, table))
            to.dialect().setLastId(to, table, *last);
    }
    to.dialect().setNextCodeCounter(to, from.dialect().nextCodeCounter(from));
    to.dialect().finishCopy(to);
}

bool holdsNothing(Database &db)
{
    return !db.exists(
        u"SELECT 1 FROM links UNION ALL SELECT 1 FROM campaigns UNION ALL SELECT 1 FROM api_keys LIMIT 1"_s);
}

} // namespace linkdesk::storage
