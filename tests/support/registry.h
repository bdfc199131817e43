#pragma once

#include <QTest>

#include <memory>

namespace linkdesk::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char *sourceFile, TestFactory factory);

/// Fixes the locale, and puts the machine in a zone that no test asks for.
void fixEnvironment();

/// Runs the test of the file whose stem is the first argument, or all of them. Further arguments go to Qt Test.
int runTests(QStringList arguments);

} // namespace linkdesk::test

/// Makes a test class known under the name of its file.
#define LINKDESK_TEST(Class)                                                                                           \
    [[maybe_unused]] const bool registered##Class = linkdesk::test::registerTest(                                      \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
