#include "models/features/today/dead_pages.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "models/features/rehearsal/address_signs.h"

#include <numeric>

namespace linkdesk::features {
namespace {

using GoneLink = links::Overview::GoneLink;
using Group = QList<GoneLink>;

/// Such as "shop.example/sale/poetry".
QString pageOf(const GoneLink &one)
{
    return withoutScheme(withoutQuery(one.link.goneUrls.value(0)));
}

/// The same, with what chooses the page, as in "shop.example/item?id=5".
QString fullPageOf(const GoneLink &one)
{
    const QStringList identifiers = identifiersIn(one.link.goneUrls.value(0));
    return identifiers.isEmpty() ? pageOf(one) : QString(pageOf(one) + u'?' + identifiers.join(u'&'));
}

/// The page if all have the same, and otherwise their addresses up to the last slash that they share.
QString commonPrefixOf(const Group &group)
{
    QString prefix = pageOf(group.first());
    bool isOnePage = true;
    for (const GoneLink &one : group) {
        const QString page = pageOf(one);
        isOnePage = isOnePage && page == prefix;
        const qsizetype shared =
            std::mismatch(prefix.cbegin(), prefix.cend(), page.cbegin(), page.cend()).first - prefix.cbegin();
        prefix.truncate(shared);
    }
    return isOnePage || !prefix.contains(u'/') ? prefix : prefix.left(prefix.lastIndexOf(u'/') + 1);
}

qint64 peopleOf(const Group &group)
{
    qint64 people = 0;
    for (const GoneLink &one : group)
        people = std::accumulate(one.link.last24h.begin(), one.link.last24h.end(), people);
    return people;
}

QList<Group> groupsOf(const QList<GoneLink> &all)
{
    // So many single links on one site are more likely a shop that has moved than pages that went one by one.
    constexpr qsizetype maxSingles = 3;
    QMap<std::pair<QString, QString>, QMap<QString, Group>> bySiteAndFolder;
    for (const GoneLink &one : all)
        bySiteAndFolder[{one.link.settings.campaign, pageOf(one).section(u'/', 0, 0)}][pageOf(one).section(u'/', 1, 1)]
            .append(one);

    QList<Group> groups;
    for (const QMap<QString, Group> &folders : std::as_const(bySiteAndFolder)) {
        Group singles;
        for (const Group &folder : folders) {
            if (folder.size() == 1)
                singles += folder;
            else
                groups.append(folder);
        }
        if (singles.size() > maxSingles)
            groups.append(singles);
        else
            std::ranges::transform(singles, std::back_inserter(groups), [](const GoneLink &one) { return Group{one}; });
    }
    std::ranges::stable_sort(groups, std::greater(),
                             [](const Group &group) { return std::pair(peopleOf(group), group.size()); });
    return groups;
}

TodayItem itemFor(const Group &group, bool isAtLeast, const Calendar &calendar)
{
    const links::Link &first = group.first().link;
    const QString prefix = commonPrefixOf(group);
    const QString page = fullPageOf(group.first());
    const bool isOnePage = std::ranges::all_of(group, [&](const GoneLink &one) { return fullPageOf(one) == page; });
    TodayItem item{.label = {Tone::Error, Tr::tr("Page is gone")}};
    if (group.size() == 1) {
        item.heading = Tr::tr("/%1 leads to a page that is gone").arg(first.code);
        item.action = {TodayAction::Kind::EditLink, Tr::tr("Edit"), first.code};
    } else {
        const QString count =
            isAtLeast ? Tr::tr("At least %1").arg(numberText(group.size())) : numberText(group.size());
        item.heading = (isOnePage ? Tr::tr("%1 links lead to a page that is gone")
                                  : Tr::tr("%1 links lead to pages that are gone"))
                           .arg(count);
        item.action = {.kind = TodayAction::Kind::Replace, .caption = Tr::tr("Find and replace…"), .text = prefix};
    }
    for (const GoneLink &one : group) {
        item.action.links.append(one.link);
        for (const QString &url : one.link.goneUrls)
            item.levels.insert(u"gone %1 %2"_s.arg(one.link.code, url), 1);
    }

    const Instant checkedAt = std::ranges::max(group, {}, &GoneLink::checkedAt).checkedAt;
    QStringList parts{first.settings.campaign, isOnePage ? page : Tr::tr("all under %1").arg(prefix),
                      Tr::tr("last checked %1 at %2")
                          .arg(calendar.day(checkedAt), timeText(toDateTime(checkedAt, calendar.zone).time()))};
    if (const qint64 people = peopleOf(group); people > 0)
        parts.append(people == 1 ? Tr::tr("1 click in the last 24 hours")
                                 : Tr::tr("%1 clicks in the last 24 hours").arg(numberText(people)));
    parts.removeAll(QString());
    item.detail = parts.join(u" · ");
    return item;
}

} // namespace

QList<TodayItem> deadPageItems(const links::Overview::Some<GoneLink> &gone, const Calendar &calendar)
{
    QList<TodayItem> items;
    for (const QList<Group> groups = groupsOf(gone.items); const Group &group : groups)
        items.append(itemFor(group, gone.hasMore, calendar));
    return items;
}

} // namespace linkdesk::features
