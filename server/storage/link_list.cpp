#include "server/storage/link_list.h"

#include "server/storage/link_table.h"

#include <QUrl>

namespace linkdesk::storage {
namespace {

using links::LinkState;
using links::SortKey;

constexpr int shortestSubstring = 3;
constexpr int mostCountedMatches = 10'000;
/// A list up to this long is cheaper to fetch whole and sort than to pick out of a sorted index.
constexpr int mostSortedRows = 10'000;
/// How far to walk a sorted index in the hope that common matches fill the page early.
constexpr int mostWalkedRows = 20'000;

/// The search term, and the forms in which a stored URL would hold it: escaped in its usual cases, or as punycode.
QStringList spellingsOf(const QString &term)
{
    const QByteArray leftAlone = "!\"#$%&'()*+,/:;<=>?@[\\]^`{|}";
    QStringList spellings{QString::fromLatin1(QUrl::toAce(term))};
    for (const QString &variant :
         {term, term.toLower(), term.toUpper(), QString(term.left(1).toUpper() + term.mid(1).toLower())})
        spellings.append(QString::fromLatin1(QUrl::toPercentEncoding(variant, leftAlone)).toLower());
    spellings.removeIf([&](const QString &other) { return other.isEmpty() || other == term.toLower(); });
    spellings.prepend(term);
    spellings.removeDuplicates();
    return spellings;
}

/// Builds and runs the statements for one page. It names the tables in the order that they should be read in:
/// the right order depends on how many links match, which SQLite's planner cannot know.
class Lister
{
public:
    Lister(Database &db, const links::LinkQuery &query, const std::optional<ListPosition> &after, Instant now)
        : m_db(db)
        , m_query(query)
        , m_after(after)
        , m_now(now)
        , m_usesSearchIndex(characterCount(query.search) >= shortestSubstring)
    {}

    RecordPage page()
    {
        RecordPage page{.total = count()};
        if (!m_query.search.isEmpty() && page.total > mostCountedMatches)
            page = {.total = mostCountedMatches, .totalIsExact = false};

        QList<ListPosition> found = positions(page.totalIsExact && page.total <= mostSortedRows);
        if (found.size() > m_query.limit) {
            found.resize(m_query.limit);
            page.next = found.last();
        }
        for (const ListPosition &position : std::as_const(found)) {
            if (auto link = LinkTable(m_db).findById(position.linkId))
                page.items.append(std::move(*link));
        }
        return page;
    }

private:
    qint64 count()
    {
        // SQLite counts a whole table by its pages, and anything less row by row.
        if (m_query.search.isEmpty() && m_query.campaign.isEmpty() && m_query.tag.isEmpty() && !m_query.state
            && !m_query.changedSince) {
            return m_db.value<qint64>(u"SELECT (SELECT count(*) FROM links) - count(*) FROM links WHERE presence > 0"_s)
                .value_or(0);
        }
        Sql sql = Sql().add(u"SELECT count(*) FROM (SELECT 1 FROM"_s).add(matchingLinks()).add(conditions());
        if (!m_query.search.isEmpty())
            sql.add(u"LIMIT ?"_s, mostCountedMatches + 1);
        return m_db.value<qint64>(sql.add(u")"_s)).value_or(0);
    }

    QList<ListPosition> positions(bool areFew)
    {
        if (m_usesSearchIndex && m_query.sortKey == SortKey::CreatedAt)
            return run(matchingLinks(), {}, u"s.rowid"_s);
        if (auto early = areFew ? std::nullopt : walkInOrder())
            return *early;
        return sortMatches();
    }

    QList<ListPosition> sortMatches()
    {
        Sql from = matchingLinks();
        if (m_query.sortKey == SortKey::Clicks)
            from.add(u"CROSS JOIN link_totals t ON t.link_id = l.id"_s);
        // The plus keeps SQLite from walking the sorted column's index instead.
        return run(from, {}, u"+l.id"_s, u"+"_s);
    }

