#include "models/features/rehearsal/page_visitor.h"

#include "models/core/text.h"
#include "models/features/rehearsal/page_verdict.h"
#include "models/features/rehearsal/trace_findings.h"

#include <QPointer>
#include <QRandomGenerator>

namespace linkdesk::features {

using services::Trace;
using services::TraceRequest;

namespace {

/// Whoever reads a site's log can tell by its start what it was for.
QString madeUpWord()
{
    QString word = u"linkdeskcheck"_s;
    for (int i = 0; i < 8; ++i)
        word += QChar(u'a' + QRandomGenerator::global()->bounded(26));
    return word;
}

} // namespace

PageVisitor::PageVisitor(services::Tracer &tracer)
    : m_tracer(tracer)
    , m_madeUpWords{madeUpWord(), madeUpWord()}
{}

void PageVisitor::visit(const TraceRequest &request, const QString &requiredText, const Receiver &receiver)
{
    m_tracer.trace(request, this,
                   [this, requiredText, receiver](const Trace &trace) { judge(trace, requiredText, receiver); });
}

void PageVisitor::judge(Trace trace, const QString &requiredText, const Receiver &receiver)
{
    if (trace.endsOnPage() && trace.steps.size() > trace.firstOutside()
        && (trace.start == TraceRequest::Start::Page || trace.start == TraceRequest::Start::Rehearsal)) {
        References &known = m_references[{trace.persona, trace.language}];
        const auto outcome = judgePage({trace, requiredText, m_madeUpWords, known.traces});
        if (const auto *needed = std::get_if<NeededReference>(&outcome)) {
            const QString url = needed->url;
            known.waiting[url].append([this, trace, requiredText, receiver] { judge(trace, requiredText, receiver); });
            if (known.waiting[url].size() > 1)
                return;
            m_tracer.trace(
                {.url = url, .start = TraceRequest::Start::Page, .persona = trace.persona, .language = trace.language},
                this, [this, &known, url](const Trace &reference) {
                    known.traces.insert(url, reference);
                    // A receiver may end the check.
                    const QPointer<QObject> alive(this);
                    for (const auto waiters = known.waiting.take(url); const auto &waiter : waiters) {
                        if (alive)
                            waiter();
                    }
                });
            return;
        }
        trace.page = std::get<services::PageVerdict>(outcome);
    }
    trace.content.reset();
    receiver(trace);
}

void PageVisitor::visitEach(const QList<TraceRequest> &requests, const QString &requiredText,
                            const std::function<void(const QList<Trace> &)> &receiver)
{
    if (requests.isEmpty())
        receiver({});
    const auto traces = std::make_shared<QList<Trace>>(requests.size());
    const auto left = std::make_shared<qsizetype>(requests.size());
    for (qsizetype i = 0; i < requests.size(); ++i) {
        visit(requests[i], requiredText, [traces, left, i, receiver](const Trace &trace) {
            (*traces)[i] = trace;
            if (--*left == 0)
                receiver(*traces);
        });
    }
}

void PageVisitor::visitAll(const VisitPlan &plan, const std::function<void(const Visits &)> &receiver)
{
    visit(plan.requests.first(), plan.requiredText, [this, plan, receiver](const Trace &first) {
        const bool hasAnswered =
            first.steps.size() > first.firstOutside() && first.steps[first.firstOutside()].status != 0;
        visitEach(hasAnswered ? plan.requests.mid(1) : QList<TraceRequest>(), plan.requiredText,
                  [this, plan, receiver, first](const QList<Trace> &others) {
                      askOthers(plan, {plan.destination, QList{first} + others}, receiver);
                  });
    });
}

void PageVisitor::askOthers(const VisitPlan &plan, Visits visits, const std::function<void(const Visits &)> &receiver)
{
    const QString reached = visits.traces.first().last().url;
    const auto agrees = [reached](const Trace &trace) { return trace.last().url == reached && hasMovedForGood(trace); };
    const bool wantsShortcut =
        std::ranges::any_of(findingsOnTheWay(visits.traces.first(), false), &Finding::wantsShortcut);
    if (!wantsShortcut || plan.requests.first().start == TraceRequest::Start::File
        || !std::ranges::all_of(visits.traces, agrees)) {
        receiver(visits);
        return;
    }
    QList<TraceRequest> others = planForPage(plan.destination.url, {}).requests;
    others.removeIf([&plan](const TraceRequest &other) {
        return std::ranges::any_of(plan.requests, [&](const TraceRequest &asked) {
            return asked.persona == other.persona && asked.language == other.language;
        });
    });
    visitEach(others, {}, [visits, agrees, receiver](const QList<Trace> &traces) mutable {
        visits.hasMovedForEveryone = std::ranges::all_of(traces, agrees);
        receiver(visits);
    });
}

} // namespace linkdesk::features
