#include "server/links/link_editor.h"

#include "models/domain/links/link_json.h"
#include "models/domain/links/routing_checks.h"
#include "server/storage/tables/history_table.h"
#include "server/storage/tables/link_table.h"

#include <QRegularExpression>

namespace linkdesk::links {
namespace {

using storage::LinkRecord;
using storage::Presence;

bool matchesVersion(const QString &ifMatch, int version)
{
    // A proxy that compresses answers turns the tag into a weak one.
    static const QRegularExpression decoration(uR"(W/|["\s])"_s);
    const QStringList tags = QString(ifMatch).remove(decoration).split(u',');
    return ifMatch.isEmpty() || tags.contains(u"*") || tags.contains(QString::number(version));
}

Problem staleVersion(int version)
{
    return {412, u"version-stale"_s,
            Tr::tr("The link has been changed since it was read. It is now at version %1.").arg(version)};
}

} // namespace

LinkEditor::LinkEditor(const WriteContext &context, const Session &session, QString ifMatch)
    : m_context(context)
    , m_session(session)
    , m_ifMatch(std::move(ifMatch))
{}

ProblemOr<Link> LinkEditor::edit(const QString &code, const QJsonObject &change)
{
    // A trial run first: a refusal needs neither the write lock nor a billed look-up.
    const ProblemOr<LinkRecord> before = current(code);
    const ProblemOr<LinkRecord> after = before ? changed(*before, change) : before;
    if (!after)
        return after.error();
    QStringList newUrls = after->addresses();
    newUrls.removeIf([old = before->addresses()](const QString &url) { return old.contains(url); });
    m_screening.lookUp(m_context.threats, newUrls);

    ProblemOr<Link> result = Problem();
    m_session.db.write([&] { result = apply(code, change); });
    return result;
}

ProblemOr<LinkResults> LinkEditor::editAll(const QStringList &codes, const QJsonObject &change)
{
    LinkRecord anyLink{.settings = {.longUrl = u"https://example.com/"_s}};
    FieldErrors errors;
    readChange(change, anyLink, errors);
    if (!errors.isEmpty())
        return Problem::invalid(errors);

    // In its normal form the change is small, whatever padding it came with, and it is read again for every link.
    QJsonObject normalized = change;
    const QJsonObject settings = toJson(anyLink.settings);
    for (const QStringList fields = change.keys(); const QString &field : fields) {
        if (settings.contains(field))
            normalized[field] = settings[field];
    }
    return writeInTurns(m_session.db, codes.size(), [&](qsizetype next, const QDeadlineTimer &turn) {
        LinkResults results;
        do {
            results.append(apply(codes[next++], normalized));
        } while (next < codes.size() && !turn.hasExpired());
        return results;
    });
}

LinkResults LinkEditor::editEach(const QJsonArray &items, bool allowsPastDates)
{
    m_allowsPastDates = allowsPastDates;
    return writeInTurns(m_session.db, items.size(), [&](qsizetype next, const QDeadlineTimer &turn) {
        LinkResults results;
        do {
            results.append(applyItem(items[next++]));
        } while (next < items.size() && !turn.hasExpired());
        return results;
    });
}

ProblemOr<Link> LinkEditor::setDeleted(const QString &code, bool deleted)
{
    ProblemOr<Link> result = Problem();
    m_session.db.write([&] {
        const ProblemOr<LinkRecord> before = current(code);
        if (!before) {
            result = before.error();
            return;
        }
        LinkRecord after = *before;
        after.presence = deleted ? Presence::Deleted : Presence::Present;
        m_context.reviser.save(m_session.db, *before, after, m_session.caller.name);
        result = m_context.present(after);
    });
    return result;
}

ProblemOr<LinkRecord> LinkEditor::current(const QString &code) const
{
    std::optional<LinkRecord> link = storage::LinkTable(m_session.db).findByCode(code);
    if (!link)
        return Problem::noSuchLink(code);
    if (!matchesVersion(m_ifMatch, link->version))
        return staleVersion(link->version);
    return std::move(*link);
}

