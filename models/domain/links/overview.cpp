#include "models/domain/links/overview.h"

#include "models/core/text.h"
#include "models/domain/links/link_json.h"

#include <QJsonArray>

#include <algorithm>

namespace linkdesk::links {
namespace {

template <typename T, typename Write>
QJsonObject listJson(const Overview::Some<T> &some, Write write)
{
    QJsonArray items;
    for (const T &item : some.items)
        items.append(write(item));
    return {{u"items"_s, items}, {u"hasMore"_s, some.hasMore}};
}

QJsonObject changeJson(const Overview::Change &change)
{
    QJsonObject object{{u"kind"_s, Overview::Change::kindNames[change.kind]},
                       {u"by"_s, change.by},
                       {u"at"_s, toRfc3339(change.at)},
                       {u"campaign"_s, orNull(change.campaign)},
                       {u"links"_s, change.links},
                       {u"isAtLeast"_s, change.isAtLeast}};
    if (change.link)
        object.insert("link"_L1, toJson(*change.link));
    if (change.revision)
        object.insert("revision"_L1, toJson(*change.revision));
    return object;
}

/// Notes a part that is missing or cannot be read, as an empty list would say that all is well.
class OverviewReader
{
public:
    explicit OverviewReader(QJsonObject object)
        : m_object(std::move(object))
    {}

    bool isSound() const { return m_isSound; }

    template <typename T, typename Read>
    void read(QLatin1StringView field, Overview::Some<T> &some, Read readItem)
    {
        const QJsonObject list = m_object.value(field).toObject();
        const std::optional<QList<T>> items = itemsFromJson(list, readItem);
        m_isSound = m_isSound && items;
        some = {items.value_or(QList<T>()), list["hasMore"_L1].toBool()};
    }

    Link link(const QJsonValue &value)
    {
        const std::optional<Link> found = linkFromJson(value.toObject());
        m_isSound = m_isSound && found;
        return found.value_or(Link());
    }

    Overview::Change change(const QJsonObject &item)
    {
        using Change = Overview::Change;
        return {Change::kindNames.find(item["kind"_L1].toString()).value_or(Change::Kind::Edited),
                item["by"_L1].toString(),
                instantFromJson(item["at"_L1]).value_or(Instant()),
                item["campaign"_L1].toString(),
                item["links"_L1].toInteger(),
                item["isAtLeast"_L1].toBool(),
                item.contains("link"_L1) ? std::optional(link(item["link"_L1])) : std::nullopt,
                item.contains("revision"_L1) ? std::optional(revisionFromJson(item["revision"_L1].toObject()))
                                             : std::nullopt};
    }

private:
    QJsonObject m_object;
    bool m_isSound = true;
};

} // namespace

void Overview::pickCampaigns(const QList<Campaign> &all, Instant now)
{
    std::vector<const Campaign *> current;
    for (const Campaign &campaign : all) {
        if (!campaign.settings.endsAt || *campaign.settings.endsAt > now)
            current.push_back(&campaign);
    }
    std::ranges::sort(current, {}, [now](const Campaign *one) {
        const CampaignSettings &settings = one->settings;
        const bool isComing = settings.startsAt && *settings.startsAt > now;
        return std::pair(isComing ? *settings.startsAt : settings.endsAt.value_or(Instant::max()), -one->id);
    });
    campaignCount = static_cast<qint64>(current.size());
    current.resize(std::min<std::size_t>(current.size(), maxCampaigns));
    campaigns.clear();
    for (const Campaign *campaign : current)
        campaigns.append({*campaign});
}

QJsonObject toJson(const Overview &overview)
{
    QJsonArray campaigns;
    for (const auto &[campaign, days] : overview.campaigns) {
        QJsonArray people;
        std::ranges::copy(days, std::back_inserter(people));
        campaigns.append(QJsonObject{{u"campaign"_s, toJson(campaign)}, {u"days"_s, people}});
    }
    const auto plain = [](const auto &item) { return toJson(item); };
    const auto gone = [](const Overview::GoneLink &one) {
        return QJsonObject{{u"link"_s, toJson(one.link)}, {u"checkedAt"_s, toRfc3339(one.checkedAt)}};
    };
    const auto late = [](const Overview::Late &one) {
        return one.code.isEmpty() ? QJsonObject{{u"campaignId"_s, one.campaignId},
                                                {u"campaign"_s, one.campaign},
                                                {u"visits"_s, one.visits}}
                                  : QJsonObject{{u"code"_s, one.code}, {u"visits"_s, one.visits}};
    };
    const auto threat = [](const Overview::Threat &one) {
        return QJsonObject{{u"link"_s, toJson(one.link)}, {u"findings"_s, QJsonArray::fromStringList(one.findings)}};
    };
    return {{u"hasLinks"_s, overview.hasLinks},
            {u"campaigns"_s, campaigns},
            {u"campaignCount"_s, overview.campaignCount},
            {u"gone"_s, listJson(overview.gone, gone)},
            {u"late"_s, listJson(overview.late, late)},
            {u"endingCampaigns"_s, listJson(overview.endingCampaigns, plain)},
            {u"ending"_s, listJson(overview.ending, plain)},
            {u"runningOut"_s, listJson(overview.runningOut, plain)},
            {u"threats"_s, listJson(overview.threats, threat)},
            {u"changes"_s, listJson(overview.changes, changeJson)}};
}

std::optional<Overview> overviewFromJson(const QJsonObject &object)
{
    Overview overview{.hasLinks = object["hasLinks"_L1].toBool(),
                      .campaignCount = object["campaignCount"_L1].toInteger()};
    for (const QJsonArray campaigns = object["campaigns"_L1].toArray(); const auto &item : campaigns) {
        const QJsonObject fields = item.toObject();
        Overview::Glance glance{campaignFromJson(fields["campaign"_L1].toObject())};
        for (const QJsonArray days = fields["days"_L1].toArray(); const auto &people : days)
            glance.days.append(people.toInteger());
        overview.campaigns.append(glance);
    }
    OverviewReader reader(object);
    const auto link = [&](const QJsonObject &item) { return reader.link(item); };
    reader.read("gone"_L1, overview.gone, [&](const QJsonObject &item) {
        return Overview::GoneLink{reader.link(item["link"_L1]),
                                  instantFromJson(item["checkedAt"_L1]).value_or(Instant())};
    });
    reader.read("late"_L1, overview.late, [](const QJsonObject &item) {
        return Overview::Late{item["campaignId"_L1].toInteger(), item["campaign"_L1].toString(),
                              item["code"_L1].toString(), item["visits"_L1].toInteger()};
    });
    reader.read("endingCampaigns"_L1, overview.endingCampaigns, campaignFromJson);
    reader.read("ending"_L1, overview.ending, link);
    reader.read("runningOut"_L1, overview.runningOut, link);
    reader.read("threats"_L1, overview.threats, [&](const QJsonObject &item) {
        return Overview::Threat{reader.link(item["link"_L1]), stringsFromJson(item["findings"_L1])};
    });
    reader.read("changes"_L1, overview.changes, [&](const QJsonObject &item) { return reader.change(item); });
    return reader.isSound() ? std::optional(overview) : std::nullopt;
}

} // namespace linkdesk::links
