#include "app/server/commands.h"
#include "models/core/c_locale.h"
#include "models/core/text.h"
#include "server/support/platform.h"

using namespace linkdesk;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    support::printUtf8ToConsole();
    useDecimalPointInCLibraries();
    QCoreApplication::setApplicationName(u"linkdesk-server"_s);
    qSetMessagePattern(u"%{time yyyy-MM-ddTHH:mm:ss} %{type} %{if-category}%{category}: %{endif}%{message}"_s);
    return console::runCommandLine(u"The Linkdesk link service, without a window."_s,
                                   QList{server::serveCommand()} + server::storeCommands()
                                       + QList{server::capacityCommand()});
}
