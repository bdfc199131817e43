#include "models/formats/decks/package_writer.h"

#include "models/core/text.h"

#include <QDir>
#include <QScopeGuard>

#include <zip.h>

namespace linkdesk::decks {

void PackageWriter::addFile(const QString &path, const QByteArray &bytes)
{
    m_parts.append({path, bytes});
}

void PackageWriter::addDocument(const QString &path, const QString &xml)
{
    addFile(path, R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)" + xml.toUtf8());
}

void PackageWriter::addXml(const QString &path, const QString &type, const QString &xml,
                           const QList<Relationship> &relationships)
{
    m_types += uR"(<Override PartName="/%1" ContentType="application/vnd.openxmlformats-%2+xml"/>)"_s.arg(path, type);
    addDocument(path, xml);
    if (!relationships.isEmpty())
        addRelationships(path, relationships);
}

void PackageWriter::addRelationships(const QString &path, const QList<Relationship> &relationships)
{
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    QString xml;
    for (int id = 1; const auto &[type, target] : relationships)
        xml += uR"(<Relationship Id="rId%1" Type="%2" Target="%3"/>)"_s.arg(
            QString::number(id++),
            type.contains(u':') ? type
                                : u"http://schemas.openxmlformats.org/officeDocument/2006/relationships/"_s + type,
            QDir(u'/' + folder).relativeFilePath(u'/' + target));
    addDocument(
        u"%1_rels/%2.rels"_s.arg(folder, path.mid(folder.size())),
        uR"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">%1</Relationships>)"_s
            .arg(xml));
}

Result<QByteArray> PackageWriter::finish(const QList<Relationship> &relationships)
{
    addRelationships({}, relationships);
    addDocument(
        u"[Content_Types].xml"_s,
        uR"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
        uR"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
        uR"(<Default Extension="xml" ContentType="application/xml"/><Default Extension="png" ContentType="image/png"/>)"
        uR"(<Default Extension="xlsx" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"/>%1</Types>)"_s
            .arg(m_types));
    // Programs that guess a file's type look at its first parts.
    std::rotate(m_parts.begin(), m_parts.end() - 1, m_parts.end());

    const Error failure{Tr::tr("The deck could not be packed, as there is too little memory.")};
    zip_source_t *buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    const auto release = qScopeGuard([buffer] { zip_source_free(buffer); });
    zip_t *archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    if (archive == nullptr)
        return failure;
    zip_source_keep(buffer);
    bool isPacked = true;
    for (const auto &[path, bytes] : std::as_const(m_parts)) {
        zip_source_t *source =
            zip_source_buffer(archive, bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0);
        const zip_int64_t index = zip_file_add(archive, path.toUtf8().constData(), source, 0);
        if (index < 0)
            zip_source_free(source);
        isPacked = isPacked && index >= 0
                   && zip_set_file_compression(archive, static_cast<zip_uint64_t>(index), ZIP_CM_DEFLATE, 6) == 0;
    }
    if (!isPacked || zip_close(archive) != 0) {
        zip_discard(archive);
        return failure;
    }
    zip_stat_t packed;
    if (zip_source_stat(buffer, &packed) != 0 || zip_source_open(buffer) != 0)
        return failure;
    QByteArray bytes(static_cast<qsizetype>(packed.size), Qt::Uninitialized);
    const bool isRead = zip_source_read(buffer, bytes.data(), packed.size) == bytes.size();
    zip_source_close(buffer);
    return isRead ? Result<QByteArray>(bytes) : failure;
}

} // namespace linkdesk::decks
