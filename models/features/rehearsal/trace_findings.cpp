#include "models/features/rehearsal/trace_findings.h"

#include "models/core/text.h"
#include "models/domain/links/destination.h"
#include "models/domain/links/reach.h"
#include "models/domain/links/url_text.h"
#include "models/domain/links/utm.h"
#include "models/features/common/code_names.h"
#include "models/features/rehearsal/page_findings.h"

#include <algorithm>

#include <QRegularExpression>

namespace linkdesk::features {

using Kind = Finding::Kind;

namespace {

constexpr qsizetype maxRedirects = 3;

std::optional<Finding> findingOfAnswer(int status)
{
    if (status / 100 == 2)
        return std::nullopt;
    if (status < 200)
        return Finding{Kind::Unreachable, Grade::CouldNotCheck,
                       Tr::tr("The site began with an interim answer (%1)").arg(status),
                       Tr::tr("Open the link in a browser, and see for yourself.")};
    if (status == 403 || status == 429)
        return Finding{Kind::RobotsRefused, Grade::CouldNotCheck, Tr::tr("The site turns robots away (%1)").arg(status),
                       Tr::tr("Open the link in a browser, and see for yourself.")};
    return Finding{Kind::DeadPage, Grade::Fails, Tr::tr("The landing page answers %1").arg(status),
                   status >= 500 ? Tr::tr("The site is in trouble. Tell its owner, and check again.")
                   : status == 401 || status == 451
                       ? Tr::tr("Ask the site's owner who may see this page.")
                       : Tr::tr("Correct the address, or have the page published in time.")};
}

std::optional<Finding> lostUtmOf(const services::Trace &trace)
{
    const links::Utm sent = links::utmOf(trace.steps[trace.firstOutside()].url);
    QStringList lost;
    qsizetype firstLoss = trace.steps.size();
    for (const links::UtmParameter &parameter : links::utmParameters) {
        // A value may go missing at a consent page and come back after it.
        qsizetype step = trace.steps.size();
        while (!(sent.*parameter.value).isEmpty()
               && links::utmOf(trace.steps[step - 1].url).*parameter.value != sent.*parameter.value)
            --step;
        if (step < trace.steps.size())
            lost.append(parameter.name);
        firstLoss = std::min(firstLoss, step);
    }
    if (lost.isEmpty())
        return std::nullopt;
    const QString text = lost.size() == 1 ? Tr::tr("%1 is lost at step %2") : Tr::tr("%1 are lost at step %2");
    return Finding{
        Kind::UtmLost, Grade::Check, text.arg(QLocale().createSeparatedList(lost), QString::number(firstLoss + 1)),
        Tr::tr("The site cannot credit this campaign. Link to the final page, or have its redirect keep the query."),
        firstLoss};
}

void sayForWhom(Finding &finding, const QList<services::Trace> &all, const QList<qsizetype> &met)
{
    const CodeNames names = CodeNames::ofLanguages();
    QStringList devices;
    QStringList languages;
    QStringList pairs;
    for (const qsizetype visit : met) {
        devices.append(services::personaText(all[visit].persona));
        languages.append(names.nameOf(all[visit].language));
        pairs.append(Tr::tr("%1 in %2", "a device and a language").arg(devices.last(), languages.last()));
    }
    const auto isAllOf = [&](const auto &hasTrait) { return std::ranges::count_if(all, hasTrait) == met.size(); };
    const bool isByDevice =
        isAllOf([&](const services::Trace &one) { return devices.contains(services::personaText(one.persona)); });
    const bool isByLanguage =
        isAllOf([&](const services::Trace &one) { return languages.contains(names.nameOf(one.language)); });
    // The key names no more than the fault depends on, as colleagues may check in further languages.
    QStringList traits;
    for (const qsizetype visit : met)
        traits.append((isByDevice || !isByLanguage ? QString(services::personaNames[all[visit].persona]) : QString())
                      + (isByDevice ? QString() : all[visit].language));
    traits.removeDuplicates();
    finding.detail += u' ' + traits.join(u' ');
    QStringList whom = isByDevice ? devices : isByLanguage ? languages : pairs;
    whom.removeDuplicates();
    finding.text = Tr::tr("Only for %1: %2").arg(QLocale().createSeparatedList(whom), finding.text);
}

/// A device that is led to a page of another name and title, while another gets the very page that it asks for.
std::optional<Finding> detourOf(const services::Trace &trace, const QList<services::Trace> &all)
{
    const auto nameOf = [](const services::TraceStep &step) {
        return links::resolvedPathOf(step.url).section(u'/', -1, -1, QString::SectionSkipEmpty).toLower();
    };
    const auto isSound = [](const services::Trace &one) {
        return one.endsOnPage() && one.steps.size() > one.firstOutside()
               && one.page.fault == services::PageVerdict::Fault::None;
    };
    const auto stays = [&](const services::Trace &one) {
        return nameOf(one.steps[one.firstOutside()]) == nameOf(one.last());
    };
    // An app store is where a page for an app is meant to send a phone.
    if (!isSound(trace) || stays(trace)
        || links::hostOf(trace.last().url) != links::hostOf(trace.steps[trace.firstOutside()].url)
        || std::ranges::none_of(all, [&](const services::Trace &other) {
               return other.language == trace.language && isSound(other) && stays(other)
                      && other.page.title != trace.page.title;
           }))
        return std::nullopt;
    return Finding{.kind = Kind::OtherPage,
                   .grade = Grade::Check,
                   .text = Tr::tr("The site sends visitors to another page, “%1”").arg(abridged(trace.page.title)),
                   .advice = Tr::tr("Open the link in a browser, and see for yourself."),
                   .step = trace.steps.size() - 1,
                   .detail = u"detour"_s};
}

} // namespace

std::optional<Finding> faultOf(const services::Trace &trace, bool isOnline)
{
    const QString host = links::hostOf(trace.last().url);
    const auto failing = [&](Kind kind, const QString &text, const QString &advice) {
        return Finding{kind, Grade::Fails, text, advice, trace.steps.size() - 1};
    };
    const auto silent = [&](const QString &text) {
        // A private host may be out of reach from here and still be fine in the office.
        if (links::isLoopbackHost(host) || (isOnline && trace.last().isPublic))
            return failing(Kind::DeadPage, text, Tr::tr("Check the spelling of the address, and that the site is up."));
        return Finding{
            Kind::Unreachable, Grade::CouldNotCheck, text,
            Tr::tr("This computer may be offline. Check again when it has a connection, and check the spelling."),
            trace.steps.size() - 1};
    };
    const QString tellOwner = Tr::tr("Tell the site's owner, or link to another page.");
    switch (trace.end) {
    case services::Trace::End::Answered:
        break;
    case services::Trace::End::Loop:
        return failing(Kind::Loop, Tr::tr("The redirects run in a circle"), tellOwner);
    case services::Trace::End::TooManySteps:
        return failing(Kind::Loop, Tr::tr("There is still no page after %1 steps").arg(services::Trace::maxSteps),
                       tellOwner);
    case services::Trace::End::IntoPrivateAddress:
        return failing(Kind::UnsafeRedirect,
                       Tr::tr("%1 redirects to the private address %2").arg(host, links::hostOf(trace.last().next)),
                       Tr::tr("Readers cannot get there, and it was not followed. Tell the site's owner."));
    case services::Trace::End::BadAddress:
        return failing(Kind::DeadPage, Tr::tr("%1 redirects to an address that cannot be used").arg(host), tellOwner);
    case services::Trace::End::OtherScheme:
        return Finding{Kind::UnsafeRedirect, Grade::CouldNotCheck,
                       Tr::tr("%1 leads out of the web, to %2").arg(host, abridged(trace.last().next)),
                       Tr::tr("That was not followed. If it opens an app, try it on a phone."), trace.steps.size() - 1};
    case services::Trace::End::Certificate:
        return failing(Kind::Certificate, Tr::tr("The certificate of %1 cannot be trusted").arg(host),
                       Tr::tr("Browsers will warn readers off. Have it renewed or corrected. (%1)").arg(trace.detail));
    case services::Trace::End::Handshake:
        return Finding{Kind::Unreachable, Grade::CouldNotCheck,
                       Tr::tr("No secure connection to %1 came about").arg(host),
                       Tr::tr("The site may not speak https, or only in a way that this program does not. Open the "
                              "link in a browser. (%1)")
                           .arg(trace.detail),
                       trace.steps.size() - 1};
    case services::Trace::End::NoSuchHost:
        return silent(Tr::tr("There is no site named %1").arg(host));
    case services::Trace::End::Refused:
        return silent(Tr::tr("Nothing answers at %1").arg(host));
    case services::Trace::End::TimedOut:
        return silent(Tr::tr("%1 did not answer in time").arg(host));
    case services::Trace::End::Unreachable:
        return silent(Tr::tr("%1 cannot be reached (%2)").arg(host, trace.detail));
    case services::Trace::End::Proxy:
        return Finding{Kind::Unreachable, Grade::CouldNotCheck,
                       Tr::tr("The proxy did not let the check through to %1").arg(host), trace.detail,
                       trace.steps.size() - 1};
    }
    return std::nullopt;
}

QList<Finding> findingsOnTheWay(const services::Trace &trace, bool isOnline)
{
    const qsizetype first = trace.firstOutside();
    if (trace.steps.size() <= first) {
        if (trace.end == services::Trace::End::Answered)
            return {};
        return {{Kind::Unreachable, Grade::CouldNotCheck, Tr::tr("The rehearsal did not answer"),
                 Tr::tr("Check again."), 0}};
    }
    QList<Finding> findings;
    if (auto fault = trace.end == services::Trace::End::Answered ? findingOfAnswer(trace.last().status)
                                                                 : faultOf(trace, isOnline)) {
        fault->step = trace.steps.size() - 1;
        fault->detail = u"%1 %2"_s.arg(services::Trace::endNames[trace.end]).arg(trace.last().status);
        findings.append(*fault);
    }
    if (trace.endsOnPage())
        findings += findingsOfPage(trace);
    // A wall hands the address on afterwards, and on the wrong page the rest is beside the point.
    if (trace.page.fault != services::PageVerdict::Fault::None
        && trace.page.fault != services::PageVerdict::Fault::NotCompared)
        return findings;

    const qsizetype pageFindings = findings.size();
    if (const auto lost = trace.endsOnPage() ? lostUtmOf(trace) : std::nullopt)
        findings.append(*lost);
    const auto isPlain = [](const services::TraceStep &step) { return links::exposesSecrets(step.url); };
    const qsizetype redirects = trace.steps.size() - first;
    const bool isOneSecureMove =
        redirects == 2 && links::isPermanent(trace.steps[first].status) && !isPlain(trace.last());
    if (const auto plain = std::ranges::find_if(trace.steps, isPlain); plain != trace.steps.end() && !isOneSecureMove) {
        const qsizetype step = plain - trace.steps.begin();
        findings.append({Kind::PlainHttp, Grade::Check, Tr::tr("Step %1 uses plain http").arg(step + 1),
                         Tr::tr("Browsers call that not secure. Use the https address."), step});
    }
    if (trace.endsOnPage() && redirects > maxRedirects)
        findings.append({Kind::LongChain, Grade::Check, Tr::tr("It takes %1 redirects to land").arg(redirects),
                         Tr::tr("Each makes a phone wait. Link to the final page."), trace.steps.size() - 1});
    for (qsizetype i = pageFindings; i < findings.size(); ++i)
        findings[i].wantsShortcut =
            trace.endsOnPage() && (findings[i].kind != Kind::PlainHttp || !isPlain(trace.last()));
    return findings;
}

bool hasMovedForGood(const services::Trace &trace)
{
    // A site that goes by the visitor's country or language may not say so, but its addresses show it.
    static const QRegularExpression locale(
        uR"(\A\w+://(?:([a-z]{2}|m|mobile)\.)?[^/]*(?:/([a-z]{2}(?:[-_][a-z]{2})?)(?=[/?#]|\z))?)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression personal(
        uR"([?&;](?:lang|language|locale|hl|country|currency|sid|\w*sess\w*|token)=)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QList<services::TraceStep> way = trace.steps.mid(trace.firstOutside());
    const auto isForGood = [](const services::TraceStep &step) {
        return links::isPermanent(step.status) && !step.varies;
    };
    const services::PageVerdict &page = trace.page;
    if (way.size() < 2 || !trace.endsOnPage() || page.fault != services::PageVerdict::Fault::None
        || page.requiredText == services::PageVerdict::Presence::Missing || page.mayBeStandIn
        || !std::all_of(way.begin(), way.end() - 1, isForGood))
        return false;
    const QRegularExpressionMatch from = locale.match(way.first().url);
    const QRegularExpressionMatch to = locale.match(way.last().url);
    return from.captured(1) == to.captured(1) && from.captured(2) == to.captured(2)
           && way.last().url.count(personal) <= way.first().url.count(personal);
}

QList<Finding> findingsOfVisits(const Visits &visits, bool isOnline)
{
    QList<Finding> findings;
    QList<QList<qsizetype>> metBy;
    for (qsizetype visit = 0; visit < visits.traces.size(); ++visit) {
        QList<Finding> met = findingsOnTheWay(visits.traces[visit], isOnline);
        if (const std::optional<Finding> detour = detourOf(visits.traces[visit], visits.traces))
            met.prepend(*detour);
        for (Finding &finding : met) {
            finding.url = visits.destination.url;
            finding.visit = visit;
            const qsizetype known =
                std::ranges::find(std::as_const(findings), finding.key(), &Finding::key) - findings.cbegin();
            if (known == findings.size()) {
                findings.append(finding);
                metBy.emplace_back();
            }
            metBy[known].append(visit);
        }
    }
    for (qsizetype i = 0; i < findings.size(); ++i) {
        if (metBy[i].size() < visits.traces.size())
            sayForWhom(findings[i], visits.traces, metBy[i]);
    }
    return findings;
}

std::optional<QString> shortcutOf(const services::Trace &trace)
{
    const QString &destination = trace.steps[trace.firstOutside()].url;
    const links::Utm sent = links::utmOf(destination);
    links::Utm kept = links::utmOf(trace.last().url);
    for (const links::UtmParameter &parameter : links::utmParameters) {
        if (!(sent.*parameter.value).isEmpty())
            kept.*parameter.value = sent.*parameter.value;
    }
    // Whatever else the destination says, such as a coupon, is kept too.
    const std::string ours = destination.toStdString();
    std::string joined;
    links::appendWithVisitorQuery(joined, links::withUtm(trace.last().url, kept).toStdString(),
                                  links::splitUrl(ours).query);
    QString url = toQString(joined);
    if (!url.contains(u'#') && destination.contains(u'#'))
        url += destination.sliced(destination.indexOf(u'#'));
    // A page that drops the values by redirecting to itself would do so again.
    if (std::ranges::find(trace.steps, url, &services::TraceStep::url) != trace.steps.end())
        return std::nullopt;

    return url;
}

} // namespace linkdesk::features
