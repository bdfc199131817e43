#pragma once

#include "models/core/result.h"
#include "models/domain/links/campaign.h"

#include <QMap>

namespace linkdesk::features {

/// The numbers sent as they are typed, by channel. A channel with none has no entry.
using TypedCounts = QMap<QString, QString>;

TypedCounts typedCountsOf(const QList<links::SentCount> &sent);
Result<QList<links::SentCount>> sentCountsOf(const TypedCounts &typed);

} // namespace linkdesk::features
