#pragma once

#include <QLocalServer>
#include <QLockFile>

namespace linkdesk::desktop {

/// Keeps one window for each data folder. A second launch passes its wish to the first and ends.
class SingleInstance : public QObject
{
    Q_OBJECT

public:
    explicit SingleInstance(const QString &dataFolder);

    /// Returns true if another process has the window, and has been told to show it.
    /// It may wait for that process, so it is called before this one has a window.
    bool handOver(bool wantsSample);

signals:
    void launchedAgain(bool wantsSample);

private:
    void listen();

    QString m_name;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace linkdesk::desktop
