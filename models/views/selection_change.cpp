#include "models/views/selection_change.h"

#include "models/core/text.h"
#include "models/links/utm.h"
#include "models/views/field_verdicts.h"
#include "models/views/wording.h"

namespace linkdesk::views {

namespace {

links::LinkSettings changed(const SelectionChange &change, links::LinkSettings settings, Instant now)
{
    if (change.expiry)
        settings.expiresAt = change.expiry->asEnd(now);
    if (!change.campaign)
        return settings;
    settings.campaign = change.campaign->trimmed();
    if (links::Utm utm = links::utmOf(settings.longUrl); change.retags && utm != links::Utm()) {
        utm.campaign = links::utmNameOf(settings.campaign);
        settings.longUrl = links::withUtm(settings.longUrl, utm);
    }
    return settings;
}

} // namespace

QList<LinkEdit> SelectionChange::editsOf(const QList<links::Link> &links, Instant now) const
{
    QList<LinkEdit> edits;
    for (const links::Link &link : links) {
        if (const links::LinkSettings settings = changed(*this, link.settings, now); settings != link.settings)
            edits.append({link, settings});
    }
    return edits;
}

Note SelectionChange::effectOn(const QList<links::Link> &links, const ViewContext &context) const
{
    const Instant now = context.clock.now();
    if (const Verdict verdict = expiry ? judgeExpiry(*expiry, now) : Verdict(); !verdict.obstacle.isEmpty())
        return {Tone::Error, verdict.note.text};

    QMap<std::optional<Instant>, qint64> newEnds;
    qint64 unchanged = 0;
    for (const links::Link &link : links) {
        const links::LinkSettings settings = changed(*this, link.settings, now);
        const std::optional<Instant> campaignEnd = context.catalog.endOf(settings.campaign);
        FieldErrors errors;
        links::checkDates(settings, link.settings, campaignEnd, now, errors);
        if (!errors.isEmpty())
            return {Tone::Error, Tr::tr("/%1: %2").arg(link.code, errors.messages().first())};
        const std::optional<Instant> end = settings.expiresAt ? settings.expiresAt : campaignEnd;
        ++(end == link.effectiveExpiresAt ? unchanged : newEnds[end]);
    }
    if (newEnds.isEmpty())
        return {Tone::Neutral, Tr::tr("No link's end changes.")};

    QStringList sentences;
    for (const auto &[end, count] : newEnds.asKeyValueRange())
        sentences.append(end ? Tr::tr("A new end for %1: %2.")
                                   .arg(linksText(count), expirySentence(end, now, context.preferences.zone()))
                             : Tr::tr("%1 will no longer end.").arg(linksText(count)));
    if (unchanged != 0)
        sentences.append(Tr::tr("The same end as before for %1.").arg(linksText(unchanged)));
    return {Tone::Warning, sentences.join(u' ')};
}

} // namespace linkdesk::views
