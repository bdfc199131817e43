#include "server/storage/tables/document_table.h"

#include "models/core/json.h"
#include "models/core/text.h"

#include <QJsonDocument>

namespace linkdesk::storage {

QJsonArray DocumentTable::all()
{
    QJsonArray items;
    for (Rows rows = m_db.query(u"SELECT content FROM shared_documents WHERE kind = ? ORDER BY name_key"_s, m_kind);
         rows.next();)
        items.append(QJsonDocument::fromJson(rows.take<QString>().toUtf8()).object());
    return items;
}

qint64 DocumentTable::countOthersThan(const QString &name)
{
    return m_db
        .value<qint64>(u"SELECT count(*) FROM shared_documents WHERE kind = ? AND name_key <> ?"_s, m_kind,
                       nameKey(name))
        .value_or(0);
}

void DocumentTable::put(const QString &name, const QJsonObject &content)
{
    m_db.execute(u"INSERT INTO shared_documents (kind, name_key, content) VALUES (?, ?, ?) "
                 u"ON CONFLICT (kind, name_key) DO UPDATE SET content = excluded.content"_s,
                 m_kind, nameKey(name), QString::fromUtf8(toBytes(content)));
}

void DocumentTable::remove(const QString &name)
{
    m_db.execute(u"DELETE FROM shared_documents WHERE kind = ? AND name_key = ?"_s, m_kind, nameKey(name));
}

} // namespace linkdesk::storage
