#include "models/features/today/today_items.h"

#include "models/features/common/wording.h"
#include "models/features/links/history_wording.h"
#include "models/features/links/reversal.h"
#include "models/features/today/dead_pages.h"

namespace linkdesk::features {
namespace {

using links::Link;
using links::Overview;
using ActionKind = TodayAction::Kind;

QString peopleText(qint64 count, const QString &one, const QString &many, const QString &subject)
{
    return count == 1 ? one.arg(subject) : many.arg(subject, numberText(count));
}

QString afterwardsText(const Link &link, const ViewContext &context)
{
    QString fallback = link.settings.fallbackUrl;
    if (fallback.isEmpty() && !link.settings.campaign.isEmpty() && context.can(services::Ability::CampaignEnds)) {
        const links::Campaign *campaign = context.catalog.campaign(link.settings.campaign);
        if (campaign == nullptr)
            return link.settings.campaign;
        fallback = campaign->settings.fallbackUrl;
    }
    return fallback.isEmpty() ? Tr::tr("It has no fallback page for afterwards")
                              : Tr::tr("Afterwards it leads to %1").arg(withoutScheme(fallback));
}

qint64 urgencyOf(Instant end, Instant now)
{
    return end - now < std::chrono::hours(24) ? 2 : 1;
}

TodayItem threatItem(const Overview::Threat &threat)
{
    const QString &code = threat.link.code;
    return {{Tone::Error, Tr::tr("Unsafe")},
            Tr::tr("The threat check has paused /%1").arg(code),
            threat.findings.join(u' '),
            {ActionKind::EditLink, Tr::tr("Edit"), code},
            {{u"threat %1 %2"_s.arg(code, threat.findings.join(u' ')), 1}}};
}

TodayItem outboxItem(const QList<services::WaitingLink> &waiting)
{
    TodayItem item{{Tone::Warning, Tr::tr("Not sent")},
                   waiting.size() == 1
                       ? Tr::tr("1 new link has not reached the service")
                       : Tr::tr("%1 new links have not reached the service").arg(numberText(waiting.size())),
                   Tr::tr("Linkdesk keeps trying while it is open"),
                   {ActionKind::ShowOutbox, Tr::tr("Show the waiting links")}};
    for (const services::WaitingLink &link : waiting) {
        item.levels.insert(u"outbox "_s + link.idempotencyKey, link.refusal.isEmpty() ? 1 : 2);
        if (!link.refusal.isEmpty()) {
            item.label.tone = Tone::Error;
            item.detail = Tr::tr("One was refused, and waits to be corrected. %1").arg(link.refusal);
        }
    }
    return item;
}

TodayItem mistypedItem(const links::MissedCode &missed)
{
    return {
        {Tone::Warning, Tr::tr("Mistyped")},
        peopleText(missed.people, Tr::tr("Someone asked for /%1 once"), Tr::tr("People asked for /%1 %2 times"),
                   missed.code),
        Tr::tr("In the last 7 days. It is close to /%1").arg(missed.nearest),
        {ActionKind::AddAlias, Tr::tr("Send them to /%1").arg(abridged(missed.nearest)), missed.nearest, missed.code},
        {{u"missed "_s + missed.code.toLower(), missed.people}}};
}

TodayItem lateItem(const Overview::Late &late)
{
    const bool isLink = !late.code.isEmpty();
    return {{Tone::Warning, Tr::tr("Late")},
            peopleText(late.visits, Tr::tr("Someone came once after %1 had ended"),
                       Tr::tr("People came %2 times after %1 had ended"),
                       isLink ? QString(u'/' + late.code) : late.campaign),
            Tr::tr("In the last 7 days. It has no fallback page to send them to"),
            {.kind = isLink ? ActionKind::AddLinkFallback : ActionKind::AddCampaignFallback,
             .caption = Tr::tr("Add a fallback page"),
             .code = late.code,
             .campaignId = late.campaignId},
            {{u"late %1 %2"_s.arg(late.campaignId).arg(late.code), late.visits}}};
}

TodayItem runningOutItem(const Link &link, const ViewContext &context)
{
    const int limit = link.settings.clickLimit.value_or(0);
    const qint64 left = link.clicksLeft().value_or(0);
    return {left > 0 ? StatusMessage{Tone::Info, Tr::tr("Ends soon")} : StatusMessage{Tone::Warning, Tr::tr("Used up")},
            Tr::tr("/%1 has %2 of its %3 clicks left").arg(link.code, numberText(left), numberText(limit)),
            afterwardsText(link, context),
            {ActionKind::RaiseLimit, Tr::tr("Raise the limit"), link.code},
            {{u"limit %1 %2"_s.arg(limit).arg(link.code), left > 0 ? limit / left : 2 * qint64(limit)}}};
}

TodayItem endingItem(const links::Campaign &campaign, const Calendar &calendar)
{
    const Instant end = campaign.settings.endsAt.value_or(calendar.now);
    return {
        {Tone::Info, Tr::tr("Ends soon")},
        Tr::tr("%1 ends %2").arg(campaign.settings.name, calendar.lastDay(end)),
        Tr::tr("It has no fallback page for afterwards"),
        {.kind = ActionKind::AddCampaignFallback, .caption = Tr::tr("Add a fallback page"), .campaignId = campaign.id},
        {{u"campaign %1 %2"_s.arg(campaign.id).arg(toMillis(end)), urgencyOf(end, calendar.now)}}};
}

/// The links are of one campaign, with the first to end first.
TodayItem endingItem(const QList<Link> &ending, bool isAtLeast, const Calendar &calendar, const ViewContext &context)
{
    const Link &first = ending.first();
    const QString day = calendar.lastDay(first.effectiveExpiresAt.value_or(calendar.now));
    TodayItem item{{Tone::Info, Tr::tr("Ends soon")},
                   Tr::tr("%1 ends %2").arg(u'/' + first.code, day),
                   afterwardsText(first, context),
                   {ActionKind::EditLink, Tr::tr("Edit"), first.code}};
    if (ending.size() > 1) {
        item.heading =
            (isAtLeast ? Tr::tr("At least %1 links end within 3 days") : Tr::tr("%1 links end within 3 days"))
                .arg(numberText(ending.size()));
        QStringList parts{first.settings.campaign, Tr::tr("The first ends %1").arg(day)};
        parts.removeAll(QString());
        item.detail = parts.join(u" · ");
        item.action = {.kind = ActionKind::EditLinks, .caption = Tr::tr("Edit them…"), .links = ending};
    }
    for (const Link &link : ending) {
        const Instant end = link.effectiveExpiresAt.value_or(calendar.now);
        item.levels.insert(u"end %1 %2"_s.arg(toMillis(end)).arg(link.code), urgencyOf(end, calendar.now));
    }
    return item;
}

QList<QList<Link>> byCampaign(const QList<Link> &all)
{
    QStringList names;
    QList<QList<Link>> groups;
    for (const Link &link : all) {
        if (!names.contains(link.settings.campaign)) {
            names.append(link.settings.campaign);
            groups.emplace_back();
        }
        groups[names.indexOf(link.settings.campaign)].append(link);
    }
    return groups;
}

TodayAction onlyShowing(const TodayAction &action, const ViewContext &context)
{
    if (action.kind == ActionKind::ShowOutbox)
        return action;
    if (action.kind == ActionKind::AddAlias)
        return {};
    if (!action.code.isEmpty())
        return {ActionKind::ShowLink, Tr::tr("Show"), action.code};
    const links::Campaign *campaign = context.catalog.campaign(action.campaignId);
    return {.kind = ActionKind::ShowLinks,
            .caption = Tr::tr("Show"),
            .text = campaign != nullptr ? campaign->settings.name : action.links.value(0).settings.campaign};
}

TodayItem changeItem(const Overview::Change &change, const ViewContext &context)
{
    const QTimeZone zone = context.preferences.zone();
    const bool isNew = change.kind == Overview::Change::Kind::Added;
    const QString what =
        change.link ? QString(u'/' + change.link->code) : someLinksText(change.links, change.isAtLeast);
    TodayItem item{.label = {Tone::Neutral, Calendar{context.clock.now(), zone}.moment(change.at)},
                   .action = {.kind = ActionKind::ShowLinks, .caption = Tr::tr("Show"), .text = change.campaign}};
    if (change.campaign.isEmpty())
        item.heading = (isNew ? Tr::tr("%1 added %2") : Tr::tr("%1 changed %2")).arg(change.by, what);
    else
        item.heading =
            (isNew ? Tr::tr("%1 added %2 to %3") : Tr::tr("%1 changed %2 in %3")).arg(change.by, what, change.campaign);
    if (change.link)
        item.action = {isNew ? ActionKind::ShowLink : ActionKind::ShowHistory, Tr::tr("Show"), change.link->code};
    if (!change.link || !change.revision)
        return item;

    item.detail = changesText(change.revision->changes, zone).replace(u'\n', u" · "_s);
    // A reversal that comes with a warning is left to the link's history, which shows it.
    const Reversal reversal = Reversal::of(*change.revision, *change.link, context);
    if (reversal.edit && reversal.note.tone == Tone::Neutral && context.workspace.allows(services::Ability::Edit))
        item.action = {.kind = ActionKind::Revert,
                       .caption = Tr::tr("Revert"),
                       .links = {*change.link},
                       .settings = reversal.edit->settings};
    return item;
}

} // namespace

QList<TodayItem> needsIn(const Overview &overview, const QList<links::MissedCode> &missed,
                         const QList<services::WaitingLink> &waiting, const ViewContext &context)
{
    const Calendar calendar{context.clock.now(), context.preferences.zone()};
    QList<TodayItem> items = deadPageItems(overview.gone, calendar);
    for (const Overview::Threat &threat : overview.threats.items)
        items.append(threatItem(threat));
    if (!waiting.isEmpty())
        items.append(outboxItem(waiting));
    for (const links::MissedCode &code : missed) {
        if (!code.nearest.isEmpty() && !context.rules().aliases.check(code.code))
            items.append(mistypedItem(code));
    }
    for (const Overview::Late &late : overview.late.items)
        items.append(lateItem(late));
    for (const Link &link : overview.runningOut.items)
        items.append(runningOutItem(link, context));
    for (const links::Campaign &campaign : overview.endingCampaigns.items)
        items.append(endingItem(campaign, calendar));
    for (const QList<QList<Link>> groups = byCampaign(overview.ending.items); const QList<Link> &group : groups)
        items.append(endingItem(group, overview.ending.hasMore, calendar, context));

    if (!context.workspace.allows(services::Ability::Edit)) {
        for (TodayItem &item : items)
            item.action = onlyShowing(item.action, context);
    }
    return items;
}

QList<TodayItem> changesIn(const Overview &overview, const ViewContext &context)
{
    QList<TodayItem> items;
    for (const Overview::Change &change : overview.changes.items)
        items.append(changeItem(change, context));
    return items;
}

} // namespace linkdesk::features
