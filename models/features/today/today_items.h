#pragma once

#include "models/features/common/view_context.h"
#include "models/features/today/today_item.h"
#include "models/features/today/today_wording.h"

namespace linkdesk::features {

/// What needs a person, worst first. A key that cannot mend a thing gets a button that only shows it.
QList<TodayItem> needsIn(const links::Overview &overview, const QList<links::MissedCode> &missed,
                         const QList<services::WaitingLink> &waiting, const ViewContext &context);

QList<TodayItem> changesIn(const links::Overview &overview, const ViewContext &context);

} // namespace linkdesk::features
