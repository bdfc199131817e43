#include "app/providers/assist/safe_creator.h"

#include "app/offline/local_links.h"
#include "app/providers/assist/sent_links.h"
#include "models/core/json.h"
#include "models/domain/links/link_json.h"

#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace linkdesk::providers {

using namespace std::chrono_literals;
using links::Link;
using offline::LocalDatabase;
using services::ServiceError;
using services::ServiceResult;
using Reason = ServiceError::Reason;

namespace {

constexpr auto onDisk = LocalDatabase::Durability::Original;
/// How far the service's clock may be from ours.
constexpr auto maxClockSkew = 1h;

ServiceError unknownOutcome(Reason reason)
{
    return {ServiceError::Refused,
            Tr::tr("Outcome unknown: the service's answer was lost, so the link may or may not exist. It was not sent "
                   "again. If it has an alias, try that in a browser before you make it anew."),
            reason};
}

/// Links depend on this recipe, so it never changes. It has one case only, as some services ignore case.
QString codeFromKey(const QString &key, int clashes)
{
    constexpr std::string_view alphabet = "abcdefghijkmnpqrstuvwxyz23456789";
    const QByteArray hash =
        QCryptographicHash::hash(key.toUtf8() + '\n' + QByteArray::number(clashes), QCryptographicHash::Sha256);
    QString code;
    for (qsizetype i = 0; i < 7; ++i)
        code += QLatin1Char(alphabet[static_cast<uchar>(hash[i]) % alphabet.size()]);
    return code;
}

/// It has the domain even if that is the first, as the account may choose another first one.
QString lastingCodeOf(const Link &link)
{
    return link.foreign ? links::codeOnDomain(link.foreign->slug, link.foreign->domain) : link.code;
}

void forgetDetails(LocalDatabase &database, const QString &key)
{
    database.execute(u"DELETE FROM documents WHERE name = ?"_s, QString(u"attempt "_s + key));
}

} // namespace

SafeCreator::SafeCreator(ServiceApi &api, LinkIndex &index, const AccountAccess &access)
    : m_api(api)
    , m_index(index)
    , m_store(access.store)
    , m_clock(access.clock)
{}

SafeCreator::Record SafeCreator::readRecord(LocalDatabase &database, const QString &key)
{
    const auto code = database.value<QString>(u"SELECT coalesce(code, '') FROM attempts WHERE key = ?"_s, key);
    Record record{code.has_value(), code.value_or(QString())};
    if (const auto details = database.document(u"attempt "_s + key)) {
        const QJsonObject &json = details->content;
        record.attempt = {key, links::draftFromJson(json["chosen"_L1].toObject()),
                          links::draftFromJson(json["sent"_L1].toObject()), details->savedAt,
                          stringsFromJson(json["earlierCodes"_L1])};
    }
    return record;
}

void SafeCreator::create(const services::KeyedDraft &draft, Twin twin, const Reply<Link> &reply)
{
    // From here on the work is this object's, so that a link is recorded even if its caller has gone.
    const Reply<Link> done(this, [reply](const ServiceResult<Link> &link) { reply(link); });
    m_store->ask([key = draft.idempotencyKey](LocalDatabase &database) { return readRecord(database, key); },
                 done.after<Record>(this, [this, draft, twin, done](const Record &record) {
                     // A create whose answer was lost may yet be stored, between the look for it and the next create.
                     const bool isRepeat =
                         record.attempt && record.attempt->chosen.customAlias == draft.value.customAlias;
                     const auto start = [this, draft, done, twin = isRepeat ? Twin::Adopt : twin] {
                         begin(draft, twin, 0, done);
                     };
                     if (!record.exists)
                         start();
                     else if (!record.code.isEmpty())
                         replay(record.code, start, done);
                     else if (record.attempt && m_api.traits()->can(services::Ability::ListAllLinks))
                         resume(*record.attempt, start, done);
                     else
                         done(unknownOutcome(Reason::OutcomeStillUnknown));
                 }));
}

