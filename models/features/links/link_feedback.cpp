#include "models/features/links/link_feedback.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"

namespace linkdesk::features {

namespace {

Verdict aliasVerdict(const LinkCase &link, const ViewContext &context)
{
    const LinkForm &form = link.form;
    if (link.editedLink)
        return {{Tone::Neutral, Tr::tr("The short link stays, as it may already have been sent")}};
    if (form.isPrivate)
        return {{Tone::Neutral, Tr::tr("Gets 10 random characters that no one can guess")}};

    const auto judge = [&](const QString &alias) {
        const auto known = link.availability.find(alias);
        return judgeAlias({alias, form.alias.isFinished}, context.rules().aliases,
                          known == link.availability.end() ? std::nullopt : std::optional(*known));
    };
    const QStringList aliases = form.aliases(context.catalog);
    if (aliases.size() < 2)
        return judge(form.alias.text);
    std::optional<Verdict> doubt;
    for (const QString &alias : aliases) {
        Verdict verdict = aliases.count(alias) > 1
                              ? Verdict{{Tone::Error, Tr::tr("Two of these channels have the same alias ending.")},
                                        Tr::tr("Untick one of them to continue")}
                              : judge(alias);
        // The field holds only the start of these aliases.
        verdict.offers.clear();
        if (!verdict.obstacle.isEmpty())
            return verdict;
        if (verdict.note.tone != Tone::Good && !doubt)
            doubt = verdict;
    }
    return doubt.value_or(Verdict{{Tone::Good, Tr::tr("Available: %1").arg(aliases.join(u", "))}});
}

Verdict expiryVerdict(const LinkCase &link, const ViewContext &context)
{
    const links::LinkSettings &settings = link.drafts.first().settings;
    const links::ExpiryChoice &choice = link.form.expiry;
    const Instant now = context.clock.now();
    const QTimeZone zone = context.preferences.zone();
    const bool isMoved = link.editedLink && nameKey(link.editedLink->settings.campaign) != nameKey(settings.campaign);

    if (choice.preset == links::ExpiryPreset::Never) {
        if (link.editedLink && !isMoved && !link.editedLink->settings.expiresAt
            && !context.can(services::Ability::CampaignEnds))
            return {{Tone::Neutral, expirySentence({}, now, zone)}};
        const std::optional<Instant> end = context.catalog.endOf(settings.campaign);
        const QString sentence = end || settings.campaign.isEmpty()
                                     ? expirySentence(end, now, zone)
                                     : Tr::tr("The campaign has no end yet, so neither has the link");
        if (isMoved && end != link.editedLink->effectiveExpiresAt)
            return {{Tone::Warning, Tr::tr("The move changes its end. %1").arg(sentence)}};
        return {{Tone::Neutral, sentence}};
    }
    // An end that has passed is no mistake as long as it is left alone.
    if (link.editedLink && choice.isComplete() && settings.expiresAt == link.editedLink->settings.expiresAt) {
        const QString sentence = expirySentence(settings.expiresAt, now, choice.zone);
        return {{Tone::Neutral, isMoved ? Tr::tr("It keeps its own end. %1").arg(sentence) : sentence}};
    }
    return judgeExpiry(choice, now);
}

Verdict destinationVerdict(const LinkCase &link, const links::LinkRules &rules)
{
    Verdict typed = judgeDestination(link.form.destination, rules);
    // A tick would say that visitors get there.
    if (link.editedLink && link.editedLink->disabled && typed.note.tone == Tone::Good)
        typed.note = {Tone::Warning, Tr::tr("The link is paused, so no visitor gets there")};
    else if (link.editedLink && link.editedLink->state != links::LinkState::Active && typed.note.tone == Tone::Good)
        typed.note.tone = Tone::Neutral;
    const auto tagged = rules.checkDestination(link.drafts.first().settings.longUrl);
    return typed.obstacle.isEmpty() && !tagged ? blame(links::describe(tagged.error())) : typed;
}

void offerRetagging(LinkFeedback &feedback, const LinkCase &link, const QString &campaign,
                    const QString &campaignBefore, const ViewContext &context)
{
    const QString fitting = context.catalog.utmCampaignOf(campaign);
    const QString &tagged = link.form.utm.campaign;
    if (!fitting.isEmpty() && nameKey(campaign) != nameKey(campaignBefore)
        && links::utmNameOf(tagged) != links::utmNameOf(fitting) && link.form.utm != links::Utm()) {
        feedback.offersRetagging = feedback.campaign.note.tone == Tone::Neutral;
        if (feedback.offersRetagging) {
            const QString sentence = tagged.isEmpty() ? Tr::tr("Its UTM values name no campaign.")
                                                      : Tr::tr("Its utm_campaign is still “%1”.").arg(abridged(tagged));
            feedback.campaign = {{Tone::Warning, sentence}, {}, {fitting}, Tr::tr("Retag as %1").arg(fitting.left(30))};
        }
    }
}

} // namespace

LinkFeedback judgeLink(const LinkCase &link, const ViewContext &context)
{
    const links::LinkSettings before = link.editedLink ? link.editedLink->settings : links::LinkSettings();
    const links::LinkRules rules = context.rules().keeping(before);
    const Instant now = context.clock.now();
    LinkFeedback feedback{.destination = destinationVerdict(link, rules),
                          .alias = aliasVerdict(link, context),
                          .campaign = judgeCampaignName(link.form.campaign, context.catalog.campaignNames()),
                          .expiry = expiryVerdict(link, context),
                          .start = judgeStart(link.form.start, now),
                          .fallback = judgeFallback(link.form.fallback, rules)};

    links::LinkSettings settings = link.drafts.first().settings;
    FieldErrors errors;
    rules.checkSettings(settings, errors);
    links::checkDates(settings, before, context.catalog.endOf(settings.campaign), now, errors);

    if (link.refusal)
        feedback.failure = link.refusal->message;
    for (const auto &[field, verdict] : {std::pair{u"longUrl"_s, &feedback.destination},
                                         {u"customAlias"_s, &feedback.alias},
                                         {u"campaign"_s, &feedback.campaign},
                                         {u"expiresAt"_s, &feedback.expiry},
                                         {u"title"_s, &feedback.title},
                                         {u"tags"_s, &feedback.tags},
                                         {u"startsAt"_s, &feedback.start},
                                         {u"fallbackUrl"_s, &feedback.fallback}}) {
        if (link.refusal && link.refusal->fields.has(field)) {
            *verdict = blame(link.refusal->fields.message(field));
            feedback.failure.clear();
        } else if (verdict->obstacle.isEmpty() && errors.has(field) && link.form.expiry.isComplete()) {
            *verdict = blame(errors.message(field));
        }
        if (feedback.obstacle.isEmpty())
            feedback.obstacle = verdict->obstacle;
    }

    FieldErrors ofRouting = link.refusal ? link.refusal->fields : FieldErrors();
    for (const QString &field : {u"rules"_s, u"variants"_s, u"aliases"_s, u"clickLimit"_s}) {
        if (ofRouting.has(field))
            feedback.failure.clear();
        if (errors.has(field))
            ofRouting.add(field, errors.message(field));
    }
    feedback.routing = judgeRouting(link, ofRouting, context);
    if (link.editedLink && settings.domain != before.domain && feedback.alias.obstacle.isEmpty())
        feedback.alias.note = {Tone::Info, Tr::tr("It goes on working on its old domain too")};
    if (feedback.obstacle.isEmpty())
        feedback.obstacle = feedback.routing.obstacle();

    if (const links::Campaign *campaign = context.catalog.campaign(settings.campaign); campaign != nullptr) {
        const std::optional<Instant> hold = campaign->settings.holdsLinksUntil();
        if (hold && *hold > now && !settings.startsAt && feedback.campaign.note.text.isEmpty())
            feedback.campaign.note = {
                Tone::Info,
                Tr::tr("Held back until %1").arg(dayText(toDateTime(*hold, context.preferences.zone()).date()))};
    }
    if (const auto end = context.catalog.endOf(settings.campaign);
        !link.editedLink && !settings.expiresAt && end && *end <= now)
        feedback.campaign.note = {Tone::Error, Tr::tr("This campaign has ended. Where does the link go? Pick or type "
                                                      "another campaign, or give the link an end of its own.")};

    const services::Capabilities &service = context.shortener().capabilities();
    const bool hasEnd = settings.expiresAt || context.catalog.endOf(settings.campaign);
    if (service.endsAreFinal && before.expiresAt && !hasEnd && feedback.obstacle.isEmpty()) {
        feedback.expiry = blame(service.caution);
        feedback.obstacle = feedback.expiry.obstacle;
    } else if (!service.caution.isEmpty() && feedback.expiry.obstacle.isEmpty() && hasEnd) {
        feedback.expiry.note = {Tone::Warning, feedback.expiry.note.text + u". "_s + service.caution};
    }

    for (links::LinkDraft draft : link.drafts) {
        if (const auto url = rules.checkDestination(draft.settings.longUrl)) {
            draft.settings.longUrl = *url;
            feedback.preview.append(draft);
        }
    }
    offerRetagging(feedback, link, settings.campaign, before.campaign, context);
    return feedback;
}

} // namespace linkdesk::features
