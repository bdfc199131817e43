#include "models/features/links/composer.h"

#include "models/core/text.h"
#include "models/features/links/history_wording.h"

#include <QUuid>

namespace linkdesk::features {

using namespace std::chrono_literals;
using links::Link;
using services::KeyedDraft;
using services::LinkResults;
using services::ServiceResult;

Composer::Composer(const ViewContext &context, QObject *parent)
    : QObject(parent)
    , m_context(context)
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(context.serviceName().isEmpty() ? 300ms : 700ms);
    connect(&m_typingPause, &QTimer::timeout, this, &Composer::checkAliases);
    connect(&context.catalog, &Catalog::changed, this, &Composer::changed);
    connect(&context.shortener(), &services::Shortener::outageChanged, this, &Composer::changed);
    if (context.workspace.outbox != nullptr)
        connect(context.workspace.outbox.get(), &services::Outbox::changed, this, &Composer::changed);
    connect(&context.preferences, &services::Preferences::zoneChanged, this, [this] {
        for (const auto field : {&LinkForm::start, &LinkForm::expiry})
            setMoment(field, m_form.*field);
    });
    clear();
}

LinkFeedback Composer::feedback() const
{
    return judgeLink({m_form, drafts(), m_editedLink, availability(), m_refusal}, m_context);
}

QHash<QString, links::AliasAvailability> Composer::availability() const
{
    QHash<QString, links::AliasAvailability> known = m_availability;
    if (m_context.workspace.outbox == nullptr)
        return known;
    // The link that holds such an alias at the service may be this very one.
    if (m_corrected) {
        for (const links::LinkDraft &draft : m_corrected->earlierDrafts)
            known.remove(draft.customAlias.value_or(QString()));
        if (m_corrected->refusal.isEmpty())
            known.remove(m_corrected->value.customAlias.value_or(QString()));
    }
    const auto isOnSameDomain = [this](const links::LinkDraft &draft) {
        return !m_context.rules().domainsHaveOwnCodes || draft.settings.domain == m_form.domain;
    };
    const QStringList aliases = m_form.aliases(m_context.catalog);
    for (const auto items = m_context.workspace.outbox->items(); const services::WaitingLink &item : items) {
        const QString alias = item.value.customAlias.value_or(QString());
        if (aliases.contains(alias) && isOnSameDomain(item.value) && !known.value(alias).reason
            && (!m_corrected || m_corrected->idempotencyKey != item.idempotencyKey))
            known.insert(alias, {links::AliasAvailability::Reason::Taken,
                                 tr("“%1” is already taken by a link that has not been sent yet.").arg(alias)});
    }
    return known;
}

QList<links::LinkDraft> Composer::drafts() const
{
    return m_form.drafts(m_loaded, m_loadedForm, m_context.catalog, m_context.clock.now());
}

bool Composer::edit(const Link &link)
{
    if (m_editedLink && m_editedLink->code == link.code
        && (!m_form.expiry.isComplete() || drafts().first().settings != m_loaded))
        return true;
    editAfresh(link);
    return false;
}

void Composer::editAfresh(const Link &link)
{
    m_editedLink = link;
    load(link.settings);
}

void Composer::duplicate(const Link &link)
{
    m_editedLink.reset();
    load(links::settingsForCopy(link, m_context.clock.now()));
    setDomain(link.settings.domain);
}

void Composer::correct(const services::WaitingLink &waiting)
{
    m_editedLink.reset();
    load(waiting.value.settings);
    m_form.isPrivate = waiting.value.isPrivate;
    m_form.domain = waiting.value.settings.domain;
    m_form.alias = {waiting.value.customAlias.value_or(QString()), true};
    m_corrected = waiting;
    m_sent = {waiting};
    if (!waiting.refusal.isEmpty())
        m_refusal = {services::ServiceError::Refused, waiting.refusal};
    checkAliases();
    emit changed();
}

void Composer::setForm(const LinkForm &form)
{
    m_form = form;
    aliasesEdited();
}

void Composer::setDestination(const QString &text)
{
    const LinkForm before = m_form;
    m_form.setDestination(text, m_context.catalog);
    if (!m_editedLink && m_form.utm != before.utm)
        m_form.recognizeTags(before.utm, m_context.catalog, m_context.clock.now());
    edited();
}

void Composer::setAlias(const QString &text)
{
    m_form.alias = {text};
    aliasesEdited();
}

void Composer::setDomain(const QString &domain)
{
    m_form.domain = domain == m_context.rules().domains.value(0) ? QString() : domain;
    aliasesEdited();
}

void Composer::setCampaign(const QString &name)
{
    // A link that is out there keeps its tags unless the offer to retag it is taken.
    if (m_editedLink)
        m_form.campaign = name;
    else
        m_form.setCampaign(name, m_context.catalog);
    edited();
}

void Composer::setChannels(const QStringList &names)
{
    // An entry of the outbox is one link.
    m_form.setChannels(m_corrected ? names.mid(names.size() - 1) : names, m_context.catalog);
    aliasesEdited();
}

