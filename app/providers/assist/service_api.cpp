#include "app/providers/assist/service_api.h"

#include "models/core/text.h"
#include "models/domain/links/destination.h"

#include <QRegularExpression>

namespace linkdesk::providers {

namespace {

/// Nothing that a user has set is dropped without a word.
void checkOffered(const Traits &traits, const links::LinkSettings &settings, FieldErrors &errors)
{
    const QString name =
        traits.capabilities.serviceName.isEmpty() ? Tr::tr("The prototype") : traits.capabilities.serviceName;
    if (settings.startsAt && !traits.can(services::Ability::StartDates))
        errors.add(u"startsAt"_s, Tr::tr("%1 has no start dates.").arg(name));
    if (!settings.fallbackUrl.isEmpty() && !traits.can(services::Ability::FallbackPages))
        errors.add(u"fallbackUrl"_s, Tr::tr("%1 has no fallback pages.").arg(name));
    if (settings.redirectStatus != links::defaultRedirectStatus)
        errors.add(u"redirectStatus"_s, Tr::tr("%1 has no choice of redirect status.").arg(name));
    if (!settings.forwardQuery && traits.forwardsQuery.value_or(false))
        errors.add(u"forwardQuery"_s, Tr::tr("%1 has no choice of passing the query on.").arg(name));
    services::checkRoutingIsOffered(traits.capabilities.abilities, name, settings, errors);
    if (traits.ownRules)
        traits.ownRules(settings, errors);
}

/// Such a service is listed from a copy on this computer, which can be filtered and can keep checks, whatever the
/// service offers.
Traits withLocalAbilities(Traits traits)
{
    using enum services::Ability;
    traits.capabilities.abilities += {ListFilters, StoredChecks, Overview, SentCounts, SharedReports};
    return traits;
}

} // namespace

bool Traits::routesAlike(const links::LinkSettings &link, const links::LinkSettings &other) const
{
    links::LinkSettings changed = link;
    changed.rules = other.rules;
    changed.variants = other.variants;
    if (changed == link)
        return true;
    // What the service would refuse has no form there.
    FieldErrors errors;
    checkOffered(*this, changed, errors);
    return routingAsSent && !errors.has(u"rules"_s) && !errors.has(u"variants"_s)
           && routingAsSent(changed) == routingAsSent(link);
}

ServiceApi::ServiceApi(const AccountAccess &access, const QString &apiPathPattern, net::Protocol protocol,
                       Traits traits)
    : m_clock(access.clock)
    , m_address(QString(access.address).remove(QRegularExpression(apiPathPattern + uR"(\z)"_s)))
    , m_transport(m_address, std::move(protocol), std::chrono::seconds(30))
    , m_traits(std::make_shared<const Traits>(withLocalAbilities(std::move(traits))))
{}

void ServiceApi::adaptTo(links::ServiceInfo &info)
{
    m_domains = info.rules.domains;
    info.rules.aliases = m_traits->aliases;
    info.rules.domainsHaveOwnCodes = true;
    info.rules.ownRules = [traits = m_traits](const links::LinkSettings &settings, FieldErrors &errors) {
        checkOffered(*traits, settings, errors);
    };
    m_rules = info.rules;
}

net::ApiRequest ServiceApi::sentOnce(const QString &path, const QJsonObject &body)
{
    // A connection that was kept open may have gone stale, and would turn a sure link into an unknown one.
    return {"POST", path, body, {{"Connection", "close"}}, net::ApiRequest::Resending::Never};
}

links::ServiceInfo ServiceApi::infoOf(const QString &callerName, const QStringList &domains)
{
    links::ServiceInfo info{
        .now = m_clock.now(),
        .callerName = callerName,
        .access = links::Access::Editor,
        .rules = {.baseUrl = domains.isEmpty() ? m_address : u"https://"_s + domains.first(), .domains = domains}};
    info.rules.domains.removeDuplicates();
    if (!domains.isEmpty())
        info.teamName = m_traits->capabilities.serviceName + u" · "_s + domains.first();
    adaptTo(info);
    return info;
}

std::optional<links::Link> ServiceApi::completed(links::Link link, const QJsonValue &createdAt,
                                                 const QJsonValue &end) const
{
    links::Foreign &foreign = *link.foreign;
    foreign.knownClasses = !m_traits->can(services::Ability::ClicksInLists) ? 0 : m_traits->tellsBots ? 2 : 1;
    link.settings.domain = foreign.domain == firstDomain() ? QString() : foreign.domain;
    link.code = links::codeOnDomain(foreign.slug, link.settings.domain);
    link.codeKind = links::CodeKind::Alias;
    link.createdAt = instantOf(createdAt).value_or(Instant());
    link.effectiveExpiresAt = link.settings.expiresAt = instantOf(end);
    link.settings.forwardQuery = m_traits->forwardsQuery.value_or(link.settings.forwardQuery);
    const bool isSound = !foreign.slug.isEmpty() && !foreign.domain.isEmpty() && instantOf(createdAt)
                         && links::normalizeDestination(link.shortUrl, links::HostRule::AsStored)
                         && (link.settings.expiresAt || end.toString().isEmpty());
    return isSound ? std::optional(link) : std::nullopt;
}

std::optional<Instant> instantOf(const QJsonValue &text)
{
    static const QRegularExpression form(
        uR"(\A(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(?:Z|([+-]\d\d):?(\d\d))?\z)"_s);
    const QRegularExpressionMatch parts = form.match(text.toString());
    const QString offset = parts.hasCaptured(3) ? parts.captured(3) + u':' + parts.captured(4) : u"Z"_s;
    return parts.hasMatch() ? parseRfc3339(parts.captured(1) + u'T' + parts.captured(2) + offset) : std::nullopt;
}

} // namespace linkdesk::providers
