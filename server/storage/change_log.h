#pragma once

#include "server/storage/database.h"

namespace linkdesk::storage {

/// Numbers the transactions that change redirects, without gaps and in the order of their commits, and keeps their
/// codes in an outbox until Redis has been told. Only PostgreSQL has it.
class ChangeLog
{
public:
    struct Entry
    {
        qint64 number = 0;
        /// In lower case.
        QStringList codes;
    };

    explicit ChangeLog(Database &db)
        : m_db(db)
    {}

    qint64 latest() { return m_db.value<qint64>(u"SELECT latest FROM change_counter"_s).value_or(0); }

    /// Call it inside Database::write(). With no codes, the outbox gets a gap, which stands for "anything".
    qint64 add(const QStringList &codes)
    {
        const qint64 number =
            m_db.value<qint64>(u"UPDATE change_counter SET latest = latest + 1 RETURNING latest"_s).value_or(0);
        if (!codes.isEmpty())
            m_db.execute(u"INSERT INTO change_outbox VALUES (?, ?)"_s, number, codes.join(u' ').toLower());
        return number;
    }

    QList<Entry> after(qint64 number, int limit)
    {
        QList<Entry> entries;
        for (Rows rows = m_db.query(
                 u"SELECT number, codes FROM change_outbox WHERE number > ? ORDER BY number LIMIT ?"_s, number, limit);
             rows.next();)
            entries.append({rows.take<qint64>(), rows.take<QString>().split(u' ')});
        return entries;
    }

    /// It needs no transaction, as doing it twice is doing it once.
    void dropThrough(qint64 number) { m_db.execute(u"DELETE FROM change_outbox WHERE number <= ?"_s, number); }

private:
    Database &m_db;
};

} // namespace linkdesk::storage