    /// Where many links match, the first stretch of the sorted index usually fills the page. Nothing if it does not.
    std::optional<QList<ListPosition>> walkInOrder()
    {
        // lower() folds only ASCII, so it cannot stand in for the search index on other terms.
        if (!std::ranges::all_of(m_query.search, [](QChar c) { return c.unicode() < 0x80; }))
            return std::nullopt;
        Sql stretch = Sql().add(u"SELECT %1, %2 FROM"_s.arg(sortColumn(), idColumn()));
        stretch.add(m_query.sortKey == SortKey::Clicks ? Sql{u" link_totals t"_s} : sortedLinks());
        stretch.add(m_query.sortKey == SortKey::ExpiresAt ? Sql().add(u"WHERE l.presence = ?"_s, presence())
                                                          : Sql{u" WHERE true"_s});
        stretch.add(beyond(m_after, true, idColumn(), {})).add(order(idColumn(), {}));
        const QList<ListPosition> end = readPositions(stretch.add(u"LIMIT 1 OFFSET ?"_s, mostWalkedRows));

        Sql more = end.isEmpty() ? Sql() : beyond(end.first(), false, idColumn(), {});
        if (m_usesSearchIndex) {
            more.add(u"AND (false"_s);
            for (const QStringList spellings = spellingsOf(m_query.search); const QString &spelling : spellings)
                more.add(u"OR instr(lower(l.code || char(10) || l.title || char(10) || l.long_url), ?)"_s,
                         spelling.toLower());
            more.add(u")"_s);
        }
        QList<ListPosition> found = run(sortedLinks(), more, idColumn());
        return end.isEmpty() || found.size() > m_query.limit ? std::optional(found) : std::nullopt;
    }

    QList<ListPosition> run(const Sql &from, const Sql &more, const QString &id, const QString &prefix = {})
    {
        Sql sql = Sql().add(u"SELECT %1, l.id FROM"_s.arg(sortColumn())).add(from).add(conditions()).add(more);
        sql.add(beyond(m_after, true, id, prefix)).add(order(id, prefix)).add(u"LIMIT ?"_s, m_query.limit + 1);
        return readPositions(sql);
    }

    QList<ListPosition> readPositions(const Sql &sql)
    {
        QList<ListPosition> found;
        for (Rows rows = m_db.query(sql); rows.next();) {
            ListPosition &position = found.emplace_back();
            rows.takeInto(position.sortValue, position.linkId);
        }
        return found;
    }

    /// The links, reached through the filter that is likely to leave the fewest.
    Sql matchingLinks() const
    {
        if (m_usesSearchIndex) {
            QStringList phrases = spellingsOf(m_query.search);
            for (QString &phrase : phrases)
                phrase = u'"' + phrase.replace(u'"', u"\"\""_s) + u'"';
            return Sql().add(u"link_search(?) s CROSS JOIN links l ON l.id = s.rowid"_s, phrases.join(u" OR "));
        }
        if (!m_query.search.isEmpty())
            return Sql().add(u"links l INDEXED BY links_by_code_key"_s);
        if (m_query.state == LinkState::Disabled)
            return Sql().add(u"links l INDEXED BY links_disabled"_s);
        if (!m_query.tag.isEmpty())
            return Sql().add(u"link_tags g CROSS JOIN links l ON l.id = g.link_id AND g.tag_key = ?"_s,
                             nameKey(m_query.tag));
        if (!m_query.campaign.isEmpty())
            return Sql().add(u"links l INDEXED BY links_by_campaign"_s);
        return Sql().add(m_query.changedSince ? u"links l INDEXED BY links_by_change"_s
                                              : u"links l INDEXED BY links_by_end"_s);
    }

    /// The links, reached in the order of the list.
    Sql sortedLinks() const
    {
        switch (m_query.sortKey) {
        case SortKey::CreatedAt:
            break;
        case SortKey::Code:
            return Sql().add(u"links l INDEXED BY links_by_code"_s);
        case SortKey::ExpiresAt:
            return Sql().add(u"links l INDEXED BY links_by_end"_s);
        case SortKey::Clicks:
            return Sql().add(
                u"link_totals t INDEXED BY link_totals_by_people CROSS JOIN links l ON l.id = t.link_id"_s);
        }
        return Sql().add(u"links l NOT INDEXED"_s);
    }

