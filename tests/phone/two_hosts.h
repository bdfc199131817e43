#pragma once

#include "tests/support/server_process.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

/// What a test can do under two_hosts.py.
namespace linkdesk::test {

inline constexpr auto computerHost = "192.168.77.10";

inline bool isOnMadeUpNetwork()
{
    const QString made = qEnvironmentVariable("LINKDESK_TEST_NETWORK");
    return !made.isEmpty() && QFileInfo("/proc/self/ns/net").symLinkTarget().endsWith(made);
}

inline void ip(const QString &arguments)
{
    if (!isOnMadeUpNetwork())
        qFatal("This must never run on the real network");
    const Run run = runProgram("ip", arguments.split(' '));
    QVERIFY2(run.exitCode == 0, qPrintable(run.err));
}

/// Gives each end of the cable these addresses and no others.
inline void setAddresses(const QStringList &computer, const QStringList &phone)
{
    ip("address flush dev wlan0");
    ip("-netns phone address flush dev wlan0");
    for (const QString &host : computer)
        ip("address add " + host + "/24 dev wlan0");
    for (const QString &host : phone)
        ip("-netns phone address add " + host + "/24 dev wlan0");
}

/// Every address that something on the computer listens on, apart from loopback.
inline QStringList listeningHosts()
{
    QStringList hosts;
    for (const QStringList lines = runProgram("ss", {"-Hltn"}).out.split('\n', Qt::SkipEmptyParts);
         const QString &line : lines)
        hosts.append(line.simplified().section(' ', 3, 3).section(':', 0, -2));
    hosts.removeAll("127.0.0.1");
    return hosts;
}

/// Asks with curl from the phone, as its browser unless the options name another agent.
inline Response fromPhone(const QString &url, const QStringList &options = {})
{
    const QStringList curl{"netns",     "exec", "phone",      "curl", "--disable",    "--silent",   "--include",
                           "--noproxy", "*",    "--max-time", "20",   "--user-agent", phoneBrowser, "--path-as-is"};
    const QString answer = runProgram("ip", curl + options + QStringList{url}).out;
    static const QRegularExpression location("\nLocation: (\\S+)");
    return {answer.section(' ', 1, 1).toInt(),
            {{"location", location.match(answer).captured(1).toUtf8()}},
            answer.section("\r\n\r\n", 1).toUtf8()};
}

} // namespace linkdesk::test
