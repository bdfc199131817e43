#include "models/features/rehearsal/link_checker.h"

#include "models/core/text.h"
#include "models/domain/links/destination_advice.h"
#include "models/domain/links/utm.h"
#include "models/features/common/routing_wording.h"
#include "models/features/common/wording.h"
#include "models/features/rehearsal/trace_findings.h"

#include <span>

namespace linkdesk::features {

using links::LinkState;
using Kind = Finding::Kind;

namespace {

std::optional<Finding> judgeAddress(const links::Link &link, const links::Destination &destination)
{
    const auto warning = links::warningAbout(destination.url);
    if (!warning || !warning->isDamage())
        return std::nullopt;
    Finding finding{Kind::DamagedAddress, Grade::Check, withoutFullStop(warning->message),
                    Tr::tr("Edit the link, and correct its destination.")};
    if (!warning->mended.isEmpty()) {
        finding.fix = Fix{Tr::tr("Changes the destination to %1").arg(warning->mended), link.settings};
        destination.urlIn(finding.fix->settings) = warning->mended;
    }
    return finding;
}

std::optional<Finding> judgeRepeatedTags(const QString &url)
{
    const QStringList pairs = url.section(u'#', 0, 0).section(u'?', 1).replace(u'?', u'&').split(u'&');
    for (const links::UtmParameter &parameter : links::utmParameters) {
        if (std::ranges::count_if(pairs, [&](const QString &pair) { return pair.startsWith(parameter.name + u'='); })
            > 1)
            return Finding{Kind::UtmTwice, Grade::Check, Tr::tr("The destination has %1 twice").arg(parameter.name),
                           Tr::tr("Analytics tools differ in which they take. Edit the link, and remove one.")};
    }
    return std::nullopt;
}

std::optional<Finding> judgeTags(const QString &url)
{
    const links::Utm utm = links::utmOf(url);
    QStringList missing;
    for (const links::UtmParameter &parameter : std::span(links::utmParameters).first(3)) {
        if ((utm.*parameter.value).isEmpty())
            missing.append(parameter.name);
    }
    if (missing.isEmpty())
        return std::nullopt;
    return Finding{Kind::UtmMissing, Grade::Check,
                   missing.size() == 3 && utm == links::Utm()
                       ? Tr::tr("The destination has no UTM values")
                       : Tr::tr("The destination lacks %1").arg(QLocale().createSeparatedList(missing)),
                   Tr::tr("Without them, the site cannot tell where its visitors came from. Edit the link, and choose "
                          "a campaign and a channel.")};
}

std::optional<Finding> judgeFallback(const Evidence &evidence)
{
    QList<Finding> findings = findingsOfVisits(*evidence.fallback, evidence.wasOnline);
    // Lost UTM values and the like do not keep a late visitor from the page.
    findings.removeIf([](const Finding &one) { return one.grade == Grade::Check && one.kind != Kind::OtherPage; });
    const auto worst = std::ranges::max_element(std::as_const(findings), {}, &Finding::grade);
    if (worst == findings.cend())
        return std::nullopt;
    return Finding{.kind = Kind::DeadFallback,
                   .grade = std::min(worst->grade, Grade::Check),
                   .text = Tr::tr("After the end: %1").arg(worst->text),
                   .advice = worst->grade != Grade::Fails
                                 ? worst->advice
                                 : Tr::tr("Correct the fallback page, %1, or have it published before the end.")
                                       .arg(evidence.fallback->destination.url),
                   .detail = worst->key(),
                   .goneFallbackUrl = worst->saysPageIsGone() ? evidence.fallback->destination.url : QString()};
}

std::optional<Finding> judgePermanence(const links::Link &link)
{
    if (!links::isPermanent(link.settings.redirectStatus))
        return std::nullopt;
    Fix fix{Tr::tr("Makes the redirect a temporary one"), link.settings};
    fix.settings.redirectStatus = link.settings.redirectStatus == 308 ? 307 : links::defaultRedirectStatus;
    return Finding{Kind::Permanent,
                   Grade::Check,
                   Tr::tr("The link redirects permanently (%1)").arg(link.settings.redirectStatus),
                   Tr::tr("Browsers will remember it: repeat clicks go uncounted, and edits do not reach them."),
                   std::nullopt,
                   fix};
}

} // namespace

LinkChecker::LinkChecker(services::RehearsalLinks rehearsed)
    : m_rehearsed(std::move(rehearsed))

