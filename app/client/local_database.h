#pragma once

#include "models/core/instant.h"
#include "models/core/result.h"

#include <QJsonObject>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>
#include <functional>

namespace linkdesk::client {

/// The SQLite file in which the window keeps what it knows of one team's service. It belongs to one thread.
/// After a statement has failed, the rest of its transaction does nothing.
class LocalDatabase
{
public:
    static constexpr int formatVersion = 1;

    /// A JSON answer that is kept under a name.
    struct Document
    {
        QJsonObject content;
        Instant savedAt;
    };

    /// What could be fetched again need not survive a power cut.
    enum class Durability : quint8 { Copy, Original };

    explicit LocalDatabase(const QString &path);
    ~LocalDatabase();
    Q_DISABLE_COPY_MOVE(LocalDatabase)

    Result<> transact(Durability durability, const std::function<void()> &work);

    void execute(const QString &statement, const QVariantList &values = {});
    /// Runs the statement once for each list of values.
    void executeAll(const QString &statement, const QList<QVariantList> &rows);
    QList<QVariantList> select(const QString &statement, const QVariantList &values = {});

    std::optional<Document> document(const QString &name);
    void keep(const QString &name, const Document &document);

private:
    void open(const QString &path);
    bool run(QSqlQuery &query, const QVariantList &values);
    QSqlQuery prepared(const QString &statement);
    void fail(const QSqlError &error);

    QSqlDatabase m_connection;
    QString m_failure;
    /// Why the file cannot be used at all.
    QString m_openFailure;
};

QString toText(const QJsonObject &object);
QJsonObject objectFrom(const QVariant &text);

} // namespace linkdesk::client
