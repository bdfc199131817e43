#include "app/service/command.h"

#include "models/core/text.h"
#include "models/core/version.h"
#include "models/services/data_folder.h"

#include <QTextStream>

namespace linkdesk::service {
namespace {

constexpr int failed = 1;
constexpr int wrongCall = 2;

int complain(const QString &message, int exitCode)
{
    QTextStream(stderr) << "linkdesk-server: " << message << (exitCode == wrongCall ? " See --help.\n" : "\n");
    return exitCode;
}

QString environmentNote()
{
    return u"\nEach option can also be set in the environment: --base-url as LINKDESK_BASE_URL.\n"_s;
}

QString overview(const QList<Command> &commands)
{
    QString text = u"Usage: linkdesk-server COMMAND [OPTION]...\n\nThe Linkdesk link service, without a window.\n\n"_s;
    for (const Command &command : commands)
        text += u"  "_s + command.name.leftJustified(13) + command.summary + u'\n';
    return text + u"\n  COMMAND --help lists a command's options. --version prints the version.\n"_s
           + environmentNote();
}

int run(const Command &command, const QStringList &arguments)
{
    Options options(command.options, arguments);
    if (options.wantsHelp()) {
        printOut(u"Usage: linkdesk-server %1 [OPTION]...\n\n%2\n\n"_s.arg(command.name, command.summary)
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

QString dataFolder(Options &options)
{
    QString folder = options.text(dataOption.name, services::defaultDataFolder());
    if (folder.isEmpty())
        options.refuse(u"--data needs the name of a folder."_s);
    return folder;
}

void printOut(const QString &text)
{
    QTextStream(stdout) << text;
}

int runCommandLine(const QStringList &arguments)
{
    const QList<Command> commands = QList{serveCommand()} + storeCommands() + QList{capacityCommand()};
    if (arguments.contains(u"--version") && arguments.size() <= 3) {
        printOut(u"linkdesk-server %1\n"_s.arg(productVersion()));
        return 0;
    }
    for (const Command &command : commands) {
        if (const QStringList words = command.name.split(u' '); arguments.mid(0, words.size()) == words)
            return run(command, arguments.mid(words.size()));
    }
    if (arguments.contains(u"--help") || arguments.contains(u"-h") || arguments.value(0) == u"help") {
        printOut(overview(commands));
        return 0;
    }
    QStringList names;
    for (const Command &command : commands)
        names.append(command.name);
    return complain(u"Start with one of these commands: %1."_s.arg(names.join(u", ")), wrongCall);
}

} // namespace linkdesk::service
