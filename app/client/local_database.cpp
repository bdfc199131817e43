#include "app/client/local_database.h"

#include "models/core/json.h"
#include "models/core/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QSqlError>
#include <QSqlRecord>
#include <QUuid>

namespace linkdesk::client {

namespace {

/// Times are milliseconds since 1970, and JSON is that of the API.
constexpr std::array firstFormat{
    // The columns beside the JSON are those that a list filters and sorts by.
    u"CREATE TABLE links (code TEXT PRIMARY KEY, json TEXT NOT NULL, created_at INTEGER NOT NULL, starts_at INTEGER, "
    u"ends_at INTEGER, disabled INTEGER NOT NULL, deleted INTEGER NOT NULL, people INTEGER NOT NULL, "
    u"campaign_key TEXT NOT NULL, words TEXT NOT NULL, seen_at INTEGER NOT NULL)",
    u"CREATE INDEX links_by_creation ON links (created_at)",
    u"CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL, saved_at INTEGER NOT NULL)",
    u"CREATE TABLE outbox (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, json TEXT NOT NULL, refusal TEXT)",
    // Creates that went to a service with no idempotency of its own. With no code, the outcome is unknown.
    u"CREATE TABLE attempts (key TEXT PRIMARY KEY, code TEXT)"};

} // namespace

LocalDatabase::LocalDatabase(const QString &path)
    : m_connection(QSqlDatabase::addDatabase(u"QSQLITE"_s, QUuid::createUuid().toString()))
{
    open(path);
    if (!m_failure.isEmpty()) {
        m_openFailure = m_failure;
        m_connection.close();
    }
}

LocalDatabase::~LocalDatabase()
{
    const QString name = std::exchange(m_connection, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

void LocalDatabase::open(const QString &path)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    m_connection.setDatabaseName(path);
    if (!m_connection.open())
        fail(m_connection.lastError());
    const int version = select(u"PRAGMA user_version"_s).value(0).value(0).toInt();
    if (version > formatVersion)
        m_failure = Tr::tr("%1 is from a newer version of Linkdesk, and was left as it is.")
                        .arg(QDir::toNativeSeparators(path));
    if (version != 0 || !m_failure.isEmpty())
        return;
    execute(u"PRAGMA journal_mode = WAL"_s);
    execute(u"BEGIN"_s);
    for (const char16_t *statement : firstFormat)
        execute(QString::fromUtf16(statement));
    execute(u"PRAGMA user_version = %1"_s.arg(formatVersion));
    execute(u"COMMIT"_s);
}

Result<> LocalDatabase::transact(Durability durability, const std::function<void()> &work)
{
    m_failure = m_openFailure;
    execute(durability == Durability::Original ? u"PRAGMA synchronous = FULL"_s : u"PRAGMA synchronous = NORMAL"_s);
    execute(u"BEGIN"_s);
    work();
    execute(u"COMMIT"_s);
    if (m_failure.isEmpty())
        return Done();
    m_connection.rollback();
    return Error{m_failure};
}

void LocalDatabase::execute(const QString &statement, const QVariantList &values)
{
    executeAll(statement, QList<QVariantList>(1, values));
}

void LocalDatabase::executeAll(const QString &statement, const QList<QVariantList> &rows)
{
    QSqlQuery query = prepared(statement);
    for (const QVariantList &values : rows)
        run(query, values);
}

QList<QVariantList> LocalDatabase::select(const QString &statement, const QVariantList &values)
{
    QList<QVariantList> rows;
    QSqlQuery query = prepared(statement);
    if (!run(query, values))
        return rows;
    for (const int columns = query.record().count(); query.next();) {
        QVariantList &row = rows.emplace_back();
        for (int column = 0; column < columns; ++column)
            row.append(query.value(column));
    }
    if (query.lastError().isValid())
        fail(query.lastError());
    return rows;
}

std::optional<LocalDatabase::Document> LocalDatabase::document(const QString &name)
{
    const QVariantList row = select(u"SELECT json, saved_at FROM documents WHERE name = ?"_s, {name}).value(0);
    if (row.isEmpty())
        return std::nullopt;
    return Document{objectFrom(row[0]), instantFromMillis(row[1].toLongLong())};
}

void LocalDatabase::keep(const QString &name, const Document &document)
{
    execute(u"REPLACE INTO documents VALUES (?, ?, ?)"_s, {name, toText(document.content), toMillis(document.savedAt)});
}

QSqlQuery LocalDatabase::prepared(const QString &statement)
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (m_failure.isEmpty() && !query.prepare(statement))
        fail(query.lastError());
    return query;
}

bool LocalDatabase::run(QSqlQuery &query, const QVariantList &values)
{
    if (!m_failure.isEmpty())
        return false;
    for (int i = 0; i < values.size(); ++i)
        query.bindValue(i, values[i]);
    if (!query.exec())
        fail(query.lastError());
    return m_failure.isEmpty();
}

void LocalDatabase::fail(const QSqlError &error)
{
    m_failure = Tr::tr("%1 cannot be used: %2.")
                    .arg(QDir::toNativeSeparators(m_connection.databaseName()),
                         error.databaseText().isEmpty() ? error.text() : error.databaseText());
}

QString toText(const QJsonObject &object)
{
    return QString::fromUtf8(toBytes(object));
}

QJsonObject objectFrom(const QVariant &text)
{
    return QJsonDocument::fromJson(text.toString().toUtf8()).object();
}

} // namespace linkdesk::client
