#pragma once

#include "models/stats/stats.h"

#include <QJsonObject>

namespace linkdesk::stats {

QJsonObject toJson(const ClickCounts &counts);
QJsonObject toJson(const SeriesPoint &point);
QJsonObject toJson(const Stats &stats);

ClickCounts clickCountsFromJson(const QJsonObject &object);
std::optional<Stats> statsFromJson(const QJsonObject &object);

} // namespace linkdesk::stats
