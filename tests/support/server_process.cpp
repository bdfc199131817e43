#include "tests/support/server_process.h"

#include <QTest>

namespace linkdesk::test {

Run runProgram(const QString &program, const QStringList &arguments, const QMap<QString, QString> &environment)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : environment.asKeyValueRange())
        variables.insert(name, value);
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(program, arguments);
#ifdef Q_OS_WIN
    process.setTextModeEnabled(true);
#endif
    const bool hasEnded = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

ServerProcess::ServerProcess(const QString &folder, const QStringList &options, const QStringList &wrapper)
{
    QStringList command =
        wrapper + QStringList{serverProgram(), "serve", "--data", folder, "--listen", "127.0.0.1:0"} + options;
    const QString program = command.takeFirst();
    m_process.start(program, command);
    while (!m_process.canReadLine() && m_process.waitForReadyRead()) {
    }
    const QString greeting = "listening on http://127.0.0.1:";
    if (const QString line = m_process.readLine(); line.startsWith(greeting))
        m_port = line.mid(greeting.size()).trimmed().toUShort();
}

ServerProcess::~ServerProcess()
{
    stop();
}

void ServerProcess::stop()
{
    if (isServing() && !m_isStopped && (m_process.state() != QProcess::Running || m_process.waitForFinished(0)))
        QTest::qFail(qPrintable(QString("The server ended by itself with %1: %2").arg(m_process.exitCode()).arg(log())),
                     __FILE__, __LINE__);
#ifdef Q_OS_UNIX
    // A sanitizer reports through the exit code, which a kill would hide.
    if (m_process.state() == QProcess::Running && terminate() != 0)
        QTest::qFail(qPrintable("The server did not stop cleanly: " + log()), __FILE__, __LINE__);
#endif
    kill();
}

void ServerProcess::kill()
{
    m_isStopped = true;
    m_process.kill();
    m_process.waitForFinished();
}

int ServerProcess::terminate()
{
    m_isStopped = true;
    m_process.terminate();
    return m_process.waitForFinished() && m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

} // namespace linkdesk::test
