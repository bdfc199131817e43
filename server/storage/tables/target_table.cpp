#include "server/storage/tables/target_table.h"

#include "models/domain/links/route_table.h"
#include "models/domain/links/url_text.h"
#include "server/storage/tables/routing_columns.h"

namespace linkdesk::storage {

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
    // A key with no link has a row too, which tells the last change.
    const Dialect &dialect = db.dialect();
    Rows rows =
        db.query(u"SELECT n.latest, l.code, l.long_url, CASE l.fallback_url WHEN '' THEN c.fallback_url ELSE "
                 u"l.fallback_url END, "
                 u"l.id, l.campaign_id, l.channel_id, l.code_kind, l.redirect_status, l.forward_query, "
                 u"coalesce(l.starts_at, CASE c.holds_links WHEN 1 THEN c.starts_at END), "
                 u"coalesce(l.expires_at, c.ends_at), l.disabled, l.presence <> 0, l.rules, l.variants FROM (%1) n "
                 u"CROSS JOIN %2 "
                 u"LEFT JOIN links l ON l.code_key = k.value LEFT JOIN campaigns c ON c.id = l.campaign_id"_s.arg(
                     dialect.latestChange, dialect.eachText),
                 toQString('[' + keys + ']'));
    qint64 version = 0;
    while (rows.next()) {
        version = rows.take<qint64>();
        const QByteArray code = rows.take<QString>().toUtf8();
        if (code.isEmpty())
            continue;
        const QByteArray location = rows.take<QString>().toLatin1();
        const QByteArray fallback = rows.take<QString>().toLatin1();
        RedirectTarget target{.code = toView(code), .location = toView(location), .fallback = toView(fallback)};
        links::Lifetime &lifetime = target.lifetime;
        rows.takeInto(target.linkId, target.campaignId, target.channelId, target.codeKind, target.status,
                      target.forwardQuery, lifetime.startsAt, lifetime.endsAt, lifetime.disabled, lifetime.deleted);
        const auto rules = rows.take<QList<links::Rule>>();
        const std::string routes = links::RouteTable::pack(rules, rows.take<QList<links::Variant>>());
        target.routes = routes;
        targets[links::codeKeyOf(target.code)].append(target);
    }
    return version;
}

} // namespace linkdesk::storage
