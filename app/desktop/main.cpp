#include "app/desktop/desktop.h"
#include "app/desktop/keychain.h"
#include "app/desktop/self_check.h"
#include "app/desktop/single_instance.h"
#include "models/core/c_locale.h"
#include "models/core/data_folder.h"
#include "models/core/text.h"
#include "models/core/version.h"
#include "models/features/common/wording.h"
#include "server/support/platform.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>

using namespace linkdesk;

namespace {

struct Launch
{
    QString dataFolder;
    bool withSample = false;
    bool checksItself = false;
    /// Set if the call has been answered in full, such as with the help text.
    std::optional<int> exitCode;
};

/// Runs before there is a QApplication, so that --help works without a display.
Launch readCommandLine(int argc, char *argv[])
{
    const QCoreApplication console(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(u"Short links for campaigns."_s);
    parser.addOptions({{{u"h"_s, u"help"_s}, u"Shows this help."_s},
                       {u"version"_s, u"Shows the version."_s},
                       {u"data"_s, u"The folder for links and settings."_s, u"DIR"_s, defaultDataFolder()},
                       {u"demo"_s, u"Opens a separate workspace of sample data."_s},
                       {u"self-check"_s, u"Tests the plugins, the database and a redirect, and exits."_s}});

    QString mistake = parser.parse(QCoreApplication::arguments()) ? QString() : parser.errorText();
    if (mistake.isEmpty() && !parser.positionalArguments().isEmpty())
        mistake = u"Unexpected argument '%1'."_s.arg(parser.positionalArguments().constFirst());
    if (mistake.isEmpty() && parser.value(u"data"_s).isEmpty())
        mistake = u"--data needs the name of a folder."_s;
    if (!mistake.isEmpty()) {
        QTextStream(stderr) << "linkdesk: " << mistake << " See --help.\n";
        return {.exitCode = 2};
    }
    if (parser.isSet(u"help"_s) || parser.isSet(u"version"_s)) {
        QTextStream(stdout) << (parser.isSet(u"help"_s) ? parser.helpText() : u"linkdesk %1\n"_s.arg(productVersion()));
        return {.exitCode = 0};
    }
    return {parser.value(u"data"_s), parser.isSet(u"demo"_s), parser.isSet(u"self-check"_s)};
}

} // namespace

int main(int argc, char *argv[])
{
    if (argc > 1)
        support::printToParentConsole();
    const Launch launch = readCommandLine(argc, argv);
    if (launch.exitCode)
        return *launch.exitCode;

    if (launch.checksItself
        && std::ranges::none_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                std::not_fn(qEnvironmentVariableIsEmpty)))
        ui::prepareForNoDisplay();
    const QApplication application(argc, argv);
    useDecimalPointInCLibraries();
    QApplication::setApplicationName(u"Linkdesk"_s);
    QApplication::setApplicationVersion(productVersion());
    features::avoidPlainLocale();
    QApplication::setDesktopFileName(u"org.linkdesk.Linkdesk"_s);
    // macOS starts a program with 256, which the embedded service and a check can use up.
    support::raiseOpenFileLimit();
    if (launch.checksItself)
        return desktop::runSelfCheck() ? 0 : 1;

    desktop::SingleInstance instance(launch.dataFolder);
    if (instance.handOver(launch.withSample))
        return 0;

    Clock clock;
    desktop::Keychain keychain;
    auto desktop = std::make_unique<desktop::Desktop>(launch.dataFolder, clock, keychain);
    QObject::connect(&instance, &desktop::SingleInstance::launchedAgain, &desktop->window(),
                     [&](bool withSample) { desktop->raise(withSample); });
    // When the user logs off, Windows and macOS may end the process before exec() returns, with clicks still unstored.
    QObject::connect(&application, &QCoreApplication::aboutToQuit, &instance, [&desktop] { desktop.reset(); });
    desktop->start(launch.withSample);
    return QApplication::exec();
}
