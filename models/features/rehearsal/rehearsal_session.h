#pragma once

#include "models/features/common/view_context.h"
#include "models/features/rehearsal/check_run.h"
#include "models/features/rehearsal/check_sender.h"
#include "models/features/rehearsal/rehearsal_loader.h"
#include "models/features/rehearsal/same_page_check.h"
#include "models/features/rehearsal/visit_log.h"

namespace linkdesk::features {

/// One workspace's rehearsal: which links it has, its clock, and the check of them.
class RehearsalSession : public QObject
{
    Q_OBJECT

public:
    RehearsalSession(const ViewContext &context, SamePageCheck &samePages);

    void open(const RehearsalChoice &choice);
    /// Copies the links again if they have changed. With none chosen yet, it takes the campaign that launches next.
    void refresh();

    Loading loading() const { return m_loading; }
    const QString &failure() const { return m_failure; }
    QString title() const;
    const services::RehearsalLinks &rehearsed() const { return m_run.rehearsed(); }
    services::Rehearsal &rehearsal() const { return *m_rehearsal; }
    CheckRun &run() { return m_run; }
    const CheckRun &run() const { return m_run; }
    VisitLog &log() { return m_log; }

    Instant moment() const;
    bool followsNow() const { return !m_pretended; }
    /// Nothing stands for now. The clock cannot be moved while a check needs it.
    void setMoment(std::optional<Instant> moment);

    bool hasStandIn() const { return m_hasStandIn; }
    void setStandIn(bool isOn);

    bool isBusy() const { return m_copying.isPending() || m_run.isRunning(); }
    /// Reads the links afresh first.
    void checkAll();
    void check(const QList<links::Link> &links);
    /// With the other checked links that lead to the same page, as what has changed for one has changed for all.
    void checkWithTwins(const links::Link &link);
    void cancel();
    SignOff signOff() const;
    /// Reads the links afresh first, so that no result is for an earlier version.
    void withCurrentResults(const std::function<void(const SignOff &)> &use);

    bool canAccept() const;
    /// An empty note takes it back.
    void accept(const QString &code, const Finding &finding, const QString &note);
    /// Whether this is a whole campaign, in a workspace that keeps sign-offs.
    bool offersSigning() const;
    /// Why the results that are shown may not be the last word, or nothing.
    QString doubt() const;
    /// Whether its links are being checked in the background, or may be about to.
    bool isBeingFollowedUp() const;
    /// Whether the service's results may be behind what is known here, so that signing must wait.
    bool awaitsResults() const;
    void sign();

    bool canApplyFixes() const;
    /// Edits the real link, copies it again and checks it.
    void applyFix(const links::Link &link, const links::LinkSettings &settings);

signals:
    void changed();
    void momentChanged();
    /// Another campaign or selection is about to be rehearsed.
    void subjectChanged();
    /// The rehearsal serves other links than before.
    void recopied();
    void resultsStored();
    void fixApplied(const linkdesk::links::Link &edited, const linkdesk::links::LinkSettings &before);
    void fixRefused(const QString &reason);
    /// Something could not be kept at the service.
    void failed(const QString &heading, const QString &reason);

private:
    void copy(const std::function<void()> &then = {});
    void fail(const QString &reason);
    void tellTime();
    bool storesChecks() const;
    void connectSender();

    const ViewContext &m_context;
    SamePageCheck &m_samePages;
    CheckSender m_sender{m_context};
    const std::unique_ptr<services::Rehearsal> m_rehearsal;
    CheckRun m_run;
    VisitLog m_log;
    std::optional<RehearsalChoice> m_choice;
    services::LatestCall m_copying{this};
    Loading m_loading = Loading::Pending;
    QString m_failure;
    std::optional<Instant> m_pretended;

    bool m_hasStandIn = false;
    /// Whether a refresh waits for the end of a reading or a check.
    bool m_wantsRefresh = false;
    /// What waits for the sender to rest.
    QList<std::function<void()>> m_whenStored;
    QTimer m_ticking;
};

} // namespace linkdesk::features
