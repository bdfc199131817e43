#include "server/links/link_creator.h"

#include "models/domain/links/link_json.h"
#include "models/domain/links/printed_code.h"
#include "server/storage/tables/link_table.h"

#include <QCryptographicHash>

namespace linkdesk::links {
namespace {

using storage::Idempotency;

constexpr int maxIdempotencyKeyLength = 255;

Idempotency idempotencyOf(QJsonObject body, const QString &key, FieldErrors &errors)
{
    if (key.isEmpty())
        return {};
    if (key.size() > maxIdempotencyKeyLength || hasControlCharacter(key))
        errors.add(u"idempotencyKey"_s,
                   Tr::tr("Can have at most %1 printable characters.").arg(maxIdempotencyKeyLength));
    // It grows while a transfer is being repeated, and makes no other link.
    body.remove("clicksElsewhere"_L1);
    // Qt writes an object's fields in sorted order, so bodies that parse alike hash alike.
    const QByteArray hash = QCryptographicHash::hash(toBytes(body), QCryptographicHash::Sha256);
    return {key, QString::fromLatin1(hash.first(18).toBase64())};
}

} // namespace

LinkCreator::LinkCreator(const WriteContext &context, const Session &session)
    : m_context(context)
    , m_session(session)
{}

ProblemOr<Link> LinkCreator::create(const QJsonObject &body, const QString &idempotencyKey)
{
    const Candidate candidate = readNew(body, idempotencyKey);
    // A repeat or a refusal needs neither the write lock nor a billed look-up.
    if (auto earlier = earlierResult(candidate.link.idempotency))
        return *earlier;
    Candidate trial = candidate;
    if (const auto problem = judge(trial, readAllowance())) {
        // The first attempt may have committed in between, and be what now holds the alias or took the last token.
        return earlierResult(candidate.link.idempotency).value_or(*problem);
    }
    m_screening.lookUp(m_context.threats, trial.link.addresses());
    return store({candidate}).first();
}

LinkResults LinkCreator::createAll(const QJsonArray &items)
{
    return store(readAll(items, false));
}

LinkResults LinkCreator::transferAll(const QJsonArray &items)
{
    const QList<Candidate> candidates = readAll(items, true);
    for (const Candidate &candidate : candidates) {
        if (candidate.errors.isEmpty() && !candidate.link.settings.expiresAt)
            m_formerCampaignEnds.insert(nameKey(candidate.link.settings.campaign), candidate.formerEnd);
    }
    return store(candidates);
}

QList<LinkCreator::Candidate> LinkCreator::readAll(const QJsonArray &items, bool areTransfers) const
{
    QList<Candidate> candidates;
    for (const auto &item : items) {
        QJsonObject body = item.toObject();
        const QJsonValue key = body.take("idempotencyKey"_L1);
        Candidate candidate = areTransfers ? readTransferred(body, key.toString()) : readNew(body, key.toString());
        if (!item.isObject())
            candidate.errors = {u"links"_s, Tr::tr("Each link must be an object.")};
        if (!key.isString() && !key.isUndefined() && !key.isNull())
            candidate.errors.add(u"idempotencyKey"_s, Tr::tr("Must be a text."));
        candidates.append(std::move(candidate));
    }
    return candidates;
}

LinkCreator::Candidate LinkCreator::readNew(const QJsonObject &body, const QString &idempotencyKey) const
{
    JsonReader reader(body);
    FieldErrors &errors = reader.errors();
    const LinkDraft draft = readDraft(reader);
    reader.refuseOtherFields();

    storage::LinkRecord link{.codeKind = draft.isPrivate ? CodeKind::Private : CodeKind::Generated,
                             .settings = draft.settings,
                             .owner = m_session.caller.name,
                             .idempotency = idempotencyOf(body, idempotencyKey, errors)};
    m_context.rules.checkSettings(link.settings, errors);
    if (draft.customAlias) {
        link.code = *draft.customAlias;
        link.codeKind = CodeKind::Alias;
        // A reserved word is well-formed: it gets a 409 later, not a 400 here.
        if (const auto fault = m_context.rules.aliases.check(link.code); fault && fault->kind != AliasFault::Reserved)
            errors.add(u"customAlias"_s, fault->message);
        if (draft.isPrivate)
            errors.add(u"private"_s, Tr::tr("A private link gets a random code, so it cannot have an alias."));
    }
    return {link, errors};
}

LinkCreator::Candidate LinkCreator::readTransferred(const QJsonObject &body, const QString &idempotencyKey) const
{
    JsonReader reader(body);
    FieldErrors &errors = reader.errors();
    const Link source = readLink(reader);
    reader.refuseOtherFields();

    const bool isDeleted = source.state == LinkState::Deleted;
    storage::LinkRecord link{.code = source.code,
                             .codeKind = source.codeKind,
                             .settings = source.settings,
                             .presence = isDeleted ? storage::Presence::Deleted : storage::Presence::Present,
                             .disabled = source.disabled,
                             .owner = source.owner.isEmpty() ? m_session.caller.name : source.owner,
                             .createdAt = source.createdAt,
                             .idempotency = idempotencyOf(body, idempotencyKey, errors)};
    link.settings.startsAt = source.effectiveStart();
    if (link.settings.clickLimit)
        link.clicksElsewhere = std::clamp<qint64>(source.clicks.people, 0, maxClickLimit)
                               + std::min<qint64>(source.clicksElsewhere, maxClickLimit);
    LinkRules rules = m_context.rules.keeping(link.settings);
    // Its short link must work here.
    rules.storedDomain.clear();
    rules.checkSettings(link.settings, errors);
    for (const QStringList codes = link.codes().mid(0, maxFurtherAliases + 1); const QString &code : codes) {
        if (const auto fault = faultOfPrintedCode(code); fault && !isServiceRoute(code))
            errors.add(code == link.code ? u"code"_s : u"aliases"_s, *fault);
    }
    checkTextField(u"owner"_s, link.owner, maxNameLength, errors);
    if (link.createdAt < Instant())
        errors.add(u"createdAt"_s, Tr::tr("Cannot lie before 1970."));

    Candidate candidate{link, errors, true, source.effectiveExpiresAt};
    if (!reader.has("effectiveExpiresAt"_L1))
        candidate.formerEnd = link.settings.expiresAt;
    else
        candidate.wasEndless = !source.effectiveExpiresAt && !link.settings.expiresAt;
    return candidate;
}

LinkResults LinkCreator::store(QList<Candidate> candidates)
{
    return writeInTurns(m_session.db, candidates.size(), [&](qsizetype first, const QDeadlineTimer &turn) {
        return storeSome({candidates.data() + first, candidates.data() + candidates.size()}, turn);
    });
}

LinkResults LinkCreator::storeSome(std::span<Candidate> candidates, const QDeadlineTimer &turn)
{
    // Indexing takes most of the time where addresses are long, so it cannot all be left to the end of the turn.
    constexpr qsizetype maxUnindexedCharacters = 50'000;
    storage::LinkTable table(m_session.db);
    CreateAllowance allowance = readAllowance();
    LinkResults results;
    QList<qint64> unindexed;
    qsizetype unindexedCharacters = 0;
    qint64 created = 0;
    for (Candidate &candidate : candidates) {
        if (auto earlier = earlierResult(candidate.link.idempotency)) {
            results.append(std::move(*earlier));
        } else if (auto problem = judge(candidate, allowance)) {
            results.append(std::move(*problem));
        } else {
            insert(candidate.link);
            allowance.take();
            ++created;
            unindexed.append(candidate.link.id);
            unindexedCharacters += candidate.link.settings.longUrl.size() + candidate.link.settings.title.size();
            results.append(m_context.present(candidate.link));
        }
        if (unindexedCharacters > maxUnindexedCharacters) {
            table.index(std::exchange(unindexed, {}));
            unindexedCharacters = 0;
        }
        if (turn.hasExpired())
            break;
    }
    if (created != 0) {
        table.index(unindexed);
        allowance.save();
        m_session.db.afterCommit([this, created] { m_context.metrics.linksCreated.add(created); });
    }
    return results;
}

std::optional<ProblemOr<Link>> LinkCreator::earlierResult(const storage::Idempotency &idempotency) const
{
    if (idempotency.key.isEmpty())
        return std::nullopt;
    const auto earlier = storage::LinkTable(m_session.db).findByIdempotencyKey(idempotency.key);
    if (!earlier)
        return std::nullopt;
    if (earlier->idempotency.bodyHash != idempotency.bodyHash)
        return Problem{422, u"idempotency-key-reused"_s,
                       Tr::tr("This idempotency key was used with a different body.")};
    return m_context.present(*earlier);
}

CreateAllowance LinkCreator::readAllowance() const
{
    return {m_session.db, m_session.caller.id, m_context.createLimit, m_context.clock.now()};
}

std::optional<Problem> LinkCreator::judge(Candidate &candidate, const CreateAllowance &allowance) const
{
    storage::LinkRecord &link = candidate.link;
    const Instant now = m_context.clock.now();
    lookUpCampaign(m_session.db, link);
    if (candidate.isTransfer) {
        keepFormerEnd(candidate);
        if (candidate.wasEndless && link.endsAt())
            candidate.errors.add(u"campaign"_s, Tr::tr("This link has no end, but here its campaign has one."));
        checkPermanence(link.settings, link.campaignEnd, candidate.errors);
    } else {
        checkDates(link.settings, {}, link.campaignEnd, now, candidate.errors);
    }
    checkPermanence(link.settings, link.campaignHold, candidate.errors);
    checkOwnAliases(link, candidate.errors);
    checkForLoops(m_session.db, m_context.rules, {}, link, candidate.errors);
    link.screenedAt = now;
    m_screening.apply(m_context, {}, link, candidate.errors);
    if (!candidate.errors.isEmpty())
        return Problem::invalid(candidate.errors);

    const auto isReserved = [&](const QString &code) {
        return candidate.isTransfer ? isServiceRoute(code) : m_context.rules.aliases.isReserved(code);
    };
    if (!link.code.isEmpty() && (isReserved(link.code) || storage::LinkTable(m_session.db).isCodeTaken(link.code)))
        return aliasNotAvailable(link.code, isReserved(link.code));
    if (auto clash = clashOfAliases(m_session.db, {}, link, isReserved))
        return clash;
    if (const std::chrono::seconds wait = allowance.wait(); wait.count() != 0) {
        m_context.metrics.linksRateLimited.add();
        const QString message = Tr::tr("This key has reached its limit of %1 new links an hour.");
        return Problem{429, u"rate-limited"_s, message.arg(m_context.createLimit), {}, wait};
    }
    return std::nullopt;
}

void LinkCreator::keepFormerEnd(Candidate &candidate) const
{
    storage::LinkRecord &link = candidate.link;
    // A campaign that comes into being here gets the end that it had there.
    if (link.campaignId == 0 && !link.settings.campaign.isEmpty())
        link.campaignEnd = m_formerCampaignEnds.value(nameKey(link.settings.campaign));
    if (!link.settings.expiresAt && link.campaignEnd != candidate.formerEnd)
        link.settings.expiresAt = candidate.formerEnd;
}

void LinkCreator::insert(storage::LinkRecord &link)
{
    storage::Database &db = m_session.db;
    const AliasRules &aliases = m_context.rules.aliases;
    // A drawn code may be one of the link's own further aliases, which the store does not have yet.
    while (link.code.isEmpty() || link.settings.aliases.contains(link.code)) {
        link.code = link.codeKind == CodeKind::Private ? CodeAllocator::nextPrivate(db, aliases)
                                                       : m_context.codes.nextGenerated(db, aliases);
    }
    link.changedAt = m_context.clock.stamp();
    if (link.createdAt == Instant())
        link.createdAt = link.changedAt;
    createCampaignIfNew(db, link);
    storage::LinkTable(db).insert(link);
    db.noteChanged(link.codes());
}

} // namespace linkdesk::links
