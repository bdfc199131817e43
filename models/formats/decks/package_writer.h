#pragma once

#include "models/core/result.h"

#include <QList>

namespace linkdesk::decks {

/// Collects the parts of an Office file with their types and relationships, and zips them.
class PackageWriter
{
public:
    struct Relationship
    {
        /// The last word of an officeDocument type, such as "slide", or a whole address.
        QString type;
        /// The path of the part in the package.
        QString target;
    };

    /// The type is what follows "application/vnd.openxmlformats-". The relationships get the ids rId1, rId2 and so on.
    void addXml(const QString &path, const QString &type, const QString &xml,
                const QList<Relationship> &relationships = {});
    /// A .png or .xlsx file.
    void addFile(const QString &path, const QByteArray &bytes);
    /// With the relationships of the package itself.
    Result<QByteArray> finish(const QList<Relationship> &relationships);

private:
    void addDocument(const QString &path, const QString &xml);
    void addRelationships(const QString &path, const QList<Relationship> &relationships);

    QList<std::pair<QString, QByteArray>> m_parts;
    QString m_types;
};

} // namespace linkdesk::decks
