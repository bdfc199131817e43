#include "models/features/links/change_plan.h"

#include "models/domain/links/destination_advice.h"
#include "models/domain/links/link_destinations.h"
#include "models/domain/links/link_json.h"
#include "models/features/common/field_verdicts.h"
#include "models/features/common/wording.h"
#include "models/features/links/history_wording.h"

namespace linkdesk::features {

namespace {

using services::Ability;

/// Brings what changes into its normal form, and judges it. What stays is not judged again.
StatusMessage checkEdit(LinkEdit &edit, bool isCopy, const WorkspaceFacts &facts)
{
    const links::LinkSettings &before = edit.link.settings;
    links::LinkSettings &after = edit.settings;
    if (edit.link.state == links::LinkState::Deleted && !isCopy)
        return {Tone::Error, Tr::tr("This link is deleted. Restore it first.")};

    const links::LinkRules rules = facts.rules.keeping(before);
    FieldErrors errors;
    const auto normalized = [&rules](const QString &url) {
        const auto normal = rules.checkDestination(url);
        return normal && !rules.storedUrls.contains(url) ? *normal : url;
    };
    links::changeDestinations(after, normalized);
    after.fallbackUrl = normalized(after.fallbackUrl);
    for (const QList<links::Destination> all = links::destinationsOf(after); const links::Destination &one : all) {
        if (const auto checked = rules.checkDestination(one.url);
            !checked && !links::destinationUrlsOf(before).contains(one.url))
            errors.add(one.field(), one.fault(links::describe(checked.error())));
    }
    if (const auto checked = rules.checkDestination(after.fallbackUrl);
        !checked && !after.fallbackUrl.isEmpty() && after.fallbackUrl != before.fallbackUrl)
        errors.add(u"fallbackUrl"_s, links::describe(checked.error()));
    links::LinkSettings judged = after;
    FieldErrors faults;
    rules.checkSettings(judged, faults);
    for (const auto &[field, message] : faults.messages().asKeyValueRange()) {
        if (toJson(before).value(field) != toJson(after).value(field))
            errors.add(field, message);
    }
    links::checkDates(after, isCopy ? links::LinkSettings() : before, facts.campaignEndAfter(edit), facts.now, errors);
    if (facts.service.endsAreFinal && !isCopy && before.expiresAt && !facts.lifetimeAfter(edit).endsAt)
        errors.add(u"expiresAt"_s, facts.service.caution);
    if (!errors.isEmpty())
        return {Tone::Error, refusalText(errors)};

    const QStringList oldUrls = links::destinationUrlsOf(before);
    const QStringList newUrls = links::destinationUrlsOf(after);
    for (qsizetype i = 0; i < newUrls.size(); ++i) {
        if (const auto warning = newUrls[i] == oldUrls.value(i) ? std::nullopt : links::warningAbout(newUrls[i])) {
            if (const auto earlier = links::warningAbout(oldUrls.value(i)); !earlier || earlier->kind != warning->kind)
                return {Tone::Warning, warning->message};
        }
    }
    return {};
}

TableRow rowFor(const ChangePlan::Item &item, const QTimeZone &zone)
{
    const links::Link &link = item.edit.link;
    QStringList before;
    QStringList after;
    for (const auto changes = item.changes(); const links::FieldChange &change : changes) {
        for (const QList<Difference> all = differencesIn(change, zone); const Difference &one : all) {
            const bool needsLabel = one.label != Tr::tr("Destination");
            before.append(needsLabel ? Tr::tr("%1: %2").arg(one.label, one.before) : one.before);
            after.append(needsLabel ? Tr::tr("%1: %2").arg(one.label, one.after) : one.after);
        }
    }
    Cell result{after.join(u" · "_s)};
    if (item.isLeftOut)
        result = {Tr::tr("Left out"), Cell::Muted};
    else if (item.remark.tone != Tone::Neutral)
        result = Cell::toned({item.remark.tone, item.remark.tone == Tone::Error ? item.remark.text : result.text});
    return {link.code, {{u'/' + link.code, Cell::Strong}, {before.join(u" · "_s), Cell::Muted}, result}};
}

/// Counts what the edits do to visitors, and says it.
class Consequences
{
public:
    explicit Consequences(const WorkspaceFacts &facts)
        : m_facts(facts)
    {}

