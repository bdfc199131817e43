#pragma once

#include "models/features/today/today_item.h"
#include "models/features/today/today_wording.h"

namespace linkdesk::features {

/// One item for the links of a campaign whose dead addresses begin alike, and one for each of the others. Those that
/// the most people have clicked come first.
QList<TodayItem> deadPageItems(const links::Overview::Some<links::Overview::GoneLink> &gone, const Calendar &calendar);

} // namespace linkdesk::features
