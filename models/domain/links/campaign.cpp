#include "models/domain/links/campaign.h"

#include "models/core/text.h"
#include "models/domain/clicks/stats_json.h"
#include "models/domain/links/routing_checks.h"
#include "models/domain/links/utm.h"

namespace linkdesk::links {

namespace {

void checkSent(QList<SentCount> &sent, FieldErrors &errors)
{
    const QString field = u"sent"_s;
    if (sent.size() > SentCount::maxChannels)
        errors.add(field, Tr::tr("A campaign can have numbers for at most %1 channels.").arg(SentCount::maxChannels));
    QSet<QString> seen;
    for (SentCount &one : sent) {
        checkTextField(field, one.channel, maxNameLength, errors);
        if (one.channel.isEmpty())
            errors.add(field, Tr::tr("Each number needs a channel."));
        else if (one.count < 0)
            errors.add(field, Tr::tr("The number for %1 cannot be below zero.").arg(one.channel));
        else if (seen.contains(nameKey(one.channel)))
            errors.add(field, Tr::tr("%1 is there twice.").arg(one.channel));
        seen.insert(nameKey(one.channel));
    }
}

} // namespace

QString utmCampaignOf(const CampaignSettings &settings)
{
    return settings.utmCampaign.isEmpty() ? utmNameOf(settings.name) : settings.utmCampaign;
}

bool endsSignOff(const CampaignSettings &before, const CampaignSettings &after)
{
    const auto factsOf = [](const CampaignSettings &one) {
        return std::tuple(one.startsAt, one.endsAt, one.holdsLinksUntil(), one.fallbackUrl, one.languages,
                          one.mustContain);
    };
    return factsOf(before) != factsOf(after);
}

const Campaign *findCampaign(const QList<Campaign> &campaigns, const QString &name)
{
    const auto found =
        std::ranges::find(campaigns, nameKey(name), [](const Campaign &one) { return nameKey(one.settings.name); });
    return found == campaigns.end() ? nullptr : &*found;
}

QJsonObject toJson(const SentCount &sent)
{
    return {{u"channel"_s, sent.channel}, {u"count"_s, sent.count}};
}

QJsonObject toJson(const Campaign &campaign)
{
    const CampaignSettings &settings = campaign.settings;
    return {{u"id"_s, campaign.id},
            {u"name"_s, settings.name},
            {u"startsAt"_s, orNull(settings.startsAt)},
            {u"endsAt"_s, orNull(settings.endsAt)},
            {u"timeZone"_s, orNull(settings.timeZone)},
            {u"fallbackUrl"_s, orNull(settings.fallbackUrl)},
            {u"utmCampaign"_s, orNull(settings.utmCampaign)},
            {u"holdsLinks"_s, settings.holdsLinks},
            {u"languages"_s, QJsonArray::fromStringList(settings.languages)},
            {u"mustContain"_s, orNull(settings.mustContain)},
            {u"sent"_s, toJsonArray(settings.sent)},
            {u"repeatOf"_s, settings.repeatOf != 0 ? QJsonValue(settings.repeatOf) : QJsonValue()},
            {u"signOff"_s, QJsonObject{{u"state"_s, Signature::stateNames[campaign.signature.state]},
                                       {u"by"_s, orNull(campaign.signature.by)},
                                       {u"at"_s, orNull(campaign.signature.at)}}},
            {u"links"_s, campaign.links},
            {u"clicks"_s, toJson(campaign.clicks)}};
}

Campaign campaignFromJson(const QJsonObject &object)
{
    Campaign campaign{.id = object["id"_L1].toInteger(),
                      .links = object["links"_L1].toInteger(),
                      .clicks = clicks::clickCountsFromJson(object["clicks"_L1].toObject())};
    JsonReader reader(object);
    readSettings(reader, campaign.settings);
    const QJsonValue signOff = object["signOff"_L1];
    campaign.signature = {
        Signature::stateNames.find(signOff["state"_L1].toString()).value_or(Signature::State::NotChecked),
        signOff["by"_L1].toString(), instantFromJson(signOff["at"_L1])};
    return campaign;
}

std::optional<QList<Campaign>> campaignsFromJson(const QJsonObject &object)
{
    return itemsFromJson(object, campaignFromJson);
}

void readSent(JsonReader &reader, QList<SentCount> &sent)
{
    if (!reader.has("sent"_L1))
        return;
    QJsonArray items;
    reader.read("sent"_L1, items);
    sent.clear();
    for (const auto &item : std::as_const(items)) {
        SentCount &one = sent.emplace_back();
        reader.readPart("sent"_L1, Tr::tr("Entry %1").arg(sent.size()), item, [&one](JsonReader &part) {
            part.require("count"_L1);
            part.read("channel"_L1, one.channel);
            part.read("count"_L1, one.count);
        });
    }
}

void readSettings(JsonReader &reader, CampaignSettings &settings)
{
    reader.read("name"_L1, settings.name);
    reader.read("startsAt"_L1, settings.startsAt);
    reader.read("endsAt"_L1, settings.endsAt);
    reader.read("timeZone"_L1, settings.timeZone);
    reader.read("fallbackUrl"_L1, settings.fallbackUrl);
    reader.read("utmCampaign"_L1, settings.utmCampaign);
    reader.read("holdsLinks"_L1, settings.holdsLinks);
    reader.read("languages"_L1, settings.languages);
    reader.read("mustContain"_L1, settings.mustContain);
    readSent(reader, settings.sent);
    reader.read("repeatOf"_L1, settings.repeatOf);
}

void checkSettings(CampaignSettings &settings, const LinkRules &rules, FieldErrors &errors)
{
    checkTextField(u"name"_s, settings.name, maxNameLength, errors);
    if (settings.name.isEmpty())
        errors.add(u"name"_s, Tr::tr("A campaign needs a name."));
    // Lower case can take two characters for one.
    checkTextField(u"utmCampaign"_s, settings.utmCampaign, 2 * maxNameLength, errors);
    if (settings.startsAt && settings.endsAt && *settings.endsAt <= *settings.startsAt)
        errors.add(u"endsAt"_s, Tr::tr("The end must lie after the start."));
    if (!settings.timeZone.isEmpty() && !findZone(settings.timeZone))
        errors.add(u"timeZone"_s, JsonReader::mustBeZone());
    if (!settings.fallbackUrl.isEmpty())
        rules.checkUrlField(u"fallbackUrl"_s, settings.fallbackUrl, errors);
    if (settings.languages.size() > maxCampaignLanguages)
        errors.add(u"languages"_s,
                   Tr::tr("A campaign can be checked in at most %1 languages.").arg(maxCampaignLanguages));
    else if (const QString fault = checkLanguages(settings.languages); !fault.isEmpty())
        errors.add(u"languages"_s, fault);
    checkTextField(u"mustContain"_s, settings.mustContain, maxMustContainLength, errors);
    checkSent(settings.sent, errors);
}

} // namespace linkdesk::links