    , m_spelling(m_rehearsed.links)
{}

QList<Finding> LinkChecker::findingsOf(const Evidence &evidence) const
{
    const links::Link &link = evidence.link;
    QList<Finding> findings;
    const auto add = [&findings](const std::optional<Finding> &finding) {
        if (finding)
            findings.append(*finding);
    };
    const std::optional<Finding> notLive = judgeLaunch(link, evidence.at);
    add(notLive ? notLive : judgeEnd(link));
    QList<Finding> ofDestinations;
    for (const Visits &visits : evidence.visits) {
        const services::Trace &trace = visits.traces.first();
        if (!notLive && trace.end == services::Trace::End::Answered && trace.steps.size() <= trace.firstOutside()
            && &visits == &evidence.visits.first())
            add(Finding{Kind::Unreachable, Grade::CouldNotCheck,
                        Tr::tr("The link could not be copied into the rehearsal"),
                        Tr::tr("Its code may be a reserved word here. Open it in a browser.")});
        ofDestinations += judgeDestination(evidence, visits);
    }
    findings = ofDestinations + findings;
    if (evidence.realAnswer)
        add(judgeRealAnswer(evidence));
    if (evidence.fallback)
        add(judgeFallback(evidence));

    add(judgePermanence(link));
    if (link.foreign && link.foreign->hasOwnRules)
        add(Finding{Kind::Unreachable, Grade::CouldNotCheck,
                    Tr::tr("It has a password or rules that only its service shows"),
                    Tr::tr("The rehearsal cannot play those. Open the real link, and see for yourself.")});
    return findings;
}

QList<Finding> LinkChecker::judgeDestination(const Evidence &evidence, const Visits &visits) const
{
    const links::LinkSettings &settings = evidence.link.settings;
    const links::Destination &destination = visits.destination;
    QList<Finding> findings = findingsOfVisits(visits, evidence.wasOnline);
    const services::Trace &first = visits.traces.first();
    const bool cameByIt =
        first.steps.size() > first.firstOutside() && first.steps[first.firstOutside()].url == destination.url;
    const std::optional<QString> shortcut = visits.hasMovedForEveryone && cameByIt ? shortcutOf(first) : std::nullopt;
    for (Finding &finding : findings) {
        if (finding.wantsShortcut && shortcut) {
            finding.fix = Fix{Tr::tr("Points the link at %1").arg(*shortcut), settings};
            destination.urlIn(finding.fix->settings) = *shortcut;
        } else if (finding.wantsShortcut && !visits.hasMovedForEveryone) {
            finding.advice =
                Tr::tr("The site may lead different visitors to different addresses, or to a stand-in for a page that "
                       "is gone. See where it leads, and edit the link or tell the site's owner.");
        }
    }
    // An app store has no use for UTM values.
    const bool isOnOwnSite = links::hostOf(destination.url) == links::hostOf(settings.longUrl);
    const std::optional<Finding> damage = judgeAddress(evidence.link, destination);
    for (std::optional<Finding> finding :
         {damage ? damage : judgeRepeatedTags(destination.url), isOnOwnSite ? judgeTags(destination.url) : std::nullopt,
          judgeChannel(evidence.link, destination.url)}) {
        if (finding)
            findings.emplace_back(*finding).url = destination.url;
    }
    findings += m_spelling.findingsOf(evidence.link, m_rehearsed.campaignOf(evidence.link), destination);
    for (Finding &finding : findings) {
        if (destination.kind != links::Destination::Kind::Own)
            finding.text = Tr::tr("%1 → %2").arg(audienceText(settings, destination, m_rehearsed.zone), finding.text);
    }
    return findings;
}

std::optional<Finding> LinkChecker::judgeChannel(const links::Link &link, const QString &url) const
{
    const QList<links::Channel> &channels = m_rehearsed.channels;
    const QString medium = nameKey(links::utmOf(url).medium);
    const auto own = std::ranges::find(channels, nameKey(link.settings.channel),
                                       [](const links::Channel &one) { return nameKey(one.name); });
    const auto named =
        std::ranges::find(channels, medium, [](const links::Channel &one) { return nameKey(one.utmMedium); });
    if (medium.isEmpty() || own == channels.end() || named == channels.end() || own->utmMedium.isEmpty()
        || nameKey(own->utmMedium) == medium)
        return std::nullopt;
    return Finding{Kind::UtmChannel, Grade::Check,
                   Tr::tr("Its channel is %1, but its utm_medium is “%2”").arg(own->name, named->utmMedium),
                   Tr::tr("The site will credit %1. Edit the link, and choose its channel again.").arg(named->name)};
}

std::optional<Finding> LinkChecker::judgeLaunch(const links::Link &link, Instant now) const
{
    const Instant launch = m_rehearsed.launchOf(link, now);
    const LinkState state = services::stateAt(link, launch);
    const auto failing = [state](const QString &text, const QString &advice) {
        return Finding{.kind = Kind::NotLive,
                       .grade = Grade::Fails,
                       .text = text,
                       .advice = advice,
                       .detail = links::linkStateNames[state]};
    };
    switch (state) {
    case LinkState::Active:
        break;
    case LinkState::Disabled:
        return failing(Tr::tr("The link is paused"), Tr::tr("Resume it under Links before it goes out."));
    case LinkState::Deleted:
        return failing(Tr::tr("The link is deleted"), Tr::tr("Restore it under Links, or send another."));
    case LinkState::Scheduled:
        // It may well be meant for a later mailing.
        if (services::stateAt(link, *link.effectiveStart()) == LinkState::Active)
            break;
        return failing(Tr::tr("The link ends before it starts"), Tr::tr("Give it, or its campaign, a later end."));
    case LinkState::Expired:
        if (link.clicksLeft() == 0)
            return failing(Tr::tr("The link has reached its click limit"), Tr::tr("Raise its limit under Links."));
        return failing(launch == now ? Tr::tr("The link has already ended") : Tr::tr("The link ends before the launch"),
                       Tr::tr("Give it, or its campaign, a later end."));
    }
    return std::nullopt;
}

std::optional<Finding> LinkChecker::judgeEnd(const links::Link &link) const
{
    const std::optional<Instant> campaignEnd = m_rehearsed.campaignOf(link).endsAt;
    const std::optional<Instant> end = link.settings.expiresAt;
    if (!end || !campaignEnd || *end >= *campaignEnd || !m_rehearsed.fallbackOf(link).isEmpty())
        return std::nullopt;
    Fix fix{Tr::tr("Lets the link end with its campaign"), link.settings};
    fix.settings.expiresAt.reset();
    return Finding{Kind::EndsEarly,
                   Grade::Check,
                   Tr::tr("Ends %1 before the campaign, with no fallback").arg(spanText(*campaignEnd - *end)),
                   Tr::tr("Readers will then see “expired”. Add a fallback page, or let it run longer."),
                   std::nullopt,
                   fix};
}

std::optional<Finding> LinkChecker::judgeRealAnswer(const Evidence &evidence) const
{
    const links::Link &link = evidence.link;
    const services::Trace &answer = *evidence.realAnswer;
    if (std::optional<Finding> fault = faultOf(answer, evidence.wasOnline)) {
        fault->text = Tr::tr("The real short link: %1").arg(fault->text);
        fault->kind = fault->kind == Kind::DeadPage ? Kind::RealLink : fault->kind;
        fault->step.reset();
        fault->detail = u"real %1"_s.arg(services::Trace::endNames[answer.end]);
        return fault;
    }
    const services::TraceStep &step = answer.last();
    const LinkState state = services::stateAt(link, evidence.at);
    const QStringList destinations = links::destinationUrlsOf(link.settings);
    const QString fallback = state == LinkState::Expired ? m_rehearsed.fallbackOf(link) : QString();
    // Before its start, a link gets the team's page for unknown codes if there is one.
    const bool isAsExpected = state == LinkState::Active ? destinations.contains(step.next)
                              : state == LinkState::Scheduled
                                  ? step.status == 404 || (step.status == 302 && !destinations.contains(step.next))
                              : fallback.isEmpty() ? step.status == 410
                                                   : step.next == fallback;
    if (isAsExpected)
        return std::nullopt;
    if (step.status == 403 || step.status == 429)
        return Finding{Kind::RobotsRefused, Grade::CouldNotCheck,
                       Tr::tr("The real short link turns robots away (%1)").arg(step.status),
                       Tr::tr("Open it in a browser, and see for yourself.")};
    Finding finding{Kind::RealLink, Grade::Fails,
                    step.next.isEmpty() ? Tr::tr("The real short link answers %1").arg(step.status)
                                        : Tr::tr("The real short link leads to %1").arg(abridged(step.next)),
                    Tr::tr("%1 may not lead to this workspace's service. Ask whoever runs it, or check again if the "
                           "link has just been edited.")
                        .arg(links::hostOf(link.shortUrl))};
    finding.detail = u"%1 %2"_s.arg(QString::number(step.status), step.next);
    return finding;
}

} // namespace linkdesk::features
