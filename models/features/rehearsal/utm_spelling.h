#pragma once

#include "models/domain/links/campaign.h"
#include "models/domain/links/link.h"
#include "models/domain/links/link_destinations.h"
#include "models/features/rehearsal/finding.h"

#include <QHash>
#include <QMap>

namespace linkdesk::features {

/// Knows how the links of each campaign usually spell their UTM values. Analytics tools take "Email", "e-mail" and
/// "email" for three things.
class UtmSpelling
{
public:
    explicit UtmSpelling(const QList<links::Link> &links = {});

    QList<Finding> findingsOf(const links::Link &link, const links::CampaignSettings &campaign,
                              const links::Destination &destination) const;

private:
    /// How many links use each spelling, under the campaign, the parameter and what the spellings have in common.
    QHash<QStringList, QMap<QString, int>> m_spellings;
};

} // namespace linkdesk::features
