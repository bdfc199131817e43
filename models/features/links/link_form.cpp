#include "models/features/links/link_form.h"

#include "models/core/text.h"
#include "models/domain/links/destination_advice.h"

namespace linkdesk::features {

namespace {

using links::Utm;

QStringList channelsOf(const Utm &utm, const Catalog &catalog)
{
    for (const links::Channel &channel : catalog.channels()) {
        if (!utm.source.isEmpty() && channel.utmSource == utm.source && channel.utmMedium == utm.medium)
            return {channel.name};
    }
    return {};
}

QString runningCampaignOf(const Utm &utm, const Catalog &catalog, Instant now)
{
    for (const links::Campaign &campaign : catalog.campaigns()) {
        const links::CampaignSettings &settings = campaign.settings;
        if (links::utmNameOf(utmCampaignOf(settings)) == links::utmNameOf(utm.campaign)
            && (!settings.endsAt || settings.endsAt > now))
            return settings.name;
    }
    return {};
}

/// The values that a form's channel and campaign stand for.
Utm tagsOf(const LinkForm &form, const Catalog &catalog)
{
    if (form.channels.isEmpty())
        return {};
    const links::Channel first = catalog.channel(form.channels.first());
    return {first.utmSource, first.utmMedium, catalog.utmCampaignOf(form.campaign)};
}

} // namespace

LinkForm LinkForm::of(const links::LinkSettings &settings, Instant now, const QTimeZone &zone)
{
    return {.destination = {settings.longUrl},
            .campaign = settings.campaign,
            .channels = settings.channel.isEmpty() ? QStringList() : QStringList{settings.channel},
            .utm = links::utmOf(settings.longUrl),
            .start = links::ExpiryChoice::ofStart(settings.startsAt, now, zone),
            .expiry = links::ExpiryChoice::ofEnd(settings.expiresAt, now, zone),
            .title = settings.title,
            .tags = settings.tags.join(u", "),
            .fallback = {settings.fallbackUrl},
            .domain = settings.domain,
            .routing = RoutingForm::of(settings, now, zone)};
}

void LinkForm::setDestination(const QString &text, const Catalog &catalog)
{
    const Utm before = links::utmOf(links::trimmedAddress(destination.text));
    const Utm after = links::utmOf(links::trimmedAddress(text));
    const Utm chosen = tagsOf(*this, catalog);
    for (const links::UtmParameter &parameter : links::utmParameters) {
        if (const auto value = parameter.value; after.*value != before.*value)
            utm.*value = (after.*value).isEmpty() ? chosen.*value : after.*value;
    }
    destination = {text};
}

void LinkForm::recognizeTags(const Utm &before, const Catalog &catalog, Instant now)
{
    if (channels == channelsOf(before, catalog))
        channels = channelsOf(utm, catalog);
    if (campaign == runningCampaignOf(before, catalog, now))
        campaign = runningCampaignOf(utm, catalog, now);
}

void LinkForm::setCampaign(const QString &name, const Catalog &catalog)
{
    const bool isCampaigns =
        utm.campaign == catalog.utmCampaignOf(campaign) || utm.campaign == links::utmNameOf(campaign);
    if (isCampaigns && (!utm.campaign.isEmpty() || !channels.isEmpty()))
        utm.campaign = catalog.utmCampaignOf(name);
    campaign = name;
}

void LinkForm::setChannels(const QStringList &names, const Catalog &catalog)
{
    const Utm before = tagsOf(*this, catalog);
    channels = names;
    const Utm after = tagsOf(*this, catalog);
    for (const auto value : {&Utm::source, &Utm::medium}) {
        if (!(after.*value).isEmpty() || utm.*value == before.*value)
            utm.*value = after.*value;
    }
    if (utm.campaign.isEmpty() || utm.campaign == before.campaign)
        utm.campaign = after.campaign;
}

void LinkForm::endSplit(qsizetype variant, const links::LinkSettings &settings)
{
    for (qsizetype i = 0; i < routing.rules.size(); ++i)
        routing.rules[i].loaded.longUrl = routing.rules[i].destination.text = settings.rules[i].longUrl;
    destination = {settings.variants[variant].longUrl, true};
    routing.loadedUtm = utm = links::utmOf(destination.text);
    routing.variants.clear();
}

void LinkForm::keepTyped(const LinkForm &mine, const LinkForm &before)
{
    const auto keep = [](auto &target, const auto &typed, const auto &loaded, auto... fields) {
        ((target.*fields = typed.*fields == loaded.*fields ? target.*fields : typed.*fields), ...);
    };
    keep(*this, mine, before, &LinkForm::destination, &LinkForm::campaign, &LinkForm::channels, &LinkForm::utm,
         &LinkForm::start, &LinkForm::expiry, &LinkForm::title, &LinkForm::tags, &LinkForm::fallback,
         &LinkForm::domain);
    keep(routing, mine.routing, before.routing, &RoutingForm::rules, &RoutingForm::variants, &RoutingForm::aliases,
         &RoutingForm::clickLimit);
    if (mine.destination != before.destination)
        utm = mine.utm;
}

QStringList LinkForm::aliases(const Catalog &catalog) const
{
    if (isPrivate || alias.text.isEmpty())
        return {};
    if (!isSet())
        return {alias.text};
    QStringList all;
    for (const QString &name : channels) {
        const QString own = catalog.channel(name).aliasSuffix;
        const QString suffix = own.isEmpty() ? links::toAliasCharacters(name).toLower() : own;
        const bool isJoined = suffix.startsWith(u'-') || suffix.startsWith(u'_') || alias.text.endsWith(u'-')
                              || alias.text.endsWith(u'_');
        all.append(alias.text + (isJoined ? suffix : u'-' + suffix));
    }
    return all;
}

QList<links::LinkDraft> LinkForm::drafts(const links::LinkSettings &base, const LinkForm &loaded,
                                         const Catalog &catalog, Instant now) const
{
    links::LinkSettings settings = base;
    settings.title = title.trimmed();
    settings.domain = domain;
    settings.campaign = campaign.trimmed();
    settings.fallbackUrl = links::trimmedAddress(fallback.text);
    if (tags != loaded.tags)
        settings.tags = splitTags(tags);
    if (start != loaded.start)
        settings.startsAt = start.asStart();
    if (expiry != loaded.expiry)
        settings.expiresAt = expiry.asEnd(now);

    QList<links::LinkDraft> all;
    const QStringList codes = aliases(catalog);
    for (qsizetype i = 0; i < std::max<qsizetype>(channels.size(), 1); ++i) {
        settings.channel = channels.value(i);
        Utm own = utm;
        if (isSet()) {
            own.source = catalog.channel(settings.channel).utmSource;
            own.medium = catalog.channel(settings.channel).utmMedium;
        }
        settings.longUrl = links::withUtm(links::trimmedAddress(destination.text), own);
        routing.applyTo(settings, now);
        all.append({settings, codes.isEmpty() ? std::nullopt : std::optional(codes[i]), isPrivate});
    }
    return all;
}

} // namespace linkdesk::features
