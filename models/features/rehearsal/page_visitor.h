#pragma once

#include "models/features/rehearsal/visit_plan.h"
#include "models/services/tracer.h"

#include <QHash>
#include <QObject>

namespace linkdesk::features {

/// Follows addresses to their pages, and has those judged. It remembers the other addresses that it had to ask a site
/// for, so one is made for each check. Destroying it gives up what is under way.
class PageVisitor : public QObject
{
    Q_OBJECT

public:
    explicit PageVisitor(services::Tracer &tracer);

    using Receiver = std::function<void(const services::Trace &)>;

    /// The trace has its verdict, and no content.
    void visit(const services::TraceRequest &request, const QString &requiredText, const Receiver &receiver);
    /// As each visitor of the plan. If the site does not answer the first at all, the others stay away.
    void visitAll(const VisitPlan &plan, const std::function<void(const Visits &)> &receiver);

private:
    /// What one kind of visitor has been shown, or is waiting for, by address.
    struct References
    {
        QHash<QString, services::Trace> traces;
        QHash<QString, QList<std::function<void()>>> waiting;
    };

    void judge(services::Trace trace, const QString &requiredText, const Receiver &receiver);
    void visitEach(const QList<services::TraceRequest> &requests, const QString &requiredText,
                   const std::function<void(const QList<services::Trace> &)> &receiver);
    /// Finds out whether the address that was reached would do for every visitor.
    void askOthers(const VisitPlan &plan, Visits visits, const std::function<void(const Visits &)> &receiver);

    services::Tracer &m_tracer;
    const std::array<QString, 2> m_madeUpWords;
    std::map<std::pair<services::Persona, QString>, References> m_references;
};

} // namespace linkdesk::features
