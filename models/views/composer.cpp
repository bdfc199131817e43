#include "models/views/composer.h"

#include "models/core/text.h"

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
                      .expiry = judgeExpiry(m_input.expiry, m_context.clock.now()),
                      .title = judgeTitle(m_input.title)};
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
        m_context.shortener().createLink(
            m_sentDraft, m_idempotencyKey,
            m_creation.reply<links::Link>([this](const auto &result) { onAnswer(result); }));
    }
    emit changed();
}

void Composer::clear()
{
    const QTimeZone zone = m_context.preferences.zone();
    m_input = {.expiry = {.date = toDateTime(m_context.clock.now(), zone).date().addDays(7), .zone = zone}};
    m_availability.reset();
    m_sentDraft = {};
    edited();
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
    links::LinkDraft draft{
        .settings = {.longUrl = m_input.destination.text.trimmed(), .title = m_input.title.trimmed()},
        .isPrivate = m_input.isPrivate};
    if (const auto end = m_input.expiry.resolve(m_context.clock.now()))
        draft.settings.expiresAt = end->instant;
    if (!m_input.isPrivate && !m_input.alias.text.isEmpty())
        draft.customAlias = m_input.alias.text;
    return draft;
}

void Composer::onAnswer(const services::ServiceResult<links::Link> &result)
{
    if (result) {
        clear();
        emit created(*result);
        return;
    }
    if (result.error().code.startsWith(u"alias-")) {
        m_availability = {links::AliasAvailability::Reason::Taken, result.error().message};
        checkAlias();
    } else {
        m_refusal = result.error();
    }
    emit changed();
}

} // namespace linkdesk::views
