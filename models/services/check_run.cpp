#include "models/services/check_run.h"

namespace linkdesk::services {

using checks::TraceRequest;

CheckRun::CheckRun(Rehearsal &rehearsal, Tracer &tracer)
    : m_rehearsal(rehearsal)
    , m_tracer(tracer)
{}

void CheckRun::setCast(const checks::Cast &cast, Instant now)
{
    cancel();
    m_judge = checks::Judge(cast, now);
    m_castCodes.clear();
    QHash<QString, Record> earlier = std::exchange(m_records, {});
    for (const links::Link &link : cast.links) {
        m_castCodes.insert(link.code);
        const auto record = earlier.find(link.code);
        if (record != earlier.end() && record->evidence.link.version == link.version
            && record->evidence.link.effectiveExpiresAt == link.effectiveExpiresAt)
            judge(*m_records.insert(link.code, std::move(*record)));
    }
    emit changed();
}

void CheckRun::check(const QList<links::Link> &links, const Options &options)
{
    m_options = options;
    m_judge = checks::Judge(cast(), options.now);
    m_launch = std::max(options.now, cast().start().value_or(options.now));
    m_rehearsal.setMoment(m_launch);
    m_waiting = links;
    m_total = links.size();
    m_underWay = 0;
    m_context = std::make_unique<QObject>();
    for (const links::Link &link : links)
        m_records.remove(link.code);
    QTimer::singleShot(0, m_context.get(), [this] { startMore(); });
    emit changed();
}

void CheckRun::cancel()
{
    if (std::exchange(m_context, nullptr) != nullptr) {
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

void CheckRun::startMore()
{
    // The tracer spares each host. This only keeps the number of open connections within reason.
    constexpr qsizetype mostAtOnce = 32;
    for (; m_underWay < mostAtOnce && !m_waiting.isEmpty(); ++m_underWay)
        follow(m_waiting.takeFirst());
    if (m_underWay == 0)
        cancel();
}

void CheckRun::follow(const links::Link &link)
{
    const links::LinkState state = checks::stateAt(link, cast().launchOf(link, m_options.now));
    const bool isRehearsed = m_castCodes.contains(link.code) && state == checks::stateAt(link, m_launch);
    const TraceRequest request{isRehearsed ? m_rehearsal.urlOf(link.code) : link.settings.longUrl,
                               isRehearsed ? TraceRequest::Start::Rehearsal : TraceRequest::Start::Page,
                               m_options.persona};
    m_tracer.trace(request, m_context.get(), [this, link](const checks::Trace &trace) {
        if (!m_options.asksRealLinks) {
            take({link, trace});
            return;
        }
        m_tracer.trace({link.shortUrl, TraceRequest::Start::RealLink, m_options.persona}, m_context.get(),
                       [this, link, trace](const checks::Trace &answer) {
                           take({link, trace, answer});
                       });
    });
}

void CheckRun::take(const checks::Evidence &evidence)
{
    judge(*m_records.insert(evidence.link.code, {evidence}));
    if (!m_isOnline
        && (evidence.trace.provesOnline() || (evidence.realAnswer && evidence.realAnswer->provesOnline()))) {
        m_isOnline = true;
        for (Record &record : m_records)
            judge(record);
    }
    --m_underWay;
    emit changed();
    startMore();
}

void CheckRun::judge(Record &record) const
{
    const checks::Evidence &evidence = record.evidence;
    record.result = {evidence.link, evidence.trace, m_judge.findingsOf(evidence, m_isOnline)};
    for (checks::Finding &finding : record.result.findings)
        finding.acceptance = m_acceptances.value({evidence.link.code, finding.text});
    std::ranges::stable_sort(record.result.findings, std::greater(), &checks::Finding::standing);
}

const checks::LinkCheck *CheckRun::resultOf(const QString &code) const
{
    const auto record = m_records.find(code);
    return record == m_records.end() ? nullptr : &record->result;
}

void CheckRun::accept(const QString &code, const QString &findingText, const QString &note)
{
    m_acceptances.insert({code, findingText}, note);
    if (const auto record = m_records.find(code); record != m_records.end())
        judge(*record);
    emit changed();
}

checks::SignOff CheckRun::signOff() const
{
    checks::SignOff signOff{cast().title(), std::chrono::floor<std::chrono::seconds>(m_options.now), cast().zone,
                            m_options.persona};
    signOff.askedRealLinks = true;
    for (const links::Link &link : cast().links) {
        if (const auto record = m_records.find(link.code); record == m_records.end()) {
            signOff.unchecked.append(link);
        } else {
            signOff.checks.append(record->result);
            signOff.askedRealLinks = signOff.askedRealLinks && record->evidence.realAnswer;
        }
    }
    std::ranges::stable_sort(signOff.checks, std::greater(), &checks::LinkCheck::grade);
    return signOff;
}

} // namespace linkdesk::services