    void add(const LinkEdit &edit)
    {
        using enum links::LinkState;
        const links::Link &link = edit.link;
        const links::Lifetime after = m_facts.lifetimeAfter(edit);
        const links::LinkState was = link.lifetime().stateAt(m_facts.now);
        const links::LinkState becomes = after.stateAt(m_facts.now);
        m_revived += was == Expired && becomes != Expired ? 1 : 0;
        m_started += was == Scheduled && becomes == Active ? 1 : 0;
        m_stopped += was == Active && becomes != Active ? 1 : 0;
        m_early += becomes == Scheduled && !link.settings.startsAt && after.startsAt < link.heldUntil ? 1 : 0;
        m_doomed += becomes != Expired && after.endsAt && after.endsAt <= after.startsAt ? 1 : 0;
        if (after.endsAt != link.effectiveExpiresAt) {
            ++m_newEnds[after.endsAt];
            m_losesPastEnd = m_losesPastEnd || (link.effectiveExpiresAt && *link.effectiveExpiresAt <= m_facts.now);
        }
        const QStringList oldUrls = links::destinationUrlsOf(link.settings);
        const QStringList newUrls = links::destinationUrlsOf(edit.settings);
        QSet<QString> hosts;
        for (qsizetype i = 0; i < newUrls.size(); ++i) {
            if (const QString host = links::hostOf(newUrls[i]); host != links::hostOf(oldUrls.value(i)))
                hosts.insert(host);
        }
        for (const QString &host : std::as_const(hosts))
            ++m_newHosts[host];
    }

    bool switchesLinks() const { return m_revived + m_started + m_stopped > 0; }

    QStringList ofStates() const
    {
        QStringList sentences;
        if (m_revived > 0)
            sentences.append(Tr::tr("This brings back %1 that had ended.").arg(linksText(m_revived)));
        if (m_stopped > 0)
            sentences.append(Tr::tr("This stops %1 until the start.").arg(linksText(m_stopped)));
        if (m_doomed > 0)
            sentences.append(
                Tr::tr("%1 would end before the campaign starts, and never work.").arg(linksText(m_doomed)));
        if (m_started > 0)
            sentences.append(Tr::tr("This starts %1 at once.").arg(linksText(m_started)));
        if (m_early > 0)
            sentences.append(Tr::tr("%1 would no longer wait for the campaign's start.").arg(linksText(m_early)));
        if (m_losesPastEnd && !m_facts.can(Ability::BulkEdit))
            sentences.append(Tr::tr("On this service, Undo cannot put back an end that has passed."));
        return sentences;
    }

    QStringList ofEnds(qint64 linkCount) const
    {
        QStringList sentences;
        qint64 moved = 0;
        for (const auto &[end, count] : m_newEnds.asKeyValueRange()) {
            moved += count;
            sentences.append(end ? Tr::tr("A new end for %1: %2.")
                                       .arg(linksText(count), expirySentence(end, m_facts.now, m_facts.zone))
                                 : Tr::tr("%1 will no longer end.").arg(linksText(count)));
        }
        if (sentences.size() > maxNamed)
            sentences = {Tr::tr("A new end for %1: each takes that of its campaign.").arg(linksText(moved))};
        if (moved > 0 && moved < linkCount)
            sentences.append(Tr::tr("The same end as before for %1.").arg(linksText(linkCount - moved)));
        if (moved > 0 && !m_facts.service.caution.isEmpty())
            sentences.append(m_facts.service.caution);
        return sentences;
    }

    QStringList ofHosts() const
    {
        if (m_newHosts.size() > maxNamed)
            return {Tr::tr("Links move to %1 other sites.").arg(numberText(m_newHosts.size()))};
        QStringList sentences;
        for (const auto &[host, count] : m_newHosts.asKeyValueRange())
            sentences.append(Tr::tr("Another site for %1: %2.").arg(linksText(count), host));
        return sentences;
    }

private:
    static constexpr qsizetype maxNamed = 3;