void SafeCreator::replay(const QString &code, const std::function<void()> &ifGone, const Reply<Link> &reply)
{
    const QString firstDomain = links::codeOnDomain({}, m_api.firstDomain());
    const QString listed = code.endsWith(firstDomain) ? code.chopped(firstDomain.size()) : code;
    const Reply<Link> unlessGone(this, [this, ifGone, reply](const ServiceResult<Link> &link) {
        if (!link && link.error().reason == Reason::NoSuchLink && m_api.traits()->can(services::Ability::ListAllLinks))
            ifGone();
        else
            reply(link);
    });
    // One pass costs far fewer calls than a look-up for each row of a sheet.
    m_index.prepare(LinkIndex::Need::Current, reply.after<Done>(this, [this, listed, unlessGone](Done) {
        m_index.find(listed, {this, [this, listed, unlessGone](const ServiceResult<Link> &link) {
                                  if (link)
                                      unlessGone(link);
                                  else
                                      m_index.fetch(listed, unlessGone);
                              }});
    }));
}

void SafeCreator::resume(const Attempt &attempt, const std::function<void()> &ifNotMade, const Reply<Link> &reply)
{
    // A link with no code of ours is found only through the list, which may lag.
    constexpr auto longestLag = 5min;
    lookFor(attempt, attempt.at - maxClockSkew,
            reply.after<Found>(this, [this, attempt, ifNotMade, reply, longestLag](const Found &link) {
                const std::chrono::seconds delay = attempt.sent.customAlias ? m_api.resendDelay() : longestLag;
                const auto left = std::chrono::ceil<std::chrono::seconds>(attempt.at + delay - m_clock.now());
                if (link) {
                    succeed(attempt, *link, reply);
                } else if (delay == 0s || left <= 0s) {
                    ifNotMade();
                } else {
                    const QString sentence = attempt.sent.customAlias
                                                 ? tr("The answer of %1 was lost. So that the link is not made twice, "
                                                      "it is sent again only after a minute.")
                                                 : tr("The answer of %1 was lost. So that the link is not made twice, "
                                                      "it is sent again only after five minutes.");
                    reply(ServiceError{.message = sentence.arg(m_api.traits()->capabilities.serviceName),
                                       .retryAfter = std::min(left, 30s)});
                }
            }));
}

void SafeCreator::begin(const services::KeyedDraft &draft, Twin twin, int clashes, const Reply<Link> &reply)
{
    const auto note = [draft, clashes, traits = m_api.traits(), rules = m_api.rules(),
                       now = m_clock.now()](LocalDatabase &database) -> ServiceResult<Attempt> {
        const CampaignBook book(database, traits->tagFor);
        const auto settings = settingsToSend(draft.value.settings, {}, rules, book, now);
        if (!settings)
            return settings.error();
        if (draft.value.isPrivate)
            return ServiceError{ServiceError::Refused, Tr::tr("This service has no private codes.")};

        Attempt attempt{draft.idempotencyKey, draft.value, draft.value, now};
        attempt.chosen.settings = *settings;
        attempt.sent.settings = book.forService(*settings);
        if (attempt.sent.settings.domain.isEmpty())
            attempt.sent.settings.domain = rules.domains.value(0);
        if (!attempt.sent.customAlias && traits->takesAnyCode)
            attempt.sent.customAlias = codeFromKey(attempt.key, clashes);
        if (!attempt.sent.customAlias) {
            const links::LinkPage twins = offline::LocalLinks(database).list(
                {.search = settings->longUrl, .limit = links::LinkQuery::maxLimit}, now);
            std::ranges::transform(twins.items, std::back_inserter(attempt.earlierCodes), &Link::code);
        }
        database.execute(u"REPLACE INTO attempts (key) VALUES (?)"_s, attempt.key);
        database.keep(u"attempt "_s + attempt.key,
                      {{{u"chosen"_s, toJson(attempt.chosen)},
                        {u"sent"_s, toJson(attempt.sent)},
                        {u"earlierCodes"_s, QJsonArray::fromStringList(attempt.earlierCodes)}},
                       now});
        return attempt;
    };
    m_store->ask(note,
                 reply.after<Attempt>(this, [this, twin, clashes,
                                             reply](const Attempt &attempt) { send(attempt, twin, clashes, reply); }),
                 onDisk);
}

