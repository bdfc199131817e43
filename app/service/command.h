#pragma once

#include "app/service/options.h"
#include "models/core/result.h"

#include <functional>

namespace linkdesk::service {

/// One thing that linkdesk-server can be told to do.
struct Command
{
    using Action = std::function<Result<>()>;

    QString name;
    QString summary;
    QList<OptionSpec> options;
    /// Reads the options and returns the work, which runs only if they had no mistake.
    Action (*prepare)(Options &);
};

Command serveCommand();
/// The commands that work on a store without serving it.
QList<Command> storeCommands();
Command capacityCommand();

inline constexpr OptionSpec dataOption{"data", "DIR", "The folder of the database. Default: the window's own."};

QString dataFolder(Options &options);
void printOut(const QString &text);

/// Runs the command that the arguments name. Returns 0, 1 if it failed, or 2 on a wrong call.
int runCommandLine(const QStringList &arguments);

} // namespace linkdesk::service
