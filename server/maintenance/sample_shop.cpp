#include "server/maintenance/sample_shop.h"

#include "models/core/text.h"
#include "models/domain/links/alias.h"

namespace linkdesk::maintenance {
namespace {

struct SampleChannel
{
    QString name;
    QString source;
    QString medium;
    QString referrer;
};

SampleLink tagged(const SampleCampaign &campaign, const SampleChannel &channel, const QString &alias,
                  const QString &title, const QString &path, double popularity)
{
    QString url = u"https://bookstore.example/"_s + path;
    if (!channel.name.isEmpty()) {
        url += u"?utm_source=%1&utm_medium=%2&utm_campaign=%3"_s.arg(channel.source, channel.medium,
                                                                     links::toAliasCharacters(campaign.name).toLower());
    }
    return {
        campaign, alias, title, url, channel.name, channel.referrer, popularity, std::min(campaign.firstDay, -2) - 1};
}

SampleLink withAppRouting(SampleLink link)
{
    link.rules = {{u"ios"_s, {.os = {links::Os::Ios}}, u"https://apps.example/bookstore"_s}};
    link.variants = {
        {u"Video"_s, QString(link.longUrl).replace(u"/app?"_s, u"/app-video?"_s) + u"&utm_content=video"_s, 30}};
    link.aliases = {u"apps"_s, u"reader"_s};
    return link;
}

QList<SampleLink> mainLinks()
{
    const SampleChannel mail{u"Newsletter"_s, u"newsletter"_s, u"email"_s, u"mail.example"_s};
    const SampleChannel sms{u"SMS"_s, u"sms"_s, u"sms"_s};
    const SampleChannel social{u"Social"_s, u"social"_s, u"social"_s, u"social.example"_s};
    const SampleChannel poster{u"Poster"_s, u"poster"_s, u"print"_s};
    const SampleChannel none{.referrer = u"search.example"_s};

    const SampleCampaign sale{
        u"Season sale"_s, -1, 6, u"https://bookstore.example/"_s, {{mail.name, 120'000}, {sms.name, 30'000}}};
    const SampleCampaign picks{u"Staff picks"_s, -8, 0};
    const SampleCampaign festival{u"Book festival"_s, 12, 16};
    const SampleCampaign alwaysOn{u"Always on"_s, -22};
    const SampleCampaign events{u"Events"_s, -24, 17};
    const SampleCampaign holiday{u"Holiday reads"_s, -28, -9, {}, {{mail.name, 180'000}, {sms.name, 28'000}}};

    QList<SampleLink> links{
        tagged(sale, mail, u"season-sale"_s, u"Season sale, newsletter"_s, u"sale"_s, 42),
        tagged(sale, sms, u"season-sms"_s, u"Season sale, SMS"_s, u"sale"_s, 19),
        tagged(sale, social, u"season-social"_s, u"Season sale, social"_s, u"sale"_s, 6),
        tagged(sale, poster, u"season-poster"_s, u"Season sale, shop window"_s, u"sale"_s, 3),
        tagged(festival, mail, u"festival"_s, u"Festival programme"_s, u"festival"_s, 10),
        tagged(picks, mail, {}, u"Pick of the month"_s, u"picks/novel"_s, 5),
        tagged(picks, social, {}, u"Pick for young readers"_s, u"picks/children"_s, 4),
        tagged(alwaysOn, none, u"book-club"_s, u"Join the book club"_s, u"club/join"_s, 4),
        tagged(alwaysOn, none, u"gift-cards"_s, u"Gift cards"_s, u"gifts"_s, 2),
        tagged(events, poster, u"signing"_s, u"Signing evening"_s, u"events/signing"_s, 1),
        tagged(holiday, mail, u"holiday-reads"_s, u"Holiday reading list"_s, u"holiday"_s, 26),
        tagged(holiday, sms, {}, u"Holiday reads for children"_s, u"holiday/kids"_s, 7),
        withAppRouting(tagged(alwaysOn, poster, u"reading-app"_s, u"Get the reading app"_s, u"app"_s, 3)),
        tagged(alwaysOn, sms, u"voucher"_s, u"€5 voucher"_s, u"voucher"_s, 0.5)};
    for (SampleLink &link : links) {
        link.isPaused = link.alias == u"signing";
        if (link.alias == u"voucher")
            link.clicksLeft = 38;
        if (link.title.contains(u"young") || link.title.contains(u"children"))
            link.tags.append(u"children"_s);
        if (link.channel == poster.name)
            link.tags.append(u"in print"_s);
    }
    return links;
}

SampleLink catalogueLink(int number)
{
    static const QStringList moods =
        u"Silent Crimson Hidden Last Northern Paper Distant Golden Winter Borrowed Restless"_s.split(u' ');
    static const QStringList things =
        u"Harbour Orchard Atlas Letter Garden Bridge Lantern River Archive Summit Kitchen Island Voyage"_s.split(u' ');
    const QString title = u"The %1 %2"_s.arg(moods[number % moods.size()], things[number % things.size()]);
    const QString path = u"books/%1/%2"_s.arg(100'000 + number).arg(links::toAliasCharacters(title).toLower());
    return tagged({u"Catalogue"_s, -365}, {.referrer = u"search.example"_s}, {}, title, path, 8.0 / number);
}

} // namespace

SampleLink sampleLink(int number)
{
    static const QList<SampleLink> first = mainLinks();
    return number < first.size() ? first[number] : catalogueLink(number);
}

} // namespace linkdesk::maintenance
