#include "models/views/composer.h"

#include "models/core/text.h"

#include "models/views/history_wording.h"
#include "models/views/wording.h"

#include <QUuid>

namespace linkdesk::views {

using namespace std::chrono_literals;

Composer::Composer(const ViewContext &context, QObject *parent)
    : QObject(parent)
    , m_context(context)
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(300ms);
    connect(&m_typingPause, &QTimer::timeout, this, &Composer::checkAlias);
    connect(&context.preferences, &services::Preferences::zoneChanged, this, [this] {
        // A typed time keeps the zone that it was typed in.
        if (m_input.expiry.preset != links::ExpiryPreset::Custom)
            m_input.expiry.zone = m_context.preferences.zone();
        emit changed();
    });
    clear();
}

Composer::Feedback Composer::feedback() const
{
    const links::LinkRules &rules = m_context.rules();
    Feedback feedback{.destination = judgeDestination(m_input.destination, rules),
                      .alias = m_input.isPrivate
                                   ? Verdict{{Tone::Neutral, tr("Gets 10 random characters that no one can guess")}}
                                   : judgeAlias(m_input.alias, rules.aliases, m_availability),
                      .expiry = expiryVerdict(),
                      .title = judgeTitle(m_input.title)};
    if (m_editedLink)
        feedback.alias = {{Tone::Neutral, tr("The short link stays, as it may already have been sent")}};
    if (const auto url = rules.checkDestination(m_input.destination.text))
        feedback.landing = *url;
    if (m_refusal)
        feedback.failure = m_refusal->message;

    for (const auto &[field, verdict] : {std::pair{u"longUrl"_s, &feedback.destination},
                                         {u"customAlias"_s, &feedback.alias},
                                         {u"expiresAt"_s, &feedback.expiry},
                                         {u"title"_s, &feedback.title}}) {
        if (m_refusal && m_refusal->fields.has(field)) {
            *verdict = {{Tone::Error, m_refusal->fields.message(field)}, tr("Correct the marked field to continue")};
            feedback.failure.clear();
        }
        if (feedback.obstacle.isEmpty())
            feedback.obstacle = verdict->obstacle;
    }
    return feedback;
}

Verdict Composer::expiryVerdict() const
{
    const Instant now = m_context.clock.now();
    if (m_input.expiry.preset == links::ExpiryPreset::Never && !m_loaded.campaign.isEmpty())
        return {{Tone::Neutral, tr("Ends when the campaign “%1” does").arg(m_loaded.campaign)}};
    // An end that has passed is no mistake as long as it is left alone.
    if (m_editedLink && keepsLoadedExpiry())
        return {{Tone::Neutral, expirySentence(m_loaded.expiresAt, now, m_loadedExpiry.zone)}};
    return judgeExpiry(m_input.expiry, now);
}

void Composer::edit(const links::Link &link)
{
    if (m_editedLink && m_editedLink->code == link.code
        && (!m_input.expiry.isComplete() || draft().settings != m_loaded))
        return;
    m_editedLink = link;
    load(link.settings);
}

void Composer::duplicate(const links::Link &link)
{
    links::LinkSettings settings = link.settings;
    if (settings.expiresAt <= m_context.clock.now())
        settings.expiresAt.reset();
    // The form could show neither of these, and so could not undo them.
    settings.startsAt.reset();
    if (links::isPermanent(settings.redirectStatus))
        settings.redirectStatus = links::defaultRedirectStatus;
    m_editedLink.reset();
    load(settings);
}

void Composer::setInput(const Input &input)
{
    m_input = input;
    setAlias(input.alias.text);
}

void Composer::setDestination(const QString &text)
{
    m_input.destination = {text};
    edited();
}

void Composer::finishDestination()
{
    m_input.destination.isFinished = true;
    emit changed();
}

void Composer::setAlias(const QString &text)
{
    m_input.alias = {text};
    m_availability.reset();
    m_aliasCheck.cancel();
    m_typingPause.start();
    edited();
}

void Composer::finishAlias()
{
    m_input.alias.isFinished = true;
    emit changed();
}

void Composer::setPrivate(bool isPrivate)
{
    m_input.isPrivate = isPrivate;
    edited();
}

void Composer::setExpiry(const links::ExpiryChoice &expiry)
{
    m_input.expiry = expiry;
    // A preset has no zone to show, so it must not keep one that was typed for a date.
    if (expiry.preset != links::ExpiryPreset::Custom)
        m_input.expiry.zone = m_context.preferences.zone();
    edited();
}

void Composer::setTitle(const QString &title)
{
    m_input.title = title;
    edited();
}

