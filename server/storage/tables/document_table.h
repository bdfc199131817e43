#pragma once

#include "server/storage/sql/database.h"

#include <QJsonArray>
#include <QJsonObject>

namespace linkdesk::storage {

/// The numbers are stored.
enum class DocumentKind : quint8 { ChartNote, SavedReport };

/// Reads and writes the small things of one kind that a team shares by name. A name's case does not matter.
class DocumentTable
{
public:
    DocumentTable(Database &db, DocumentKind kind)
        : m_db(db)
        , m_kind(kind)
    {}

    /// In the order of their names.
    QJsonArray all();
    qint64 countOthersThan(const QString &name);
    void put(const QString &name, const QJsonObject &content);
    void remove(const QString &name);

private:
    Database &m_db;
    DocumentKind m_kind;
};

} // namespace linkdesk::storage
