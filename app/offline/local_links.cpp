#include "app/offline/local_links.h"

#include "models/core/text.h"
#include "models/domain/links/link_destinations.h"
#include "models/domain/links/link_json.h"
#include "models/domain/links/url_text.h"

#include <QJsonDocument>

namespace linkdesk::offline {

namespace {

using links::Link;
using links::LinkState;

constexpr QStringView cursorMark = u"copy:";
/// Stands before each further alias among a link's words.
constexpr QChar furtherAliasMark = u'\t';

QString campaignKey(const QString &name)
{
    return u':' + nameKey(name);
}

/// A line for each campaign that the link is in.
QString campaignKeysOf(const Link &link)
{
    QStringList keys{campaignKey(link.settings.campaign)};
    if (link.foreign)
        std::ranges::transform(link.foreign->campaigns, std::back_inserter(keys), campaignKey);
    keys.removeDuplicates();
    return keys.join(u'\n');
}

Link linkAt(const QJsonObject &json, Instant now)
{
    Link link = links::linkFromJson(json).value_or(Link());
    link.state = link.lifetime().stateAt(now);
    return link;
}

/// Reading JSON is slow, so the links that lack the field are first told by their text.
QStringList valuesOf(LocalDatabase &database, const QString &field)
{
    return database.column<QString>(u"SELECT DISTINCT k.value FROM links, json_each(links.json, '$.%1') k WHERE NOT "
                                    u"instr(links.json, '\"%1\":[]') AND k.value <> '' ORDER BY 1"_s.arg(field));
}

/// True of the links in which the field has a value that fits. SQLite folds the case of ASCII only, so the values are
/// picked here.
storage::Sql hasValue(LocalDatabase &database, const QString &field, const std::function<bool(const QString &)> &fits)
{
    QStringList values = valuesOf(database, field);
    values.removeIf([&](const QString &value) { return !fits(nameKey(value)); });
    if (values.isEmpty())
        return storage::Sql().add(u"false"_s);
    return storage::Sql().add(
        u"EXISTS (SELECT 1 FROM json_each(links.json, '$.%1') WHERE value IN (SELECT value FROM json_each(?)))"_s.arg(
            field),
        QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(values)).toJson(QJsonDocument::Compact)));
}

storage::Sql textConditionsOf(LocalDatabase &database, const links::LinkQuery &query)
{
    storage::Sql sql;
    for (const auto &[field, name] : {std::pair{u"tags"_s, query.tag}, {u"channel"_s, query.channel}}) {
        if (const QString key = nameKey(name); !key.isEmpty())
            sql.add(u"AND"_s).add(hasValue(database, field, [&](const QString &other) { return other == key; }));
    }
    if (!query.owner.isEmpty())
        sql.add(u"AND json_extract(json, '$.owner') = ?"_s, query.owner);
    // The code comes first among the words.
    if (!query.path.isEmpty()) {
        sql.add(u"AND (false"_s);
        for (const links::VisitPath &reading : links::readingsOfPath(query.path.toStdString())) {
            const QString line = toQString(reading.code).toCaseFolded() + u'\n';
            sql.add(u"OR instr(words, ?) = 1 OR instr(words, ?)"_s, line, QString(furtherAliasMark + line));
        }
        sql.add(u")"_s);
    }
    if (const QString key = nameKey(query.search); !key.isEmpty()) {
        const bool isShort = query.search.size() < 3;
        const auto findsTag = [&](const QString &tag) { return isShort ? tag == key : tag.startsWith(key); };
        sql.add(u"AND ("_s);
        for (const QStringList spellings = query.searchSpellings(); const QString &spelling : spellings)
            sql.add(isShort ? u"instr(words, ?) = 1 OR"_s : u"instr(words, ?) OR"_s, spelling.toCaseFolded());
        sql.add(hasValue(database, u"tags"_s, findsTag)).add(u")"_s);
    }
    return sql;
}

storage::Sql conditionsOf(const links::LinkQuery &query, Instant now)
{
    storage::Sql sql{u" FROM links WHERE true"_s};
    if (query.state || query.path.isEmpty())
        sql.add(u"AND deleted = ?"_s, query.state == LinkState::Deleted);
    if (query.state && query.state != LinkState::Deleted)
        sql.add(u"AND disabled = ?"_s, query.state == LinkState::Disabled);
    if (query.state == LinkState::Expired)
        sql.add(u"AND ends_at <= ?"_s, now);
    if (query.state == LinkState::Active || query.state == LinkState::Scheduled)
        sql.add(u"AND coalesce(ends_at > ?, 1) AND coalesce(starts_at > ?, 0) = ?"_s, now, now,
                query.state == LinkState::Scheduled);
    if (!query.campaign.isEmpty())
        sql.add(u"AND instr(char(10) || campaign_key || char(10), ?)"_s,
                QString(u'\n' + campaignKey(query.campaign) + u'\n'));
    if (query.endsWithin)
        sql.add(u"AND ends_at > ? AND ends_at < ?"_s, now, Instant(now + *query.endsWithin));
    return sql;
}

} // namespace