void Composer::submit()
{
    m_input.destination.isFinished = true;
    m_input.alias.isFinished = true;
    if (!isSending() && feedback().obstacle.isEmpty()) {
        if (const links::LinkDraft next = draft(); next != m_sentDraft) {
            m_sentDraft = next;
            m_idempotencyKey = QUuid::createUuid().toString(QUuid::WithoutBraces);
        }
        // If this attempt's answer is lost, a look-up would find the alias taken by this very link.
        m_typingPause.stop();
        m_aliasCheck.cancel();
        m_refusal.reset();
        const auto reply = m_sending.reply<links::Link>([this](const auto &result) { onAnswer(result); });
        if (m_editedLink)
            m_context.shortener().editLink(*m_editedLink, m_sentDraft.settings, reply);
        else
            m_context.shortener().createLink(m_sentDraft, m_idempotencyKey, reply);
    }
    emit changed();
}

void Composer::clear()
{
    m_editedLink.reset();
    load({});
}

void Composer::load(const links::LinkSettings &settings)
{
    const QTimeZone zone = m_context.preferences.zone();
    m_loaded = settings;
    m_loadedExpiry =
        settings.expiresAt
            ? links::ExpiryChoice::of(*settings.expiresAt, zone)
            : links::ExpiryChoice{.date = toDateTime(m_context.clock.now(), zone).date().addDays(7), .zone = zone};
    m_input = {.destination = {settings.longUrl},
               .alias = {m_editedLink ? m_editedLink->code : QString()},
               .expiry = m_loadedExpiry,
               .title = settings.title};
    m_sending.cancel();
    m_aliasCheck.cancel();
    m_availability.reset();
    m_sentDraft = {};
    edited();
}

void Composer::takeInColleaguesEdit(const links::Link &theirs)
{
    // Fields that were typed in keep their text. The others follow the colleague.
    const Input mine = m_input;
    const links::LinkSettings before = m_loaded;
    const bool keptExpiry = keepsLoadedExpiry();
    const auto changes = links::changesBetween(*std::exchange(m_editedLink, theirs), theirs);
    load(theirs.settings);
    if (mine.destination.text != before.longUrl)
        m_input.destination = mine.destination;
    if (mine.title != before.title)
        m_input.title = mine.title;
    if (!keptExpiry)
        m_input.expiry = mine.expiry;
    m_refusal = {
        services::ServiceError::Refused,
        tr("Someone changed this link in the meantime, so yours is not saved yet. Check it, and save again.\n%1")
            .arg(changesText(changes, m_context.preferences.zone()))
            .trimmed()};
    emit changed();
}

void Composer::edited()
{
    m_refusal.reset();
    emit changed();
}

void Composer::checkAlias()
{
    const QString &alias = m_input.alias.text;
    // Without a letter or digit there is nothing to suggest from, and "." or ".." could not be put in a path.
    if (links::toAliasCharacters(alias).isEmpty())
        return;
    m_context.shortener().checkAlias(abridged(alias), feedback().landing,
                                     m_aliasCheck.reply<links::AliasAvailability>([this](const auto &result) {
                                         // Without an answer the field stays open: creating the link will tell.
                                         if (result)
                                             m_availability = *result;
                                         emit changed();
                                     }));
}

links::LinkDraft Composer::draft() const
{
    links::LinkDraft draft{.settings = m_loaded, .isPrivate = m_input.isPrivate};
    draft.settings.longUrl = m_input.destination.text.trimmed();
    draft.settings.title = m_input.title.trimmed();
    if (!keepsLoadedExpiry()) {
        const auto end = m_input.expiry.resolve(m_context.clock.now());
        draft.settings.expiresAt = end ? std::optional(end->instant) : std::nullopt;
    }
    if (!m_input.isPrivate && !m_input.alias.text.isEmpty())
        draft.customAlias = m_input.alias.text;
    return draft;
}

void Composer::onAnswer(const services::ServiceResult<links::Link> &result)
{
    if (result) {
        const bool isNew = !m_editedLink;
        clear();
        emit saved(*result, isNew);
        return;
    }
    if (result.error().code == u"version-stale") {
        m_context.shortener().fetchLink(m_editedLink->code, m_sending.reply<links::Link>([this](const auto &theirs) {
            if (theirs)
                takeInColleaguesEdit(*theirs);
            else
                onAnswer(theirs);
        }));
    } else if (result.error().code.startsWith(u"alias-")) {
        m_availability = {links::AliasAvailability::Reason::Taken, result.error().message};
        checkAlias();
    } else {
        m_refusal = result.error();
    }
    emit changed();
}

} // namespace linkdesk::views
