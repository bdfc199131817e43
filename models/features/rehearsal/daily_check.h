#pragma once

#include "models/features/rehearsal/background_check.h"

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
    void stored(const linkdesk::features::PageNews &news);

private:
    void beginRound();
    void endRound(const QString &failure);
    void say(const StatusMessage &status);

    const ViewContext &m_context;
    BackgroundCheck m_check;
    StatusMessage m_status;
    services::LatestCall m_call{this};
    QTimer m_timer;
};

} // namespace linkdesk::features