    const WorkspaceFacts &m_facts;
    qint64 m_revived = 0;
    qint64 m_started = 0;
    qint64 m_stopped = 0;
    qint64 m_early = 0;
    qint64 m_doomed = 0;
    bool m_losesPastEnd = false;
    QMap<std::optional<Instant>, qint64> m_newEnds;
    QMap<QString, qint64> m_newHosts;
};

/// What is wrong with the change whatever the link, or nothing.
QString faultOfChange(const SelectionChange &change, const WorkspaceFacts &facts)
{
    for (const Verdict &verdict :
         {change.expiry ? judgeExpiry(*change.expiry, facts.now) : Verdict(),
          change.start ? judgeStart(*change.start, facts.now) : Verdict(),
          change.fallback ? judgeFallback({*change.fallback, true}, facts.rules) : Verdict()}) {
        if (!verdict.obstacle.isEmpty())
            return verdict.note.text;
    }
    return {};
}

/// Says where the text occurs without being replaced.
QStringList missedBy(const SelectionChange &change, const QList<links::Link> &links, const WorkspaceFacts &facts)
{
    const Replacer replacer(change.replacement);
    Replacement wider = change.replacement;
    wider.includesUtm = true;
    const Replacer everywhere(wider);
    qint64 spared = 0;
    QStringList skipped;
    for (const links::Link &link : links) {
        const QStringList urls = links::destinationUrlsOf(link.settings);
        spared += std::ranges::any_of(
                      urls, [&](const QString &url) { return replacer.replacedIn(url) != everywhere.replacedIn(url); })
                      ? 1
                      : 0;
        if (wider.find != wider.with && std::ranges::any_of(urls, [&](const QString &url) {
                return everywhere.occursIn(url) && everywhere.replacedIn(url) == url;
            }))
            skipped.append(u'/' + link.code);
    }
    QStringList campaigns;
    for (const links::CampaignSettings &campaign : facts.campaigns) {
        if (replacer.replacedIn(campaign.fallbackUrl) != campaign.fallbackUrl)
            campaigns.append(campaign.name);
    }
    campaigns.sort();

    QStringList sentences;
    if (!skipped.isEmpty())
        sentences.append(Tr::tr("These seem to have the new text already, and stay as they are: %1.")
                             .arg(abridged(skipped.join(u", "))));
    if (spared > 0)
        sentences.append(
            Tr::tr("The UTM values of %1 have the text too, and stay as they are.").arg(linksText(spared)));
    if (!campaigns.isEmpty())
        sentences.append(Tr::tr("The fallback pages of these campaigns have the text too. Change them under "
                                "Campaigns: %1.")
                             .arg(abridged(campaigns.join(u", "))));
    return sentences;
}

QStringList remarksOn(const QList<ChangePlan::Item> &items)
{
    const auto countOf = [&](Tone tone) {
        return std::ranges::count_if(items,
                                     [tone](const auto &one) { return !one.isLeftOut && one.remark.tone == tone; });
    };
    QStringList sentences;
    if (const qint64 refused = countOf(Tone::Error); refused > 0)
        sentences.append(Tr::tr("%1 cannot be changed like this. The table says why.").arg(linksText(refused)));
    if (const qint64 odd = countOf(Tone::Warning); odd > 0)
        sentences.append(Tr::tr("Check the new address of %1, marked in the table.").arg(linksText(odd)));
    return sentences;
}

} // namespace

QList<links::FieldChange> ChangePlan::Item::changes() const
{
    links::Link edited = edit.link;
    edited.settings = edit.settings;
    return links::changesBetween(edit.link, edited);
}

ChangePlan ChangePlan::of(const SelectionChange &change, const QList<links::Link> &links, const QSet<QString> &leftOut,
                          const WorkspaceFacts &facts)
{
    if (const QString fault = faultOfChange(change, facts); !fault.isEmpty())
        return {.effect = {Tone::Error, fault}};

    ChangePlan plan;
    const Replacer replacer(change.replacement);
    Consequences consequences(facts);
    for (const links::Link &link : links) {
        Item item{{link, change.appliedTo(link.settings, replacer, facts)}, {}, leftOut.contains(link.code)};
        if (item.edit.settings != link.settings)
            item.remark = checkEdit(item.edit, change.isForCopies, facts);
        if (item.edit.settings == link.settings)
            continue;
        if (change.isForCopies && item.remark.tone == Tone::Error)
            return {.effect = {Tone::Error, Tr::tr("/%1: %2").arg(link.code, item.remark.text)}};
        if (!item.isLeftOut && item.remark.tone != Tone::Error) {
            plan.edits.append(item.edit);
            consequences.add(item.edit);
        }
        plan.items.append(item);
    }
    std::ranges::stable_sort(plan.items, std::greater(), [](const Item &item) { return item.remark.tone; });
    for (const Item &item : std::as_const(plan.items))
        plan.rows.append(rowFor(item, facts.zone));

    plan.switchesLinks = !change.isForCopies && consequences.switchesLinks();
    const QStringList warnings = (change.isForCopies ? QStringList() : consequences.ofStates()) + remarksOn(plan.items)
                                 + consequences.ofEnds(links.size()) + consequences.ofHosts();
    QStringList sentences = warnings + missedBy(change, links, facts);
    if (sentences.isEmpty() && (change.campaign || change.expiry))
        sentences.append(Tr::tr("No link's end changes."));
    plan.effect = {warnings.isEmpty() ? Tone::Neutral : Tone::Warning, sentences.join(u' ')};
    return plan;
}

} // namespace linkdesk::features
