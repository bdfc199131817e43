#pragma once

#include "models/core/result.h"
#include "models/core/text.h"

#include <QDir>
#include <QSaveFile>

namespace linkdesk {

/// A file that is there is replaced only by a whole new one.
inline Result<> saveFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        return Done();
    return Error{Tr::tr("%1 was not written: %2.").arg(QDir::toNativeSeparators(path), file.errorString())};
}

} // namespace linkdesk
