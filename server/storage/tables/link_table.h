#pragma once

#include "server/storage/sql/database.h"
#include "server/storage/tables/link_record.h"

namespace linkdesk::storage {

/// Reads and writes links, and keeps their tags, further aliases and search entries in step.
class LinkTable
{
public:
    explicit LinkTable(Database &db)
        : m_db(db)
    {}

    /// These pass over purged links.
    std::optional<LinkRecord> findById(qint64 id);
    /// In the order of the ids.
    QList<LinkRecord> findByIds(const QList<qint64> &ids);
    std::optional<LinkRecord> findByCode(const QString &code);
    std::optional<LinkRecord> findByIdempotencyKey(const QString &key);
    /// The links that a clause picks, in which the link is "l".
    QList<LinkRecord> select(const Sql &clause);

    bool isEmpty();
    /// As a link's code or as a further alias, now or ever.
    bool isCodeTaken(const QString &code);
    /// The code of the link that has or had this further alias, or nothing.
    QString holderOfAlias(const QString &alias);
    /// Whether a visit to this code finds a link, in whatever state: its own, or an alias in another case.
    bool answersTo(const QString &code);
    /// The oldest alias that differs from this one only in case.
    QString caseTwinOf(const QString &alias);
    /// The aliases of the newest links that are neither deleted nor private, so many of each kind: own and further.
    QStringList newestAliases(int count);

    /// Gives the link its id. It cannot be searched for until it has been passed to index().
    void insert(LinkRecord &link);
    /// Apart from insert(), as SQLite writes out the search index at every other statement in between. PostgreSQL keeps
    /// its own.
    void index(const QList<qint64> &ids);
    void update(const LinkRecord &before, const LinkRecord &after);
    /// Forgets all of a link but its code.
    void purge(const LinkRecord &link);

private:
    std::optional<LinkRecord> findWhere(const Sql &condition);
    void addTags(const LinkRecord &link);
    void removeTags(const LinkRecord &link);
    void updateAliases(const LinkRecord &before, const LinkRecord &after);
    void updateFurtherTexts(const LinkRecord &before, const LinkRecord &after);

    Database &m_db;
};

} // namespace linkdesk::storage
