#include "models/core/c_locale.h"
#include "tests/support/registry.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    linkdesk::test::fixEnvironment();
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("LINKDESK_TEST_PLATFORM", "offscreen").toUtf8());
#ifdef Q_OS_WIN
    // There, the offscreen platform finds no fonts by itself.
    if (!qEnvironmentVariableIsSet("QT_QPA_FONTDIR"))
        qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "\\Fonts");
#endif
    // No test may reach the keychain of the person who runs it.
    if (!qEnvironmentVariableIsSet("LINKDESK_TEST_KEYRING"))
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    linkdesk::useDecimalPointInCLibraries();
    return linkdesk::test::runTests(QApplication::arguments());
}
