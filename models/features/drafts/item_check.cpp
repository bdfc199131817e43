#include "models/features/drafts/item_check.h"

#include "models/core/text.h"
#include "models/domain/links/utm.h"
#include "models/features/common/wording.h"
#include "models/features/drafts/address_findings.h"
#include "models/features/rehearsal/link_checker.h"
#include "models/features/rehearsal/trace_findings.h"

namespace linkdesk::features {

using Kind = Finding::Kind;

namespace {

std::optional<Visits> visitsIn(const DraftEvidence::Traces &traces, const QString &url)
{
    const auto found = traces.find(url);
    return found == traces.end() ? std::nullopt : std::optional(*found);
}

std::optional<services::Trace> traceIn(const DraftEvidence::Traces &traces, const QString &url)
{
    const std::optional<Visits> visits = visitsIn(traces, url);
    return visits ? std::optional(visits->traces.first()) : std::nullopt;
}

/// A rehearsal's fixes edit links, and have been tried as more than one kind of visitor. A draft offers none of them.
QList<Finding> withoutFixes(QList<Finding> findings)
{
    for (Finding &finding : findings)
        finding.fix.reset();
    return findings;
}

Finding findingOfUnknownCode(const DraftItem &item, const CodeAnswer &answer)
{
    const QString text = Tr::tr("There is no link /%1").arg(abridged(item.code));
    if (answer.nearest) {
        const QString query = item.first.address.section(u'?', 1);
        return {Kind::UnknownLink,
                Grade::Fails,
                text,
                Tr::tr("Did you mean /%1?").arg(answer.nearest->slug()),
                std::nullopt,
                fixWithAddress(answer.nearest->shortUrl + (query.isEmpty() ? query : QString(u'?' + query)))};
    }
    if (!answer.doubt.isEmpty())
        return {Kind::UnknownLink, Grade::CouldNotCheck, Tr::tr("/%1 could not be looked up").arg(abridged(item.code)),
                answer.doubt};
    return {Kind::UnknownLink, Grade::Fails, text, Tr::tr("Check its spelling, or make it under Links.")};
}

/// Turns what is known of a draft's items into findings.
class ItemChecker
{
public:
    ItemChecker(const DraftSetting &setting, const DraftEvidence &evidence)
        : m_setting(setting)
        , m_evidence(evidence)
        , m_linkChecker({.campaigns = setting.campaigns, .zone = setting.zone, .channels = setting.channels})
    {}

    ItemCheck check(const DraftItem &item) const
    {
        ItemCheck check{findingsOfAddress(item, m_setting.tags, m_setting.rules)};
        if (item.target == DraftItem::Target::ShortLink)
            addShortLink(item, check);
        else if (item.target == DraftItem::Target::Page && item.isPicture())
            addPicture(item, check);
        else if (item.target == DraftItem::Target::Page)
            addLongLink(item, check);
        std::ranges::stable_sort(check.findings, std::greater(), [](const Finding &finding) {
            return std::pair(finding.grade, finding.fix.has_value());
        });
        return check;
    }

private:
    void addLongLink(const DraftItem &item, ItemCheck &check) const
    {
        if (const auto finding = findingOfShownAddress(item, {item.url}))
            check.findings.append(*finding);
        check.trace = traceIn(m_evidence.longLinks, item.url);
        check.isPending = !check.trace && !item.isSuspect();
        if (check.trace)
            check.findings += findingsOfVisits(m_evidence.longLinks[item.url], m_evidence.isOnline);
    }

    void addPicture(const DraftItem &item, ItemCheck &check) const
    {
        check.trace = traceIn(m_evidence.pictures, item.url);
        check.isPending = !check.trace;
        if (!check.trace)
            return;
        const services::TraceStep &last = check.trace->last();
        for (Finding &finding : findingsOnTheWay(*check.trace, m_evidence.isOnline)) {
            if (finding.kind == Kind::DeadPage && check.trace->end == services::Trace::End::Answered)
                finding.text = Tr::tr("The picture's address answers %1").arg(last.status);
            if (finding.kind != Kind::UtmLost)
                check.findings.append(finding);
        }
        if (check.trace->endsOnPage() && last.isHtml)
            check.findings.append({Kind::NoPicture, Grade::Fails, Tr::tr("The address gives a page, not a picture"),
                                   Tr::tr("Use the address of the picture's own file.")});
    }

