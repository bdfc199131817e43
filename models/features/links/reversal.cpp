#include "models/features/links/reversal.h"

#include "models/core/text.h"
#include "models/domain/links/link_json.h"
#include "models/domain/links/utm.h"
#include "models/features/links/history_wording.h"
#include "models/features/links/selection_change.h"

namespace linkdesk::features {

namespace {

/// The page and each UTM value are reverted apart, as a later edit may have changed another of them.
QString revertedAddress(const QString &from, const QString &to, const QString &current)
{
    if (current == to)
        return from;
    const links::Utm utmFrom = links::utmOf(from);
    const links::Utm utmTo = links::utmOf(to);
    links::Utm utm = links::utmOf(current);
    for (const links::UtmParameter &parameter : links::utmParameters) {
        if (utmFrom.*parameter.value != utmTo.*parameter.value)
            utm.*parameter.value = utmFrom.*parameter.value;
    }
    return links::withUtm(links::withUtm(from, {}) == links::withUtm(to, {}) ? current : from, utm);
}

QStringList revertedList(const QStringList &from, const QStringList &to, QStringList current)
{
    if (current == to)
        return from;
    current.removeIf([&](const QString &item) { return to.contains(item) && !from.contains(item); });
    for (const QString &item : from) {
        if (!to.contains(item) && !current.contains(item))
            current.append(item);
    }
    return current;
}

links::LinkSettings revertedSettings(const QList<links::FieldChange> &changes, const links::LinkSettings &current)
{
    QJsonObject former;
    for (const auto &[field, from, to] : changes) {
        if (field == u"longUrl")
            former.insert(field, revertedAddress(from.toString(), to.toString(), current.longUrl));
        else if (field == u"tags" || field == u"aliases")
            former.insert(field,
                          QJsonArray::fromStringList(revertedList(stringsFromJson(from), stringsFromJson(to),
                                                                  field == u"tags" ? current.tags : current.aliases)));
        else
            former.insert(field, from);
    }
    links::LinkSettings settings = current;
    JsonReader reader(former);
    readSettings(reader, settings);
    return settings;
}

Reversal reversalOfState(const QList<links::FieldChange> &changes, const links::Link &current)
{
    using enum LinkOperations::Operation;
    for (const links::FieldChange &change : changes) {
        const bool wasSet = change.to.toBool();
        if (change.field == u"deleted" && LinkOperations::appliesTo(wasSet ? Restore : Delete, current))
            return {{},
                    wasSet ? Restore : Delete,
                    {Tone::Neutral,
                     wasSet ? Tr::tr("Reverting restores the link.") : Tr::tr("Reverting deletes the link.")}};
        if (change.field == u"disabled" && LinkOperations::appliesTo(wasSet ? Resume : Pause, current))
            return {
                {},
                wasSet ? Resume : Pause,
                {Tone::Neutral, wasSet ? Tr::tr("Reverting resumes the link.") : Tr::tr("Reverting pauses the link.")}};
    }
    return {.note = {Tone::Neutral, current.state == links::LinkState::Deleted
                                        ? Tr::tr("This link is deleted. Restore it first.")
                                        : Tr::tr("The link is already as it was before this change.")}};
}

QStringList warningsAbout(const LinkEdit &edit, const WorkspaceFacts &facts)
{
    using enum links::LinkState;
    const links::Link &link = edit.link;
    const links::Lifetime after = facts.lifetimeAfter(edit);
    const links::LinkState was = links::Lifetime{.startsAt = link.effectiveStart(),
                                                 .endsAt = link.effectiveExpiresAt,
                                                 .isUsedUp = link.clicksLeft() == 0}
                                     .stateAt(facts.now);
    const links::LinkState becomes =
        links::Lifetime{.startsAt = after.startsAt, .endsAt = after.endsAt, .isUsedUp = after.isUsedUp}.stateAt(
            facts.now);
    QStringList lines;
    if (const QString &name = edit.settings.campaign;
        !name.isEmpty() && name != link.settings.campaign && !facts.campaigns.contains(nameKey(name)))
        lines.append(Tr::tr("The campaign “%1” is gone. It would be made anew, with no dates.").arg(name));
    if (becomes == was)
        return lines;
    if (becomes == Expired)
        lines.append(after.isUsedUp ? Tr::tr("The link would stop at once, as it has had that many clicks.")
                                    : Tr::tr("The link would stop at once, as that end has passed."));
    else if (becomes == Scheduled)
        lines.append(Tr::tr("The link would not work until its start."));
    else
        lines.append(was == Expired ? Tr::tr("The link has ended, and would work again.")
                                    : Tr::tr("The link would start at once."));
    return lines;
}

} // namespace

Reversal Reversal::of(const links::Revision &revision, const links::Link &current, const ViewContext &context)
{
    links::Link reverted = current;
    reverted.settings = revertedSettings(revision.changes, current.settings);
    links::LinkSettings &settings = reverted.settings;
    if (settings.campaign != current.settings.campaign)
        settings.campaign = context.catalog.presentNameOf(settings.campaign);
    if (settings == current.settings || current.state == links::LinkState::Deleted)
        return reversalOfState(revision.changes, current);

    QStringList lines = warningsAbout({current, settings}, WorkspaceFacts::of(context));
    QList<links::FieldChange> again = revision.changes;
    for (links::FieldChange &change : again)
        std::swap(change.from, change.to);
    if (revertedSettings(again, current.settings) != current.settings)
        lines.append(Tr::tr("A later edit has changed the same again, and would be overwritten."));
    const Tone tone = lines.isEmpty() ? Tone::Neutral : Tone::Warning;
    lines.append(Tr::tr("Reverting makes this change:"));
    lines.append(changesText(links::changesBetween(current, reverted), context.preferences.zone()));
    return {LinkEdit{current, settings}, {}, {tone, lines.join(u'\n')}};
}

} // namespace linkdesk::features
