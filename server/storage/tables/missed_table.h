#pragma once

#include "models/domain/links/missed_code.h"
#include "server/storage/sql/database.h"

namespace linkdesk::storage {

/// The unknown codes that people have asked for today and on the six UTC days before.
class MissedTable
{
public:
    static constexpr int maxCodes = 1000;

    struct Asked
    {
        QString code;
        qint64 people = 0;
        /// Whether it is known to have been asked for before.
        bool isRepeated = false;
    };

    MissedTable(Database &db, Instant now);

    /// No two may differ only in case. It then drops what is too old or too rare. Call it inside Database::write().
    void add(const QList<Asked> &codes);
    /// Most people first, without the codes that have come to exist since, and without `nearest`.
    QList<links::MissedCode> all();

private:
    Database &m_db;
    Instant m_now;
    qint64 m_today;
    qint64 m_firstDay;
};

} // namespace linkdesk::storage
