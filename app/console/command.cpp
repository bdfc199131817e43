#include "app/console/command.h"

#include "models/core/text.h"
#include "models/core/version.h"

#include <QTextStream>

namespace linkdesk::console {
namespace {

constexpr int failed = 1;
constexpr int wrongCall = 2;

int complain(const QString &message, int exitCode)
{
    printNote(exitCode == wrongCall ? message + u" See --help."_s : message);
    return exitCode;
}

QString environmentNote()
{
    return u"\nUnless it says otherwise, an option can also be set in the environment: --some-name as LINKDESK_SOME_NAME.\n"_s;
}

QString overview(const QString &purpose, const QList<Command> &commands)
{
    QString text = u"Usage: %1 COMMAND [OPTION]...\n\n%2\n\n"_s.arg(QCoreApplication::applicationName(), purpose);
    for (const Command &command : commands)
        text += u"  "_s + command.name.leftJustified(13) + command.summary + u'\n';
    return text + u"\n  COMMAND --help lists a command's options. --version prints the version.\n"_s
           + environmentNote();
}

int run(const Command &command, const QStringList &arguments)
{
    Options options(command.options, command.operand, arguments);
    if (options.wantsHelp()) {
        printOut(u"Usage: %1 %2 [OPTION]...\n\n%3\n\n"_s.arg(QCoreApplication::applicationName(),
                                                             (command.name + u' ' + command.operand).trimmed(),
                                                             command.summary)
                 + describe(command.options) + environmentNote());
        return 0;
    }
    const Command::Action action = command.prepare(options);
    if (!options.mistake().isEmpty())
        return complain(options.mistake(), wrongCall);
    const Result<> result = action();
    return result ? 0 : complain(result.error().message, failed);
}

} // namespace

void printOut(const QString &text)
{
    QTextStream(stdout) << text;
}

void printNote(const QString &text)
{
    QTextStream(stderr) << QCoreApplication::applicationName() << ": " << text << '\n';
}

int runCommandLine(const QString &purpose, const QList<Command> &commands)
{
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.contains(u"--version") && arguments.size() <= 3) {
        printOut(u"%1 %2\n"_s.arg(QCoreApplication::applicationName(), productVersion()));
        return 0;
    }
    for (const Command &command : commands) {
        if (const QStringList words = command.name.split(u' '); arguments.mid(0, words.size()) == words)
            return run(command, arguments.mid(words.size()));
    }
    if (arguments.contains(u"--help") || arguments.contains(u"-h") || arguments.value(0) == u"help") {
        printOut(overview(purpose, commands));
        return 0;
    }
    QStringList names;
    for (const Command &command : commands)
        names.append(command.name);
    return complain(u"Start with one of these commands: %1."_s.arg(names.join(u", ")), wrongCall);
}

} // namespace linkdesk::console