bool LocalLinks::isOwnCursor(const QString &cursor)
{
    return cursor.startsWith(cursorMark);
}

QString LocalLinks::cursorAt(qint64 offset)
{
    return cursorMark.toString() + QString::number(offset);
}

void LocalLinks::drop(const QString &code)
{
    m_database.execute(u"DELETE FROM links WHERE code = ?"_s, code);
}

QStringList LocalLinks::codes()
{
    return m_database.column<QString>(u"SELECT code FROM links"_s);
}

void LocalLinks::keep(const QList<Link> &links, Instant now)
{
    for (Link link : links) {
        // These hours are counted back from a moment that will have passed.
        link.last24h.clear();
        QString words =
            (QStringList{link.code, link.settings.title} + links::destinationUrlsOf(link.settings)).join(u'\n');
        for (const QString &alias : std::as_const(link.settings.aliases))
            words += furtherAliasMark + alias + u'\n';
        // A link that is used up has ended, as far as the filters go.
        const std::optional<Instant> end =
            link.clicksLeft() == 0 ? std::min(now, link.effectiveExpiresAt.value_or(now)) : link.effectiveExpiresAt;
        m_database.execute(
            u"REPLACE INTO links (code, json, created_at, starts_at, ends_at, disabled, deleted, people, "
            u"campaign_key, words, seen_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"_s,
            link.code, toText(toJson(link)), link.createdAt, link.effectiveStart(), end, link.disabled,
            link.state == LinkState::Deleted, link.clicks.people, campaignKeysOf(link), words.toCaseFolded(), now);
    }
}

void LocalLinks::dropUnseenSince(Instant instant)
{
    m_database.execute(u"DELETE FROM links WHERE seen_at < ?"_s, instant);
}

services::ServiceResult<Link> LocalLinks::find(const QString &code, Instant now)
{
    const auto json = m_database.value<QByteArray>(u"SELECT json FROM links WHERE code = ?"_s, code);
    if (!json)
        return services::ServiceError{services::ServiceError::Refused,
                                      Tr::tr("This computer knows no link /%1.").arg(code),
                                      services::ServiceError::Reason::NoSuchLink};
    return linkAt(objectFrom(*json), now);
}

links::LinkPage LocalLinks::list(const links::LinkQuery &query, Instant now)
{
    static constexpr EnumNames<links::SortKey, 4> orders{
        {"created_at", "code COLLATE NOCASE", "coalesce(ends_at, 9e18)", "people"}};
    const storage::Sql conditions = conditionsOf(query, now).add(textConditionsOf(m_database, query));
    const qint64 offset = query.cursor.mid(cursorMark.size()).toLongLong();
    const QString order =
        u"ORDER BY %1 %2, code LIMIT ? OFFSET ?"_s.arg(orders[query.sortKey], query.descending ? u"DESC"_s : u"ASC"_s);

    links::LinkPage page{.total = *m_database.value<qint64>(storage::Sql{u"SELECT count(*)"_s}.add(conditions))};
    for (storage::Rows rows =
             m_database.query(storage::Sql{u"SELECT json"_s}.add(conditions).add(order, query.limit, offset));
         rows.next();)
        page.items.append(linkAt(objectFrom(rows.take<QByteArray>()), now));
    if (offset + page.items.size() < page.total)
        page.nextCursor = cursorAt(offset + page.items.size());
    return page;
}

QList<Link> LocalLinks::withGonePages(Instant now, int limit)
{
    QList<Link> found;
    // A quotation mark inside a value is escaped, so only the field itself has this text.
    for (storage::Rows rows =
             m_database.query(u"SELECT json FROM links WHERE NOT deleted AND NOT disabled AND coalesce(ends_at > ?, 1) "
                              u"AND instr(json, '\"goneUrls\":[') ORDER BY created_at DESC LIMIT ?"_s,
                              now, limit);
         rows.next();)
        found.append(linkAt(objectFrom(rows.take<QByteArray>()), now));
    return found;
}

links::LinkLabels LocalLinks::labels()
{
    const auto first = [this](const QString &field) {
        return valuesOf(m_database, field).mid(0, links::LinkLabels::maxNames);
    };
    return {first(u"tags"_s), first(u"channel"_s), first(u"owner"_s)};
}

void LocalLinks::count(QList<links::Campaign> &campaigns)
{
    QHash<QString, links::Campaign *> byKey;
    for (links::Campaign &campaign : campaigns)
        byKey.insert(campaignKey(campaign.settings.name), &campaign);
    for (storage::Rows rows =
             m_database.query(u"SELECT campaign_key, count(*), sum(people) FROM links WHERE NOT deleted GROUP BY 1"_s);
         rows.next();) {
        QStringList keys;
        qint64 count = 0;
        qint64 people = 0;
        rows.takeInto(keys, count, people);
        for (const QString &key : std::as_const(keys)) {
            if (links::Campaign *campaign = byKey.value(key)) {
                campaign->links += count;
                campaign->clicks.people += people;
            }
        }
    }
}

} // namespace linkdesk::offline
