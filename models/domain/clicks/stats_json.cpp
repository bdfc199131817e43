#include "models/domain/clicks/stats_json.h"

#include "models/core/json.h"
#include "models/core/text.h"

namespace linkdesk::clicks {
namespace {

QJsonArray sharesToJson(const QList<Share> &shares, const QString &nameField = u"name"_s,
                        const QString &countField = u"people"_s)
{
    QJsonArray array;
    for (const Share &share : shares) {
        QJsonObject object{{nameField, share.name}, {countField, share.people}};
        if (!share.title.isEmpty())
            object.insert("title"_L1, share.title);
        array.append(object);
    }
    return array;
}

QList<Share> sharesFromJson(const QJsonValue &array, const QString &nameField = u"name"_s,
                            const QString &countField = u"people"_s)
{
    QList<Share> shares;
    for (const QJsonArray items = array.toArray(); const auto &item : items) {
        const QJsonObject share = item.toObject();
        shares.append({share[nameField].toString(), share[countField].toInteger(), share["title"_L1].toString()});
    }
    return shares;
}

} // namespace

QJsonObject toJson(const ClickCounts &counts)
{
    return {
        {u"people"_s, counts.people}, {u"bots"_s, counts.bots}, {u"tests"_s, counts.tests}, {u"late"_s, counts.late}};
}

QJsonObject toJson(const SeriesPoint &point)
{
    QJsonObject object = toJson(point.clicks);
    object.insert("start"_L1, toRfc3339(point.start, point.utcOffset));
    return object;
}

QJsonObject toJson(const Stats &stats)
{
    QJsonObject object{{u"from"_s, toRfc3339(stats.from)},
                       {u"to"_s, toRfc3339(stats.to)},
                       {u"tz"_s, stats.zoneName},
                       {u"step"_s, stepNames[stats.step]},
                       {u"total"_s, toJson(stats.total)},
                       {u"series"_s, toJsonArray(stats.series)},
                       {u"referrers"_s, sharesToJson(stats.referrers)},
                       {u"devices"_s, sharesToJson(stats.devices)},
                       {u"channels"_s, sharesToJson(stats.channels)},
                       {u"topLinks"_s, sharesToJson(stats.topLinks, u"code"_s)}};
    if (const auto &visitors = stats.visitors) {
        object.insert("countries"_L1, sharesToJson(stats.countries));
        object.insert("botKinds"_L1, sharesToJson(stats.botKinds, u"name"_s, u"bots"_s));
        object.insert("visitorsCountedBefore"_L1, stats.visitorsCountedBefore);
        object.insert("botsWithoutKind"_L1, stats.botsWithoutKind);
        object.insert("knowsNetworks"_L1, stats.knowsNetworks);
        object.insert("visitors"_L1,
                      QJsonObject{{u"count"_s, visitors->count}, {u"coveredPeople"_s, visitors->coveredPeople}});
    }
    if (stats.lacksBreakdowns)
        object.insert("lacksBreakdowns"_L1, true);
    if (stats.destinations)
        object.insert("destinations"_L1, sharesToJson(*stats.destinations));
    if (const auto &source = stats.source)
        object.insert("source"_L1, QJsonObject{{u"name"_s, source->name},
                                               {u"notes"_s, QJsonArray::fromStringList(source->notes)},
                                               {u"tellsBots"_s, source->tellsBots}});
    return object;
}

ClickCounts clickCountsFromJson(const QJsonObject &object)
{
    return {object["people"_L1].toInteger(), object["bots"_L1].toInteger(), object["tests"_L1].toInteger(),
            object["late"_L1].toInteger()};
}

std::optional<SeriesPoint> seriesPointFromJson(const QJsonObject &object)
{
    const QString startText = object["start"_L1].toString();
    const auto start = parseRfc3339(startText);
    if (!start)
        return std::nullopt;
    const QStringView zone = startText.endsWith(u'Z', Qt::CaseInsensitive) ? u"+00:00" : QStringView(startText).last(6);
    const std::chrono::minutes offset((zone.mid(1, 2).toInt() * 60 + zone.last(2).toInt())
                                      * (zone.front() == u'-' ? -1 : 1));
    return SeriesPoint{*start, offset, clickCountsFromJson(object)};
}

std::optional<Stats> statsFromJson(const QJsonObject &object)
{
    const auto from = instantFromJson(object["from"_L1]);
    const auto to = instantFromJson(object["to"_L1]);
    const auto step = stepNames.find(object["step"_L1].toString());
    if (!from || !to || !step || !object["series"_L1].isArray())
        return std::nullopt;

    Stats stats{.from = *from,
                .to = *to,
                .zoneName = object["tz"_L1].toString(),
                .step = *step,
                .total = clickCountsFromJson(object["total"_L1].toObject()),
                .referrers = sharesFromJson(object["referrers"_L1]),
                .devices = sharesFromJson(object["devices"_L1]),
                .channels = sharesFromJson(object["channels"_L1]),
                .topLinks = sharesFromJson(object["topLinks"_L1], u"code"_s)};
    stats.countries = sharesFromJson(object["countries"_L1]);
    stats.botKinds = sharesFromJson(object["botKinds"_L1], u"name"_s, u"bots"_s);
    stats.visitorsCountedBefore = object["visitorsCountedBefore"_L1].toInteger();
    stats.botsWithoutKind = object["botsWithoutKind"_L1].toInteger();
    stats.lacksBreakdowns = object["lacksBreakdowns"_L1].toBool();
    stats.knowsNetworks = object["knowsNetworks"_L1].toBool();
    if (const QJsonValue visitors = object["visitors"_L1]; visitors.isObject())
        stats.visitors = {visitors["count"_L1].toInteger(), visitors["coveredPeople"_L1].toInteger()};
    if (const QJsonValue destinations = object["destinations"_L1]; destinations.isArray())
        stats.destinations = sharesFromJson(destinations);
    if (const QJsonValue source = object["source"_L1]; source.isObject())
        stats.source = {source["name"_L1].toString(), stringsFromJson(source["notes"_L1]),
                        source["tellsBots"_L1].toBool()};
    for (const QJsonArray series = object["series"_L1].toArray(); const auto &item : series) {
        const std::optional<SeriesPoint> point = seriesPointFromJson(item.toObject());
        if (!point || (!stats.series.isEmpty() && point->start <= stats.series.last().start))
            return std::nullopt;
        stats.series.append(*point);
    }
    if (!stats.series.isEmpty() && (stats.series.first().start != stats.from || stats.series.last().start >= stats.to))
        return std::nullopt;
    return stats;
}

} // namespace linkdesk::clicks
