#pragma once

#include "app/providers/assist/campaign_book.h"
#include "models/domain/links/overview.h"

namespace linkdesk::providers {

/// What the copy on this computer can tell: the campaigns, the pages that are gone, and the links that end soon.
links::Overview overviewOfCopy(offline::LocalDatabase &database, CampaignBook &campaigns, Instant now);

} // namespace linkdesk::providers
