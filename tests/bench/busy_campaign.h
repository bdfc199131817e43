#pragma once

#include <QString>

namespace linkdesk::bench {

/// 1,000 links on four channels.
struct BusyLinks
{
    int days = 91;
    int campaigns = 1;
    /// Each link is clicked in one of so many quarters of an hour.
    int quartersBetweenClicks = 1;
};

/// Fills an empty folder.
bool writeBusyCampaign(const QString &folder, const BusyLinks &size);

} // namespace linkdesk::bench
