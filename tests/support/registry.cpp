#include "tests/support/registry.h"

#include <QFileInfo>
#include <QNetworkProxyFactory>

#include <map>

namespace linkdesk::test {
namespace {

std::map<QString, TestFactory> &registry()
{
    static std::map<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char *sourceFile, TestFactory factory)
{
    return registry().emplace(QFileInfo(sourceFile).completeBaseName(), factory).second;
}

void fixEnvironment()
{
    qputenv("TZ", "America/Los_Angeles");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    QNetworkProxyFactory::setUseSystemConfiguration(false);
}

int runTests(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registry().contains(wanted)) {
        qCritical() << "There is no test named" << wanted;
        return 2;
    }
    int failures = 0;
    for (const auto &[name, factory] : registry()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(factory().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace linkdesk::test
