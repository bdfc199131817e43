#include "app/providers/shlink/shlink_rules.h"

#include "app/providers/assist/refusals.h"
#include "app/providers/shlink/shlink_routing.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace linkdesk::providers {

using services::ServiceError;

namespace {

std::optional<ServiceError> shlinkError(int status, const QJsonObject &body, const QNetworkReply &)
{
    using enum ServiceError::Reason;
    static const QHash<QString, ServiceError::Reason> reasons{{u"non-unique-slug"_s, AliasTaken},
                                                              {u"short-url-not-found"_s, NoSuchLink},
                                                              {u"invalid-api-key"_s, KeyRefused},
                                                              {u"missing-authentication"_s, KeyRefused},
                                                              {u"forbidden-tag-operation"_s, Forbidden}};
    static const QHash<QString, QString> fields{{u"longUrl"_s, u"longUrl"_s},      {u"customSlug"_s, u"customAlias"_s},
                                                {u"validSince"_s, u"startsAt"_s},  {u"validUntil"_s, u"expiresAt"_s},
                                                {u"title"_s, u"title"_s},          {u"tags"_s, u"tags"_s},
                                                {u"maxVisits"_s, u"clickLimit"_s}, {u"redirectRules"_s, u"rules"_s}};
    const QString type = body["type"_L1].toString().section(u"shlink.io/api/error/"_s, 1);
    if (status == 429)
        return refusalBy(u"Shlink"_s, Busy);
    if (type.isEmpty() || type == u"not-found" || status >= 500)
        return std::nullopt;
    if (reasons.contains(type))
        return refusalBy(u"Shlink"_s, reasons[type], body["detail"_L1].toString());
    return refusalOfField(u"Shlink"_s, fields.value(body["invalidElements"_L1][0].toString()),
                          body["detail"_L1].toString());
}

} // namespace

net::Protocol shlinkProtocol(const AccountAccess &access)
{
    return {{{"X-Api-Key", access.key.toUtf8()}}, shlinkError, [](int, const QNetworkReply &reply) {
                return net::retryAfterOf(reply);
            }};
}

Traits shlinkTraits()
{
    using enum services::Ability;
    const auto aliasRule = [](const QString &alias) -> std::optional<links::AliasFault> {
        // Shlink would turn a space or a slash into a hyphen, and drop what looks like HTML.
        static const QRegularExpression refused(uR"([:?#\[\]@/<>%\\\s\p{C}])"_s,
                                                QRegularExpression::UseUnicodePropertiesOption);
        if (const QString bad = refused.match(alias).captured(); !bad.isEmpty())
            return links::AliasFault{links::AliasFault::BadCharacter,
                                     Tr::tr("%1 does not take “%2” in an alias.").arg(u"Shlink"_s, bad)};
        return std::nullopt;
    };
    const auto ownRules = [](const links::LinkSettings &settings, FieldErrors &errors) {
        if (settings.title.toUtf8().size() > 512)
            errors.add(u"title"_s, Tr::tr("%1 would cut this title short.").arg(u"Shlink"_s));
        checkShlinkRules(settings.rules, errors);
    };
    return {
        .capabilities = {{ListAllLinks, Edit, Delete, StartDates, KeepUtmCampaign, ClicksInLists, Reports, Rules,
                          ClickLimits},
                         std::chrono::minutes(1),
                         u"Shlink"_s},
        .aliases = {.minLength = 1, .maxLength = 255, .ownRule = aliasRule},
        .ownRules = ownRules,
        .tagFor = [](const QString &name) { return name.trimmed().toLower().replace(u' ', u'-'); },
        .routingAsSent = [](const links::LinkSettings &settings) { return QJsonValue(shlinkRulesOf(settings.rules)); },
        .listLacksRules = true,
        .takesAnyCode = true,
        .looksAliasesUp = true,
        .tellsBots = true,
        .tellsVisits = true,
        .counting = Tr::tr("Shlink tells bots apart by their user agent alone, so mail scanners may count as people.")};
}

} // namespace linkdesk::providers