ProblemOr<LinkRecord> LinkEditor::changed(const LinkRecord &before, const QJsonObject &change) const
{
    if (before.presence == Presence::Deleted)
        return Problem{409, u"link-deleted"_s, Tr::tr("This link is deleted. Restore it first.")};

    LinkRecord after = before;
    FieldErrors errors;
    readChange(change, after, errors);
    lookUpCampaign(m_session.db, after);
    if (m_allowsPastDates)
        checkFormerDates(after.settings, before.settings, after.campaignEnd, errors);
    else
        checkDates(after.settings, before.settings, after.campaignEnd, m_context.clock.now(), errors);
    checkPermanence(after.settings, after.campaignHold, errors);
    checkOwnAliases(after, errors);
    checkForLoops(m_session.db, m_context.rules, before, after, errors);
    m_screening.apply(m_context, before, after, errors);
    if (!errors.isEmpty())
        return Problem::invalid(errors);

    if (const auto clash = clashOfAliases(m_session.db, before, after, [this](const QString &alias) {
            return m_context.rules.aliases.isReserved(alias);
        }))
        return *clash;

    if (!before.threats.isEmpty() && !after.disabled) {
        if (m_session.caller.access != Access::Admin)
            return Problem::forbidden(Tr::tr("A threat check disabled this link. Only an admin can turn it on again."));
        after.pardonedThreats += std::exchange(after.threats, {});
    }
    return after;
}

void LinkEditor::readChange(const QJsonObject &change, LinkRecord &link, FieldErrors &errors) const
{
    const LinkRules rules = m_context.rules.keeping(link.settings);
    JsonReader reader(change);
    readSettings(reader, link.settings);
    reader.read("disabled"_L1, link.disabled);
    for (const QLatin1StringView field : {"code"_L1, "customAlias"_L1, "private"_L1}) {
        if (reader.has(field))
            reader.errors().add(field, Tr::tr("The code of a link is fixed."));
    }
    reader.refuseOtherFields();

    // What the change leaves alone is not judged again: the service's address or rules may have changed since.
    FieldErrors faults;
    rules.checkSettings(link.settings, faults);
    errors = reader.errors();
    for (const auto &[field, message] : faults.messages().asKeyValueRange()) {
        if (change.contains(field))
            errors.add(field, message);
    }
    // Rules and variants share one set of names, so new rules can clash with variants that stay.
    if (FieldErrors clashes; change.contains("rules"_L1) && errors.isEmpty()) {
        checkRouting(link.settings, clashes);
        if (!clashes.isEmpty())
            errors.add(u"rules"_s, clashes.messages().first());
    }
}

ProblemOr<Link> LinkEditor::apply(const QString &code, const QJsonObject &change)
{
    const ProblemOr<LinkRecord> before = current(code);
    return before ? save(*before, changed(*before, change)) : before.error();
}

ProblemOr<Link> LinkEditor::applyItem(const QJsonValue &item)
{
    JsonReader reader(item.toObject());
    QString code;
    QJsonObject change;
    int version = 0;
    reader.require("code"_L1);
    reader.require("change"_L1);
    reader.read("code"_L1, code);
    reader.read("change"_L1, change);
    reader.read("version"_L1, version);
    reader.refuseOtherFields();
    if (!reader.errors().isEmpty())
        return Problem::invalid(reader.errors());

    const ProblemOr<LinkRecord> before = current(code);
    if (!before)
        return before.error();
    const ProblemOr<LinkRecord> after = changed(*before, change);
    if (!item["version"_L1].isDouble() || version == before->version)
        return save(*before, after);
    // A caller whose answer was lost sends the same again, and must learn that it worked.
    const bool isRepeat = after && version == before->version - 1 && after->settings == before->settings
                          && after->disabled == before->disabled
                          && storage::HistoryTable(m_session.db).latestAuthorOf(before->id) == m_session.caller.name;
    return isRepeat ? ProblemOr<Link>(m_context.present(*before)) : staleVersion(before->version);
}

ProblemOr<Link> LinkEditor::save(const LinkRecord &before, ProblemOr<LinkRecord> after)
{
    if (!after)
        return after.error();
    createCampaignIfNew(m_session.db, *after);
    m_context.reviser.save(m_session.db, before, *after, m_session.caller.name);
    return m_context.present(*after);
}

} // namespace linkdesk::links
