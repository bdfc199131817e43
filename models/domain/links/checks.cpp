#include "models/domain/links/checks.h"

#include "models/core/text.h"
#include "models/domain/links/link_json.h"

#include <QCryptographicHash>

namespace linkdesk::links {

QString checkBasisOf(const Link &link, const CampaignSettings &campaign)
{
    LinkSettings settings = link.settings;
    settings.title.clear();
    settings.tags.clear();
    settings.campaign.clear();
    settings.startsAt = link.effectiveStart();
    settings.expiresAt = link.effectiveExpiresAt;
    if (settings.fallbackUrl.isEmpty())
        settings.fallbackUrl = campaign.fallbackUrl;
    // Only what differs from the defaults goes in, so that a field that is added later changes no hash.
    const QJsonObject facts{{u"link"_s, toJson(LinkDraft{settings})},
                            {u"isOff"_s, link.disabled || link.state == LinkState::Deleted},
                            {u"launch"_s, orNull(campaign.startsAt)},
                            {u"languages"_s, campaign.languages.join(u' ')},
                            {u"mustContain"_s, campaign.mustContain}};
    return QString::fromLatin1(QCryptographicHash::hash(toBytes(facts), QCryptographicHash::Sha256).first(12).toHex());
}

} // namespace linkdesk::links
