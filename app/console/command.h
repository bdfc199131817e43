#pragma once

#include "app/console/options.h"
#include "models/core/result.h"

#include <functional>

namespace linkdesk::console {

/// One thing that a program can be told to do.
struct Command
{
    using Action = std::function<Result<>()>;

    QString name;
    QString summary;
    QList<OptionSpec> options;
    /// Reads the options and returns the work, which runs only if they had no mistake.
    Action (*prepare)(Options &);
    /// The name of the one argument that it needs besides its options, such as FILE.
    QString operand;
};

void printOut(const QString &text);
/// Prints a line to standard error, after the program's name.
void printNote(const QString &text);

/// Runs the command that the program's arguments name. Returns 0, 1 if it failed, or 2 on a wrong call.
int runCommandLine(const QString &purpose, const QList<Command> &commands);

} // namespace linkdesk::console
