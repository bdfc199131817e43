#include "server/support/platform.h"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <limits>

#ifdef Q_OS_WIN
#include <winsock2.h>
#else
#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>
#endif
#ifdef Q_OS_MACOS
#include <sys/sysctl.h>
#endif

namespace linkdesk::support {

#ifdef Q_OS_WIN

void prepareListeningSocket(qintptr descriptor)
{
    // Here SO_REUSEADDR would let two programs listen on one port.
    const BOOL on = TRUE;
    setsockopt(static_cast<SOCKET>(descriptor), SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char *>(&on),
               sizeof on);
    keepFromChildProcesses(descriptor);
}

void keepFromChildProcesses(qintptr descriptor)
{
    SetHandleInformation(reinterpret_cast<HANDLE>(descriptor), HANDLE_FLAG_INHERIT, 0);
}

std::size_t raiseOpenFileLimit()
{
    return std::numeric_limits<std::size_t>::max();
}

void surviveFailedWrites() {}

void stopWithTheConsole()
{
    const PHANDLER_ROUTINE handler = [](DWORD event) -> BOOL {
        if (event == CTRL_C_EVENT)
            return FALSE;
        std::raise(SIGTERM);
        // Windows ends the process when this returns. The main thread will, once the last clicks are stored.
        Sleep(INFINITE);
        return TRUE;
    };
    SetConsoleCtrlHandler(handler, TRUE);
}

void printToParentConsole()
{
    const bool isRedirected = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (!isRedirected && AttachConsole(ATTACH_PARENT_PROCESS) != FALSE) {
        for (FILE *stream : {stdout, stderr})
            freopen_s(&stream, "CONOUT$", "w", stream);
        printUtf8ToConsole();
    }
}

void letOtherProcessTakeFocus()
{
    AllowSetForegroundWindow(ASFW_ANY);
}

void printUtf8ToConsole()
{
    // The setting is the console's, and would outlast the program.
    static const UINT before = GetConsoleOutputCP();
    if (before != 0 && SetConsoleOutputCP(CP_UTF8) != FALSE) {
        std::atexit([] {
            std::fflush(nullptr);
            SetConsoleOutputCP(before);
        });
    }
}

SocketCutter::SocketCutter(qintptr descriptor)
{
    WSAPROTOCOL_INFOW info{};
    if (WSADuplicateSocketW(static_cast<SOCKET>(descriptor), GetCurrentProcessId(), &info) == 0)
        m_duplicate = static_cast<qintptr>(WSASocketW(FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, &info,
                                                      0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT));
}

SocketCutter::~SocketCutter()
{
    closesocket(static_cast<SOCKET>(m_duplicate));
}

void SocketCutter::cut() const
{
    shutdown(static_cast<SOCKET>(m_duplicate), SD_BOTH);
}

#else

void prepareListeningSocket(qintptr descriptor)
{
    const int on = 1;
    setsockopt(static_cast<int>(descriptor), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    keepFromChildProcesses(descriptor);
}

void keepFromChildProcesses(qintptr descriptor)
{
    fcntl(static_cast<int>(descriptor), F_SETFD, FD_CLOEXEC);
}

std::size_t raiseOpenFileLimit()
{
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return std::numeric_limits<std::size_t>::max();
    rlim_t most = limit.rlim_max;
#ifdef Q_OS_MACOS
    // It reports no hard limit, yet has this one.
    int perProcess = 10'240;
    std::size_t size = sizeof perProcess;
    sysctlbyname("kern.maxfilesperproc", &perProcess, &size, nullptr, 0);
    most = std::min(most, static_cast<rlim_t>(perProcess));
#endif
    const rlimit raised{most, limit.rlim_max};
    return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

void surviveFailedWrites()
{
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
}

void stopWithTheConsole() {}

void printToParentConsole() {}

void letOtherProcessTakeFocus() {}

void printUtf8ToConsole() {}

SocketCutter::SocketCutter(qintptr descriptor)
    : m_duplicate(fcntl(static_cast<int>(descriptor), F_DUPFD_CLOEXEC, 0))
{}

SocketCutter::~SocketCutter()
{
    close(static_cast<int>(m_duplicate));
}

void SocketCutter::cut() const
{
    shutdown(static_cast<int>(m_duplicate), SHUT_RDWR);
}

#endif

void preferBatching()
{
#ifdef Q_OS_LINUX
    const sched_param none{};
    sched_setscheduler(0, SCHED_BATCH, &none);
#endif
}

} // namespace linkdesk::support
