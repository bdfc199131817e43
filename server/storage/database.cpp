#include "server/storage/database.h"

#include <QFile>
#include <QScopeGuard>
#include <QSqlError>
#include <QUuid>

namespace linkdesk::storage {
namespace {

using namespace std::chrono_literals;

[[noreturn]] void fail(const QSqlError &error)
{
    // SQLite's result codes. The upper bits of an extended code only add detail.
    enum { Busy = 5, TableLocked = 6, ReadOnly = 8, Corrupt = 11, Full = 13, NotADatabase = 26 };
    const QString detail = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy:
    case TableLocked:
        throw StorageError(StorageError::Locked, detail);
    case ReadOnly:
        throw StorageError(StorageError::ReadOnly, detail);
    case Full:
        throw StorageError(StorageError::Full, detail);
    case Corrupt:
    case NotADatabase:
        throw StorageError(StorageError::Damaged, detail);
    default:
        throw StorageError(StorageError::Other, detail);
    }
}

} // namespace

QVariant toSql(const QList<qint64> &ids)
{
    std::string json = "[";
    for (const qint64 id : ids)
        json.append(json.size() > 1 ? "," : "").append(std::to_string(id));
    return toQString(json + ']');
}

QString StorageError::message() const
{
    switch (m_kind) {
    case Locked:
        return Tr::tr("The database is locked or busy.");
    case Full:
        return Tr::tr("The disk that holds the database is full.");
    case ReadOnly:
        return Tr::tr("The database is read-only.");
    case Damaged:
        return Tr::tr("The database is damaged.");
    case Other:
        break;
    }
    return Tr::tr("The database reports: %1.").arg(QString::fromUtf8(what()));
}

Rows::~Rows()
{
    // Until it is finished, a statement holds its snapshot open and keeps the journal from being trimmed.
    m_statement.mapped().finish();
    m_home.insert(std::move(m_statement));
}

bool Rows::next()
{
    m_column = 0;
    QSqlQuery &query = m_statement.mapped();
    if (query.next())
        return true;
    if (const QSqlError error = query.lastError(); error.isValid())
        fail(error);
    return false;
}

Database::Database(Store &store, Purpose purpose)
    : m_store(store)
    , m_purpose(purpose)
{}

Database::~Database()
{
    m_statements.clear();
    const QString name = std::exchange(m_connection, {}).connectionName();
    if (!name.isEmpty())
        QSqlDatabase::removeDatabase(name);
}

void Database::open()
{
    if (m_connection.connectionName().isEmpty())
        m_connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, QUuid::createUuid().toString());
    if (!m_connection.isValid())
        throw StorageError(StorageError::Other, Tr::tr("Qt's SQLite driver is not installed"));

    // Closing a connection that may write folds a journal into the file. One that may not leaves an empty journal
    // behind. So each kind is used where it changes nothing.
    const bool readOnly = m_purpose == Purpose::Inspect && QFile::exists(m_store.path() + u"-wal"_s);
    m_connection.setDatabaseName(m_store.path());
    m_connection.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=500"_s + (readOnly ? u";QSQLITE_OPEN_READONLY"_s : u""_s));
    if (!m_connection.open())
        fail(m_connection.lastError());
    auto closeOnFailure = qScopeGuard([this] { m_connection.close(); });
    // fullfsync is for macOS, whose fsync does not reach the disk.
    for (const QString &setting : {u"synchronous = FULL"_s, u"fullfsync = ON"_s, u"wal_autocheckpoint = 4000"_s,
                                   u"journal_size_limit = 67108864"_s, u"temp_store = MEMORY"_s,
                                   u"cache_size = %1"_s.arg(-1000 * m_cacheMegabytes)}) {
        if (QSqlQuery query(m_connection); !query.exec(u"PRAGMA "_s + setting))
            fail(query.lastError());
    }
    closeOnFailure.dismiss();
}

Rows Database::query(const Sql &sql)
{
    constexpr std::size_t mostPrepared = 200;
    if (!m_connection.isOpen())
        open();

    // A statement leaves the cache while it is in use, so the same text may run again inside a loop over its rows.
    auto statement = m_statements.extract(sql.text);
    if (statement.empty()) {
        QSqlQuery prepared(m_connection);
        prepared.setForwardOnly(true);
        if (!prepared.prepare(sql.text))
            fail(prepared.lastError());
        if (m_statements.size() >= mostPrepared)
            m_statements.clear();
        statement = m_statements.extract(m_statements.emplace(sql.text, std::move(prepared)).first);
    }
    QSqlQuery &query = statement.mapped();
    for (int i = 0; i < sql.values.size(); ++i)
        query.bindValue(i, sql.values[i]);
    if (!query.exec())
        fail(query.lastError());
    return {m_statements, std::move(statement)};
}

int Database::execute(const Sql &sql)
{
    return query(sql).m_statement.mapped().numRowsAffected();
}

void Database::write(const std::function<void()> &work)
{
    const Deadline deadline = m_writeDeadline.value_or(std::chrono::steady_clock::now() + 3s);
    if (!m_store.writeTurns().acquire(deadline))
        throw StorageError(StorageError::Locked, u"no turn to write"_s);
    const auto release = qScopeGuard([this] {
        m_afterCommit.clear();
        m_store.writeTurns().release();
    });
    beginWriting(deadline);
    finishTransaction(work);
    for (const auto &action : m_afterCommit)
        action();
}

void Database::read(const std::function<void()> &work)
{
    execute(u"BEGIN"_s);
    finishTransaction(work);
}

void Database::beginWriting(Deadline deadline)
{
    for (;;) {
        try {
            execute(u"BEGIN IMMEDIATE"_s);
            return;
        } catch (const StorageError &error) {
            if (error.kind() != StorageError::Locked || std::chrono::steady_clock::now() >= deadline)
                throw;
        }
    }
}

void Database::finishTransaction(const std::function<void()> &work)
{
    // After some errors SQLite has rolled back by itself, and this one fails harmlessly.
    auto rollBack = qScopeGuard([this] { m_connection.rollback(); });
    work();
    execute(u"COMMIT"_s);
    rollBack.dismiss();
}

Result<> withDatabase(Store &store, const std::function<Result<>(Database &)> &work)
{
    try {
        Database db(store);
        return work(db);
    } catch (const StorageError &error) {
        return Error{error.message()};
    }
}

} // namespace linkdesk::storage
