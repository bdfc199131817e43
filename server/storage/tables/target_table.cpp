#include "server/storage/tables/target_table.h"

#include "models/domain/links/route_table.h"
#include "models/domain/links/url_text.h"
#include "server/storage/tables/routing_columns.h"

namespace linkdesk::storage {

namespace {

/// A key with no link has a row too, which tells the last change.
QString queryFor(const Dialect &dialect)
{
    const QString columns =
        u"l.long_url, CASE l.fallback_url WHEN '' THEN c.fallback_url ELSE l.fallback_url END, l.id, "
        u"l.campaign_id, l.channel_id, l.redirect_status, l.forward_query, "
        u"coalesce(l.starts_at, CASE c.holds_links WHEN 1 THEN c.starts_at END), coalesce(l.expires_at, c.ends_at), "
        u"l.disabled, l.click_limit, l.version, l.rules, l.variants"_s;
    return u"SELECT n.latest, l.code, l.code_kind, 0, l.presence, %3 FROM (%1) n CROSS JOIN %2 "
           u"LEFT JOIN links l ON l.code_key = k.value LEFT JOIN campaigns c ON c.id = l.campaign_id UNION ALL "
           u"SELECT 0, a.code, %5, 1, l.presence + a.is_removed, %3 FROM %2 %4 link_aliases a ON a.code_key = k.value "
           u"%4 links l ON l.id = a.link_id LEFT JOIN campaigns c ON c.id = l.campaign_id"_s.arg(
               dialect.latestChange, dialect.eachText, columns, dialect.join,
               QString::number(static_cast<int>(links::CodeKind::Alias)));
}

} // namespace

qint64 loadTargets(Database &db, TargetsByKey &targets)
{
    // Of what JSON escapes, a code can have only the quotation mark.
    std::string keys;
    for (const auto &entry : targets) {
        keys += keys.empty() ? "\"" : ",\"";
        for (const char c : entry.first)
            keys.append(c == '"' ? 1 : 0, '\\').push_back(c);
        keys += '"';
    }
    const QString list = toQString('[' + keys + ']');
    Rows rows = db.query(queryFor(db.dialect()), list, list);
    qint64 version = 0;
    while (rows.next()) {
        version = std::max(version, rows.take<qint64>());
        const QByteArray code = rows.take<QString>().toUtf8();
        if (code.isEmpty())
            continue;
        RedirectTarget target{.code = toView(code)};
        links::Lifetime &lifetime = target.lifetime;
        rows.takeInto(target.codeKind, target.isFurtherAlias, lifetime.deleted);
        const QByteArray location = rows.take<QString>().toLatin1();
        const QByteArray fallback = rows.take<QString>().toLatin1();
        target.location = toView(location);
        target.fallback = toView(fallback);
        rows.takeInto(target.linkId, target.campaignId, target.channelId, target.status, target.forwardQuery,
                      lifetime.startsAt, lifetime.endsAt, lifetime.disabled, target.clickLimit, target.version);
        const auto rules = rows.take<QList<links::Rule>>();
        const std::string routes = links::RouteTable::pack(rules, rows.take<QList<links::Variant>>());
        target.routes = routes;
        targets[links::codeKeyOf(target.code)].append(target);
    }
    return version;
}

} // namespace linkdesk::storage
