#pragma once

#include "tests/support/api_client.h"

#include <QProcess>

namespace linkdesk::test {

/// What a program printed, with lines ending in "\n" on every system, and how it ended.
struct Run
{
    int exitCode = -1;
    QString out;
    QString err;
};

Run runProgram(const QString &program, const QStringList &arguments, const QMap<QString, QString> &environment = {});

/// The real linkdesk-server, serving a folder on a free port.
class ServerProcess : public ApiClient
{
public:
    /// The wrapper is a command line that ends by running its further arguments.
    explicit ServerProcess(const QString &folder, const QStringList &options = {"--sandbox"},
                           const QStringList &wrapper = {});
    ~ServerProcess();
    Q_DISABLE_COPY_MOVE(ServerProcess)

    bool isServing() const { return m_port != 0; }
    qint64 processId() const { return m_process.processId(); }
    /// Cleanly, and fails the test otherwise. Windows has no signal for that, so there it is killed.
    void stop();
    void kill();
    /// Sends SIGTERM, and returns the exit code.
    int terminate();
    QString log() { return m_process.readAllStandardError(); }

private:
    QProcess m_process;
    bool m_isStopped = false;
};

} // namespace linkdesk::test
