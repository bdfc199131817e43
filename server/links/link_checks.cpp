#include "server/links/link_checks.h"

#include "models/domain/links/url_text.h"
#include "server/storage/tables/campaign_table.h"
#include "server/storage/tables/link_table.h"

namespace linkdesk::links {

void Screening::lookUp(threats::ThreatScreen &screen, const QStringList &urls)
{
    for (const QString &url : urls) {
        if (!url.isEmpty() && !m_verdicts.contains(url))
            m_verdicts.insert(url, screen.checkFully(url));
    }
}

void Screening::apply(const WriteContext &context, const storage::LinkRecord &before, storage::LinkRecord &link,
                      FieldErrors &errors) const
{
    const auto screen = [&](const QString &field, const QString &url, const QString &oldUrl, const QString &sentence) {
        if (url.isEmpty() || url == oldUrl || errors.has(field))
            return;
        const threats::Verdict verdict = m_verdicts.contains(url) ? m_verdicts[url] : context.threats.checkLocally(url);
        if (!verdict.finding.isEmpty())
            errors.add(field, sentence.arg(verdict.finding));
        if (!verdict.isComplete)
            link.screenedAt = {};
    };
    const QStringList oldUrls = before.addresses();
    screen(u"longUrl"_s, link.settings.longUrl, before.settings.longUrl, u"%1"_s);
    screen(u"fallbackUrl"_s, link.settings.fallbackUrl, before.settings.fallbackUrl, u"%1"_s);
    if (link.settings.fallbackUrl.isEmpty())
        screen(u"campaign"_s, link.campaignFallbackUrl, oldUrls.value(1),
               Tr::tr("Change this campaign's fallback page first. %1"));

    if (std::ranges::none_of(link.addresses(), [&](const QString &url) { return oldUrls.contains(url); }))
        link.pardonedThreats.clear();
}

void checkForLoops(storage::Database &db, const LinkRules &rules, const storage::LinkRecord &before,
                   const storage::LinkRecord &link, FieldErrors &errors)
{
    const auto isLinkHere = [&](const VisitPath &visit) {
        const QString code = toQString(visit.code);
        return code.toLower() == link.code.toLower() || storage::LinkTable(db).answersTo(code);
    };
    const auto check = [&](const QString &field, const QString &url, const QString &oldUrl) {
        if (url.isEmpty() || url == oldUrl || errors.has(field))
            return;
        if (const auto path = rules.pathOf(url); path && std::ranges::any_of(readingsOfPath(*path), isLinkHere))
            errors.add(field, describe(DestinationFault::OwnShortLink));
    };
    check(u"longUrl"_s, link.settings.longUrl, before.settings.longUrl);
    check(u"fallbackUrl"_s, link.settings.fallbackUrl, before.settings.fallbackUrl);
}

void lookUpCampaign(storage::Database &db, storage::LinkRecord &link)
{
    const QString &name = link.settings.campaign;
    link.setCampaign(storage::CampaignTable(db).findByName(name).value_or(Campaign{.settings = {.name = name}}));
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

} // namespace linkdesk::links
