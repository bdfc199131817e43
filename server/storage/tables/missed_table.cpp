#include "server/storage/tables/missed_table.h"

#include "models/domain/clicks/time_buckets.h"
#include "server/storage/tables/link_table.h"

namespace linkdesk::storage {

MissedTable::MissedTable(Database &db, Instant now)
    : m_db(db)
    , m_now(now)
    , m_today(clicks::dayOfQuarter(clicks::quarterOf(now)))
    , m_firstDay(m_today - 6)
{}

void MissedTable::add(const QList<Asked> &codes)
{
    BulkInsert rows{u"missed_codes"_s, u"code_key day code people is_repeated asked_at"_s.split(u' '),
                    u"ON CONFLICT (code_key, day) DO UPDATE SET people = missed_codes.people + excluded.people, "
                    u"asked_at = excluded.asked_at"_s};
    for (const Asked &asked : codes)
        rows.add(asked.code.toLower(), m_today, asked.code, asked.people, asked.isRepeated, m_now);
    m_db.insert(rows);
    // A scanner tries each code once, so among the rarest its codes go first.
    m_db.execute(
        u"DELETE FROM missed_codes WHERE day < ? OR code_key NOT IN (SELECT code_key FROM missed_codes WHERE day >= ? "
        u"GROUP BY code_key ORDER BY sum(people) + max(is_repeated) DESC, max(asked_at) DESC LIMIT ?)"_s,
        m_firstDay, m_firstDay, maxCodes);
}

QList<links::MissedCode> MissedTable::all()
{
    QList<links::MissedCode> codes;
    for (
        Rows rows = m_db.query(
            u"SELECT max(code), sum(people) FROM missed_codes WHERE day >= ? GROUP BY code_key ORDER BY 2 DESC, code_key"_s,
            m_firstDay);
        rows.next();) {
        links::MissedCode &missed = codes.emplace_back();
        rows.takeInto(missed.code, missed.people);
    }
    codes.removeIf([this](const links::MissedCode &missed) { return LinkTable(m_db).answersTo(missed.code); });
    return codes;
}

} // namespace linkdesk::storage
