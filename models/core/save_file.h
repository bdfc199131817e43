#pragma once

#include "models/core/result.h"
#include "models/core/text.h"

#include <QDir>
#include <QSaveFile>

#include <functional>

namespace linkdesk {

/// A file that is there is replaced only by a whole new one.
inline Result<> saveFileWith(const QString &path, const std::function<bool(QIODevice &)> &write)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && write(file) && file.commit())
        return Done();
    // Windows lets no file be replaced while Excel or PowerPoint has it open.
    const bool isDeck = path.endsWith(u".pptx", Qt::CaseInsensitive);
    const bool isSheet = path.endsWith(u".csv", Qt::CaseInsensitive) || path.endsWith(u".xlsx", Qt::CaseInsensitive);
    if (file.error() == QFileDevice::RenameError && (isSheet || isDeck) && QFile::exists(path))
        return Error{Tr::tr("%1 could not be replaced. If it is open, close it in %2, and save again.")
                         .arg(QDir::toNativeSeparators(path), QLatin1StringView(isDeck ? "PowerPoint" : "Excel"))};
    return Error{Tr::tr("%1 was not written: %2.").arg(QDir::toNativeSeparators(path), file.errorString())};
}

inline Result<> saveFile(const QString &path, const QByteArray &bytes)
{
    return saveFileWith(path, [&](QIODevice &file) { return file.write(bytes) == bytes.size(); });
}

} // namespace linkdesk
