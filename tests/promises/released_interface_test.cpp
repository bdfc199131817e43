#include "tests/support/fixtures.h"
#include "tests/support/registry.h"
#include "tests/support/releases.h"
#include "tests/support/server_process.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace linkdesk::test {
namespace {

/// Compares two OpenAPI documents as a program that was written against the first would.
class ApiComparison
{
public:
    ApiComparison(QJsonValue released, QJsonValue today)
        : m_released(std::move(released))
        , m_today(std::move(today))
    {}

    QStringList breaks() const { return compare(m_released["paths"], m_today["paths"], {}); }

private:
    static QJsonValue followed(const QJsonValue &value, QJsonValue document)
    {
        if (!value["$ref"].isString())
            return value;
        for (const QStringList steps = value["$ref"].toString().split('/').mid(1); const QString &step : steps)
            document = document[step];
        return document;
    }

    /// Lists that a released program relies on being no longer than they were.
    static bool isClosed(const QString &path)
    {
        static const QRegularExpression inRequest("/requestBody/.*/required$");
        static const QRegularExpression inAnswer("/responses/.*/(type|(state|codeKind)/enum|(clicks|total)/required)$");
        return path.contains(inRequest) || path.contains(inAnswer);
    }

    QStringList compare(const QJsonValue &releasedOrReference, const QJsonValue &todayOrReference,
                        const QString &path) const
    {
        const QJsonValue released = followed(releasedOrReference, m_released);
        const QJsonValue today = followed(todayOrReference, m_today);
        if (released.isObject() && today.isObject())
            return compareObjects(released, today, path);
        if (released.isArray() && today.isArray())
            return compareLists(released.toArray(), today.toArray(), path);

        const QString keyword = path.section('/', -1);
        const bool isWider = today.isDouble()
                             && ((keyword.startsWith("max") && today.toDouble() > released.toDouble())
                                 || (keyword.startsWith("min") && today.toDouble() < released.toDouble()));
        const bool isProse = released.isString() && (keyword == "description" || keyword == "summary");
        return released == today || isWider || isProse ? QStringList() : QStringList{path};
    }

    QStringList compareObjects(const QJsonValue &released, const QJsonValue &today, const QString &path) const
    {
        QStringList found;
        for (const QStringList names = released.toObject().keys(); const QString &name : names)
            found += compare(released[name], today[name], path + '/' + name);
        if (released["required"].isUndefined() && !today["required"].isUndefined() && isClosed(path + "/required"))
            found += path + "/required";
        return found;
    }

    QStringList compareLists(const QJsonArray &released, const QJsonArray &today, const QString &path) const
    {
        const auto isKept = [&](const auto &item) {
            return std::any_of(today.begin(), today.end(),
                               [&](const auto &other) { return compare(item, other, path + "/*").isEmpty(); });
        };
        const bool isSound = std::all_of(released.begin(), released.end(), isKept)
                             && (!isClosed(path) || today.size() == released.size());
        return isSound ? QStringList() : QStringList{path};
    }

    const QJsonValue m_released;
    const QJsonValue m_today;
};

QStringList breaksOf(const QByteArray &document)
{
    return ApiComparison(releasedJson("openapi.json"), QJsonDocument::fromJson(document).object()).breaks();
}

Run runLine(const QString &line)
{
    QStringList words = line.split(' ').replaceInStrings("export.csv", releasedPath("export.csv"));
    const QString program = words.takeFirst();
    return runProgram(program == "linkdesk"       ? QString(LINKDESK_WINDOW_PATH)
                      : program == "linkdesk-cli" ? cliProgram()
                                                  : serverProgram(),
                      words);
}

/// Other tests hold the service to today's OpenAPI document. These hold that document to each released one.
class ReleasedInterfaceTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addReleaseRows(); }

    void everyRouteAndFieldIsStillThere()
    {
        QCOMPARE(breaksOf(readFile(sourcePath("resources/api/openapi.json"))), QStringList());
    }

    void comparisonNoticesBreaks()
    {
        const QList<std::pair<QByteArray, QByteArray>> edits{
            {"/api/aliases/", "/api/names/"},
            {"\"effectiveExpiresAt\"", "\"endsAt\""},
            {"\"changedSince\"", "\"since\""},
            {"\"scheduled\"", "\"scheduled\", \"exhausted\""},
            {"\"maxLength\": 255", "\"maxLength\": 200"},
            {"\"required\": [\"longUrl\"", "\"required\": [\"title\", \"longUrl\""}};
        for (const auto &[from, to] : edits)
            QVERIFY2(!breaksOf(readFile(releasedPath("openapi.json")).replace(from, to)).isEmpty(), from.constData());
    }

    void everyCommandAndFlagIsStillThere()
    {
        const QJsonValue flags = releasedJson("command-lines.json")["flags"];
        QVERIFY(flags["linkdesk-server serve"]["listen"].isString());
        for (const QStringList commands = flags.toObject().keys(); const QString &command : commands) {
            const Run help = runLine(command + " --help");
            QVERIFY2(help.exitCode == 0, qPrintable(command));
            for (const QStringList names = flags[command].toObject().keys(); const QString &name : names) {
                const auto match = QRegularExpression("--" + name + R"((?![\w-]) ?(\S*))").match(help.out);
                QVERIFY2(match.hasMatch(), qPrintable(command + " --" + name));
                for (const QStringList choices = flags[command][name].toString().split('|', Qt::SkipEmptyParts);
                     const QString &choice : choices)
                    QVERIFY2(match.captured(1).split('|').contains(choice), qPrintable(name + ' ' + choice));
            }
        }
    }

    void commandsPrintWhatTheyDid()
    {
        const QJsonObject outputs = releasedJson("command-lines.json")["outputs"].toObject();
        QVERIFY(!outputs.isEmpty());
        for (const QStringList lines = outputs.keys(); const QString &line : lines)
            QCOMPARE(runLine(line).out, outputs[line].toString());
    }
};

LINKDESK_TEST(ReleasedInterfaceTest)

} // namespace

} // namespace linkdesk::test

#include "released_interface_test.moc"
