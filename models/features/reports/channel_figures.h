#pragma once

#include "models/features/reports/figures.h"
#include "models/features/reports/report.h"

namespace linkdesk::features {

/// What one channel did in a report.
struct ChannelFigures
{
    /// As the service names it.
    QString key;
    qint64 people = 0;
    /// Zero where no rate can be given.
    qint64 sent = 0;
    /// The people in the time that is compared, and in the baseline.
    std::optional<std::pair<qint64, qint64>> change;

    QString name() const;
};

/// Most clicks first. Names that differ only in case are one channel.
QList<ChannelFigures> channelFiguresOf(const Report &report);
Ranking channelRankingOf(const QList<ChannelFigures> &channels);
/// Nothing unless some channel has a number.
std::optional<Headline> rateHeadlineOf(const QList<ChannelFigures> &channels);
/// What the rate leaves out, or why there is none although numbers were entered. It may be empty.
QString rateNoteOf(const Report &report, const QList<ChannelFigures> &channels);
/// Such as "+120 (+12%)".
StatusMessage differenceOf(qint64 now, qint64 before);

} // namespace linkdesk::features
