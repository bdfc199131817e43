#include "server/overview/colleague_changes.h"

#include "models/domain/links/expiry.h"
#include "models/domain/links/link_query.h"
#include "server/storage/tables/campaign_table.h"
#include "server/storage/tables/history_table.h"
#include "server/storage/tables/link_table.h"

#include <map>

namespace linkdesk::overview {
namespace {

using links::Overview;
using Change = Overview::Change;

/// Of all edits, and of each colleague's new links, only so many of the latest are counted.
constexpr int maxCounted = 2000;

struct Event
{
    qint64 linkId = 0;
    qint64 campaignId = 0;
    Instant at;
    QString by;
    int version = 0;
};

struct Group
{
    Change change;
    Event latest;
};

class Grouper
{
public:
    explicit Grouper(const Request &request)
    {
        const QDate today = toDateTime(request.now, request.zone).date();
        for (qint64 back = Overview::lookBack.count() + 1; back > 0; --back)
            m_midnights.append(links::endOfDay(today.addDays(-back), request.zone));
    }

    /// The latest must come first.
    void add(Change::Kind kind, QList<Event> events)
    {
        // A few edits are worth a line each, as each can be reverted.
        const std::size_t maxSingles = kind == Change::Kind::Edited ? 3 : 1;
        const bool isCut = events.size() > maxCounted;
        const qsizetype cutDay = isCut ? dayOf(events.takeLast().at) : -1;
        wasCut = wasCut || isCut;

        std::map<std::tuple<QString, qint64, qsizetype>, std::map<qint64, Event>> byKey;
        for (const Event &event : std::as_const(events))
            byKey[{event.by, event.campaignId, dayOf(event.at)}].emplace(event.linkId, event);
        for (const auto &[key, byLink] : byKey) {
            const Event &latest =
                std::ranges::max_element(byLink, {}, [](const auto &one) { return one.second.at; })->second;
            if (byLink.size() > maxSingles) {
                groups.append(
                    {{kind, latest.by, latest.at, {}, static_cast<qint64>(byLink.size()), std::get<2>(key) == cutDay},
                     latest});
                continue;
            }
            for (const auto &[linkId, event] : byLink)
                groups.append({{kind, event.by, event.at, {}, 1}, event});
        }
    }

    QList<Group> groups;
    bool wasCut = false;

private:
    qsizetype dayOf(Instant at) const { return std::ranges::upper_bound(m_midnights, at) - m_midnights.begin(); }

    QList<Instant> m_midnights;
};

QList<Event> editsSince(storage::Database &db, Instant since, const QString &caller)
{
    QList<Event> events;
    // An entry with a reason is the service's own.
    for (
        storage::Rows rows = db.query(
            u"SELECT h.link_id, (SELECT campaign_id FROM links WHERE id = h.link_id), h.at, h.author, h.version FROM "
            u"link_history h "
            u"WHERE h.at >= ? AND h.author <> ? AND h.reason = '' ORDER BY h.at DESC, h.author DESC, h.version DESC LIMIT ?"_s,
            since, caller, maxCounted + 1);
        rows.next();) {
        Event &event = events.emplace_back();
        rows.takeInto(event.linkId, event.campaignId, event.at, event.by, event.version);
    }
    return events;
}

QList<Event> linksAddedSince(storage::Database &db, Instant since, const QString &owner)
{
    const qint64 firstId = std::chrono::floor<std::chrono::seconds>(since).time_since_epoch().count()
                           << storage::linkSerialBits;
    QList<Event> events;
    for (
        storage::Rows rows = db.query(
            u"SELECT id, campaign_id FROM links WHERE owner = ? AND presence = 0 AND id >= ? ORDER BY id DESC LIMIT ?"_s,
            owner, firstId, maxCounted + 1);
        rows.next();) {
        Event &event = events.emplace_back();
        rows.takeInto(event.linkId, event.campaignId);
        event.at = Instant(std::chrono::seconds(event.linkId >> storage::linkSerialBits));
        event.by = owner;
    }
    return events;
}

} // namespace

Overview::Some<Change> readColleagueChanges(storage::Database &db, const Request &request)
{
    const Instant since = request.now - Overview::lookBack;
    Grouper grouper(request);
    grouper.add(Change::Kind::Edited, editsSince(db, since, request.caller));
    std::optional<QString> owner = QString();
    for (int owners = 0; owners < links::LinkLabels::maxNames; ++owners) {
        owner = db.value<QString>(u"SELECT min(owner) FROM links WHERE owner > ?"_s, *owner);
        if (!owner)
            break;
        if (*owner != request.caller)
            grouper.add(Change::Kind::Added, linksAddedSince(db, since, *owner));
    }

    Overview::Some<Group> latest{grouper.groups, grouper.wasCut || owner.has_value()};
    std::ranges::stable_sort(latest.items, std::greater(), [](const Group &group) { return group.change.at; });
    latest.cutTo(Overview::maxItems);
    Overview::Some<Change> some{.hasMore = latest.hasMore};
    for (auto &[change, event] : latest.items) {
        change.campaign =
            storage::CampaignTable(db).findById(event.campaignId).value_or(links::Campaign()).settings.name;
        if (const auto link = change.links == 1 ? storage::LinkTable(db).findById(event.linkId) : std::nullopt) {
            change.link = link->toLink(request.baseUrl, request.now);
            change.revision = storage::HistoryTable(db).find(event.linkId, event.version);
        }
        some.items.append(change);
    }
    return some;
}

} // namespace linkdesk::overview
