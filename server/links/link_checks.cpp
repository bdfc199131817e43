#include "server/links/link_checks.h"

#include "models/domain/links/url_text.h"
#include "server/storage/tables/campaign_table.h"
#include "server/storage/tables/link_table.h"

#include <QDeadlineTimer>

namespace linkdesk::links {

namespace {

/// Has `faultOf` judge each address that the link did not have in the same field before.
void checkNewAddresses(const LinkSettings &before, const LinkSettings &after, FieldErrors &errors,
                       const std::function<QString(const QString &url)> &faultOf)
{
    const QList<Destination> old = destinationsOf(before);
    for (const QList<Destination> all = destinationsOf(after); const Destination &one : all) {
        const auto isSame = [&](const Destination &other) { return other.kind == one.kind && other.url == one.url; };
        if (errors.has(one.field()) || std::ranges::any_of(old, isSame))
            continue;
        if (const QString fault = faultOf(one.url); !fault.isEmpty())
            errors.add(one.field(), one.fault(fault));
    }
    if (after.fallbackUrl.isEmpty() || after.fallbackUrl == before.fallbackUrl || errors.has(u"fallbackUrl"_s))
        return;
    if (const QString fault = faultOf(after.fallbackUrl); !fault.isEmpty())
        errors.add(u"fallbackUrl"_s, fault);
}

} // namespace

void Screening::lookUp(threats::ThreatScreen &screen, const QStringList &urls)
{
    // A link may have 31 addresses, and its caller does not wait that long. The rest are asked about in the background.
    const QDeadlineTimer deadline(std::chrono::seconds(3));
    for (const QString &url : urls) {
        if (!url.isEmpty() && !m_verdicts.contains(url) && !deadline.hasExpired())
            m_verdicts.insert(url, screen.checkFully(url));
    }
}

void Screening::apply(const WriteContext &context, const storage::LinkRecord &before, storage::LinkRecord &link,
                      FieldErrors &errors) const
{
    const auto findingOf = [&](const QString &url) {
        const threats::Verdict verdict = m_verdicts.contains(url) ? m_verdicts[url] : context.threats.checkLocally(url);
        if (!verdict.isComplete)
            link.screenedAt = {};
        return verdict.finding;
    };
    checkNewAddresses(before.settings, link.settings, errors, findingOf);
    if (const QString &url = link.fallbackUrl();
        link.settings.fallbackUrl.isEmpty() && !url.isEmpty() && url != before.fallbackUrl()) {
        if (const QString finding = findingOf(url); !finding.isEmpty())
            errors.add(u"campaign"_s, Tr::tr("Change this campaign's fallback page first. %1").arg(finding));
    }
    const QStringList oldUrls = before.addresses();

    if (std::ranges::none_of(link.addresses(), [&](const QString &url) { return oldUrls.contains(url); }))
        link.pardonedThreats.clear();
}

void checkForLoops(storage::Database &db, const LinkRules &rules, const storage::LinkRecord &before,
                   const storage::LinkRecord &link, FieldErrors &errors)
{
    const auto isLinkHere = [&](const VisitPath &visit) {
        const QString code = toQString(visit.code);
        return link.codes().contains(code, Qt::CaseInsensitive) || storage::LinkTable(db).answersTo(code);
    };
    checkNewAddresses(before.settings, link.settings, errors, [&](const QString &url) {
        const auto path = rules.pathOf(url);
        return path && std::ranges::any_of(readingsOfPath(*path), isLinkHere) ? describe(DestinationFault::OwnShortLink)
                                                                              : QString();
    });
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

void checkOwnAliases(const storage::LinkRecord &link, FieldErrors &errors)
{
    if (link.codeKind == CodeKind::Private && !link.settings.aliases.isEmpty())
        errors.add(u"aliases"_s, Tr::tr("A private link gets a random code, so it cannot have an alias."));
    if (link.settings.aliases.contains(link.code))
        errors.add(u"aliases"_s, Tr::tr("“%1” is this link's own code.").arg(abridged(link.code)));
}

std::optional<Problem> clashOfAliases(storage::Database &db, const storage::LinkRecord &before,
                                      const storage::LinkRecord &link,
                                      const std::function<bool(const QString &)> &isReserved)
{
    storage::LinkTable table(db);
    for (const QString &alias : link.settings.aliases) {
        if (before.settings.aliases.contains(alias) || (link.id != 0 && table.holderOfAlias(alias) == link.code))
            continue;
        if (isReserved(alias) || table.isCodeTaken(alias))
            return aliasNotAvailable(alias, isReserved(alias));
    }
    return std::nullopt;
}

Problem aliasNotAvailable(const QString &alias, bool isReserved)
{
    // Programs match this very sentence, so it is never translated.
    return {409, isReserved ? u"alias-reserved"_s : u"alias-taken"_s, u"'%1' is not available."_s.arg(alias)};
}

} // namespace linkdesk::links
