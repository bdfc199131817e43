#include "models/features/reports/audience.h"

#include "models/core/text.h"
#include "models/features/common/code_names.h"
#include "models/features/common/wording.h"

namespace linkdesk::features {

using clicks::BotKind;
using clicks::Stats;

namespace {

/// A click of the last few seconds has yet to be given to a visitor.
bool coversNearlyAll(const Stats &stats)
{
    return stats.visitors && 100 * stats.visitors->coveredPeople >= 99 * stats.total.people;
}

/// Whether enough visitors may have been counted before the range to make its figure misleading.
bool lacksEarlierVisitors(const Stats &stats)
{
    return stats.visitors && 100 * stats.visitorsCountedBefore > 3 * stats.visitors->count;
}

/// Whether bots of this kind would have been told from the other bots, and from the people.
bool couldFind(BotKind kind, const Stats &stats)
{
    if (!stats.visitors || stats.botsWithoutKind > 0)
        return false;
    return kind == BotKind::Preview || stats.total.people == 0
           || (coversNearlyAll(stats) && (kind == BotKind::Scanner || stats.knowsNetworks));
}

} // namespace

VisitorCount visitorsOf(const Stats &stats, const QString &subject)
{
    if (!stats.visitors || (stats.visitors->count == 0 && stats.total.people > 0))
        return {subject};
    return {subject, stats.visitors->count, lacksEarlierVisitors(stats) || !coversNearlyAll(stats),
            stats.visitors->coveredPeople};
}

Headline visitorsHeadline(const Stats &stats)
{
    const VisitorCount visitors = visitorsOf(stats);
    Headline headline{Tr::tr("Daily visitors"),
                      countText(visitors.count, visitors.isLowerBound),
                      {Tone::Neutral, Tr::tr("Each counted once a day")}};
    if (!stats.visitors)
        headline.detail.text = Tr::tr("The service is too old");
    else if (!visitors.count && stats.visitors->coveredPeople == 0)
        headline.detail.text = Tr::tr("Not counted for these clicks");
    else if (!coversNearlyAll(stats))
        headline.detail = {
            Tone::Warning,
            Tr::tr("Known for %1 of clicks").arg(percentText(stats.visitors->coveredPeople, stats.total.people))};
    else if (lacksEarlierVisitors(stats))
        headline.detail = {Tone::Warning,
                           Tr::tr("Up to %1 more were counted earlier").arg(numberText(stats.visitorsCountedBefore))};
    return headline;
}

QString visitorsNote(const Stats &stats)
{
    if (!stats.visitors)
        return Tr::tr("This version of the service tells neither visitors nor countries, and counts a mail scanner "
                      "that poses as a browser as a person.");
    if (stats.visitors->coveredPeople == 0 && stats.total.people > 0)
        return Tr::tr("Visitors are not known for these clicks: they are too new, are from before the service's "
                      "upgrade, or had no public address.");
    QString meaning = Tr::tr("A visitor is one browser at one address, counted once a day (UTC).");
    if (lacksEarlierVisitors(stats))
        meaning += u' '
                   + Tr::tr("This range begins within such a day, so up to %1 of its visitors were counted before it.")
                         .arg(numberText(stats.visitorsCountedBefore));
    if (stats.visitors->coveredPeople >= stats.total.people)
        return meaning;
    return meaning + u' '
           + Tr::tr("They are known for %1 of the %2 clicks. The others are too new, are from before the service's "
                    "upgrade, or had no public address.")
                 .arg(numberText(stats.visitors->coveredPeople), numberText(stats.total.people));
}

Ranking countriesOf(const Stats &stats)
{
    Ranking ranking{Tr::tr("Countries")};
    const auto isUnknown = [](const clicks::Share &share) { return share.name == clicks::unknownCountry; };
    if (std::ranges::all_of(stats.countries, isUnknown)) {
        if (stats.total.people > 0)
            ranking.whyUnknown =
                Tr::tr("Not known. The service needs visitors' addresses and a database of countries.");
        return ranking;
    }
    for (const CodeNames names = CodeNames::ofCountries(); const clicks::Share &share : stats.countries)
        ranking.rows.append({isUnknown(share) ? Tr::tr("Not known") : names.nameOf(share.name), share.people});
    return ranking;
}

Breakdown botsOf(const QList<Stats> &all)
{
    // In the order of the kinds.
    Breakdown bots{
        Tr::tr("Left out as bots"),
        {{Tr::tr("Mail scanners"), 0, Tr::tr("Filters that open a mail's links before its reader does.")},
         {Tr::tr("Data centres"), 0, Tr::tr("Visits from a cloud's network: mostly programs, and some VPNs.")},
         {Tr::tr("Link previews"), 0, Tr::tr("Chat apps and social sites that fetch a page to show it.")},
         {Tr::tr("Other bots"), 0, Tr::tr("Crawlers, scripts, and bots whose kind is not known.")}}};
    const auto countOf = [&](BotKind kind) -> std::optional<qint64> & {
        return bots.rows[static_cast<qsizetype>(kind)].count;
    };
    for (const Stats &stats : all) {
        *countOf(BotKind::Other) += stats.total.bots;
        for (const clicks::Share &share : stats.botKinds) {
            const BotKind kind = clicks::botKindNames.find(share.name).value_or(BotKind::Other);
            *countOf(kind) += share.people;
            *countOf(BotKind::Other) -= share.people;
        }
    }
    for (const BotKind kind : {BotKind::Scanner, BotKind::DataCentre, BotKind::Preview}) {
        if (std::ranges::all_of(all, [&](const Stats &stats) { return couldFind(kind, stats); }))
            continue;
        bots.rows[static_cast<qsizetype>(kind)].isLowerBound = true;
        if (countOf(kind) == 0)
            countOf(kind).reset();
    }
    return bots;
}

QString botsNote(const Breakdown &bots)
{
    QStringList sentences;
    for (const ExplainedCount &kind : bots.rows) {
        if (kind.count > 0)
            sentences.append(
                Tr::tr("%1 (%2): %3").arg(kind.name, countText(kind.count, kind.isLowerBound), kind.meaning));
    }
    sentences.append(unjudgedNote(bots));
    return sentences.join(u' ').trimmed();
}

QString unjudgedNote(const Breakdown &bots)
{
    if (bots.rows[static_cast<qsizetype>(BotKind::Scanner)].isLowerBound)
        return Tr::tr("Not all clicks could be judged, so mail scanners may be among the people.");
    if (bots.rows[static_cast<qsizetype>(BotKind::DataCentre)].isLowerBound)
        return Tr::tr("The service has not always had a database of networks, so programs in data centres may be among "
                      "the people.");
    return {};
}

} // namespace linkdesk::features
