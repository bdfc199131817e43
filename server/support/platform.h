#pragma once

#include <QtGlobal>

/// All that the service does differently from one operating system to another.
namespace linkdesk::support {

/// Lets a restarted service take its port at once, while keeping any other program from sharing it.
void prepareListeningSocket(qintptr descriptor);

/// Or a program that is started meanwhile, such as a browser, would keep the socket open after it is closed here.
void keepFromChildProcesses(qintptr descriptor);

/// Raises the process's limit on open files as far as it may go, and returns it.
std::size_t raiseOpenFileLimit();

/// Makes a write past the file size limit, or to a closed socket, fail instead of ending the process.
void surviveFailedWrites();

/// On Windows, turns the closing of the console, Ctrl+Break and a shutdown into a SIGTERM that is waited for.
void stopWithTheConsole();

/// On Windows, where a program with a window has no console, lets it print to the one that it was started from.
void printToParentConsole();

/// On Windows, lets another process of the user's bring its window to the front, which only the one in front may grant.
void letOtherProcessTakeFocus();

/// On Windows, has the console read what is printed as UTF-8, until the program ends.
void printUtf8ToConsole();

/// Where the system can, keeps the calling thread from pushing aside a running one each time it is woken. Its work
/// then arrives in batches when the cores are busy, and no later than before when they are not.
void preferBatching();

/// Lets one thread wake another that waits on a socket. It has a handle of its own on the socket, which therefore
/// cannot be closed and its number be given to another.
class SocketCutter
{
public:
    explicit SocketCutter(qintptr descriptor);
    ~SocketCutter();
    Q_DISABLE_COPY_MOVE(SocketCutter)

    /// Ends the connection in both directions.
    void cut() const;

private:
    qintptr m_duplicate = -1;
};

} // namespace linkdesk::support
