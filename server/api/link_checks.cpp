#include "server/api/link_checks.h"

#include "server/storage/campaign_table.h"

namespace linkdesk::api {

void Screening::lookUp(threats::ThreatScreen &screen, const QStringList &urls)
{
    for (const QString &url : urls) {
        if (!url.isEmpty() && !m_verdicts.contains(url))
            m_verdicts.insert(url, screen.checkFully(url));
    }
}

void Screening::apply(const Backend &backend, const links::LinkSettings &before, storage::LinkRecord &link,
                      FieldErrors &errors) const
{
    const auto screen = [&](const QString &field, const QString &url, const QString &oldUrl) {
        if (url.isEmpty() || url == oldUrl || errors.has(field))
            return;
        const threats::Verdict verdict = m_verdicts.contains(url) ? m_verdicts[url] : backend.threats.checkLocally(url);
        if (!verdict.finding.isEmpty())
            errors.add(field, verdict.finding);
        if (!verdict.isComplete)
            link.screenedAt = {};
        link.pardonedThreat.clear();
    };
    screen(u"longUrl"_s, link.settings.longUrl, before.longUrl);
    screen(u"fallbackUrl"_s, link.settings.fallbackUrl, before.fallbackUrl);
}

void lookUpCampaign(storage::Database &db, storage::LinkRecord &link)
{
    const links::Campaign campaign = storage::CampaignTable(db)
                                         .findByName(link.settings.campaign)
                                         .value_or(links::Campaign{.settings = {.name = link.settings.campaign}});
    link.campaignId = campaign.id;
    link.settings.campaign = campaign.settings.name;
    link.campaignEnd = campaign.settings.endsAt;
    link.campaignFallbackUrl = campaign.settings.fallbackUrl;
}

void createCampaignIfNew(storage::Database &db, storage::LinkRecord &link)
{
    if (link.campaignId == 0 && !link.settings.campaign.isEmpty())
        link.campaignId =
            storage::CampaignTable(db).insert({.name = link.settings.campaign, .endsAt = link.campaignEnd});
}

Problem aliasNotAvailable(const QString &alias, bool isReserved)
{
    // Programs match this very sentence, so it is never translated.
    return {409, isReserved ? u"alias-reserved"_s : u"alias-taken"_s, u"'%1' is not available."_s.arg(alias)};
}

} // namespace linkdesk::api
