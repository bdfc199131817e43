#include "server/storage/tables/link_table.h"

#include "models/domain/links/link_fields.h"
#include "server/storage/tables/campaign_table.h"
#include "server/storage/tables/channel_table.h"
#include "server/storage/tables/check_table.h"
#include "server/storage/tables/routing_columns.h"

#include <QHash>
#include <Qt>

#include <algorithm>

namespace linkdesk::storage {
namespace {

/// Calls visit(column, value) for all of a link that can change and has a column of its own.
template <typename Record, typename Visit>
void forEachColumn(Record &link, Visit visit)
{
    visit("presence", link.presence);
    visit("disabled", link.disabled);
    visit("campaign_id", link.campaignId);
    visit("version", link.version);
    visit("changed_at", link.changedAt);
    visit("screened_at", link.screenedAt);
    visit("threat", link.threats);
    visit("pardoned_threat", link.pardonedThreats);
    visit("clicks_elsewhere", link.clicksElsewhere);
    links::forEachLinkField([&](const auto &field) {
        if (field.column != nullptr)
            visit(field.column, link.settings.*field.member);
    });
}

/// Their names, each after a comma and the prefix.
QString columnList(const QString &prefix)
{
    QString names;
    const LinkRecord anyLink;
    forEachColumn(anyLink,
                  [&](const char *column, const auto &) { names += u", "_s + prefix + QLatin1StringView(column); });
    return names;
}

const QString &changingColumns()
{
    static const QString names = u"ends_at, channel_id"_s + columnList({});
    return names;
}

/// The values for changingColumns().
Sql changingValues(Database &db, const LinkRecord &link)
{
    Sql sql = Sql().add(u"?, ?"_s, link.endsAt().value_or(endOfTime), ChannelTable(db).idOf(link.settings.channel));
    forEachColumn(link, [&](const char *, const auto &value) { sql.add(u", ?"_s, value); });
    return sql;
}

LinkRecord readRecord(Rows &rows)
{
    LinkRecord link;
    bool campaignIsDeleted = false;
    rows.takeInto(link.id, link.code, link.codeKind, link.owner, link.idempotency.key, link.idempotency.bodyHash,
                  link.settings.campaign, link.campaignEnd, link.campaignFallbackUrl, link.campaignHold,
                  campaignIsDeleted, link.settings.channel, link.clicks.people, link.clicks.bots, link.clicks.tests,
                  link.clicks.late, link.gonePages);
    forEachColumn(link, [&](const char *, auto &value) { rows.takeInto(value); });
    if (campaignIsDeleted) {
        link.settings.expiresAt = link.endsAt();
        link.setCampaign({});
    }
    link.createdAt = Instant(std::chrono::seconds(link.id >> linkSerialBits));
    return link;
}

std::optional<QString> orNothing(const QString &text)
{
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

} // namespace

QList<LinkRecord> LinkTable::select(const Sql &clause)
{
    static const QString start =
        u"SELECT l.id, l.code, l.code_kind, l.owner, l.idempotency_key, l.idempotency_hash, c.name, c.ends_at, "
        u"c.fallback_url, CASE c.holds_links WHEN 1 THEN c.starts_at END, c.name_key < ' ', "
        u"ch.name, t.people, t.bots, t.tests, t.late, gone.urls%1 FROM links l "
        u"LEFT JOIN campaigns c ON c.id = l.campaign_id LEFT JOIN channels ch ON ch.id = l.channel_id "
        u"LEFT JOIN link_totals t ON t.link_id = l.id LEFT JOIN gone_pages gone ON gone.link_id = l.id"_s.arg(
            columnList(u"l."_s));
    QList<LinkRecord> links;
    for (Rows rows = m_db.query(Sql{start}.add(clause)); rows.next();)
        links.append(readRecord(rows));
    return links;
}

std::optional<LinkRecord> LinkTable::findWhere(const Sql &condition)
{
    QList<LinkRecord> links = select(Sql().add(u"WHERE l.presence <> 2 AND"_s).add(condition));
    return links.isEmpty() ? std::nullopt : std::optional(links.takeFirst());
}

std::optional<LinkRecord> LinkTable::findById(qint64 id)
{
    return findWhere(Sql().add(u"l.id = ?"_s, id));
}

QList<LinkRecord> LinkTable::findByIds(const QList<qint64> &ids)
{
    QList<LinkRecord> links = select(
        Sql().add(u"WHERE l.presence <> 2 AND l.id IN (SELECT value FROM %1)"_s.arg(m_db.dialect().eachNumber), ids));
    QHash<qint64, qsizetype> places;
    for (const qint64 id : ids)
        places.insert(id, places.size());
    std::ranges::sort(links, {}, [&places](const LinkRecord &link) { return places.value(link.id); });
    return links;
}

std::optional<LinkRecord> LinkTable::findByCode(const QString &code)
{
    return findWhere(Sql().add(u"l.code = ?"_s, code));
}

std::optional<LinkRecord> LinkTable::findByIdempotencyKey(const QString &key)
{
    return findWhere(Sql().add(u"l.idempotency_key = ?"_s, key));
}

bool LinkTable::isEmpty()
{
    return !m_db.exists(u"SELECT 1 FROM links LIMIT 1"_s);
}

bool LinkTable::isCodeTaken(const QString &code)
{
    return m_db.exists(u"SELECT 1 FROM links WHERE code = ? UNION ALL SELECT 1 FROM link_aliases WHERE code = ?"_s,
                       code, code);
}

QString LinkTable::holderOfAlias(const QString &alias)
{
    return m_db
        .value<QString>(u"SELECT l.code FROM link_aliases a JOIN links l ON l.id = a.link_id WHERE a.code = ?"_s, alias)
        .value_or(QString());
}

bool LinkTable::answersTo(const QString &code)
{
    return isCodeTaken(code) || !caseTwinOf(code).isEmpty();
}

QString LinkTable::caseTwinOf(const QString &alias)
{
    const QString key = alias.toLower();
    if (auto code = m_db.value<QString>(
            u"SELECT code FROM links WHERE code_key = ? AND code <> ? AND code_kind = ? ORDER BY id"_s, key, alias,
            links::CodeKind::Alias))
        return *code;
    return m_db
        .value<QString>(
            u"SELECT code FROM link_aliases WHERE code_key = ? AND code <> ? ORDER BY is_removed, link_id"_s, key,
            alias)
        .value_or(QString());
}

QStringList LinkTable::newestAliases(int count)
{
    // The plus keeps SQLite to the index of aliases.
    return m_db.column<QString>(
               u"SELECT code FROM links WHERE code_kind = 1 AND +presence = 0 ORDER BY id DESC LIMIT ?"_s, count)
           + m_db.column<QString>(
               u"SELECT a.code FROM link_aliases a %1 links l ON l.id = a.link_id WHERE a.is_removed = 0 AND +l.presence = 0 ORDER BY a.link_id DESC LIMIT ?"_s
                   .arg(m_db.dialect().join),
               count);
}

void LinkTable::insert(LinkRecord &link)
{
    const qint64 second = std::chrono::floor<std::chrono::seconds>(link.createdAt).time_since_epoch().count();
    const qint64 firstId = second << linkSerialBits;
    const auto lastId = m_db.value<qint64>(u"SELECT max(id) FROM links WHERE id >= ? AND id < ?"_s, firstId,
                                           (second + 1) << linkSerialBits);
    link.id = lastId.value_or(firstId) + 1;
    link.createdAt = Instant(std::chrono::seconds(second));

    Sql sql{u"INSERT INTO links (id, code, code_key, code_kind, owner, idempotency_key, idempotency_hash, %1)"_s.arg(
        changingColumns())};
    sql.add(u"VALUES (?, ?, ?, ?, ?, ?, ?,"_s, link.id, link.code, link.code.toLower(), link.codeKind, link.owner,
            orNothing(link.idempotency.key), orNothing(link.idempotency.bodyHash));
    m_db.execute(sql.add(changingValues(m_db, link)).add(u")"_s));
    m_db.execute(u"INSERT INTO link_totals (link_id, people, bots, tests, late) VALUES (?, 0, 0, 0, 0)"_s, link.id);
    addTags(link);
    updateAliases({}, link);
    updateFurtherTexts({}, link);
    if (link.presence == Presence::Present)
        CampaignTable(m_db).lapseSignOff(link.campaignId);
}

void LinkTable::index(const QList<qint64> &ids)
{
    m_db.dialect().indexLinks(m_db, ids);
}

void LinkTable::update(const LinkRecord &before, const LinkRecord &after)
{
    const bool textChanges =
        before.settings.longUrl != after.settings.longUrl || before.settings.title != after.settings.title;
    if (textChanges)
        m_db.dialect().unindexLink(m_db, before.id);
    Sql sql{u"UPDATE links SET (%1) = ("_s.arg(changingColumns())};
    m_db.execute(sql.add(changingValues(m_db, after)).add(u") WHERE id = ?"_s, after.id));
    if (textChanges)
        index({after.id});
    if (before.settings.tags != after.settings.tags) {
        removeTags(before);
        addTags(after);
    }
    updateAliases(before, after);
    updateFurtherTexts(before, after);
    CheckTable(m_db).followEdit(before, after);
    if (before.version != after.version) {
        if (before.presence == Presence::Present)
            CampaignTable(m_db).lapseSignOff(before.campaignId);
        if (after.presence == Presence::Present
            && (before.presence != after.presence || before.campaignId != after.campaignId))
            CampaignTable(m_db).lapseSignOff(after.campaignId);
    }
}

void LinkTable::purge(const LinkRecord &link)
{
    update(link, {.id = link.id, .presence = Presence::Purged, .changedAt = link.changedAt, .version = link.version});
    m_db.execute(u"UPDATE links SET owner = '', idempotency_key = NULL, idempotency_hash = NULL WHERE id = ?"_s,
                 link.id);
    m_db.execute(u"DELETE FROM link_history WHERE link_id = ?"_s, link.id);
    CheckTable(m_db).forget(link.id);
}

void LinkTable::addTags(const LinkRecord &link)
{
    for (const QString &tag : link.settings.tags)
        m_db.execute(u"INSERT INTO link_tags (tag_key, link_id) VALUES (?, ?)"_s, nameKey(tag), link.id);
}

void LinkTable::removeTags(const LinkRecord &link)
{
    for (const QString &tag : link.settings.tags)
        m_db.execute(u"DELETE FROM link_tags WHERE tag_key = ? AND link_id = ?"_s, nameKey(tag), link.id);
}

void LinkTable::updateAliases(const LinkRecord &before, const LinkRecord &after)
{
    if (before.settings.aliases == after.settings.aliases)
        return;
    m_db.execute(u"UPDATE link_aliases SET is_removed = 1 WHERE link_id = ?"_s, after.id);
    for (const QString &alias : after.settings.aliases)
        m_db.execute(u"INSERT INTO link_aliases (code, code_key, link_id, is_removed) VALUES (?, ?, ?, 0) "
                     u"ON CONFLICT (code) DO UPDATE SET is_removed = 0"_s,
                     alias, alias.toLower(), after.id);
}

void LinkTable::updateFurtherTexts(const LinkRecord &before, const LinkRecord &after)
{
    const auto wordsOf = [](const links::LinkSettings &settings) {
        return (settings.aliases + links::destinationUrlsOf(settings).mid(1)).join(u'\n').toLower();
    };
    const QString words = wordsOf(after.settings);
    if (words == wordsOf(before.settings))
        return;
    m_db.execute(u"DELETE FROM link_further_texts WHERE link_id = ?"_s, after.id);
    if (!words.isEmpty())
        m_db.execute(u"INSERT INTO link_further_texts (link_id, words) VALUES (?, ?)"_s, after.id, words);
}

} // namespace linkdesk::storage
