#include "app/providers/assist/click_rows.h"

#include "app/providers/assist/rolling_stats.h"
#include "models/core/text.h"
#include "models/domain/clicks/time_buckets.h"

#include <QJsonArray>
#include <QUrl>

namespace linkdesk::providers {

using namespace std::chrono;
using clicks::Share;
using clicks::Stats;

namespace {

seconds offsetIn(const QTimeZone &zone, Instant at)
{
    return seconds(zone.offsetFromUtc(toDateTime(at, QTimeZone::utc())));
}

QList<Share> summed(const QList<Share> &shares)
{
    QMap<QString, qint64> sums;
    for (const Share &share : shares) {
        if (share.people > 0)
            sums[share.name] += share.people;
    }
    QList<Share> sorted;
    for (const auto &[name, people] : sums.asKeyValueRange())
        sorted.append({name, people});
    std::ranges::stable_sort(sorted, std::greater(), &Share::people);
    return sorted;
}

/// Nothing unless every click has a name.
QList<Share> sharesOf(const ClickRows &rows, QString ClickRow::*name)
{
    QList<Share> shares;
    for (const ClickRow &row : rows) {
        if (row.clicks.people > 0 && (row.*name).isEmpty())
            return {};
        shares.append({row.*name, row.clicks.people});
    }
    return summed(shares);
}

} // namespace

bool ClickQuery::hasWholeHours() const
{
    return offsetIn(zone, from) % 1h == 0s && offsetIn(zone, to) % 1h == 0s;
}

QJsonObject rowsToJson(const ClickRows &rows)
{
    QJsonArray items;
    for (const ClickRow &row : rows)
        items.append(
            QJsonArray{toMillis(row.start), row.clicks.people, row.clicks.bots, row.code, row.referrer, row.device});
    return {{u"rows"_s, items}};
}

ClickRows rowsFromJson(const QJsonObject &object)
{
    ClickRows rows;
    for (const QJsonArray items = object["rows"_L1].toArray(); const auto &item : items) {
        const QJsonArray row = item.toArray();
        rows.append({instantFromMillis(row[0].toInteger()),
                     {row[1].toInteger(), row[2].toInteger()},
                     row[3].toString(),
                     row[4].toString(),
                     row[5].toString()});
    }
    return rows;
}

Result<Stats> statsOfRows(Stats stats, const ClickRows &rows, const ClickQuery &query, bool rowsAreQuarters)
{
    if (query.rolling)
        return statsOfRollingRows(stats, rows, *query.rolling, query.zone);

    const QString name = stats.source->name;
    QSet<qint64> shifts;
    for (const ClickRow &row : rows) {
        if (!rowsAreQuarters)
            shifts.insert(
                floor<minutes>((row.start + offsetIn(query.zone, row.start)).time_since_epoch() % 1h).count());
    }
    if (shifts.size() > 1)
        return Error{Tr::tr("The hours of %1 do not fit this time zone. Choose another.").arg(name)};
    if (const minutes shift(shifts.isEmpty() ? 0 : *shifts.begin()); shift != 0min) {
        for (clicks::SeriesPoint &point : stats.series)
            point.start += shift;
        stats.from += shift;
        stats.to += shift;
        stats.source->notes.append(
            Tr::tr("The hours of %1 begin %2 minutes after the hour in this time zone, and so do these days.")
                .arg(name, QString::number(shift.count())));
    }

    ClickRows inRange = rows;
    inRange.removeIf([&](const ClickRow &row) { return row.start < stats.from || row.start >= stats.to; });
    for (const ClickRow &row : std::as_const(inRange))
        clicks::addClicks(stats, row.start, row.clicks);
    stats.topLinks = sharesOf(inRange, &ClickRow::code);
    stats.referrers = sharesOf(inRange, &ClickRow::referrer);
    stats.devices = sharesOf(inRange, &ClickRow::device);
    return stats;
}

void matchToLinks(ClickRows &rows, const QList<links::Link> &links)
{
    QHash<QString, QString> exact;
    QHash<QString, QString> caseless;
    for (const links::Link &link : links) {
        // The service may be installed below a path of its own.
        const QString path = QUrl(link.shortUrl).path().section(u'/', 0, -1, QString::SectionSkipEmpty);
        const QString visited = links::codeOnDomain(path, link.code.section(u'@', 1));
        exact.insert(visited, link.code);
        caseless.insert(visited.toLower(), link.code);
    }
    for (ClickRow &row : rows) {
        const QString domain = row.code.section(u'@', 1);
        QString path = std::exchange(row.code, {}).section(u'@', 0, 0);
        for (; row.code.isEmpty() && !path.isEmpty(); path.truncate(std::max<qsizetype>(path.lastIndexOf(u'/'), 0))) {
            const QString visited = links::codeOnDomain(path, domain);
            row.code = exact.value(visited, caseless.value(visited.toLower()));
        }
    }
}

void completeShares(Stats &stats, const QList<links::Link> &links)
{
    QHash<QString, QString> channels;
    QHash<QString, QString> titles;
    for (const links::Link &link : links) {
        channels.insert(link.code, link.settings.channel.isEmpty() ? u"none"_s : link.settings.channel);
        titles.insert(link.code, link.settings.title);
    }
    qint64 withChannel = 0;
    for (const Share &link : std::as_const(stats.topLinks)) {
        stats.channels.append({channels.value(link.name, u"none"_s), link.people});
        withChannel += link.people;
    }
    if (withChannel != stats.total.people)
        stats.channels.clear();

    for (QList<Share> *shares : {&stats.topLinks, &stats.channels, &stats.referrers, &stats.devices}) {
        *shares = summed(*shares).mid(0, clicks::StatsQuery::maxTopLinks);
        if (shares->value(0).people > stats.total.people)
            shares->clear();
    }
    for (Share &link : stats.topLinks)
        link.title = titles.value(link.name);
}

QString referrerNameOf(const QString &urlOrHost)
{
    const QString host = (urlOrHost.contains(u"://") ? QUrl(urlOrHost).host() : urlOrHost).toLower();
    if (host.isEmpty() || host == u"(direct)")
        return u"direct"_s;
    return host.startsWith(u"www.") ? host.mid(4) : host;
}

} // namespace linkdesk::providers
