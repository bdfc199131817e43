#include "server/storage/store.h"

#include "models/core/text.h"
#include "server/storage/database.h"
#include "server/storage/migrations.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace linkdesk::storage {
namespace {

Error unusable(const QString &sentence, const QString &path)
{
    return {sentence.arg(QDir::toNativeSeparators(path)) + u' ' + Tr::tr("It was left as it is.")};
}

bool isWritable(const QString &path)
{
    // The system would let an administrator write regardless, but a file without write bits is meant to stay.
    const QFileInfo info(path);
    return info.isWritable() && info.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup);
}

Result<> inspect(Store &store)
{
    // Checking every page of a larger file would hold up the start. Damage there shows when it is reached.
    constexpr qint64 mostCheckedBytes = 256LL << 20;
    const QString &path = store.path();
    const auto damaged = [&] { return unusable(Tr::tr("The database %1 is damaged. Restore a backup."), path); };
    try {
        Database db(store, Database::Purpose::Inspect);
        const Format format = formatOf(db);
        if (format.isForeign)
            return unusable(Tr::tr("The file %1 is not a Linkdesk database."), path);
        if (format.version > currentFormatVersion())
            return unusable(Tr::tr("The database %1 is from a newer version of Linkdesk. Update the program."), path);
        if (QFileInfo(path).size() <= mostCheckedBytes && db.value<QString>(u"PRAGMA quick_check(1)"_s) != u"ok")
            return damaged();
    } catch (const StorageError &error) {
        if (error.kind() == StorageError::Damaged)
            return damaged();
        throw;
    }
    return Done();
}

Result<> prepareFile(Store &store, const QString &folder, Store::Mode mode)
{
    QFile file(store.path());
    if (!file.exists() && mode == Store::Mode::MustExist)
        return Error{Tr::tr("There is no Linkdesk database in %1.").arg(QDir::toNativeSeparators(folder))};
    if (!QDir().mkpath(folder))
        return Error{Tr::tr("The data folder %1 cannot be created.").arg(QDir::toNativeSeparators(folder))};
    if (!isWritable(folder))
        return unusable(Tr::tr("The data folder %1 is read-only."), folder);
    if (file.exists())
        return isWritable(store.path()) ? inspect(store)
                                        : unusable(Tr::tr("The database %1 is read-only."), store.path());
    // The file holds the code key and private links. SQLite gives its journal the same permissions.
    if (!file.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner))
        return Error{Tr::tr("The database %1 cannot be created: %2.").arg(store.path(), file.errorString())};
    return Done();
}

} // namespace

bool WriteTurns::acquire(std::chrono::steady_clock::time_point deadline)
{
    std::unique_lock lock(m_mutex);
    const quint64 ticket = m_line.emplace_back(m_nextTicket++);
    if (m_changed.wait_until(lock, deadline, [&] { return m_line.front() == ticket; }))
        return true;
    std::erase(m_line, ticket);
    return false;
}

void WriteTurns::release()
{
    const std::scoped_lock lock(m_mutex);
    m_line.pop_front();
    m_changed.notify_all();
}

QString Store::fileIn(const QString &folder)
{
    return QDir(folder).absoluteFilePath(u"links.sqlite3"_s);
}

Result<std::unique_ptr<Store>> Store::open(const QString &folder, Mode mode)
{
    auto store = std::make_unique<Store>(fileIn(folder));
    try {
        if (const Result<> prepared = prepareFile(*store, folder, mode); !prepared)
            return prepared.error();
        Database db(*store);
        migrate(db);
    } catch (const StorageError &error) {
        return Error{Tr::tr("%1 cannot be opened. %2").arg(QDir::toNativeSeparators(store->path()), error.message())};
    }
    return {std::move(store)};
}

} // namespace linkdesk::storage
