#include "server/overview/overview_reader.h"

#include "models/domain/clicks/time_buckets.h"
#include "models/domain/links/expiry.h"
#include "server/clicks/stats_report.h"
#include "server/overview/colleague_changes.h"
#include "server/storage/tables/campaign_table.h"
#include "server/storage/tables/counter_reader.h"
#include "server/storage/tables/link_table.h"

#include <QSet>

namespace linkdesk::overview {
namespace {

using links::Campaign;
using links::Link;
using links::Overview;
using storage::CounterSubject;
using storage::LinkRecord;
using storage::Sql;

/// In these queries, a plus before `presence` keeps SQLite from the index that has all links.
class Reader
{
public:
    Reader(storage::Database &db, const Request &request)
        : m_db(db)
        , m_request(request)
        , m_now(request.now)
        , m_campaigns(storage::CampaignTable(db).all())
    {}

    Overview read()
    {
        Overview overview{.hasLinks = m_db.exists(u"SELECT 1 FROM links WHERE presence = 0 LIMIT 1"_s),
                          .gone = gone(),
                          .late = late(),
                          .endingCampaigns = endingCampaigns(),
                          .ending = ending(),
                          .runningOut = runningOut(),
                          .threats = threats(),
                          .changes = readColleagueChanges(m_db, m_request)};
        overview.pickCampaigns(m_campaigns, m_now);
        for (Overview::Glance &glance : overview.campaigns) {
            glance.campaign = counted(glance.campaign);
            glance.days = daysOf(glance.campaign);
        }
        return overview;
    }

private:
    storage::QuarterRange since(Instant start) const
    {
        return {clicks::quarterOf(start), clicks::quarterOf(m_now) + 1};
    }
    storage::QuarterRange lately(Instant end) const
    {
        return since(std::max<Instant>(end, m_now - Overview::lookBack));
    }

    Campaign counted(Campaign campaign)
    {
        campaign.links = storage::CampaignTable(m_db).countLinks(campaign.id);
        campaign.clicks = storage::CounterReader(m_db).ofCampaign(campaign.id, storage::allTime);
        return campaign;
    }

    QList<qint64> daysOf(const Campaign &campaign)
    {
        const QTimeZone &zone = m_request.zone;
        const QDate today = toDateTime(m_now, zone).date();
        QDate first = today.addDays(1 - Overview::chartDays);
        if (campaign.settings.startsAt)
            first = std::max(first, toDateTime(*campaign.settings.startsAt, zone).date());
        QList<qint64> ends;
        for (QDate day = first; day <= today; day = day.addDays(1))
            ends.append(clicks::quarterOf(links::endOfDay(day, zone)));
        if (ends.isEmpty())
            return {};

        QList<qint64> days(ends.size());
        storage::CounterReader(m_db).forEachQuarter(
            {CounterSubject::Campaign, campaign.id}, since(links::endOfDay(first.addDays(-1), zone)),
            [&](const storage::CounterKey &key, const storage::Tally &tally) {
                const qsizetype day = std::ranges::upper_bound(ends, key.quarter) - ends.begin();
                days[std::min(day, days.size() - 1)] += tally.counts().people;
            });
        return days;
    }

    /// The links whose ids a query gives, in its order.
    Overview::Some<LinkRecord> pick(Sql query, int limit)
    {
        Overview::Some<LinkRecord> some{
            storage::LinkTable(m_db).findByIds(m_db.column<qint64>(query.add(u"LIMIT ?"_s, limit + 1)))};
        some.cutTo(limit);
        return some;
    }

    /// Without those that have ended.
    Overview::Some<Link> present(const Overview::Some<LinkRecord> &records) const
    {
        Overview::Some<Link> some{.hasMore = records.hasMore};
        for (const LinkRecord &record : records.items) {
            if (record.stateAt(m_now) != links::LinkState::Expired)
                some.items.append(record.toLink(m_request.baseUrl, m_now));
        }
        return some;
    }

    Overview::Some<Overview::GoneLink> gone()
    {
        const Overview::Some<LinkRecord> records =
            pick(Sql().add(
                     u"SELECT l.id FROM gone_pages g %1 links l ON l.id = g.link_id LEFT JOIN campaigns c ON c.id = "
                     u"l.campaign_id "
                     u"WHERE g.is_in_place = 1 AND +l.presence = 0 AND l.disabled = 0 "
                     u"AND coalesce(l.expires_at, c.ends_at, ?) > ? ORDER BY g.link_id DESC"_s.arg(m_db.dialect().join),
                     storage::endOfTime, m_now),
                 Overview::maxGoneLinks);
        Overview::Some<Overview::GoneLink> some{.hasMore = records.hasMore};
        for (const LinkRecord &record : records.items) {
            Link link = record.toLink(m_request.baseUrl, m_now);
            if (link.goneUrls.isEmpty() || link.state == links::LinkState::Expired)
                continue;
            link.last24h = clicks::peopleInLast24Hours(m_db, record.id, m_now);
            some.items.append(
                {link, m_db.value<Instant>(u"SELECT checked_at FROM gone_pages WHERE link_id = ?"_s, record.id)
                           .value_or(Instant())});
        }
        return some;
    }

    bool hasLinkThatNeedsItsFallback(const Campaign &campaign)
    {
        // SQLite uses a partial index only where a query repeats its condition.
        return campaign.settings.fallbackUrl.isEmpty()
               && m_db.exists(
                   u"SELECT 1 FROM links WHERE campaign_id <> 0 AND campaign_id = ? AND presence = 0 AND disabled = 0 "
                   u"AND expires_at IS NULL AND fallback_url = '' LIMIT 1"_s,
                   campaign.id);
    }

