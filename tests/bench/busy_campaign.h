#pragma once

#include <QString>

namespace linkdesk::bench {

/// Fills an empty folder with campaign 1: 1,000 links on four channels, each clicked in every quarter of an hour of
/// the last 90 days.
bool writeBusyCampaign(const QString &folder);

} // namespace linkdesk::bench