    Presence presence() const { return m_query.state == LinkState::Deleted ? Presence::Deleted : Presence::Present; }

    Sql conditions() const
    {
        Sql sql;
        if (m_query.changedSince && !m_query.state)
            sql.add(u"WHERE l.presence <> 2"_s);
        else
            sql.add(u"WHERE l.presence = ?"_s, presence());
        // Changes are stamped in whole seconds.
        if (m_query.changedSince)
            sql.add(u"AND l.changed_at >= ?"_s,
                    Instant(std::chrono::floor<std::chrono::seconds>(*m_query.changedSince)));
        if (!m_query.campaign.isEmpty()) {
            sql.add(u"AND l.campaign_id <> 0 AND l.campaign_id = (SELECT id FROM campaigns WHERE name_key = ?)"_s,
                    nameKey(m_query.campaign));
        }
        if (!m_query.tag.isEmpty())
            sql.add(u"AND EXISTS (SELECT 1 FROM link_tags WHERE tag_key = ? AND link_id = l.id)"_s,
                    nameKey(m_query.tag));
        if (const QString start = m_query.search.toLower(); !start.isEmpty() && !m_usesSearchIndex)
            sql.add(u"AND l.code_key >= ? AND l.code_key < ?"_s, start, QString(start + u'~'));
        return m_query.state ? sql.add(stateCondition(*m_query.state)) : sql;
    }

    Sql stateCondition(LinkState state) const
    {
        switch (state) {
        case LinkState::Scheduled:
            return Sql().add(u"AND l.disabled = 0 AND l.ends_at > ? AND l.starts_at > ?"_s, m_now, m_now);
        case LinkState::Active:
            return Sql().add(u"AND l.disabled = 0 AND l.ends_at > ? AND (l.starts_at IS NULL OR l.starts_at <= ?)"_s,
                             m_now, m_now);
        case LinkState::Expired:
            return Sql().add(u"AND l.disabled = 0 AND l.ends_at <= ?"_s, m_now);
        case LinkState::Disabled:
            return Sql().add(u"AND l.disabled = 1"_s);
        case LinkState::Deleted:
            break;
        }
        return {};
    }

    QString sortColumn() const
    {
        static constexpr EnumNames<SortKey, 4> columns{{"l.id", "l.code", "l.ends_at", "t.people"}};
        return columns[m_query.sortKey];
    }

    QString idColumn() const { return m_query.sortKey == SortKey::Clicks ? u"t.link_id"_s : u"l.id"_s; }

    Sql order(const QString &id, const QString &prefix) const
    {
        const QString direction = m_query.descending ? u" DESC"_s : u" ASC"_s;
        QStringList terms;
        if (m_query.sortKey != SortKey::CreatedAt)
            terms.append(prefix + sortColumn() + direction);
        if (m_query.sortKey != SortKey::Code)
            terms.append(id + direction);
        return Sql().add(u"ORDER BY "_s + terms.join(u", "));
    }

    /// Keeps the links that come later in the list than the position, or earlier.
    Sql beyond(const std::optional<ListPosition> &position, bool later, const QString &id, const QString &prefix) const
    {
        if (!position)
            return {};
        const QString sign = later == m_query.descending ? u"<"_s : u">"_s;
        if (m_query.sortKey == SortKey::CreatedAt)
            return Sql().add(u"AND %1 %2 ?"_s.arg(id, sign), position->linkId);
        if (m_query.sortKey == SortKey::Code)
            return Sql().add(u"AND %1l.code %2 ?"_s.arg(prefix, sign), position->sortValue);
        return Sql().add(u"AND (%1%2, %3) %4 (?, ?)"_s.arg(prefix, sortColumn(), id, sign),
                         position->sortValue.toLongLong(), position->linkId);
    }

    Database &m_db;
    const links::LinkQuery &m_query;
    const std::optional<ListPosition> &m_after;
    Instant m_now;
    bool m_usesSearchIndex;
};

} // namespace

RecordPage listLinks(Database &db, const links::LinkQuery &query, const std::optional<ListPosition> &after, Instant now)
{
    return Lister(db, query, after, now).page();
}

} // namespace linkdesk::storage
