#include "app/cli/commands.h"
#include "models/core/c_locale.h"
#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "server/support/platform.h"
#include "ui/theme/theme.h"

#include <QApplication>

using namespace linkdesk;

namespace {

/// Only the commands that paint pay for the GUI library's start.
std::unique_ptr<QCoreApplication> makeApplication(int &argc, char *argv[])
{
    if (const std::string_view command = argc < 2 ? "" : argv[1]; command != "report" && command != "check")
        return std::make_unique<QCoreApplication>(argc, argv);
    ui::prepareForNoDisplay();
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char *argv[])
{
    const std::unique_ptr<QCoreApplication> application = makeApplication(argc, argv);
    support::printUtf8ToConsole();
    useDecimalPointInCLibraries();
    features::avoidPlainLocale();
    QCoreApplication::setApplicationName(u"linkdesk-cli"_s);
    return console::runCommandLine(
        u"Works with a Linkdesk service from scripts."_s,
        {cli::importCommand(), cli::exportCommand(), cli::reportCommand(), cli::shortenCommand(), cli::checkCommand()});
}
