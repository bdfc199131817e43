#include "server/upkeep/backup.h"

#include "server/storage/database.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QTemporaryFile>

#include <filesystem>

namespace linkdesk::upkeep {

Result<> backUp(storage::Store &store, const QString &path)
{
    const QFileInfo target(path);
    const auto failure = [&](const QString &cause) {
        return Error{Tr::tr("The backup was not written to %1. %2").arg(QDir::toNativeSeparators(path), cause)};
    };
    for (const QString &ending : {u""_s, u"-wal"_s, u"-shm"_s}) {
        const QString own = QFileInfo(store.path()).canonicalFilePath() + ending;
        if (target.canonicalFilePath() == own || QDir(target.canonicalPath()).filePath(target.fileName()) == own)
            return failure(Tr::tr("That is the database itself."));
    }
    if (target.exists() && !target.isFile())
        return failure(Tr::tr("That is not an ordinary file."));

    QString partial;
    if (QTemporaryFile file(target.absoluteFilePath() + u".XXXXXX.partial"_s); file.open()) {
        file.setAutoRemove(false);
        partial = file.fileName();
    } else {
        return failure(file.errorString() + u'.');
    }
    const auto cleanUp = qScopeGuard([&] { QFile::remove(partial); });
    try {
        storage::Database(store).execute(u"VACUUM INTO ?"_s, partial);
    } catch (const storage::StorageError &error) {
        return failure(error.kind() == storage::StorageError::Full ? Tr::tr("The disk is full.") : error.message());
    }
    // Unlike QFile::rename(), this replaces the old file in one step.
    std::error_code refused;
    std::filesystem::rename(partial.toStdU16String(), target.absoluteFilePath().toStdU16String(), refused);
    if (refused)
        return failure(QString::fromLocal8Bit(refused.message().c_str()) + u'.');
    return Done();
}

} // namespace linkdesk::upkeep
