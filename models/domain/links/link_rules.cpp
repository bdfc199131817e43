#include "models/domain/links/link_rules.h"

#include "models/core/text.h"
#include "models/domain/links/link_destinations.h"
#include "models/domain/links/reach.h"
#include "models/domain/links/routing_checks.h"
#include "models/domain/links/url_text.h"

namespace linkdesk::links {
namespace {

void checkTags(QStringList &tags, FieldErrors &errors)
{
    // Repeats are forgiven, but not so many that weeding them out takes time.
    constexpr qsizetype maxRead = qsizetype(5) * maxTags;
    QStringList distinct;
    QSet<QString> seen;
    for (QString tag : tags.mid(0, maxRead)) {
        checkTextField(u"tags"_s, tag, maxTagLength, errors);
        if (tag.isEmpty())
            errors.add(u"tags"_s, Tr::tr("A tag cannot be empty."));
        if (const QString key = nameKey(tag); !seen.contains(key)) {
            seen.insert(key);
            distinct.append(tag);
        }
    }
    if (distinct.size() > maxTags || tags.size() > maxRead)
        errors.add(u"tags"_s, Tr::tr("A link can have at most %1 tags.").arg(maxTags));
    tags = distinct;
}

void checkFurtherAliases(const LinkRules &rules, QStringList &aliases, FieldErrors &errors)
{
    aliases.removeDuplicates();
    if (aliases.size() > maxFurtherAliases) {
        errors.add(u"aliases"_s, Tr::tr("A link can answer to at most %1 further aliases.").arg(maxFurtherAliases));
        return;
    }
    for (const QString &alias : std::as_const(aliases)) {
        // A reserved word is well-formed. The service refuses it as it does one that is taken.
        if (const auto fault = rules.aliases.check(alias);
            fault && fault->kind != AliasFault::Reserved && !rules.storedAliases.contains(alias))
            errors.add(u"aliases"_s, Tr::tr("Check “%2”. %1").arg(fault->message, abridged(alias)));
    }
}

void checkDomain(const LinkRules &rules, QString &domain, FieldErrors &errors)
{
    domain = domain.trimmed().toLower();
    if (domain == rules.domains.value(0, authorityOf(rules.baseUrl)))
        domain.clear();
    if (domain.isEmpty() || domain == rules.storedDomain || rules.domains.contains(domain))
        return;
    const QString offered = rules.domains.isEmpty() ? authorityOf(rules.baseUrl) : rules.domains.join(u", ");
    errors.add(u"domain"_s, Tr::tr("This service has no domain %1. It has %2.").arg(abridged(domain), offered));
}

} // namespace

LinkRules LinkRules::keeping(const QString &url) const
{
    LinkRules rules = *this;
    rules.storedUrls = {url};
    return rules;
}

LinkRules LinkRules::keeping(const LinkSettings &link) const
{
    LinkRules rules = *this;
    rules.storedUrls = destinationUrlsOf(link) << link.fallbackUrl;
    rules.storedDomain = link.domain;
    rules.storedAliases = link.aliases;
    return rules;
}

QString LinkRules::baseUrlOf(const QString &domain) const
{
    return baseUrlOnDomain(baseUrl, domain);
}

QString LinkRules::codeOf(const QString &slug, const QString &domain) const
{
    return domainsHaveOwnCodes ? codeOnDomain(slug, domain) : slug;
}

std::optional<std::string> LinkRules::pathOf(const QString &url) const
{
    std::optional<std::string> path = pathAtService(url, baseUrl);
    for (qsizetype i = 1; i < domains.size() && !path; ++i)
        path = pathAtService(url, baseUrlOf(domains[i]));
    return path;
}

Result<QString, DestinationFault> LinkRules::checkDestination(const QString &typed) const
{
    auto url = normalizeDestination(typed, storedUrls.contains(typed) ? HostRule::AsStored : HostRule::AsBrowsers);
    if (url) {
        if (const QString code = toQString(codeInPath(pathOf(*url).value_or("")));
            !code.isEmpty() && !aliases.isReserved(code))
            return DestinationFault::OwnShortLink;
    }
    return url;
}

void LinkRules::checkUrlField(const QString &field, QString &url, FieldErrors &errors) const
{
    const auto checked = checkDestination(url);
    if (checked) {
        url = *checked;
        return;
    }
    switch (checked.error()) {
    case DestinationFault::Empty:
    case DestinationFault::MissingScheme:
    case DestinationFault::OtherScheme:
    case DestinationFault::MissingHost:
        // Programs match this very sentence, so it is never translated.
        errors.add(field, u"Must be an absolute http(s) URL."_s);
        break;
    default:
        errors.add(field, describe(checked.error()));
    }
}

void LinkRules::checkSettings(LinkSettings &settings, FieldErrors &errors) const
{
    checkRouting(settings, errors);
    for (const QList<Destination> all = destinationsOf(settings); const Destination &one : all) {
        FieldErrors faults;
        checkUrlField({}, one.urlIn(settings), faults);
        if (!faults.isEmpty())
            errors.add(one.field(), one.fault(faults.message({})));
    }
    if (!settings.fallbackUrl.isEmpty())
        checkUrlField(u"fallbackUrl"_s, settings.fallbackUrl, errors);
    forEachLinkField([&]<typename T>(const LinkField<T> &field) {
        if constexpr (std::is_same_v<T, QString>) {
            if (field.maxLength != 0)
                checkTextField(QString::fromLatin1(field.name), settings.*field.member, field.maxLength, errors);
        }
    });
    checkTags(settings.tags, errors);
    checkDomain(*this, settings.domain, errors);
    checkFurtherAliases(*this, settings.aliases, errors);
    if (settings.clickLimit && (*settings.clickLimit < 1 || *settings.clickLimit > maxClickLimit))
        errors.add(u"clickLimit"_s, Tr::tr("Must be a number from 1 to %1.").arg(maxClickLimit));
    if (settings.redirectStatus != 302 && settings.redirectStatus != 307 && !isPermanent(settings.redirectStatus))
        errors.add(u"redirectStatus"_s, Tr::tr("Must be 302, 307, 301 or 308."));
    if (ownRules)
        ownRules(settings, errors);
}

void checkTextField(const QString &field, QString &text, int maxLength, FieldErrors &errors)
{
    text = text.trimmed();
    if (hasControlCharacter(text))
        errors.add(field, Tr::tr("Cannot have a line break, a tab or another control character."));
    else if (const qsizetype length = characterCount(text); length > maxLength)
        errors.add(field, Tr::tr("Can have at most %1 characters; this has %2.").arg(maxLength).arg(length));
}

void checkDates(const LinkSettings &settings, const LinkSettings &before, std::optional<Instant> campaignEnd,
                Instant now, FieldErrors &errors)
{
    const bool expiryChanges = settings.expiresAt != before.expiresAt;
    const bool startChanges = settings.startsAt != before.startsAt;
    if (settings.expiresAt) {
        if (expiryChanges && *settings.expiresAt <= now)
            errors.add(u"expiresAt"_s, Tr::tr("The end must lie in the future."));
        else if (settings.startsAt && *settings.expiresAt <= *settings.startsAt && (expiryChanges || startChanges))
            errors.add(expiryChanges ? u"expiresAt"_s : u"startsAt"_s, Tr::tr("The end must lie after the start."));
    } else if (campaignEnd) {
        const bool takesCampaignEnd = expiryChanges || nameKey(settings.campaign) != nameKey(before.campaign);
        if (takesCampaignEnd && *campaignEnd <= now) {
            errors.add(u"campaign"_s,
                       Tr::tr("This campaign has ended. Move its end, or give the link one of its own."));
        } else if (settings.startsAt && *campaignEnd <= *settings.startsAt && (takesCampaignEnd || startChanges)) {
            errors.add(u"startsAt"_s, Tr::tr("The start must lie before the end of the campaign."));
        }
    }
    checkPermanence(settings, campaignEnd, errors);
}

void checkFormerDates(const LinkSettings &settings, const LinkSettings &before, std::optional<Instant> campaignEnd,
                      FieldErrors &errors)
{
    checkDates(settings, before, std::nullopt, Instant::min(), errors);
    checkPermanence(settings, campaignEnd, errors);
}

void checkPermanence(const LinkSettings &settings, std::optional<Instant> campaignEnd, FieldErrors &errors)
{
    if (isPermanent(settings.redirectStatus) && (settings.startsAt || settings.expiresAt || campaignEnd)) {
        errors.add(u"redirectStatus"_s, Tr::tr("Browsers remember a 301 or 308, so it cannot go with a start or an "
                                               "end, the campaign's included."));
    }
    if (isPermanent(settings.redirectStatus)
        && (!settings.rules.isEmpty() || !settings.variants.isEmpty() || settings.clickLimit))
        errors.add(u"redirectStatus"_s,
                   Tr::tr("Browsers remember a 301 or 308, so it cannot go with rules, a split or a click limit."));
}

LinkSettings settingsForCopy(const Link &link, Instant now)
{
    LinkSettings settings = link.settings;
    settings.aliases.clear();
    for (std::optional<Instant> *date : {&settings.startsAt, &settings.expiresAt}) {
        if (*date <= now)
            date->reset();
    }
    if (isPermanent(settings.redirectStatus))
        settings.redirectStatus = defaultRedirectStatus;
    return settings;
}

} // namespace linkdesk::links
