#pragma once

#include "models/features/common/view_context.h"
#include "models/features/rehearsal/check_run.h"

#include <QTimer>

namespace linkdesk::features {

/// Checks a workspace's running campaigns once a day, if the user has agreed, and stores the results. It passes over
/// links that anyone has checked since this time yesterday, or nearly.
class DailyCheck : public QObject
{
    Q_OBJECT

public:
    explicit DailyCheck(const ViewContext &context);

    bool isOffered() const;
    bool isOn() const;
    void setOn(bool isOn);
    /// What it is doing, or what came of the last round.
    const StatusMessage &status() const { return m_status; }

signals:
    void changed();
    void stored();

private:
    void beginRound();
    void takeNextCampaign();
    void check(const services::RehearsalLinks &rehearsed);
    void store();
    void say(const StatusMessage &status);

    const ViewContext &m_context;
    CheckRun m_run;
    QStringList m_waiting;
    /// What kept this round from checking some of its links.
    QString m_failure;
    StatusMessage m_status;
    services::LatestCall m_call{this};
    QTimer m_timer;
};

} // namespace linkdesk::features
