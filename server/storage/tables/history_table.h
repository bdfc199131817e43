#pragma once

#include "models/domain/links/link_history.h"
#include "server/storage/sql/database.h"

namespace linkdesk::storage {

/// Reads and writes what was changed in links, by whom and why.
class HistoryTable
{
public:
    explicit HistoryTable(Database &db)
        : m_db(db)
    {}

    void add(qint64 linkId, const links::Revision &revision);
    /// Newest first.
    QList<links::Revision> of(qint64 linkId);
    std::optional<links::Revision> find(qint64 linkId, int version);
    /// Empty if the link was never changed.
    QString latestAuthorOf(qint64 linkId);

private:
    QList<links::Revision> select(const Sql &rest);

    Database &m_db;
};

} // namespace linkdesk::storage