void SafeCreator::send(const Attempt &attempt, Twin twin, int clashes, const Reply<Link> &reply)
{
    m_api.create(attempt.sent,
                 {this, [this, attempt, twin, clashes, reply](const ServiceResult<Link> &made) {
                      if (made) {
                          succeed(attempt, *made, reply);
                          return;
                      }
                      const ServiceError &error = made.error();
                      const bool isLost = !error.isUnsent && error.kind != ServiceError::Refused;
                      const bool mayBeOurs =
                          error.reason == Reason::AliasTaken && (twin == Twin::Adopt || !attempt.chosen.customAlias);
                      if (!m_api.traits()->can(services::Ability::ListAllLinks) && isLost) {
                          reply(unknownOutcome(Reason::OutcomeUnknown));
                      } else if (!m_api.traits()->can(services::Ability::ListAllLinks) || (!isLost && !mayBeOurs)) {
                          fail(attempt, error, reply);
                      } else if (isLost) {
                          lookFor(attempt, attempt.at - maxClockSkew,
                                  {this, [this, attempt, reply, error](const ServiceResult<Found> &found) {
                                       if (found && *found)
                                           succeed(attempt, **found, reply);
                                       else
                                           reply(error);
                                   }});
                      } else {
                          settleClash(attempt, twin, clashes, error, reply);
                      }
                  }});
}

void SafeCreator::settleClash(const Attempt &attempt, Twin twin, int clashes, const ServiceError &error,
                              const Reply<Link> &reply)
{
    constexpr int maxClashes = 3;
    lookFor(attempt, Instant::min(),
            reply.after<Found>(this, [this, attempt, twin, clashes, error, reply](const Found &link) {
                const bool hasOurCode = !attempt.chosen.customAlias && attempt.sent.customAlias;
                if (link
                    && (!attempt.chosen.customAlias
                        || services::isSameEnd(link->settings.expiresAt, attempt.sent.settings.expiresAt)))
                    succeed(attempt, *link, reply);
                else if (hasOurCode && m_api.hidesColleaguesLinks())
                    fail(attempt,
                         {ServiceError::Refused,
                          tr("Someone else has imported this row at %1, as /%2, and your key cannot see their links. "
                             "Use that link, or give the row an alias to make one of your own.")
                              .arg(m_api.traits()->capabilities.serviceName, *attempt.sent.customAlias)},
                         reply);
                else if (!attempt.chosen.customAlias && clashes < maxClashes)
                    begin({attempt.chosen, attempt.key}, twin, clashes + 1, reply);
                else
                    fail(attempt, error, reply);
            }));
}

void SafeCreator::lookFor(const Attempt &attempt, Instant since, const Reply<Found> &reply)
{
    if (!attempt.sent.customAlias) {
        lookAmongNewest(attempt, {}, reply);
        return;
    }
    lookUnder(attempt, *attempt.sent.customAlias,
              reply.after<Found>(this, [this, attempt, since, reply](const Found &exact) {
                  const QString lowered = attempt.sent.customAlias->toLower();
                  if (exact || !m_api.mayLowerAliases() || lowered == attempt.sent.customAlias) {
                      reply(exact);
                      return;
                  }
                  // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): it thinks a captured this can be null
                  lookUnder(attempt, lowered, reply.after<Found>(this, [since, reply](const Found &link) {
                      reply(link && link->createdAt >= since ? link : Found());
                  }));
              }));
}

