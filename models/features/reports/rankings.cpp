#include "models/features/reports/rankings.h"

#include "models/core/text.h"
#include "models/features/common/routing_wording.h"
#include "models/features/common/wording.h"
#include "models/features/reports/referrer_names.h"

namespace linkdesk::features {

namespace {

Ranking destinationsOf(const Report &report)
{
    Ranking ranking{Tr::tr("Destinations")};
    if (!report.stats.destinations)
        return ranking;
    for (const auto shares = sharesOfDestinations(report.settings, *report.stats.destinations, report.request.zone);
         const DestinationShare &share : shares) {
        // A narrow column shows only the start, and the audiences of a split all start alike.
        const bool isVariant = share.destination && share.destination->kind == links::Destination::Kind::Variant;
        ranking.rows.append({isVariant
                                 ? Tr::tr("%1 (%2%)")
                                       .arg(share.destination->name,
                                            numberText(report.settings.variants[share.destination->index].percent))
                                 : share.audience,
                             share.people});
    }
    std::ranges::stable_sort(ranking.rows, std::greater(), &RankedRow::people);
    return ranking;
}

/// Shares that get the same name become one row.
Ranking groupedRanking(const QString &title, const QList<clicks::Share> &shares,
                       const std::function<QString(const QString &)> &nameOf)
{
    Ranking ranking{title};
    for (const clicks::Share &share : shares) {
        const QString name = nameOf(share.name);
        const auto known = std::ranges::find(ranking.rows, name, &RankedRow::name);
        (known != ranking.rows.end() ? *known : ranking.rows.emplace_back(RankedRow{name})).people += share.people;
    }
    std::ranges::stable_sort(ranking.rows, std::greater(), &RankedRow::people);
    return ranking;
}

void addRest(Ranking &ranking, const QString &name, qint64 people)
{
    for (const RankedRow &row : std::as_const(ranking.rows))
        people -= row.people;
    if (people > 0 && !ranking.rows.isEmpty())
        ranking.rows.append({.name = name, .people = people, .isRest = true});
}

Ranking linkRankingOf(const clicks::Stats &stats)
{
    QHash<QString, int> namesakes;
    for (const clicks::Share &link : stats.topLinks)
        ++namesakes[link.title];
    Ranking ranking{.title = Tr::tr("Top links"), .kind = Ranking::Kind::Links};
    for (const clicks::Share &link : stats.topLinks) {
        // The links of one page in several channels share its title. The code comes first, as a long title is cut
        // short.
        const QString name = link.title.isEmpty()        ? u'/' + link.name
                             : namesakes[link.title] > 1 ? u"/%1 · %2"_s.arg(link.name, link.title)
                                                         : link.title;
        ranking.rows.append({name, link.people, link.name});
    }
    addRest(ranking, Tr::tr("Other links"), stats.total.people);
    return ranking;
}

} // namespace

QList<Ranking> rankingsOf(const Report &report, const QList<ChannelFigures> &channels)
{
    const clicks::Stats &stats = report.stats;
    const Ranking referrers = groupedRanking(Tr::tr("Referrers"), stats.referrers, [](const QString &host) {
        return host == u"direct"  ? Tr::tr("Direct or unknown")
               : host == u"other" ? Tr::tr("Other sites")
                                  : referrerGroupOf(host);
    });
    const QMap<QString, QString> deviceNames{{u"phone"_s, Tr::tr("Phone")},
                                             {u"tablet"_s, Tr::tr("Tablet")},
                                             {u"desktop"_s, Tr::tr("Desktop")},
                                             {u"other"_s, Tr::tr("Other")}};
    const Ranking devices = groupedRanking(Tr::tr("Devices"), stats.devices,
                                           [&](const QString &name) { return deviceNames.value(name, name); });
    if (report.request.subject.kind == clicks::Subject::Kind::Link) {
        QList<Ranking> all{referrers, devices, channelRankingOf(channels)};
        if (const Ranking destinations = destinationsOf(report); destinations.rows.size() > 1)
            all.append(destinations);
        return all;
    }
    QList<Ranking> all{linkRankingOf(stats), channelRankingOf(channels), referrers, devices};
    Ranking campaigns{.title = Tr::tr("Campaigns"), .kind = Ranking::Kind::Campaigns};
    for (const links::Campaign &campaign : report.campaigns)
        campaigns.rows.append({campaign.settings.name, campaign.clicks.people});
    addRest(campaigns, Tr::tr("In no campaign"), stats.total.people);
    if (!campaigns.rows.isEmpty())
        all.append(campaigns);
    return all;
}

Headline bestOf(const Ranking &ranking, const QString &label, qint64 people)
{
    const RankedRow best = ranking.rows.value(0);
    if (best.people == 0 || people == 0)
        return {.label = label, .figure = u"–"_s, .isInRanking = true};
    const auto tied = std::ranges::count_if(
        ranking.rows, [&](const RankedRow &row) { return row.people == best.people && !row.isRest; });
    const QString share = percentText(best.people, people);
    const bool mayBeMore = ranking.rows.last().isRest && tied == ranking.rows.size() - 1;
    if (tied == 1)
        return {.label = label,
                .figure = best.name,
                .detail = {Tone::Neutral, Tr::tr("%1 of clicks").arg(share)},
                .isInRanking = true};
    return {.label = label,
            .figure = mayBeMore ? Tr::tr("A tie of %1 or more").arg(numberText(tied))
                                : Tr::tr("A tie of %1").arg(numberText(tied)),
            .detail = {Tone::Neutral, Tr::tr("Each has %1 of clicks").arg(share)},
            .isInRanking = true};
}

} // namespace linkdesk::features
