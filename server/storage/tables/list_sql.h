#pragma once

#include "server/storage/tables/link_list.h"

namespace linkdesk::storage {

/// The clauses of the link list that both engines share. The link is "l", and its totals are "t".
class ListSql
{
public:
    static constexpr int maxCountedMatches = 10'000;

    ListSql(Database &db, const links::LinkQuery &query, Instant now);

    /// A shorter term is the start of a code, which conditions() covers.
    bool searchesText() const { return characterCount(m_query.search) >= 3; }
    QStringList spellings() const { return m_query.searchSpellings(); }
    /// Whether the search finds any link by what its index lacks: a tag that starts with the term, or that is the term
    /// if it is a short one, or a further alias or destination.
    bool findsOthers() const { return m_findsOthers; }
    /// A query for the ids of those links.
    Sql otherIds() const;
    /// The spellings as patterns for LIKE, in lower case, with a backslash as the escape.
    QStringList patterns() const;
    bool isUnfiltered() const { return !m_query.isFiltered(); }
    Presence presence() const;

    /// A WHERE clause with every filter but the search of texts.
    Sql conditions() const;
    QString sortColumn() const;
    QString idColumn() const;
    /// The prefix goes before the sorted column.
    Sql order(const QString &id, const QString &prefix = {}) const;
    /// Keeps the links that come later in the list than the position, or earlier.
    Sql beyond(const std::optional<ListPosition> &position, bool later, const QString &id,
               const QString &prefix = {}) const;

private:
    Sql codeConditions() const;
    Sql notEnded() const;
    Sql stateCondition(links::LinkState state) const;

    const links::LinkQuery &m_query;
    Instant m_now;
    /// The columns, or while any campaign's links lag behind it, slower expressions for their values.
    QString m_endsAt;
    QString m_changedAt;
    /// The same, while any campaign holds its links back.
    QString m_startsAt;
    /// A condition for the links that have reached their click limit. Empty while none has.
    QString m_isUsedUp;
    /// Those that have the channel's name in any case.
    QList<qint64> m_channelIds;
    QStringView m_eachNumber;
    bool m_findsOthers = false;
};

/// How many links match, and the first of them after a position: one more than the page holds, if there are so many.
struct Matches
{
    qint64 total = 0;
    bool totalIsExact = true;
    QList<ListPosition> positions;
};

QList<ListPosition> readPositions(Database &db, const Sql &sql);

} // namespace linkdesk::storage