void SafeCreator::lookUnder(const Attempt &attempt, const QString &slug, const Reply<Found> &reply)
{
    m_api.fetch({.domain = attempt.sent.settings.domain, .slug = slug},
                {this, [attempt, reply](const ServiceResult<Link> &link) {
                     // Nobody else would choose a code that was made from the key.
                     if (link
                         && (!attempt.chosen.customAlias
                             || isSameDestination(link->settings.longUrl, attempt.sent.settings.longUrl)))
                         reply(Found(*link));
                     else if (link || link.error().reason == Reason::NoSuchLink
                              || link.error().reason == Reason::AliasTaken)
                         reply(Found());
                     else
                         reply(link.error());
                 }});
}

void SafeCreator::lookAmongNewest(const Attempt &attempt, const QString &cursor, const Reply<Found> &reply)
{
    m_api.list(cursor, reply.after<links::LinkPage>(this, [this, attempt, cursor, reply](const links::LinkPage &page) {
        const Instant earliest = attempt.at - maxClockSkew;
        const auto pick = [attempt, earliest, items = page.items](LocalDatabase &database) {
            for (const Link &link : items) {
                if (link.createdAt >= earliest && link.foreign->otherSlugs.isEmpty()
                    && link.foreign->domain == attempt.sent.settings.domain
                    && isSameDestination(link.settings.longUrl, attempt.sent.settings.longUrl)
                    && !attempt.earlierCodes.contains(link.code)
                    && !database.exists(u"SELECT 1 FROM attempts WHERE code = ?"_s, lastingCodeOf(link)))
                    return Found(link);
            }
            return Found();
        };
        const bool isLast = page.items.isEmpty() || page.items.last().createdAt < earliest || page.nextCursor.isEmpty()
                            || page.nextCursor == cursor;
        m_store->ask(
            pick, reply.after<Found>(this, [this, attempt, reply, isLast, next = page.nextCursor](const Found &link) {
                if (link || isLast)
                    reply(link);
                else
                    lookAmongNewest(attempt, next, reply);
            }));
    }));
}

void SafeCreator::succeed(const Attempt &attempt, const Link &link, const Reply<Link> &reply)
{
    // An older link was adopted, and is not this create's to change.
    if (link.createdAt < attempt.at - maxClockSkew || attempt.sent.settings.rules.isEmpty()) {
        recordMade(attempt, link, reply);
        return;
    }
    m_api.finishCreate(link, attempt.sent.settings,
                       {this, [this, attempt, link, reply](const ServiceResult<Link> &whole) {
                            if (whole || !whole.error().isRetryable()) {
                                recordMade(attempt, whole ? *whole : link, reply);
                                return;
                            }
                            // The attempt stays open, so a repeat finds the link and comes here again.
                            ServiceError error = whole.error();
                            error.isUnsent = false;
                            error.message =
                                tr("%1 has made the link, but has not confirmed its rules. Try again to add them.")
                                    .arg(m_api.traits()->capabilities.serviceName);
                            reply(error);
                        }});
}

void SafeCreator::recordMade(const Attempt &attempt, Link link, const Reply<Link> &reply)
{
    links::LinkDraft asked = attempt.sent;
    asked.customAlias = attempt.chosen.customAlias;
    // The answer may have been the first to tell which domain that is.
    if (attempt.chosen.settings.domain.isEmpty())
        asked.settings.domain = m_api.firstDomain();
    if (link.foreign)
        link.alteration = alterationOf(link, asked, *m_api.traits());
    m_store->tell([key = attempt.key, code = lastingCodeOf(link)](LocalDatabase &database) {
        database.execute(u"UPDATE attempts SET code = ? WHERE key = ?"_s, code, key);
        forgetDetails(database, key);
    });
    m_index.keep(link, attempt.chosen, reply);
}

void SafeCreator::fail(const Attempt &attempt, const ServiceError &error, const Reply<Link> &reply)
{
    m_store->ask(
        [key = attempt.key, error](LocalDatabase &database) {
            database.execute(u"DELETE FROM attempts WHERE key = ?"_s, key);
            forgetDetails(database, key);
            return error;
        },
        reply, onDisk);
}

} // namespace linkdesk::providers
