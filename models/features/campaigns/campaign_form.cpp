#include "models/features/campaigns/campaign_form.h"

#include "models/core/text.h"
#include "models/domain/links/utm.h"
#include "models/features/common/code_names.h"
#include "models/features/common/wording.h"
#include "models/services/all_links.h"

namespace linkdesk::features {

using links::Campaign;
using links::Link;

CampaignForm::CampaignForm(const ViewContext &context, QObject *parent)
    : QObject(parent)
    , m_context(context)
{
    load({});
}

void CampaignForm::load(const Campaign &campaign)
{
    if (campaign.id == m_campaign.id && isChanged())
        return;
    if (isChanged())
        m_drafts.insert(m_campaign.id, {m_campaign, m_input, m_loaded});
    const links::CampaignSettings &settings = campaign.settings;
    const std::optional<QTimeZone> ownZone = findZone(settings.timeZone);
    const QTimeZone zone = ownZone.value_or(m_context.preferences.zone());
    const Instant now = m_context.clock.now();
    m_campaign = campaign;
    m_input = m_loaded = {settings.name,
                          links::ExpiryChoice::ofStart(settings.startsAt, now, zone),
                          links::ExpiryChoice::ofEnd(settings.endsAt, now, zone),
                          {settings.fallbackUrl},
                          ownZone ? QString() : settings.timeZone,
                          false,
                          settings.holdsLinks,
                          {namesOf(settings.languages, CodeNames::ofLanguages)},
                          settings.mustContain,
                          typedCountsOf(settings.sent)};
    m_finding.cancel();
    m_links.reset();
    if (m_drafts.contains(campaign.id))
        std::tie(m_campaign, m_input, m_loaded) = m_drafts.take(campaign.id);
    setInput(Input(m_input));
}

void CampaignForm::setInput(const Input &input)
{
    m_input = input;
    m_refusal.reset();
    const bool concernsLinks = input.end != m_loaded.end || input.holdsLinks != m_loaded.holdsLinks
                               || (input.holdsLinks && input.start != m_loaded.start);
    if (m_campaign.id != 0 && concernsLinks && !m_links && !m_finding.isPending())
        findLinks();
    emit changed();
}

void CampaignForm::findLinks()
{
    services::fetchAllLinks(m_context.shortener(), {.campaign = m_campaign.settings.name},
                            m_finding.reply<QList<Link>>([this](const auto &links) {
                                m_links = links;
                                emit changed();
                            }));
}

links::CampaignSettings CampaignForm::settings() const
{
    links::CampaignSettings settings = m_campaign.settings;
    settings.name = m_input.name.trimmed();
    settings.fallbackUrl = m_input.fallback.text.trimmed();
    settings.holdsLinks = m_input.holdsLinks;
    settings.mustContain = m_input.mustContain.trimmed();
    if (const auto sent = sentCountsOf(m_input.sent); sent && m_input.sent != m_loaded.sent)
        settings.sent = *sent;
    if (m_input.languages != m_loaded.languages)
        settings.languages = codesIn(m_input.languages.text, CodeNames::ofLanguages);
    // Unless another is picked, the zone keeps its name, which this computer may spell otherwise or not know.
    // A campaign with none gets one only with its dates.
    const bool needsZone = m_campaign.id == 0 || m_input.start != m_loaded.start || m_input.end != m_loaded.end;
    if ((settings.timeZone.isEmpty() && needsZone) || m_input.end.zone != m_loaded.end.zone
        || m_input.unknownZone != m_loaded.unknownZone)
        settings.timeZone = QString::fromUtf8(m_input.end.zone.id());
    if (m_input.start != m_loaded.start)
        settings.startsAt = m_input.start.asStart();
    if (m_input.end != m_loaded.end)
        settings.endsAt = m_input.end.asEnd(m_context.clock.now());
    return settings;
}

QString CampaignForm::pastEndText() const
{
    if (!m_links || !*m_links)
        return tr("That has passed, so the links that end with the campaign stop at once.");
    const Instant now = m_context.clock.now();
    qint64 stopped = 0;
    qint64 paused = 0;
    for (const Link &link : **m_links) {
        const bool hasEnded = link.effectiveExpiresAt && *link.effectiveExpiresAt <= now;
        if (m_context.can(services::Ability::CampaignEnds) && !link.settings.expiresAt && !hasEnded)
            ++(link.disabled ? paused : stopped);
    }
    QStringList sentences{stopped == 0 ? tr("That has passed. Saving stops no link that still works.")
                                       : tr("That has passed. Saving stops %1 at once.").arg(linksText(stopped))};
    if (paused > 0)
        sentences.append(tr("Paused links that end too: %1.").arg(numberText(paused)));
    return sentences.join(u' ');
}

qint64 CampaignForm::revivedBy(std::optional<Instant> end) const
{
    const Instant now = m_context.clock.now();
    if (!m_links || !*m_links || (end && *end <= now))
        return 0;
    const bool followsCampaign = m_context.can(services::Ability::CampaignEnds);
    return std::ranges::count_if(**m_links, [&](const Link &link) {
        const std::optional<Instant> own = link.settings.expiresAt;
        const bool follows =
            m_input.movesOwnEnds || (followsCampaign ? !own : services::isSameEnd(own, m_campaign.settings.endsAt));
        return follows && !link.disabled && link.effectiveExpiresAt && *link.effectiveExpiresAt <= now;
    });
}

void CampaignForm::judgeHold(const links::CampaignSettings &next, Feedback &feedback) const
{
    if (!feedback.start.obstacle.isEmpty())
        return;
    const Instant now = m_context.clock.now();
    const auto holdsNow = [now](const links::CampaignSettings &settings) {
        return settings.holdsLinksUntil().value_or(now) > now;
    };
    feedback.start.note = {Tone::Neutral, next.holdsLinksUntil()
                                              ? tr("Its links work from then on, unless they have a start of their own")
                                              : tr("Its report begins here. Its links work before that too")};
    if (next.startsAt && !m_context.can(services::Ability::CampaignHolds))
        feedback.start.note.text = tr("Its report begins here. This service cannot hold its links back until then");
    if (m_campaign.id == 0 || holdsNow(next) == holdsNow(m_campaign.settings))
        return;
    if (m_finding.isPending() && feedback.obstacle.isEmpty())
        feedback.obstacle = tr("Looking at its links…");
    const bool areKnown = m_links && *m_links;
    qint64 count = 0;
    qint64 never = 0;
    for (const QList<Link> known = areKnown ? **m_links : QList<Link>(); const Link &link : known) {
        const std::optional<Instant> ownEnd = link.settings.expiresAt;
        const std::optional<Instant> end = ownEnd ? ownEnd : next.endsAt;
        if (link.settings.startsAt || link.disabled || (end && *end <= now))
            continue;
        ++count;
        never += ownEnd && ownEnd <= next.holdsLinksUntil() ? 1 : 0;
    }
    feedback.switchesLinks = feedback.switchesLinks || count > 0 || !areKnown;
    if (count > 0)
        feedback.start.note = {
            Tone::Warning, (holdsNow(next) ? tr("Saving stops %1 until the start.") : tr("Saving starts %1 at once."))
                               .arg(linksText(count))};
    if (never > 0)
        feedback.start.note.text += u' ' + tr("Of these, %1 would end before it.").arg(linksText(never));
}

StatusMessage CampaignForm::renamingNote() const
{
    const QString value = utmCampaignOf(m_campaign.settings);
    const QString fromName = links::utmNameOf(m_input.name);
    if (m_campaign.id == 0 || fromName.isEmpty() || fromName == value)
        return {};
    if (m_context.can(services::Ability::KeepUtmCampaign))
        return {Tone::Neutral, tr("Its utm_campaign stays “%1”").arg(value)};
    return {Tone::Warning, tr("On this service, new links get another utm_campaign than “%1”.").arg(value)};
}

CampaignForm::Feedback CampaignForm::feedback() const
{
    const Instant now = m_context.clock.now();
    links::CampaignSettings next = settings();
    const bool endChanges = next.endsAt != m_campaign.settings.endsAt;
    const bool isOver = next.endsAt && *next.endsAt <= now;
    const links::LinkRules rules = m_context.rules().keeping(m_campaign.settings.fallbackUrl);
    Feedback feedback{.name = {renamingNote()},
                      .start = judgeStart(m_input.start, now),
                      .end = judgeExpiry(m_input.end, now),
                      .fallback = judgeFallback(m_input.fallback, rules)};
    if (!m_input.end.zone.isValid())
        feedback.end = blame(unknownZoneText());
    else if (isOver && endChanges)
        feedback.end = {{Tone::Warning, pastEndText()}};
    else if (isOver)
        feedback.end = {{Tone::Neutral, expirySentence(next.endsAt, now, m_input.end.zone)}};

    FieldErrors errors = m_refusal ? m_refusal->fields : FieldErrors();
    if (errors.has(u"timeZone"_s))
        feedback.zone = blame(errors.message(u"timeZone"_s));
    else if (!m_input.unknownZone.isEmpty())
        feedback.zone = {
            {Tone::Warning,
             tr("%1 The campaign keeps its zone.").arg(standInZoneText(m_input.unknownZone, m_input.end.zone))}};
    if (const Campaign *namesake = m_context.catalog.campaign(next.name);
        namesake != nullptr && namesake->id != m_campaign.id)
        errors.add(u"name"_s, tr("There already is a campaign of this name."));
    if (const auto sent = sentCountsOf(m_input.sent); !sent)
        errors.add(u"sent"_s, sent.error().message);
    links::checkSettings(next, rules, errors);
    if (next.name.isEmpty())
        feedback.name.obstacle = tr("Enter a name to continue");
    for (const auto &[field, verdict] : {std::pair{u"name"_s, &feedback.name},
                                         {u"startsAt"_s, &feedback.start},
                                         {u"holdsLinks"_s, &feedback.start},
                                         {u"endsAt"_s, &feedback.end},
                                         {u"fallbackUrl"_s, &feedback.fallback},
                                         {u"languages"_s, &feedback.languages},
                                         {u"mustContain"_s, &feedback.mustContain},
                                         {u"sent"_s, &feedback.sent}}) {
        if (verdict->obstacle.isEmpty() && errors.has(field))
            *verdict = blame(errors.message(field));
        if (feedback.obstacle.isEmpty())
            feedback.obstacle = verdict->obstacle;
    }
    // A name that is half typed is no error yet.
    if (!m_input.languages.isFinished && !m_refusal)
        feedback.languages.note = {};
    if (m_refusal && m_refusal->fields.isEmpty())
        feedback.failure = m_refusal->message;

    if (endChanges && m_input.end.isComplete())
        judgeLinks(next.endsAt, feedback);
    feedback.switchesLinks = feedback.switchesLinks || (isOver && endChanges);
    judgeHold(next, feedback);
    return feedback;
}

void CampaignForm::judgeLinks(std::optional<Instant> end, Feedback &feedback) const
{
    if (m_finding.isPending() && feedback.obstacle.isEmpty())
        feedback.obstacle = tr("Looking at its links…");
    if (m_links && !*m_links && feedback.failure.isEmpty())
        feedback.failure = tr("Links with an end of their own cannot be listed. %1").arg(m_links->error().message);
    const bool followsCampaign = m_context.can(services::Ability::CampaignEnds);
    const services::Capabilities &service = m_context.shortener().capabilities();
    const bool isOver = end && *end <= m_context.clock.now();
    const bool cannotClear = !end && service.endsAreFinal;
    feedback.canMoveOwnEnds = m_context.can(services::Ability::Edit) && !isOver && !cannotClear;
    for (const Link &link : m_links &&*m_links ? **m_links : QList<Link>()) {
        const std::optional<Instant> own = link.settings.expiresAt;
        if (own == end || (followsCampaign && !own))
            continue;
        const bool hadOldEnd = services::isSameEnd(own, m_campaign.settings.endsAt);
        (!followsCampaign && hadOldEnd && feedback.canMoveOwnEnds ? feedback.followers : feedback.ownEnds).append(link);
    }

    QStringList sentences;
    if (!feedback.followers.isEmpty())
        sentences.append(tr("Saving changes the end of %1.").arg(linksText(feedback.followers.size())));
    if (const qint64 revived = m_context.can(services::Ability::Edit) ? revivedBy(end) : 0; revived > 0) {
        sentences.append(tr("Saving brings back %1 that had ended.").arg(linksText(revived)));
        feedback.switchesLinks = true;
    }
    if (!service.caution.isEmpty() && (end || !feedback.ownEnds.isEmpty()))
        sentences.append(service.caution);
    if (!sentences.isEmpty() && !isOver && feedback.end.obstacle.isEmpty())
        feedback.end.note = {Tone::Warning, feedback.end.note.text + u". "_s + sentences.join(u' ')};
}

void CampaignForm::submit()
{
    m_input.fallback.isFinished = m_input.languages.isFinished = true;
    if (const Feedback checked = feedback(); !isSending() && checked.obstacle.isEmpty()) {
        QList<LinkEdit> edits;
        const bool movesAll = m_input.movesOwnEnds && checked.canMoveOwnEnds;
        for (Link link : movesAll ? checked.followers + checked.ownEnds : checked.followers) {
            link.settings.campaign = settings().name;
            edits.emplace_back(LinkEdit{link, link.settings}).settings.expiresAt =
                m_context.can(services::Ability::CampaignEnds) ? std::nullopt : settings().endsAt;
        }

        m_context.shortener().saveCampaign(
            m_campaign, settings(), m_sending.reply<Campaign>([this, edits, id = m_campaign.id](const auto &result) {
                if (!result) {
                    m_refusal = result.error();
                    emit changed();
                    return;
                }
                m_drafts.remove(id);
                if (id == m_campaign.id)
                    m_loaded = m_input;
                m_context.catalog.take(*result);
                emit saved(*result, edits);
            }));
    }
    emit changed();
}

} // namespace linkdesk::features
