#pragma once

#include "app/providers/assist/campaign_book.h"
#include "app/providers/assist/service_api.h"

/// What becomes of a link's settings on their way to a service that is not Linkdesk, and back.
namespace linkdesk::providers {

/// Checks them, and gives a link with no end that of its campaign, as the service knows no campaigns.
/// `before` holds the settings that an edit replaces.
services::ServiceResult<links::LinkSettings> settingsToSend(links::LinkSettings settings,
                                                            const links::LinkSettings &before,
                                                            const links::LinkRules &rules, const CampaignBook &book,
                                                            Instant now);

/// Whether they differ in no more than how they are escaped, or in the slash after a bare host.
bool isSameDestination(const QString &one, const QString &other);

/// How the link departs from what was sent, in sentences, or nothing.
QString alterationOf(const links::Link &link, const links::LinkDraft &sent, const Traits &traits);

} // namespace linkdesk::providers
