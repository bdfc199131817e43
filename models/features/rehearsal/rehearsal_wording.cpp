#include "models/features/rehearsal/rehearsal_wording.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"

#include <Qt>

using namespace Qt::StringLiterals;

namespace linkdesk::features {

using clicks::ClickReason;
using links::LinkState;

QString answerText(const services::RehearsalLinks &rehearsed, const links::Link &link, Instant moment,
                   std::optional<Instant> launch)
{
    const LinkState state = services::stateAt(link, moment);
    // Another maker's service has its own answer for these, which a rehearsal does not know.
    if (link.foreign && state == LinkState::Scheduled)
        return Tr::tr("not started");
    if (link.foreign && state == LinkState::Expired)
        return rehearsed.fallbackOf(link).isEmpty() ? Tr::tr("ended") : Tr::tr("to the fallback");
    switch (state) {
    case LinkState::Scheduled:
        return Tr::tr("404 · not started");
    case LinkState::Expired:
        return rehearsed.fallbackOf(link).isEmpty()
                   ? (link.clicksLeft() == 0 ? Tr::tr("410 · used up") : Tr::tr("410 · ended"))
                   : Tr::tr("302 · to the fallback");
    case LinkState::Disabled:
        return Tr::tr("410 · paused");
    case LinkState::Deleted:
        return Tr::tr("410 · deleted");
    case LinkState::Active:
        break;
    }
    const bool isEarly = !link.effectiveStart() && launch && moment < *launch;
    return (isEarly ? Tr::tr("%1 · already live") : Tr::tr("%1 · live")).arg(link.settings.redirectStatus);
}

QString countingText(const services::Visit &visit)
{
    if (visit.status == 405)
        return Tr::tr("not counted: a link takes only GET and HEAD");
    if (!visit.state)
        return Tr::tr("not counted: no such link in this rehearsal");
    if (!visit.reason)
        return visit.state == LinkState::Scheduled ? Tr::tr("not counted: the link has not started")
                                                   : Tr::tr("not counted: the link is turned off");
    switch (*visit.reason) {
    case ClickReason::Late:
        return Tr::tr("counted as a late visitor: the link has ended");
    case ClickReason::TestHeader:
        return Tr::tr("counted as a test: X-Linkdesk-Test header");
    case ClickReason::TestParameter:
        return Tr::tr("counted as a test: ld-test parameter");
    case ClickReason::Head:
        return Tr::tr("counted as a bot: HEAD request");
    case ClickReason::Prefetch:
        return Tr::tr("counted as a bot: a browser fetching ahead");
    case ClickReason::NoUserAgent:
        return Tr::tr("counted as a bot: no user agent");
    case ClickReason::BotUserAgent:
        return visit.botKind == clicks::BotKind::Scanner
                   ? Tr::tr("counted as a bot: the user agent names a mail scanner")
               : visit.botKind == clicks::BotKind::Preview
                   ? Tr::tr("counted as a bot: the user agent names a link preview")
                   : Tr::tr("counted as a bot: the user agent is that of a crawler or a script");
    case ClickReason::Person:
        break;
    }
    // In the order of Device.
    const QStringList people{Tr::tr("counted as a person, on a phone"), Tr::tr("counted as a person, on a tablet"),
                             Tr::tr("counted as a person, on a desktop"), Tr::tr("counted as a person")};
    return people[static_cast<qsizetype>(visit.device)];
}

} // namespace linkdesk::features
