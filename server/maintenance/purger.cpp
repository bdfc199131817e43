#include "server/maintenance/purger.h"

#include "server/storage/tables/counter_writer.h"
#include "server/storage/tables/link_table.h"

using namespace Qt::StringLiterals;

namespace linkdesk::maintenance {

using storage::Sql;

Purger::Purger(const Clock &clock, std::chrono::days keep, support::Metrics &metrics)
    : m_clock(clock)
    , m_keep(keep)
    , m_metrics(metrics)
{}

Sql Purger::dueLinks(const Sql &condition) const
{
    const Instant endedBy = m_clock.now() - m_keep;
    const Instant changedBy = m_clock.now() - std::min(m_keep, gracePeriod);
    const Sql unchanged =
        Sql()
            .add(u"AND l.changed_at < ? AND NOT EXISTS (SELECT 1 FROM campaigns c WHERE c.id = l.campaign_id "
                 u"AND (c.changed_at >= ? OR c.version <> c.links_version))"_s,
                 changedBy, changedBy)
            .add(condition);
    return Sql()
        .add(u"SELECT id FROM links l WHERE presence = 0 AND ends_at < ?"_s, endedBy)
        .add(unchanged)
        .add(u"UNION ALL SELECT id FROM links l WHERE presence = 1 AND (ends_at < ? OR changed_at < ?)"_s, endedBy,
             endedBy)
        .add(unchanged);
}

bool Purger::purgeSome(storage::Database &db)
{
    // Also the purged links that still have counters: a restart may come between the steps of removing those.
    if (m_due.isEmpty())
        m_due = db.column<qint64>(dueLinks().add(
            u"UNION ALL SELECT id FROM links JOIN link_totals ON link_id = id WHERE presence = 2 LIMIT 10000"_s));
    if (m_due.isEmpty())
        return false;

    QStringList codes;
    db.write([&] {
        storage::LinkTable table(db);
        for (const QDeadlineTimer turn(storage::longTurn); !m_due.isEmpty() && !turn.hasExpired();) {
            const qint64 id = m_due.last();
            std::optional<storage::LinkRecord> link = table.findById(id);
            // It may have been changed since the list was made.
            if (link && db.exists(dueLinks(Sql().add(u"AND l.id = ?"_s, id)))) {
                table.purge(*link);
                db.noteChanged(link->settings.aliases);
                codes.append(std::exchange(link, std::nullopt)->code);
            }
            if (link || storage::CounterWriter(db).removeSomeOfLink(id))
                m_due.removeLast();
        }
        db.noteChanged(codes);
    });
    m_metrics.linksPurged.add(codes.size());
    return true;
}

} // namespace linkdesk::maintenance
