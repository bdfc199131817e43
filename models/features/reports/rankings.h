#pragma once

#include "models/features/reports/channel_figures.h"

namespace linkdesk::features {

/// The two that matter most come first. Each adds up to the report's people, or is empty.
QList<Ranking> rankingsOf(const Report &report, const QList<ChannelFigures> &channels);
/// The first row of a ranking as a large figure, which says so if others have as many.
Headline bestOf(const Ranking &ranking, const QString &label, qint64 people);

} // namespace linkdesk::features
