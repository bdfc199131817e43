#include "server/storage/counter_writer.h"

#include "models/stats/time_buckets.h"

#include <map>

namespace linkdesk::storage {
namespace {

using stats::dayOfQuarter;

/// Sends rows to an upsert many at a time: most of a single statement's cost is in starting it.
class Upsert
{
public:
    Upsert(Database &db, const QString &table, int columns, const QString &onConflict)
        : m_db(db)
        , m_columns(columns)
    {
        const QString row = u"(?"_s + u", ?"_s.repeated(columns - 1) + u')';
        const QString statement = u"INSERT INTO %1 VALUES %2 ON CONFLICT %3"_s;
        m_one = statement.arg(table, row, onConflict);
        m_many = {statement.arg(table, QStringList(rowsAtOnce, row).join(u", "), onConflict)};
    }

    template <typename... Values>
    void add(const Values &...values)
    {
        (m_many.values.append(toSql(values)), ...);
        if (m_many.values.size() == rowsAtOnce * m_columns) {
            m_db.execute(m_many);
            m_many.values.clear();
        }
    }

    void finish()
    {
        for (qsizetype at = 0; at < m_many.values.size(); at += m_columns)
            m_db.execute(Sql{m_one, m_many.values.mid(at, m_columns)});
        m_many.values.clear();
    }

private:
    static constexpr qsizetype rowsAtOnce = 32;

    Database &m_db;
    qsizetype m_columns;
    QString m_one;
    Sql m_many;
};

/// "a = a + excluded.a, ..." for the columns.
QString summing(const QString &table, const QString &columns)
{
    QStringList terms = columns.split(u' ');
    for (QString &column : terms)
        column = u"%1 = %2.%1 + excluded.%1"_s.arg(column, table);
    return u" DO UPDATE SET "_s + terms.join(u", ");
}

} // namespace

Sql withDays(qint64 first, qint64 last)
{
    return Sql().add(
        u"WITH RECURSIVE days (d) AS (SELECT ? WHERE ? <= ? UNION ALL SELECT d + 1 FROM days WHERE d < ?)"_s, first,
        first, last, last);
}

bool CounterWriter::claim(const BatchId &batch, Instant now)
{
    return m_db.execute(u"INSERT INTO click_batches VALUES (?, ?, ?) ON CONFLICT DO NOTHING"_s, batch.producer,
                        batch.sequence, now)
           == 1;
}

void CounterWriter::forgetBatchesBefore(Instant time)
{
    m_db.execute(u"DELETE FROM click_batches WHERE at < ?"_s, time);
}

void CounterWriter::add(std::span<const CounterRow> rows)
{
    const QString classes = u"people bots tests late"_s;
    Upsert quarters(m_db, u"click_quarters"_s, 13,
                    u"(day, scope, subject_id, quarter, campaign_id, channel_id)"_s
                        + summing(u"click_quarters"_s, u"phone tablet desktop other bots tests late"_s));
    Upsert linkDays(m_db, u"link_days"_s, 4, u"(day, campaign_id, link_id)"_s + summing(u"link_days"_s, u"people"_s));
    Upsert campaignDays(m_db, u"campaign_days"_s, 6, u"(campaign_id, day)"_s + summing(u"campaign_days"_s, classes));
    Upsert totals(m_db, u"link_totals"_s, 7,
                  u"(link_id)"_s + summing(u"link_totals"_s, classes)
                      + u", first_day = min(coalesce(first_day, excluded.first_day), excluded.first_day)"
                        u", last_day = max(coalesce(last_day, excluded.last_day), excluded.last_day)"_s);
    const auto addQuarter = [&](const Subject &subject, const CounterKey &key, const Tally &tally) {
        quarters.add(dayOfQuarter(key.quarter), subject.scope, subject.id, key.quarter, key.campaignId, key.channelId,
                     tally.people[0], tally.people[1], tally.people[2], tally.people[3], tally.bots, tally.tests,
                     tally.late);
    };

    std::map<CounterKey, Tally> ofCampaigns;
    for (const auto &[key, tally] : rows) {
        const qint64 day = dayOfQuarter(key.quarter);
        const stats::ClickCounts counts = tally.counts();
        addQuarter({Subject::Link, key.linkId}, key, tally);
        totals.add(key.linkId, counts.people, counts.bots, counts.tests, counts.late, day, day);
        if (counts.people != 0)
            linkDays.add(day, key.campaignId, key.linkId, counts.people);
        ofCampaigns[{0, key.quarter, key.campaignId, key.channelId}] += tally;
    }
    for (const auto &[key, tally] : ofCampaigns) {
        addQuarter({Subject::Everything}, {0, key.quarter, 0, key.channelId}, tally);
        if (key.campaignId == 0)
            continue;
        const stats::ClickCounts counts = tally.counts();
        addQuarter({Subject::Campaign, key.campaignId}, key, tally);
        campaignDays.add(key.campaignId, dayOfQuarter(key.quarter), counts.people, counts.bots, counts.tests,
                         counts.late);
    }
    for (Upsert *upsert : {&quarters, &linkDays, &campaignDays, &totals})
        upsert->finish();
}

QStringList CounterWriter::referrersOn(qint64 day, const Subject &subject)
{
    return m_db.column<QString>(u"SELECT name FROM referrer_days WHERE day = ? AND scope = ? AND subject_id = ?"_s, day,
                                subject.scope, subject.id);
}

void CounterWriter::addReferrer(const Subject &subject, qint64 quarter, const QString &name, qint64 people)
{
    const qint64 day = dayOfQuarter(quarter);
    m_db.execute(u"INSERT INTO referrer_quarters VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (day, scope, subject_id, name, "
                 u"quarter) DO UPDATE SET people = referrer_quarters.people + excluded.people"_s,
                 day, subject.scope, subject.id, name, quarter, people);
    m_db.execute(u"INSERT INTO referrer_days VALUES (?, ?, ?, ?, ?) ON CONFLICT (day, scope, subject_id, name) "
                 u"DO UPDATE SET people = referrer_days.people + excluded.people"_s,
                 day, subject.scope, subject.id, name, people);
}

void CounterWriter::removeLink(qint64 linkId)
{
    const auto first = m_db.value<qint64>(u"SELECT first_day FROM link_totals WHERE link_id = ?"_s, linkId);
    const auto last = m_db.value<qint64>(u"SELECT last_day FROM link_totals WHERE link_id = ?"_s, linkId);
    m_db.execute(u"DELETE FROM link_totals WHERE link_id = ?"_s, linkId);
    if (!first || !last)
        return;
    const Sql ofLink =
        Sql().add(u"WHERE day IN (SELECT d FROM days) AND scope = ? AND subject_id = ?"_s, Subject::Link, linkId);
    m_db.execute(withDays(*first, *last)
                     .add(u"DELETE FROM link_days WHERE (day, campaign_id, link_id) IN "
                          u"(SELECT day, campaign_id, subject_id FROM click_quarters"_s)
                     .add(ofLink)
                     .add(u")"_s));
    for (const QString &table : {u"click_quarters"_s, u"referrer_quarters"_s, u"referrer_days"_s})
        m_db.execute(withDays(*first, *last).add(u"DELETE FROM "_s + table).add(ofLink));
}

} // namespace linkdesk::storage