    void addShortLink(const DraftItem &item, ItemCheck &check) const
    {
        const auto answer = m_evidence.codes.find(item.code);
        check.isPending = answer == m_evidence.codes.end();
        if (check.isPending)
            return;
        if (!answer->link) {
            check.findings.append(findingOfUnknownCode(item, *answer));
            return;
        }
        const links::Link &link = *answer->link;
        check.link = link;
        check.findings += findingsOfDestination(link.settings.longUrl, m_setting.rules) + findingsOfPurpose(link);
        if (const auto finding = findingOfShownAddress(item, {item.url, link.settings.longUrl}))
            check.findings.append(*finding);

        const QString fallback = m_setting.fallbackOf(link);
        Evidence seen{.link = link,
                      .at = m_setting.now,
                      .realAnswer = traceIn(m_evidence.realLinks, link.shortUrl),
                      .fallback = visitsIn(m_evidence.pages, fallback),
                      .wasOnline = m_evidence.isOnline};
        check.isPending = (m_setting.asksRealLinks && !seen.realAnswer) || (!fallback.isEmpty() && !seen.fallback);
        for (const QList<VisitPlan> plans = m_setting.plansFor(link); const VisitPlan &plan : plans) {
            if (const std::optional<Visits> visits = visitsIn(m_evidence.pages, plan.key()))
                seen.visits.append({plan.destination, visits->traces, visits->hasMovedForEveryone});
            else
                check.isPending = true;
        }
        if (!seen.visits.isEmpty()) {
            check.trace = seen.visits.first().traces.first();
            QList<Finding> rehearsed = withoutFixes(m_linkChecker.findingsOf(seen));
            // Damage to the link's own destination takes no trace, and has been named above.
            rehearsed.removeIf([&link](const Finding &finding) {
                return finding.kind == Kind::DamagedAddress && finding.url == link.settings.longUrl;
            });
            check.findings += rehearsed;
        } else if (const auto notLive = m_linkChecker.judgeLaunch(link, m_setting.now)) {
            check.findings.append(*notLive);
        }
        // In a campaign, a link may be meant for a later mailing. This one is in the mailing at hand.
        if (services::stateAt(link, m_linkChecker.rehearsed().launchOf(link, m_setting.now))
            == links::LinkState::Scheduled)
            check.findings.append(
                {Kind::NotLive, Grade::Check,
                 Tr::tr("Not live at the launch: it starts on %1")
                     .arg(dayText(toDateTime(*link.effectiveStart(), m_setting.zone).date())),
                 Tr::tr("Until then, readers see “not found”. Send the draft after that, or move the link's start.")});
    }

    /// Whether the link is the one that this draft should have.
    QList<Finding> findingsOfPurpose(const links::Link &link) const
    {
        QList<Finding> findings;
        const QString &campaign = m_setting.tags.campaign.name;
        const QString &own = link.settings.campaign;
        if (!campaign.isEmpty() && links::utmNameOf(own) != links::utmNameOf(campaign))
            findings.append({Kind::OtherCampaign, Grade::Check,
                             own.isEmpty() ? Tr::tr("It is in no campaign")
                                           : Tr::tr("It belongs to another campaign, “%1”").arg(own),
                             Tr::tr("Its clicks will not count for “%1”.").arg(campaign)});
        if (const QString &url = link.settings.longUrl; m_setting.intendedUrls.value(link.shortUrl, url) != url)
            findings.append({Kind::EditedLink, Grade::Check,
                             Tr::tr("This link was made earlier, and now leads to %1").arg(abridged(url)),
                             Tr::tr("If that is not the page that you mean, edit it under Links.")});
        return findings;
    }

    const DraftSetting &m_setting;
    const DraftEvidence &m_evidence;
    const LinkChecker m_linkChecker;
};

} // namespace

QList<VisitPlan> DraftSetting::plansFor(const links::Link &link) const
{
    const services::RehearsalLinks all{.campaigns = campaigns};
    const links::CampaignSettings campaign = all.campaignOf(link);
    return plansForLink(link, {personas, campaign.languages, campaign.mustContain}, now);
}

QString DraftSetting::fallbackOf(const links::Link &link) const
{
    return link.effectiveExpiresAt || link.settings.clickLimit
               ? services::RehearsalLinks{.campaigns = campaigns}.fallbackOf(link)
               : QString();
}

std::optional<Grade> ItemCheck::grade() const
{
    if (!findings.isEmpty())
        return findings.first().grade;
    return trace && !isPending ? std::optional(Grade::Passes) : std::nullopt;
}

QString ItemCheck::repair() const
{
    for (const Finding &finding : findings) {
        if (finding.fix && (finding.kind == Kind::DamagedAddress || finding.kind == Kind::NoAddress))
            return finding.fix->settings.longUrl;
    }
    return {};
}

QList<ItemCheck> checksOf(const QList<DraftItem> &items, const DraftSetting &setting, const DraftEvidence &evidence)
{
    const ItemChecker checker(setting, evidence);
    QList<ItemCheck> checks;
    for (const DraftItem &item : items)
        checks.append(checker.check(item));
    return checks;
}

QString tallyOf(const QList<ItemCheck> &checks)
{
    QStringList parts;
    for (const Grade grade : {Grade::Fails, Grade::Check, Grade::CouldNotCheck, Grade::Passes}) {
        if (const qsizetype count = std::ranges::count(checks, std::optional(grade), &ItemCheck::grade); count > 0)
            parts.append(Tr::tr("%1: %2").arg(gradeNote(grade).text, numberText(count)));
    }
    const auto isUnchecked = [](const ItemCheck &check) { return !check.grade(); };
    if (const qsizetype count = std::ranges::count_if(checks, isUnchecked); count > 0)
        parts.append(Tr::tr("Not checked: %1").arg(numberText(count)));
    return parts.join(u" · ");
}

DraftResults resultsOfDraft(const QString &name, const QList<DraftItem> &items, const QList<ItemCheck> &checks)
{
    DraftResults results{name, tallyOf(checks)};
    for (qsizetype i = 0; i < std::min(items.size(), checks.size()); ++i) {
        const Occurrence &first = items[i].first;
        if (const std::optional<links::Link> &link = checks[i].link)
            results.links.append(*link);
        if (checks[i].grade() != Grade::Passes)
            results.items.append({checks[i].grade(),
                                  first.text.isEmpty() ? first.address : QString(first.text + u" · "_s + first.address),
                                  checks[i].findings.value(0).text});
    }
    std::ranges::stable_sort(results.items, std::greater(), &DraftResults::Item::grade);
    return results;
}

} // namespace linkdesk::features
