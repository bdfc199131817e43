#include "models/features/rehearsal/page_findings.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"

namespace linkdesk::features {
namespace {

using Kind = Finding::Kind;
using services::PageVerdict;

std::optional<Finding> findingOfFault(const services::Trace &trace)
{
    using enum PageVerdict::Fault;
    const QString place = abridged(withoutScheme(trace.last().url.section(u'?', 0, 0)));
    const QString correct = Tr::tr("Correct the address, or have the page published in time.");
    const QString look = Tr::tr("Open the link in a browser, and see for yourself.");
    const QString quote = abridged(trace.page.quote);
    const auto doubt = [&look](const QString &text) { return Finding{Kind::OtherPage, Grade::Check, text, look}; };
    switch (trace.page.fault) {
    case None:
        break;
    case ErrorPage:
        return Finding{Kind::DeadPage, Grade::Fails, Tr::tr("The site shows an error page instead"), correct};
    case SameForAnyAddress:
        return Finding{Kind::OtherPage, Grade::CouldNotCheck,
                       Tr::tr("The site shows this page for any address, so the real one may be gone"), look};
    case SaysError:
        return doubt(Tr::tr("The page says “%1”").arg(quote));
    case HomePage:
        return Finding{Kind::HomePage, Grade::Fails, Tr::tr("The site sends visitors to its home page instead"),
                       Tr::tr("The page has probably gone or moved. Link to one that has what you promise.")};
    case ParentPage:
        return Finding{Kind::OtherPage, Grade::Check,
                       Tr::tr("The site sends visitors to a more general page, %1").arg(place),
                       Tr::tr("The page has probably gone or moved. Link to one that has what you promise.")};
    case LoginWall:
        return Finding{Kind::Wall, Grade::CouldNotCheck, Tr::tr("A login page stands in the way: %1").arg(place),
                       Tr::tr("Readers with no account cannot get past it. Log in, and see for yourself.")};
    case ConsentWall:
        return Finding{Kind::Wall, Grade::CouldNotCheck,
                       Tr::tr("A page that asks for consent or for an age stands in the way: %1").arg(place), look};
    case OtherWall:
        return Finding{Kind::Wall, Grade::CouldNotCheck,
                       Tr::tr("A page that asks for consent, a login or the like stands in the way: %1").arg(place),
                       look};
    case Empty:
        return Finding{Kind::EmptyPage, Grade::Fails, Tr::tr("The page is empty"),
                       Tr::tr("Tell the site's owner, or link to another page.")};
    case MaybeEmpty:
        return Finding{Kind::EmptyPage, Grade::CouldNotCheck, Tr::tr("The page is empty, unless its scripts fill it"),
                       look};
    case Notice:
        return Finding{
            Kind::Wall, Grade::CouldNotCheck,
            Tr::tr("The site shows only a notice, without its usual menus: “%1”").arg(abridged(trace.page.quote)),
            look};
    case Discontinued:
        return doubt(Tr::tr("The page marks its product as no longer sold"));
    case SoldOut:
        return doubt(Tr::tr("The page's product is sold out"));
    case EmptyFields:
        return doubt(Tr::tr("The page's name or price has not been filled in"));
    case NoProduct:
        return doubt(Tr::tr("The address names a product, but the page shows none: “%1”").arg(quote));
    case HiddenNotice:
        return doubt(Tr::tr("The page is only a notice that is hidden from search engines: “%1”").arg(quote));
    case OtherProduct:
        return doubt(Tr::tr("The site sends visitors to a product of another name, %1").arg(place));
    case LikeHomePage:
        return doubt(Tr::tr("The site shows its home page at this address"));
    case Gate:
        return Finding{Kind::Wall, Grade::CouldNotCheck, Tr::tr("Another page stands in the way: “%1”").arg(quote),
                       look};
    case OnlyHeading:
        return Finding{Kind::EmptyPage, Grade::CouldNotCheck,
                       Tr::tr("The page has a heading and nothing else, unless its scripts fill it"), look};
    case MissingScript:
        return doubt(Tr::tr("The script that builds the page is missing: %1").arg(quote));
    case TooLong:
        return Finding{Kind::EmptyPage, Grade::CouldNotCheck,
                       Tr::tr("The page's first megabyte shows nothing, and no more is read"), look};
    case ScriptRedirect:
        return Finding{Kind::ScriptRedirect, Grade::CouldNotCheck,
                       Tr::tr("The page only sends visitors on by a script"),
                       Tr::tr("Scripts are not run here. See in a browser whether it leads to the right page.")};
    case NotCompared:
        return Finding{Kind::Unreachable, Grade::CouldNotCheck,
                       Tr::tr("The page could not be told from the site's error page"),
                       Tr::tr("The site did not answer a second request. Check again.")};
    }
    return std::nullopt;
}

} // namespace

QList<Finding> findingsOfPage(const services::Trace &trace)
{
    using Presence = PageVerdict::Presence;
    constexpr std::chrono::seconds slow(5);
    const QString look = Tr::tr("Open the link in a browser, and see for yourself.");
    QList<Finding> findings;
    if (std::optional<Finding> fault = findingOfFault(trace)) {
        fault->detail = u"page %1"_s.arg(PageVerdict::faultNames[trace.page.fault]);
        findings.append(*fault);
    }
    if (trace.page.requiredText == Presence::Missing)
        findings.append({Kind::MissingText, Grade::Fails,
                         Tr::tr("The page lacks the campaign's text, “%1”").arg(abridged(trace.page.quote)),
                         Tr::tr("Link to a page that has it, or change the text under Campaigns.")});
    else if (trace.page.requiredText == Presence::Unknown)
        findings.append({Kind::MissingText, Grade::CouldNotCheck,
                         Tr::tr("The campaign's text could not be looked for in this page"), look});
    if (trace.page.anchor != Presence::Present) {
        const QString anchor = abridged(trace.steps[trace.firstOutside()].url.section(u'#', 1));
        findings.append({Kind::MissingAnchor,
                         trace.page.anchor == Presence::Missing ? Grade::Check : Grade::CouldNotCheck,
                         Tr::tr("No #%1 was found on the page").arg(anchor),
                         Tr::tr("Readers will land at its top. Correct what follows the #, or remove it.")});
    }
    std::chrono::milliseconds time{0};
    for (qsizetype i = trace.firstOutside(); i < trace.steps.size(); ++i)
        time += trace.steps[i].time;
    if (time > slow)
        findings.append(
            {Kind::SlowPage, Grade::Check,
             Tr::tr("The page takes %1 s to arrive").arg(std::chrono::round<std::chrono::seconds>(time).count()),
             Tr::tr("Many readers give up sooner. Tell the site's owner.")});
    for (Finding &finding : findings)
        finding.step = trace.steps.size() - 1;
    return findings;
}

} // namespace linkdesk::features
