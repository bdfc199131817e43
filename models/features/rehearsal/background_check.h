#pragma once

#include "models/features/common/view_context.h"
#include "models/features/rehearsal/check_run.h"
#include "models/features/rehearsal/rehearsal_loader.h"

namespace linkdesk::features {

/// Checks links that no page is showing, one campaign after another, and stores the results.
class BackgroundCheck : public QObject
{
    Q_OBJECT

public:
    enum class Pace : quint8 { Usual, Unhurried };

    struct Job
    {
        RehearsalChoice choice;
        /// Picks among those links. The last result is null for one that has none.
        std::function<bool(const links::Link &link, const LinkCheck *last)> isDue;
    };

    BackgroundCheck(const ViewContext &context, Pace pace);

    void add(const QList<Job> &jobs);
    /// What has been found so far is still stored.
    void cancel();
    bool isRunning() const { return m_run.isRunning() || m_call.isPending(); }

signals:
    void began(const QString &campaign);
    void stored(const linkdesk::features::PageNews &news);
    /// With what kept it from checking some links, or nothing.
    void finished(const QString &failure);

private:
    void takeNext();
    void check(const services::RehearsalLinks &rehearsed, const Job &job);
    void store();

    const ViewContext &m_context;
    const Pace m_pace;
    CheckRun m_run;
    QList<Job> m_waiting;
    QString m_failure;
    services::LatestCall m_call{this};
};

} // namespace linkdesk::features
