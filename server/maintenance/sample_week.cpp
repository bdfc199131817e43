#include "server/maintenance/sample_week.h"

#include "server/storage/tables/campaign_table.h"
#include "server/storage/tables/check_table.h"
#include "server/storage/tables/history_table.h"
#include "server/storage/tables/link_table.h"
#include "server/storage/tables/missed_table.h"

namespace linkdesk::maintenance {
namespace {

using namespace std::chrono_literals;
using storage::LinkRecord;

QList<LinkRecord> linksOf(storage::Database &db, const QString &campaign, int limit)
{
    const qint64 id = storage::CampaignTable(db).findByName(campaign).value_or(links::Campaign()).id;
    return storage::LinkTable(db).select(storage::Sql().add(
        u"WHERE l.campaign_id <> 0 AND l.campaign_id = ? AND l.presence = 0 ORDER BY l.id DESC LIMIT ?"_s, id, limit));
}

void check(storage::Database &db, const LinkRecord &link, Instant at, bool isGone)
{
    const QString &url = link.settings.longUrl;
    storage::CheckTable table(db);
    links::CheckResult result{.code = link.code,
                              .version = link.version,
                              .basis = table.stampOf(link).basis,
                              .checkedAt = at,
                              .landsOn = url,
                              .title = isGone ? u"Page not found"_s : link.settings.title};
    if (isGone)
        result.findings.append(
            {u"dead-page"_s, u"dead-page "_s + url, links::Grade::Fails, u"The page is gone."_s, {}, url});
    table.save(link, result, u"QA"_s, at);
}

void signOff(storage::Database &db, const QString &campaign, Instant at)
{
    const QList<LinkRecord> members = linksOf(db, campaign, 100);
    for (const LinkRecord &link : members)
        check(db, link, at - 10min, false);
    if (!members.isEmpty()) {
        storage::CampaignTable table(db);
        const qint64 id = members.first().campaignId;
        table.finishSignOff(id, table.beginSignOff(id), u"QA"_s, at);
    }
}

} // namespace

void playSampleWeek(storage::Database &db, Instant now)
{
    const Instant hour = std::chrono::floor<std::chrono::hours>(now);
    storage::LinkTable table(db);
    signOff(db, u"Staff picks"_s, hour - 8 * 24h);

    if (std::optional<LinkRecord> link = table.findByCode(u"season-poster"_s)) {
        LinkRecord earlier = *link;
        earlier.settings.longUrl.replace(u"/sale?"_s, u"/preview?"_s);
        table.update(*link, earlier);
        signOff(db, link->settings.campaign, hour - 48h);
        ++link->version;
        table.update(earlier, *link);
        storage::HistoryTable(db).add(link->id,
                                      {link->version,
                                       hour - 20h - 40min,
                                       u"Shop team"_s,
                                       {},
                                       links::changesBetween(earlier.toLink({}, now), link->toLink({}, now))});
        storage::MissedTable(db, now).add({{u"seaosn-poster"_s, 87, true}});
    }

    if (const std::optional<LinkRecord> link = table.findByCode(u"gift-cards"_s))
        check(db, *link, hour - 50min, true);
    for (const QList<LinkRecord> books = linksOf(db, u"Catalogue"_s, 4); const LinkRecord &link : books)
        check(db, link, hour - 50min, true);
}

} // namespace linkdesk::maintenance
