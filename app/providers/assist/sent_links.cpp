#include "app/providers/assist/sent_links.h"

#include "models/core/json.h"
#include "models/core/text.h"
#include "models/domain/links/link_json.h"
#include "models/domain/links/url_text.h"
#include "models/services/capabilities.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace linkdesk::providers {

services::ServiceResult<links::LinkSettings> settingsToSend(links::LinkSettings settings,
                                                            const links::LinkSettings &before,
                                                            const links::LinkRules &rules, const CampaignBook &book,
                                                            Instant now)
{
    const links::Campaign *campaign = book.find(settings.campaign);
    const bool takesEnd =
        !settings.expiresAt && (before.expiresAt || nameKey(settings.campaign) != nameKey(before.campaign));
    const std::optional<Instant> campaignEnd =
        campaign != nullptr && takesEnd ? campaign->settings.endsAt : std::nullopt;
    FieldErrors errors;
    links::checkDates(settings, before, campaignEnd, now, errors);
    if (campaignEnd)
        settings.expiresAt = campaignEnd;
    rules.keeping(before).checkSettings(settings, errors);
    if (!before.longUrl.isEmpty() && settings.domain != before.domain)
        errors.add(u"domain"_s, Tr::tr("A link at this service stays on its domain."));
    // Such a service's link may have a destination or a title that ours would refuse, and that stays as it is.
    FieldErrors changed;
    const QJsonObject changes = changedFields(toJson(before), toJson(settings));
    for (const auto &[field, message] : errors.messages().asKeyValueRange()) {
        if (before.longUrl.isEmpty() || changes.contains(field) || field == u"campaign")
            changed.add(field, message);
    }
    if (!changed.isEmpty())
        return services::ServiceError{
            .kind = services::ServiceError::Refused, .message = changed.messages().first(), .fields = changed};
    return settings;
}

bool isSameDestination(const QString &one, const QString &other)
{
    static const QRegularExpression bareHost(uR"(\A(\w+://[^/?#]+)/?)"_s);
    const auto plain = [](QString url) { return links::formDecoded(url.replace(bareHost, uR"(\1/)"_s).toStdString()); };
    return plain(one) == plain(other);
}

QString alterationOf(const links::Link &link, const links::LinkDraft &sent, const Traits &traits)
{
    const QString &service = traits.capabilities.serviceName;
    QStringList sentences;
    if (sent.customAlias && link.slug() != *sent.customAlias)
        sentences.append(
            Tr::tr("%1 changed the alias from “%2” to “%3”.").arg(service, *sent.customAlias, link.slug()));
    if (link.foreign && !sent.settings.domain.isEmpty() && link.foreign->domain != sent.settings.domain)
        sentences.append(
            Tr::tr("%1 put the link on %2 instead of %3.").arg(service, link.foreign->domain, sent.settings.domain));
    if (link.settings.longUrl != sent.settings.longUrl)
        sentences.append(Tr::tr("%1 changed the destination to %2").arg(service, link.settings.longUrl));
    const std::optional<Instant> end = link.settings.expiresAt;
    if (!end && sent.settings.expiresAt)
        sentences.append(Tr::tr("%1 did not take the end, so the link has none.").arg(service));
    else if (!services::isSameEnd(end, sent.settings.expiresAt))
        sentences.append(Tr::tr("%1 lets the link end at %2.").arg(service, toRfc3339(*end)));
    if (!traits.routesAlike(link.settings, sent.settings))
        sentences.append(
            Tr::tr("At %1, the link's rules or split are not those that you gave it. Open the link to check them.")
                .arg(service));
    return sentences.join(u'\n');
}

} // namespace linkdesk::providers