void Composer::setRouting(const RoutingForm &routing)
{
    if (std::exchange(m_form.routing, routing).aliases == routing.aliases)
        edited();
    else
        aliasesEdited();
}

void Composer::endSplit(qsizetype variant)
{
    m_form.endSplit(variant, drafts().first().settings);
    edited();
}

void Composer::setMoment(links::ExpiryChoice LinkForm::*field, links::ExpiryChoice choice)
{
    // A preset has no zone to show, so it must not keep one that was typed for a date.
    if (choice.preset != links::ExpiryPreset::Custom)
        choice.zone = m_context.preferences.zone();
    set(field, choice);
}

void Composer::finish(TypedText LinkForm::*field)
{
    (m_form.*field).isFinished = true;
    emit changed();
}

void Composer::submit()
{
    for (const auto field : {&LinkForm::destination, &LinkForm::alias, &LinkForm::fallback})
        (m_form.*field).isFinished = true;
    m_form.routing.finish();
    if (!isSending() && feedback().obstacle.isEmpty()) {
        // If this attempt's answer is lost, a look-up would find the alias taken by this very link.
        m_typingPause.stop();
        m_aliasChecks.reset();
        m_refusal.reset();
        if (m_editedLink)
            m_context.shortener().editLink(*m_editedLink, drafts().first().settings,
                                           m_sending.reply<Link>([this](const auto &link) { onEdited(link); }));
        else
            create();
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
    m_loaded = settings;
    // The next link is likely to be on the same domain.
    const QString domain = m_editedLink ? settings.domain : m_form.domain;
    m_form = m_loadedForm = LinkForm::of(settings, m_context.clock.now(), m_context.preferences.zone());
    m_form.alias = {m_editedLink ? m_editedLink->slug() : QString()};
    m_form.domain = domain;
    m_corrected.reset();
    m_sending.cancel();
    m_sent.clear();
    aliasesEdited();
}

void Composer::edited()
{
    m_refusal.reset();
    emit changed();
}

void Composer::aliasesEdited()
{
    m_availability.clear();
    m_aliasChecks.reset();
    m_typingPause.start();
    edited();
}

void Composer::checkAliases()
{
    QStringList aliases = (m_editedLink ? QStringList() : m_form.aliases(m_context.catalog))
                          + m_form.routing.aliasList().mid(0, links::maxFurtherAliases);
    // Without a letter or digit there is nothing to suggest from, and "." or ".." could not be put in a path.
    aliases.removeIf([this](const QString &alias) {
        return links::toAliasCharacters(alias).isEmpty() || (m_editedLink && m_loaded.aliases.contains(alias));
    });
    if (aliases.isEmpty())
        return;
    m_typingPause.stop();
    m_aliasChecks = std::make_unique<QObject>();
    const QString landing = feedback().preview.value(0).settings.longUrl;
    for (const QString &alias : std::as_const(aliases)) {
        m_context.shortener().checkAlias(
            m_context.rules().codeOf(m_context.rules().aliases.check(alias) ? abridged(alias) : alias, m_form.domain),
            landing, {m_aliasChecks.get(), [this, alias](const auto &answer) {
                          // Without an answer the field stays open: creating the link will tell.
                          if (answer)
                              m_availability.insert(alias, *answer);
                          emit changed();
                      }});
    }
}

void Composer::create()
{
    const QList<KeyedDraft> earlier = std::exchange(m_sent, {});
    for (const QList<links::LinkDraft> all = drafts(); const links::LinkDraft &draft : all) {
        const auto same = std::ranges::find(earlier, draft, &KeyedDraft::value);
        m_sent.append(
            {draft, same != earlier.end() ? same->idempotencyKey : QUuid::createUuid().toString(QUuid::WithoutBraces)});
    }
    // Whatever is changed, the key stays, as the link may have reached the service before.
    if (m_corrected && !earlier.isEmpty())
        m_sent.first().idempotencyKey = earlier.first().idempotencyKey;
    // Only the outbox can sort out which of its drafts got there.
    if (m_corrected && (m_corrected->refusal.isEmpty() || !m_corrected->earlierDrafts.isEmpty())) {
        refuseTakenAliases({services::ServiceError{.isUnsent = true}});
        return;
    }
    if (m_sent.size() == 1) {
        m_context.shortener().createLink(
            m_sent.first().value, m_sent.first().idempotencyKey,
            m_sending.reply<Link>([this](const auto &link) { refuseTakenAliases({link}); }));
        return;
    }
    m_context.shortener().createLinks(
        m_sent, m_sending.reply<LinkResults>([this](const ServiceResult<LinkResults> &results) {
            const services::ServiceError garbled{services::ServiceError::InvalidResponse,
                                                 tr("The service's answer could not be understood.")};
            refuseTakenAliases(results && results->size() == m_sent.size()
                                   ? *results
                                   : LinkResults(m_sent.size(), results ? garbled : results.error()));
        }));
}

void Composer::refuseTakenAliases(LinkResults results, qsizetype from)
{
    for (qsizetype i = from; i < results.size(); ++i) {
        const std::optional<QString> alias = m_sent[i].value.customAlias;
        if (results[i] || !results[i].error().isUnsent || !alias)
            continue;
        const auto onAnswer = [this, results, i, alias](const ServiceResult<links::AliasAvailability> &answer) mutable {
            if (answer)
                m_availability.insert(*alias, *answer);
            if (const links::AliasAvailability known = availability().value(*alias); known.reason)
                results[i] = services::ServiceError{services::ServiceError::Refused, known.message,
                                                    services::ServiceError::Reason::AliasTaken};
            refuseTakenAliases(results, i + 1);
        };
        m_context.shortener().checkAlias(m_context.rules().codeOf(*alias, m_form.domain), {},
                                         m_sending.reply<links::AliasAvailability>(onAnswer));
        return;
    }
    onCreated(results);
}

services::WaitingLink Composer::toWaitingLink(const KeyedDraft &draft) const
{
    services::WaitingLink link{draft};
    if (m_corrected && m_corrected->idempotencyKey == draft.idempotencyKey)
        link.earlierDrafts = m_corrected->earlierDrafts + QList{m_corrected->value};
    return link;
}

void Composer::onCreated(const LinkResults &results)
{
    services::Outbox *outbox = m_context.workspace.outbox.get();
    QList<services::WaitingLink> waiting;
    QList<qsizetype> refused;
    services::ServiceError cause;
    for (qsizetype i = 0; i < results.size(); ++i) {
        if (!results[i] && outbox != nullptr
            && (results[i].error().isRetryable()
                || results[i].error().reason == services::ServiceError::Reason::IdempotencyKeyReused)) {
            waiting.append(toWaitingLink(m_sent[i]));
            cause = results[i].error();
        } else if (!results[i]) {
            refused.append(i);
        }
    }
    if (waiting.isEmpty()) {
        settle(results, refused);
        return;
    }
    outbox->add(waiting, cause, m_sending.reply<Done>([this, results, refused, waiting, cause](const auto &added) {
        if (!added) {
            m_refusal = {cause.kind,
                         tr("%1 The link cannot wait for it either: %2").arg(cause.message, added.error().message)};
            emit changed();
            return;
        }
        // Under the same key, it has just replaced the one that it corrects.
        if (m_corrected && waiting.first().idempotencyKey == m_corrected->idempotencyKey)
            m_corrected.reset();
        settle(results, refused);
        emit queued(waiting.size(), !waiting.first().earlierDrafts.isEmpty());
    }));
}

void Composer::settle(const LinkResults &results, const QList<qsizetype> &refused)
{
    if (refused.isEmpty()) {
        if (m_corrected)
            m_context.workspace.outbox->remove(m_corrected->idempotencyKey);
        clear();
    } else {
        const services::ServiceError &error = results[refused.first()].error();
        const QString alias = m_sent[refused.first()].value.customAlias.value_or(QString());
        if (m_form.isSet()) {
            QStringList left;
            for (const qsizetype i : refused)
                left.append(m_sent[i].value.settings.channel);
            m_form.setChannels(left, m_context.catalog);
            if (!m_form.isSet())
                m_form.alias.text = alias;
        }
        // The message has warned of it, so pressing the button again means a new attempt.
        if (error.reason == services::ServiceError::Reason::OutcomeUnknown
            || error.reason == services::ServiceError::Reason::OutcomeStillUnknown)
            m_sent.clear();
        if (error.reason == services::ServiceError::Reason::AliasTaken) {
            // The answer does not tell which of several aliases it is. The look-ups will.
            if (m_form.routing.aliasList().isEmpty())
                m_availability.insert(alias, {links::AliasAvailability::Reason::Taken, error.message});
            else
                m_refusal = error;
            checkAliases();
        } else {
            m_refusal = error;
        }
        emit changed();
    }

    QList<Link> made;
    for (const ServiceResult<Link> &result : results) {
        if (result)
            made.append(*result);
    }
    if (!made.isEmpty()) {
        m_context.catalog.refresh();
        emit saved(made, true);
    }
}

void Composer::onEdited(const ServiceResult<Link> &result)
{
    if (result) {
        clear();
        m_context.catalog.refresh();
        emit saved({*result}, false);
        return;
    }
    if (result.error().reason == services::ServiceError::Reason::ChangedMeanwhile) {
        m_context.shortener().fetchLink(m_editedLink->code, m_sending.reply<Link>([this](const auto &theirs) {
            if (theirs)
                takeInColleaguesEdit(*theirs);
            else
                onEdited(theirs);
        }));
    } else {
        m_refusal = result.error();
    }
    emit changed();
}

void Composer::takeInColleaguesEdit(const Link &theirs)
{
    const LinkForm mine = m_form;
    const LinkForm before = m_loadedForm;
    const auto changes = links::changesBetween(*std::exchange(m_editedLink, theirs), theirs);
    load(theirs.settings);
    m_form.keepTyped(mine, before);

    m_refusal = {
        services::ServiceError::Refused,
        tr("Someone changed this link in the meantime, so yours is not saved yet. Check it, and save again.\n%1")
            .arg(changesText(changes, m_context.preferences.zone()))
            .trimmed()};
    emit changed();
}

} // namespace linkdesk::features
