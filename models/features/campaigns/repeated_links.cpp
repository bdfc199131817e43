#include "models/features/campaigns/repeated_links.h"

#include "models/core/text.h"
#include "models/domain/links/expiry.h"
#include "models/domain/links/link_destinations.h"
#include "models/domain/links/routing_checks.h"
#include "models/services/capabilities.h"

#include <QRegularExpression>

namespace linkdesk::features {

links::LinkSettings Repetition::datesOf(const links::Link &link) const
{
    links::LinkSettings settings = link.settings;
    settings.campaign = repeated.name;
    settings.aliases.clear();
    // Where links do not follow a campaign by themselves, each has been given its end.
    if (services::isSameEnd(settings.expiresAt, original.endsAt))
        settings.expiresAt.reset();
    const auto moved = [this](std::optional<Instant> date) -> std::optional<Instant> {
        if (!date)
            return std::nullopt;
        const QDateTime local = toDateTime(*date, zone);
        return links::resolveWallClock(local.date().addDays(days), local.time(), zone).instant;
    };
    for (std::optional<Instant> *date : {&settings.startsAt, &settings.expiresAt})
        *date = moved(*date) > now ? moved(*date) : std::nullopt;
    for (links::Rule &rule : settings.rules) {
        // A name that the service made from the old dates would mislead.
        if (rule.name == links::nameFor(rule.when))
            rule.name.clear();
        rule.when.from = moved(rule.when.from);
        rule.when.until = moved(rule.when.until);
    }
    if (links::isPermanent(settings.redirectStatus))
        settings.redirectStatus = links::defaultRedirectStatus;
    return settings;
}

links::LinkSettings Repetition::settingsOf(const links::Link &link) const
{
    links::LinkSettings settings = datesOf(link);
    if (links::Utm utm = links::utmOf(settings.longUrl); utm != links::Utm()) {
        utm.campaign = utmCampaignOf(repeated);
        links::retag(settings, utm);
    }
    settings.fallbackUrl = retaggedFallback(settings.fallbackUrl);
    return settings;
}

QString Repetition::retaggedFallback(const QString &url) const
{
    links::Utm utm = links::utmOf(url);
    if (links::utmNameOf(utm.campaign) != links::utmNameOf(utmCampaignOf(original)))
        return url;
    utm.campaign = utmCampaignOf(repeated);
    return links::withUtm(url, utm);
}

QString repeatedName(const QString &name, QChar separator, int oldYear, int newYear)
{
    static const QRegularExpression fourDigits(uR"((?<!\d)\d{4}(?!\d))"_s);
    QString moved = name;
    bool hasYear = false;
    for (auto matches = fourDigits.globalMatch(name); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        // A number that is far from the campaign's year is something else, such as a title.
        if (const int year = match.captured().toInt(); std::abs(year - oldYear) <= 1) {
            moved.replace(match.capturedStart(), 4, QString::number(year + newYear - oldYear));
            hasYear = true;
        }
    }
    return hasYear ? moved : QString(name + separator + QString::number(newYear));
}

QString repeatedAlias(const QString &alias, int oldYear, int newYear, int attempt, const links::AliasRules &rules)
{
    const QString stem = links::toAliasCharacters(alias);
    const QString number = attempt > 1 ? u"-%1"_s.arg(attempt) : QString();
    if (QString whole = repeatedName(stem, u'-', oldYear, newYear) + number; !rules.check(whole))
        return whole;
    const QString ending = u"-%1"_s.arg(newYear) + number;
    return links::toAliasCharacters(stem.left(rules.maxLength - ending.size()) + ending);
}

} // namespace linkdesk::features
