#include "models/features/reports/channel_figures.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"

#include <QLocale>

namespace linkdesk::features {

namespace {

/// A rate sets all that was sent against all the clicks that it brought.
bool allowsRates(const Report &report)
{
    return report.life.launch && report.stats.from <= *report.life.launch && report.asOf >= report.stats.from
           && report.stats.to > *report.life.launch && report.request.narrowing.code.isEmpty()
           && (report.stats.total.people == 0 || !report.stats.channels.isEmpty());
}

} // namespace

QString ChannelFigures::name() const
{
    return key == clicks::noChannel ? Tr::tr("No channel") : key;
}

QList<ChannelFigures> channelFiguresOf(const Report &report)
{
    QList<ChannelFigures> all;
    const auto named = [&all](const QString &name) -> ChannelFigures & {
        const auto found =
            std::ranges::find(all, nameKey(name), [](const ChannelFigures &one) { return nameKey(one.key); });
        return found != all.end() ? *found : all.emplace_back(ChannelFigures{name});
    };
    for (const clicks::Share &share : report.stats.channels)
        named(share.name).people += share.people;
    const QString only = nameKey(report.request.narrowing.channel);
    for (const links::SentCount &sent : allowsRates(report) ? report.sent : QList<links::SentCount>()) {
        if (sent.count > 0 && (only.isEmpty() || only == nameKey(sent.channel)))
            named(sent.channel).sent = sent.count;
    }
    const std::optional<Change> &change = report.change;
    // Another maker's service may not tell the channels of both.
    if (change && report.request.baseline.kind != Baseline::Kind::None
        && (change->now == 0 || !change->channelsNow.isEmpty())
        && (change->before == 0 || !change->earlierStats.channels.isEmpty())) {
        for (const clicks::Share &share : change->channelsNow + change->earlierStats.channels)
            named(share.name);
        for (ChannelFigures &channel : all)
            channel.change.emplace();
        for (const clicks::Share &share : change->channelsNow)
            named(share.name).change->first += share.people;
        for (const clicks::Share &share : change->earlierStats.channels)
            named(share.name).change->second += share.people;
    }
    std::ranges::stable_sort(all, std::greater(), &ChannelFigures::people);
    return all;
}

StatusMessage differenceOf(qint64 now, qint64 before)
{
    if (now == before)
        return {Tone::Neutral, u"±0"_s};
    const QChar sign = now > before ? u'+' : u'−';
    const qint64 size = std::abs(now - before);
    const QString amount = sign + numberText(size);
    return {now > before ? Tone::Good : Tone::Error,
            before == 0 ? amount
                        : u"%1 (%2)"_s.arg(amount, size * 200 < before ? percentText(size, before)
                                                                       : sign + percentText(size, before))};
}

Ranking channelRankingOf(const QList<ChannelFigures> &channels)
{
    Ranking ranking{.title = Tr::tr("Channels"), .kind = Ranking::Kind::Channels};
    const bool hasRates = std::ranges::any_of(channels, [](const ChannelFigures &one) { return one.sent > 0; });
    if (hasRates)
        ranking.headings = {Tr::tr("Sent"), Tr::tr("Rate")};
    if (channels.value(0).change)
        ranking.headings.append(Tr::tr("Difference"));
    for (const ChannelFigures &channel : channels) {
        QList<StatusMessage> &cells =
            ranking.rows.emplace_back(RankedRow{channel.name(), channel.people, channel.key}).cells;
        if (hasRates)
            cells = {{Tone::Neutral, channel.sent > 0 ? numberText(channel.sent) : u"–"_s},
                     {Tone::Neutral, channel.sent > 0 ? rateText(channel.people, channel.sent) : u"–"_s}};
        if (channel.change)
            cells.append(differenceOf(channel.change->first, channel.change->second));
    }
    return ranking;
}

std::optional<Headline> rateHeadlineOf(const QList<ChannelFigures> &channels)
{
    qint64 people = 0;
    qint64 sent = 0;
    for (const ChannelFigures &channel : channels) {
        people += channel.sent > 0 ? channel.people : 0;
        sent += channel.sent;
    }
    if (sent == 0)
        return std::nullopt;
    return Headline{Tr::tr("Click-through rate"),
                    rateText(people, sent),
                    {Tone::Neutral, Tr::tr("%1, of %2 sent").arg(clicksText(people), numberText(sent))}};
}

QString rateNoteOf(const Report &report, const QList<ChannelFigures> &channels)
{
    if (report.sent.isEmpty() || !report.request.narrowing.code.isEmpty() || report.asOf < report.stats.from)
        return {};
    if (report.life.launch && !report.coversLaunch())
        return Tr::tr("There is no click-through rate, as the launch is not in this range.");
    QStringList left;
    for (const ChannelFigures &channel : channels) {
        if (channel.sent == 0 && channel.people > 0)
            left.append(channel.name());
    }
    return left.isEmpty() || !rateHeadlineOf(channels)
               ? QString()
               : Tr::tr("Left out of the rate, with no number sent: %1.").arg(left.join(u", "));
}

} // namespace linkdesk::features
