#include "server/support/platform.h"

#include <algorithm>
#include <limits>

#ifdef Q_OS_WIN
#include <winsock2.h>
#else
#include <csignal>
#include <sched.h>
#include <sys/resource.h>
#include <sys/socket.h>
#endif

namespace linkdesk::support {

#ifdef Q_OS_WIN

void prepareListeningSocket(qintptr descriptor)
{
    // Here SO_REUSEADDR would let two programs listen on one port.
    const BOOL on = TRUE;
    setsockopt(static_cast<SOCKET>(descriptor), SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char *>(&on),
               sizeof on);
}

std::size_t raiseOpenFileLimit()
{
    return std::numeric_limits<std::size_t>::max();
}

void surviveFailedWrites() {}

#else

void prepareListeningSocket(qintptr descriptor)
{
    const int on = 1;
    setsockopt(static_cast<int>(descriptor), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

std::size_t raiseOpenFileLimit()
{
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return std::numeric_limits<std::size_t>::max();
    // macOS reports no hard limit, yet refuses more than the second of these.
    for (const rlim_t wanted : {limit.rlim_max, std::min<rlim_t>(limit.rlim_max, 10'240)}) {
        const rlimit raised{std::max(wanted, limit.rlim_cur), limit.rlim_max};
        if (setrlimit(RLIMIT_NOFILE, &raised) == 0)
            return raised.rlim_cur;
    }
    return limit.rlim_cur;
}

void surviveFailedWrites()
{
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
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
