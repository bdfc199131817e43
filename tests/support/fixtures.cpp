#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>
#include <QStandardPaths>

namespace linkdesk::test {

Instant at(const char *text)
{
    return instantFromMillis(QDateTime::fromString(text, Qt::ISODateWithMs).toMSecsSinceEpoch());
}

QString sourcePath(const QString &relative)
{
    return QFileInfo(QDir(LINKDESK_SOURCE_DIR), relative).absoluteFilePath();
}

QString serverProgram()
{
    return LINKDESK_SERVER_PATH;
}

QString cliProgram()
{
    return LINKDESK_CLI_PATH;
}

bool hasPoppler()
{
    return !QStandardPaths::findExecutable("pdfinfo").isEmpty();
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

void writeFile(const QString &path, const QByteArray &content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        qFatal("Cannot write %s", qPrintable(path));
}

QList<QJsonObject> linkCases(const QString &list)
{
    QList<QJsonObject> cases;
    for (const QJsonArray items =
             QJsonDocument::fromJson(readFile(sourcePath("tests/cases/links.json")))[list].toArray();
         const auto &item : items)
        cases.append(item.toObject());
    return cases;
}

QStringList pluck(const QJsonValue &array, const QString &field)
{
    QStringList values;
    for (const QJsonArray items = array.toArray(); const auto &item : items)
        values.append(item.toObject().value(field).toVariant().toString());
    return values;
}

QJsonObject counts(int people, int bots, int tests, int late)
{
    return {{"people", people}, {"bots", bots}, {"tests", tests}, {"late", late}};
}

} // namespace linkdesk::test