    Overview::Some<Overview::Late> late()
    {
        constexpr int maxCounted = 200;
        const qint64 firstDay = clicks::dayOfQuarter(clicks::quarterOf(m_now - Overview::lookBack));
        const QList<qint64> visited = m_db.column<qint64>(
            u"SELECT id FROM campaigns c WHERE ends_at <= ? AND fallback_url = '' AND EXISTS "
            u"(SELECT 1 FROM campaign_days d WHERE d.campaign_id = c.id AND d.day >= ? AND d.late > 0)"_s,
            m_now, firstDay);
        const QSet<qint64> visitedIds(visited.begin(), visited.end());
        storage::CounterReader counters(m_db);
        Overview::Some<Overview::Late> some;
        QSet<qint64> listedIds;
        for (const Campaign &campaign : m_campaigns) {
            if (visitedIds.contains(campaign.id) && hasLinkThatNeedsItsFallback(campaign)) {
                listedIds.insert(campaign.id);
                some.items.append({campaign.id,
                                   campaign.settings.name,
                                   {},
                                   counters.ofCampaign(campaign.id, lately(*campaign.settings.endsAt)).late});
            }
        }

        const Overview::Some<LinkRecord> records = pick(
            Sql().add(
                u"SELECT l.id FROM link_totals t %1 links l ON l.id = t.link_id LEFT JOIN campaigns c ON c.id = "
                u"l.campaign_id "
                u"WHERE t.late > 0 AND t.last_day >= ? AND +l.presence = 0 AND l.disabled = 0 AND l.fallback_url = '' "
                u"AND coalesce(c.fallback_url, '') = '' AND (l.expires_at <= ? OR t.people + l.clicks_elsewhere >= "
                u"l.click_limit) "
                u"ORDER BY t.late DESC"_s.arg(m_db.dialect().join),
                firstDay, m_now),
            maxCounted);
        for (const LinkRecord &link : records.items) {
            if (listedIds.contains(link.campaignId))
                continue;
            Overview::Late one{.code = link.code};
            counters.forEachQuarter(
                {CounterSubject::Link, link.id},
                lately(link.endsAt() && *link.endsAt() <= m_now ? *link.endsAt() : Instant()),
                [&](const storage::CounterKey &, const storage::Tally &tally) { one.visits += tally.late; });
            some.items.append(one);
        }
        some.hasMore = records.hasMore;
        some.items.removeIf([](const Overview::Late &one) { return one.visits <= 0; });
        std::ranges::stable_sort(some.items, std::greater(), &Overview::Late::visits);
        some.cutTo(Overview::maxItems);
        return some;
    }

    Overview::Some<Campaign> endingCampaigns()
    {
        Overview::Some<Campaign> some;
        for (const Campaign &campaign : m_campaigns) {
            const std::optional<Instant> end = campaign.settings.endsAt;
            if (end && *end > m_now && *end <= m_now + Overview::lookAhead && hasLinkThatNeedsItsFallback(campaign))
                some.items.append(campaign);
        }
        std::ranges::stable_sort(some.items, {}, [](const Campaign &one) { return *one.settings.endsAt; });
        some.cutTo(Overview::maxItems);
        for (Campaign &campaign : some.items)
            campaign = counted(campaign);
        return some;
    }

    Overview::Some<Link> ending()
    {
        return present(pick(
            Sql().add(
                u"SELECT id FROM links WHERE expires_at > ? AND expires_at <= ? AND +presence = 0 AND disabled = 0 ORDER BY expires_at"_s,
                m_now, Instant(m_now + Overview::lookAhead)),
            Overview::maxEndingLinks));
    }

    Overview::Some<Link> runningOut()
    {
        // As Link::isRunningOut(). Only the links that are nearly used up are read beyond the index. One that is used
        // up stays until its first late visitor, unless it was meant for a single click.
        const auto records =
            pick(Sql().add(u"SELECT l.id FROM (SELECT k.id, t.late, k.click_limit, k.click_limit - "
                           u"k.clicks_elsewhere - t.people AS unused "
                           u"FROM links k %1 link_totals t ON t.link_id = k.id WHERE k.click_limit IS NOT "
                           u"NULL) u %1 links l ON l.id = u.id "
                           u"WHERE (u.unused > 0 OR (u.late = 0 AND u.click_limit > 1 AND l.fallback_url = '')) AND "
                           u"5 * u.unused <= u.click_limit AND +l.presence = 0 AND "
                           u"l.disabled = 0 AND +l.ends_at > ? "
                           u"ORDER BY u.unused <= 0, u.unused, u.id"_s.arg(m_db.dialect().join),
                           m_now),
                 Overview::maxItems);
        Overview::Some<Link> some{.hasMore = records.hasMore};
        for (const LinkRecord &record : records.items)
            some.items.append(record.toLink(m_request.baseUrl, m_now));
        return some;
    }

    Overview::Some<Overview::Threat> threats()
    {
        const Overview::Some<LinkRecord> records =
            pick(Sql().add(u"SELECT id FROM links WHERE threat <> '' AND +presence = 0 ORDER BY id DESC"_s),
                 Overview::maxItems);
        Overview::Some<Overview::Threat> some{.hasMore = records.hasMore};
        for (const LinkRecord &record : records.items)
            some.items.append({record.toLink(m_request.baseUrl, m_now), record.threats});
        return some;
    }

    storage::Database &m_db;
    const Request &m_request;
    const Instant m_now;
    const QList<Campaign> m_campaigns;
};

} // namespace

Overview readOverview(storage::Database &db, const Request &request)
{
    return Reader(db, request).read();
}

} // namespace linkdesk::overview
