#include "app/cli/commands.h"
#include "models/core/text.h"

using namespace linkdesk;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(u"linkdesk-cli"_s);
    return console::runCommandLine(u"Works with a Linkdesk service from scripts."_s,
                                   {cli::importCommand(), cli::exportCommand()});
}
