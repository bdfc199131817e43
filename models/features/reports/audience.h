#pragma once

#include "models/features/reports/figures.h"

/// Words a report's visitors, countries and kinds of bots. What the service could not tell never reads as zero.
namespace linkdesk::features {

VisitorCount visitorsOf(const clicks::Stats &stats, const QString &subject = {});
Headline visitorsHeadline(const clicks::Stats &stats);
/// What a visitor is, and for how many of the clicks that is known.
QString visitorsNote(const clicks::Stats &stats);

Ranking countriesOf(const clicks::Stats &stats);

/// Of all the stats together.
Breakdown botsOf(const QList<clicks::Stats> &all);
/// Each kind that was found, with its count and its meaning, and the kinds that may count as people.
QString botsNote(const Breakdown &bots);
/// Only the last of that, or nothing.
QString unjudgedNote(const Breakdown &bots);

} // namespace linkdesk::features
