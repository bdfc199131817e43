#include "models/features/rehearsal/check_run.h"

#include "models/domain/links/check_record.h"

#include <QTimer>

namespace linkdesk::features {

using namespace std::chrono_literals;
using links::LinkState;
using services::TraceRequest;

CheckRun::CheckRun(services::Rehearsal *rehearsal, services::Tracer &tracer)
    : m_rehearsal(rehearsal)
    , m_tracer(tracer)
{}

QString CheckRun::basisOf(const links::Link &link) const
{
    return links::checkBasisOf(link, rehearsed().campaignOf(link));
}

void CheckRun::setRehearsed(const services::RehearsalLinks &rehearsed)
{
    cancel();
    m_checker = LinkChecker(rehearsed);
    QHash<QString, const links::CheckResult *> storedByCode;
    if (rehearsed.stored) {
        m_acceptances.clear();
        for (const links::Acceptance &one : rehearsed.stored->acceptances)
            m_acceptances.insert({one.code, one.basis, one.key}, one);
        for (const links::CheckResult &result : rehearsed.stored->results)
            storedByCode.insert(result.code, &result);
    }
    const QHash<QString, Record> earlier = std::exchange(m_records, {});
    for (const links::Link &link : rehearsed.links) {
        const auto own = earlier.find(link.code);
        const links::CheckResult *stored = storedByCode.value(link.code);
        if (own == earlier.end() && stored == nullptr)
            continue;
        const QString basis = basisOf(link);
        // A campaign that is over keeps its results, as the record of what was signed.
        const std::optional<Instant> end = rehearsed.campaignOf(link).endsAt;
        const bool endsWithCampaign = end && link.effectiveExpiresAt == end && link.clicksLeft() != 0;
        const auto isCurrent = [&](const links::CheckResult &result) {
            return result.version == link.version && result.basis == basis
                   && (endsWithCampaign || !links::hasEndedSince(link, result));
        };
        const bool holds = own != earlier.end() && isCurrent(own->result.toStored(own->basis));
        // The store adds the failures that a check which was turned away could not see.
        if (stored != nullptr && isCurrent(*stored)
            && (!holds
                || std::pair(stored->checkedAt, stored->findings.size())
                       > std::pair(own->result.checkedAt, own->result.findings.size())))
            judge(*m_records.insert(link.code, {basis, std::nullopt, LinkCheck::fromStored(*stored, link)}));
        else if (holds)
            judge(*m_records.insert(link.code, *own));
    }
    emit changed();
}

void CheckRun::check(const QList<links::Link> &links, const Options &options)
{
    m_options = options;
    m_isOnline = false;
    m_fallbacks.clear();
    m_checkedCodes.clear();
    m_launch = std::max(options.now, rehearsed().start().value_or(options.now));
    if (m_rehearsal != nullptr)
        m_rehearsal->setMoment(m_launch);
    m_waiting = links;
    m_total = links.size();
    m_underWay = 0;
    m_visitor = std::make_unique<PageVisitor>(m_tracer);
    m_goneBefore.clear();
    for (const links::Link &link : links)
        m_goneBefore.insert(link.code, link.goneUrls + goneUrlsIn(m_records.take(link.code).result.findings));
    QTimer::singleShot(0, m_visitor.get(), [this] { startMore(); });
    emit changed();
}

void CheckRun::cancel()
{
    if (std::exchange(m_visitor, nullptr) != nullptr) {
        emit changed();
        emit finished();
    }
}

void CheckRun::forgetResults()
{
    cancel();
    m_records.clear();
    m_isOnline = false;
    emit changed();
}

Audience CheckRun::audienceOf(const links::Link &link) const
{
    const links::CampaignSettings campaign = rehearsed().campaignOf(link);
    return Audience{m_options.personas, campaign.languages, campaign.mustContain}.completed();
}

void CheckRun::startMore()
{
    // The tracer spares each host. This only keeps the number of open connections within reason.
    const qsizetype maxAtOnce = m_options.isUnhurried ? 1 : 16;
    for (; m_underWay < maxAtOnce && !m_waiting.isEmpty(); ++m_underWay)
        follow(m_waiting.takeFirst());
    if (m_underWay == 0)
        cancel();
}

void CheckRun::follow(const links::Link &link)
{
    const Instant launch = rehearsed().launchOf(link, m_options.now);
    const LinkState state = services::stateAt(link, launch);
    // A link that starts later will need its page all the same, and the visits must not use up a limit.
    const bool isRehearsed = m_rehearsal != nullptr && state != LinkState::Scheduled
                             && state == services::stateAt(link, m_launch)
                             && (state != LinkState::Active || !link.settings.clickLimit);
    const QString copy = isRehearsed ? m_rehearsal->urlOf(link.code) : QString();
    QList<VisitPlan> plans = plansForLink(link, audienceOf(link), m_options.now, copy);
    if (state != LinkState::Active && state != LinkState::Scheduled)
        plans = {{plans.first().destination, plans.first().requests.first(1)}};
    addVisits({link, m_options.now}, plans);
}

void CheckRun::addVisits(Evidence evidence, QList<VisitPlan> plans)
{
    if (plans.isEmpty()) {
        addRealAnswer(std::move(evidence));
        return;
    }
    const VisitPlan plan = plans.takeFirst();
    m_visitor->visitAll(plan, [this, evidence, plans](const Visits &visits) mutable {
        evidence.visits.append(visits);
        addVisits(evidence, plans);
    });
}

void CheckRun::addRealAnswer(Evidence evidence)
{
    if (!m_options.asksRealLinks) {
        addFallback(std::move(evidence));
        return;
    }
    m_visitor->visit(
        {evidence.link.shortUrl, TraceRequest::Start::RealLink, evidence.visits.first().traces.first().persona}, {},
        [this, evidence](const services::Trace &answer) mutable {
            evidence.realAnswer = answer;
            addFallback(evidence);
        });
}

void CheckRun::addFallback(Evidence evidence)
{
    const links::Link &link = evidence.link;
    const QString url = link.effectiveExpiresAt || link.settings.clickLimit ? rehearsed().fallbackOf(link) : QString();
    if (m_fallbacks.contains(url))
        evidence.fallback = m_fallbacks[url];
    if (url.isEmpty() || evidence.fallback) {
        take(std::move(evidence));
        return;
    }
    const Audience audience = audienceOf(link);
    m_visitor->visitAll(planForPage(url, {audience.personas, audience.languages}),
                        [this, url, evidence](const Visits &visits) {
                            m_fallbacks.insert(url, visits);
                            addFallback(evidence);
                        });
}

void CheckRun::take(Evidence evidence)
{
    const QString code = evidence.link.code;
    const bool wasKnown = m_isOnline;
    m_isOnline = m_isOnline || (evidence.realAnswer && evidence.realAnswer->provesOnline());
    for (const Visits &visits : std::as_const(evidence.visits))
        m_isOnline = m_isOnline || std::ranges::any_of(visits.traces, &services::Trace::provesOnline);
    const Audience audience = audienceOf(evidence.link);
    const LinkCheck result{.link = evidence.link,
                           .checkedAt = std::chrono::floor<std::chrono::seconds>(evidence.at),
                           .personas = audience.personas,
                           .languages = audience.languages,
                           .askedRealLink = evidence.realAnswer.has_value(),
                           .visits = evidence.visits};
    m_records.insert(code, {basisOf(result.link), std::move(evidence), result});
    m_checkedCodes.append(code);
    for (const QStringList codes = m_isOnline == wasKnown ? QStringList{code} : m_checkedCodes;
         const QString &one : codes) {
        m_records[one].evidence->wasOnline = m_isOnline;
        judge(m_records[one]);
    }
    const Record &record = m_records[code];
    const QList<links::StoredFinding> findings = record.result.toStored(record.basis).findings;
    m_acceptances.removeIf(
        [&](decltype(m_acceptances)::iterator one) { return one->code == code && links::isSpent(*one, findings); });
    --m_underWay;
    QTimer::singleShot(m_options.isUnhurried && !m_waiting.isEmpty() ? 500ms : 0ms, m_visitor.get(),
                       [this] { startMore(); });
    emit changed();
}

void CheckRun::judge(Record &record) const
{
    LinkCheck &result = record.result;
    if (record.evidence)
        result.findings = m_checker.findingsOf(*record.evidence);
    for (Finding &finding : result.findings) {
        const links::Acceptance acceptance = m_acceptances.value({result.link.code, record.basis, finding.key()});
        finding.acceptance = acceptance.note;
        finding.acceptedBy = acceptance.by;
    }
    std::ranges::stable_sort(result.findings, std::greater(), &Finding::standing);
    if (const services::Trace *trace = result.trace()) {
        const bool hasLeft = trace->steps.size() > trace->firstOutside();
        result.landsOn = hasLeft ? trace->last().url : QString();
        result.title = trace->page.title;
    }
}

const LinkCheck *CheckRun::resultOf(const QString &code) const
{
    const auto record = m_records.find(code);
    return record == m_records.end() ? nullptr : &record->result;
}

QList<links::CheckResult> CheckRun::newResults() const
{
    const auto isUnreachable = [](const Finding &finding) { return finding.kind == Finding::Kind::Unreachable; };
    QList<links::CheckResult> results;
    for (const QString &code : m_checkedCodes) {
        const auto record = m_records.find(code);
        if (record == m_records.end() || !record->evidence)
            continue;
        const bool hasAnswered = record->result.visits.first().traces.first().last().status != 0;
        if (m_isOnline || hasAnswered || std::ranges::none_of(record->result.findings, isUnreachable))
            results.append(record->result.toStored(record->basis));
    }
    return results;
}

PageNews CheckRun::news() const
{
    PageNews news;
    for (const QString &code : m_checkedCodes) {
        if (const LinkCheck *result = resultOf(code))
            news.add(result->findings, m_goneBefore.value(code));
    }
    return news;
}

links::Acceptance CheckRun::accept(const QString &code, const Finding &finding, const QString &note, const QString &by)
{
    const auto record = m_records.find(code);
    links::Acceptance acceptance{code, record == m_records.end() ? QString() : record->basis, finding.key(), note, by};
    acceptance.isOfFailure = finding.grade == Grade::Fails;
    m_acceptances.insert({code, acceptance.basis, acceptance.key}, acceptance);
    if (record != m_records.end())
        judge(*record);
    emit changed();
    return acceptance;
}

SignOff CheckRun::signOff() const
{
    SignOff signOff{rehearsed().title(), rehearsed().zone};
    for (const links::Link &link : rehearsed().links) {
        if (const LinkCheck *result = resultOf(link.code))
            signOff.checks.append(*result);
        else
            signOff.unchecked.append(link);
    }
    std::ranges::stable_sort(signOff.checks, std::greater(), &LinkCheck::grade);
    if (const links::Campaign *campaign = links::findCampaign(rehearsed().campaigns, rehearsed().campaignName))
        signOff.signature = campaign->signature;
    return signOff;
}

} // namespace linkdesk::features
