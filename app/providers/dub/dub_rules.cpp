#include "app/providers/dub/dub_rules.h"

#include "app/providers/assist/refusals.h"
#include "app/providers/dub/dub_routing.h"

#include <QNetworkReply>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace linkdesk::providers {

using services::ServiceError;

namespace {

std::optional<ServiceError> dubError(int status, const QJsonObject &body, const QNetworkReply &reply)
{
    using enum ServiceError::Reason;
    const QString code = body["error"_L1]["code"_L1].toString();
    const QString sentence = body["error"_L1]["message"_L1].toString();
    const auto says = [&](QStringView words) { return sentence.contains(words, Qt::CaseInsensitive); };
    const auto because = [&](ServiceError::Reason reason) { return refusalBy(u"Dub"_s, reason, sentence); };
    if (code.isEmpty() || status >= 500)
        return std::nullopt;
    // A plan without analytics has a rate limit of no calls.
    if (status == 429)
        return because(reply.rawHeader("X-RateLimit-Limit") == "0" ? NotInPlan : Busy);
    if (status == 409 || says(u"link does not belong"))
        return because(AliasTaken);
    if (status == 401 || says(u"workspace ID not found"))
        return because(KeyRefused);
    if (status == 404 && says(u"link"))
        return because(NoSuchLink);
    if (says(u"monthly limit"))
        return because(QuotaUsedUp);
    if (code == u"exceeded_limit" || says(u"plan") || says(u"upgrade"))
        return because(NotInPlan);
    if (says(u"invalid key") || says(u"reserved path"))
        return refusalOfField(u"Dub"_s, u"customAlias"_s, sentence);
    if (says(u"invalid tagNames"))
        return refusalOfField(u"Dub"_s, u"tags"_s, sentence);
    return status == 403 ? because(Forbidden)
                         : refusalOfField(u"Dub"_s, says(u"URL") ? u"longUrl"_s : QString(), sentence);
}

std::optional<links::AliasFault> faultOfDubKey(const QString &alias)
{
    // Dub would rewrite letters beyond ASCII as punycode.
    static const QRegularExpression refusedCharacter(u"[^0-9A-Za-z_./-]"_s);
    static const QRegularExpression refusedShape(uR"(\A(_|/|\.well-known)|\.php7?\z|(\A|/)\.\.?(/|\z)|//)"_s);
    if (const QString bad = refusedCharacter.match(alias).captured(); !bad.isEmpty())
        return links::AliasFault{links::AliasFault::BadCharacter,
                                 Tr::tr("%1 does not take “%2” in an alias.").arg(u"Dub"_s, bad)};
    if (const QString bad = refusedShape.match(alias).captured(); !bad.isEmpty())
        return links::AliasFault{links::AliasFault::BadStart,
                                 Tr::tr("%1 does not take “%2” at this place in an alias.").arg(u"Dub"_s, bad)};
    if (alias.endsWith(u'/'))
        return links::AliasFault{links::AliasFault::BadEnd, Tr::tr("An alias cannot end with a slash.")};
    return std::nullopt;
}

} // namespace

net::Protocol dubProtocol(const AccountAccess &access)
{
    // Retry-After has the same value as the reset: a time in milliseconds, and no delay. No window is over a minute.
    const auto readPause = [&clock = access.clock](int status, const QNetworkReply &reply) {
        using namespace std::chrono;
        if (status != 429 && reply.rawHeader("X-RateLimit-Remaining") != "0")
            return 0s;
        const qint64 reset = reply.rawHeader("X-RateLimit-Reset").toLongLong();
        const Instant at = instantFromMillis(reset < 100'000'000'000 ? 1000 * reset : reset);
        return std::clamp<seconds>(ceil<seconds>(at - clock.now()), 1s, 60s);
    };
    return {{{"Authorization", "Bearer " + access.key.toUtf8()}}, dubError, readPause};
}

Traits dubTraits()
{
    using enum services::Ability;
    return {.capabilities = {{ListAllLinks, Edit, Delete, FallbackPages, KeepUtmCampaign, ClicksInLists, Reports, Rules,
                              Variants},
                             std::chrono::minutes(2),
                             u"Dub"_s},
            .aliases = {1,
                        190,
                        {u"favicon.ico"_s, u"sitemap.xml"_s, u"robots.txt"_s, u"manifest.json"_s,
                         u"manifest.webmanifest"_s, u"apple-app-site-association"_s},
                        faultOfDubKey},
            .ownRules = checkDubRouting,
            .tagFor = [](const QString &name) { return name.trimmed(); },
            .routingAsSent = dubRoutingOf,
            .takesAnyCode = true,
            .looksAliasesUp = true,
            .forwardsQuery = true,
            .counting = Tr::tr("Dub leaves out the bots that it knows, and does not say how many. It counts a visitor "
                               "once an hour for each link.")};
}

} // namespace linkdesk::providers
