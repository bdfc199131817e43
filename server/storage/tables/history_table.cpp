#include "server/storage/tables/history_table.h"

#include "models/core/json.h"

#include <QJsonDocument>

namespace linkdesk::storage {

void HistoryTable::add(qint64 linkId, const links::Revision &revision)
{
    const QByteArray changes = QJsonDocument(toJsonArray(revision.changes)).toJson(QJsonDocument::Compact);
    m_db.execute(
        u"INSERT INTO link_history (link_id, version, at, author, reason, changes) VALUES (?, ?, ?, ?, ?, ?)"_s, linkId,
        revision.version, revision.at, revision.by, revision.reason, QString::fromUtf8(changes));
}

QList<links::Revision> HistoryTable::select(const Sql &rest)
{
    QList<links::Revision> revisions;
    Rows rows = m_db.query(Sql{u"SELECT version, at, author, reason, changes FROM link_history"_s}.add(rest));
    while (rows.next()) {
        links::Revision &revision = revisions.emplace_back();
        rows.takeInto(revision.version, revision.at, revision.by, revision.reason);
        revision.changes = links::changesFromJson(QJsonDocument::fromJson(rows.take<QString>().toUtf8()).array());
    }
    return revisions;
}

QList<links::Revision> HistoryTable::of(qint64 linkId)
{
    return select(Sql().add(u"WHERE link_id = ? ORDER BY version DESC"_s, linkId));
}

std::optional<links::Revision> HistoryTable::find(qint64 linkId, int version)
{
    const QList<links::Revision> found = select(Sql().add(u"WHERE link_id = ? AND version = ?"_s, linkId, version));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QString HistoryTable::latestAuthorOf(qint64 linkId)
{
    return m_db
        .value<QString>(u"SELECT author FROM link_history WHERE link_id = ? ORDER BY version DESC LIMIT 1"_s, linkId)
        .value_or(QString());
}

} // namespace linkdesk::storage
