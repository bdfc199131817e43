#include "server/links/link_reviser.h"

#include "server/storage/tables/history_table.h"
#include "server/storage/tables/link_table.h"

namespace linkdesk::links {

void LinkReviser::save(storage::Database &db, const storage::LinkRecord &before, storage::LinkRecord &after,
                       const QString &by, const QString &reason) const
{
    const Instant now = m_clock.stamp();
    const QList<FieldChange> changes = changesBetween(before.toLink({}, now), after.toLink({}, now));
    if (!changes.isEmpty() || !reason.isEmpty()) {
        after.version = before.version + 1;
        after.changedAt = now;
        storage::HistoryTable(db).add(after.id, {after.version, now, by, reason, changes});
        db.noteChanged(before.settings.aliases == after.settings.aliases ? after.codes()
                                                                         : before.settings.aliases + after.codes());
    }
    storage::LinkTable(db).update(before, after);
}

} // namespace linkdesk::links
