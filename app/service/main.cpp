#include "app/service/command.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    qSetMessagePattern(
        QStringLiteral("%{time yyyy-MM-ddTHH:mm:ss} %{type} %{if-category}%{category}: %{endif}%{message}"));
    return linkdesk::service::runCommandLine(QCoreApplication::arguments().mid(1));
}
