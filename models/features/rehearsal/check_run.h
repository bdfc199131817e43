#pragma once

#include "models/features/rehearsal/link_checker.h"
#include "models/features/rehearsal/page_news.h"
#include "models/features/rehearsal/page_visitor.h"
#include "models/features/rehearsal/sign_off.h"
#include "models/services/rehearsal.h"

namespace linkdesk::features {

/// Checks links, several at a time, and keeps the results for as long as they hold.
class CheckRun : public QObject
{
    Q_OBJECT

public:
    /// With no rehearsal, each link is followed from its destinations.
    CheckRun(services::Rehearsal *rehearsal, services::Tracer &tracer);

    /// Takes the links that the rehearsal now has, with what is stored about them. The results of those that have
    /// changed, or left, are dropped.
    void setRehearsed(const services::RehearsalLinks &rehearsed);
    const services::RehearsalLinks &rehearsed() const { return m_checker.rehearsed(); }

    struct Options
    {
        Instant now;
        /// With none, the usual three.
        QList<services::Persona> personas;
        bool asksRealLinks = true;
        /// For a check that nobody waits for: one link at a time, with a pause after each.
        bool isUnhurried = false;
    };
    /// Sets the rehearsal's clock to the launch, where it must stay until the end.
    void check(const QList<links::Link> &links, const Options &options);
    void cancel();
    void forgetResults();

    bool isRunning() const { return m_visitor != nullptr; }
    qsizetype done() const { return m_total - m_waiting.size() - m_underWay; }
    qsizetype total() const { return m_total; }
    Instant launch() const { return m_launch; }
    bool isOnline() const { return m_isOnline; }

    /// Whom the link's campaign is checked as.
    Audience audienceOf(const links::Link &link) const;
    /// Null if the link has not been checked.
    const LinkCheck *resultOf(const QString &code) const;
    /// Those of the last check that are worth storing. One that only says that this computer was offline is not.
    QList<links::CheckResult> newResults() const;
    PageNews news() const;
    /// Lets a finding stand, in later checks too, and returns that for storing. An empty note takes it back.
    links::Acceptance accept(const QString &code, const Finding &finding, const QString &note, const QString &by);
    SignOff signOff() const;

signals:
    void changed();
    void finished();

private:
    struct Record
    {
        QString basis;
        /// Missing for a result that was read from the store.
        std::optional<Evidence> evidence;
        LinkCheck result;
    };

    QString basisOf(const links::Link &link) const;
    void startMore();
    void follow(const links::Link &link);
    void addVisits(Evidence evidence, QList<VisitPlan> plans);
    void addRealAnswer(Evidence evidence);
    void addFallback(Evidence evidence);
    void take(Evidence evidence);
    void judge(Record &record) const;

    services::Rehearsal *m_rehearsal;
    services::Tracer &m_tracer;
    LinkChecker m_checker;
    Options m_options;
    Instant m_launch;
    bool m_isOnline = false;

    QHash<QString, Record> m_records;
    /// By the link's code and basis, and the finding's key.
    QHash<QStringList, links::Acceptance> m_acceptances;

    QList<links::Link> m_waiting;
    /// Many links share a fallback page. Only those that start before its first visits have ended repeat them.
    QHash<QString, Visits> m_fallbacks;
    /// Those that this check has results for.
    QStringList m_checkedCodes;
    /// By code, the pages that the links of this check had lost before it.
    QHash<QString, QStringList> m_goneBefore;
    qsizetype m_underWay = 0;
    qsizetype m_total = 0;
    /// Exists while a check is under way, and is the context of its calls.
    std::unique_ptr<PageVisitor> m_visitor;
};

} // namespace linkdesk::features
