#include "tests/support/sqlite_file.h"

#include <QSqlError>
#include <QSqlQuery>
#include <QTest>
#include <QUuid>

namespace linkdesk::test {

SqliteFile::SqliteFile(const QString &path)
    : m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    m_connection.setDatabaseName(path);
    if (!m_connection.open())
        qFatal("Cannot open %s", qPrintable(path));
}

SqliteFile::~SqliteFile()
{
    const QString name = std::exchange(m_connection, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

QVariant SqliteFile::run(const QString &statement)
{
    QSqlQuery query(m_connection);
    if (!query.exec(statement))
        QTest::qFail(qPrintable(statement + ": " + query.lastError().text()), __FILE__, __LINE__);
    return query.next() ? query.value(0) : QVariant();
}

} // namespace linkdesk::test
