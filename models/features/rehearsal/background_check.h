#pragma once

#include "models/features/common/view_context.h"
#include "models/features/rehearsal/check_run.h"
#include "models/features/rehearsal/rehearsal_loader.h"

namespace linkdesk::features {

/// Checks links that no page is showing, one at a time, and stores the results.
class BackgroundCheck : public QObject
{
    Q_OBJECT

public:
    struct Job
    {
        RehearsalChoice choice;
        /// Picks among those links. The last result is null for one that has none.
        std::function<bool(const links::Link &link, const LinkCheck *last)> isDue;
    };

    explicit BackgroundCheck(const ViewContext &context);

    void add(const QList<Job> &jobs);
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

    CheckRun m_run;
    QList<Job> m_waiting;
    QString m_failure;
    services::LatestCall m_call{this};
};

} // namespace linkdesk::features
