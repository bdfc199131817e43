#include "server/storage/migrations.h"

#include "models/links/code_map.h"
#include "server/storage/settings_table.h"

#include <QDir>
#include <QRegularExpression>

namespace linkdesk::storage {
namespace {

/// "LnkD", in the place where SQLite lets a program mark its files.
constexpr int applicationId = 0x4c6e6b44;

QFileInfoList scripts()
{
    return QDir(u":/migrations"_s).entryInfoList(QDir::Files, QDir::Name);
}

void runScript(Database &db, const QString &path)
{
    static const QRegularExpression comment(u"--.*"_s);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        throw StorageError(StorageError::Other, file.errorString());
    for (const QStringList statements = QString::fromUtf8(file.readAll()).remove(comment).split(u";\n"_s);
         const QString &statement : statements) {
        if (!statement.trimmed().isEmpty())
            db.execute(statement);
    }
}

} // namespace

Format formatOf(Database &db)
{
    const bool isOurs = db.value<int>(u"PRAGMA application_id"_s) == applicationId;
    return {.version = db.value<int>(u"PRAGMA user_version"_s).value_or(0),
            .isForeign = !isOurs && db.exists(u"SELECT 1 FROM sqlite_master"_s)};
}

int currentFormatVersion()
{
    return static_cast<int>(scripts().size());
}

void migrate(Database &db)
{
    db.execute(u"PRAGMA journal_mode = WAL"_s);
    if (formatOf(db).version == currentFormatVersion())
        return;
    db.write([&] {
        // Another process may have got there while this one waited for the lock.
        const int version = formatOf(db).version;
        for (const QFileInfoList pending = scripts().mid(version); const QFileInfo &script : pending)
            runScript(db, script.filePath());
        if (version == 0) {
            db.execute(u"PRAGMA application_id = %1"_s.arg(applicationId));
            SettingsTable(db).set(Setting::CodeKey, links::randomCharacters(43));
        }
        db.execute(u"PRAGMA user_version = %1"_s.arg(std::max(version, currentFormatVersion())));
    });
}

} // namespace linkdesk::storage
