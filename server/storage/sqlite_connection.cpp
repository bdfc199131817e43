#include "server/storage/sqlite_connection.h"

#include <QFile>
#include <QSqlError>
#include <Qt>

using namespace Qt::StringLiterals;

namespace linkdesk::storage {

namespace {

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

SqliteConnection::SqliteConnection(const QString &path, const ConnectionOptions &options)
    : Connection(u"QSQLITE"_s)
{
    // Closing a connection that may write folds a journal into the file. One that may not leaves an empty journal
    // behind. So each kind is used where it changes nothing.
    const bool readOnly = options.purpose == ConnectionOptions::Purpose::Inspect && QFile::exists(path + u"-wal"_s);
    m_handle.setDatabaseName(path);
    m_handle.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=500"_s + (readOnly ? u";QSQLITE_OPEN_READONLY"_s : u""_s));
    if (!m_handle.open())
        fail(m_handle.lastError());
    // fullfsync is for macOS, whose fsync does not reach the disk.
    for (const QString &setting : {u"synchronous = FULL"_s, u"fullfsync = ON"_s, u"wal_autocheckpoint = 4000"_s,
                                   u"journal_size_limit = 67108864"_s, u"temp_store = MEMORY"_s,
                                   u"cache_size = %1"_s.arg(-1000 * options.cacheMegabytes)}) {
        if (QSqlQuery query(m_handle); !query.exec(u"PRAGMA "_s + setting))
            fail(query.lastError());
    }
}

void SqliteConnection::perform(QSqlQuery &query, const std::function<bool()> &call)
{
    if (!call())
        fail(query.lastError());
}

} // namespace linkdesk::storage
