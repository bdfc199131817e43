#pragma once

#include "models/domain/clicks/stats.h"

#include <QJsonObject>

namespace linkdesk::clicks {

QJsonObject toJson(const ClickCounts &counts);
QJsonObject toJson(const SeriesPoint &point);
QJsonObject toJson(const Stats &stats);

ClickCounts clickCountsFromJson(const QJsonObject &object);
std::optional<SeriesPoint> seriesPointFromJson(const QJsonObject &object);
std::optional<Stats> statsFromJson(const QJsonObject &object);

} // namespace linkdesk::clicks
