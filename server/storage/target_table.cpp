#include "server/storage/target_table.h"

#include "models/core/ascii.h"
#include "server/storage/link_record.h"

namespace linkdesk::storage {

void loadTargets(Database &db, TargetsByKey &targets)
{
    // A key has only a code's characters, so it needs no escaping.
    std::string keys;
    for (const auto &entry : targets)
        keys.append(keys.empty() ? "\"" : ",\"").append(entry.first).append("\"");
    Rows rows = db.query(u"SELECT l.code, l.long_url, CASE l.fallback_url WHEN '' THEN c.fallback_url ELSE "
                         u"l.fallback_url END, l.id, l.campaign_id, l.channel_id, l.code_kind, l.redirect_status, "
                         u"l.forward_query, l.starts_at, l.ends_at, l.disabled, l.presence <> 0 "
                         u"FROM json_each(?) k CROSS JOIN links l ON l.code_key = k.value "
                         u"LEFT JOIN campaigns c ON c.id = l.campaign_id"_s,
                         toQString('[' + keys + ']'));
    while (rows.next()) {
        const QByteArray code = rows.take<QString>().toLatin1();
        const QByteArray location = rows.take<QString>().toLatin1();
        const QByteArray fallback = rows.take<QString>().toLatin1();
        RedirectTarget target{.code = toView(code), .location = toView(location), .fallback = toView(fallback)};
        links::Lifetime &lifetime = target.lifetime;
        rows.takeInto(target.linkId, target.campaignId, target.channelId, target.codeKind, target.status,
                      target.forwardQuery, lifetime.startsAt, lifetime.endsAt, lifetime.disabled, lifetime.deleted);
        if (lifetime.endsAt == endOfTime)
            lifetime.endsAt.reset();
        targets[ascii::lowered(target.code)].append(target);
    }
}

} // namespace linkdesk::storage
