#pragma once

#include "models/core/result.h"

#include <QMap>

namespace linkdesk::cluster {

/// Where a PostgreSQL database is. No message about it ever has its password.
struct PostgresAddress
{
    /// By libpq's keywords.
    QMap<QString, QString> settings;

    static Result<PostgresAddress> parse(const QString &url);
    QString toString() const;
    /// Whether the server takes connections at all, if not with these credentials.
    bool isAnswering() const;
};

struct RedisAddress
{
    QString host;
    int port = 6379;
    QString user;
    QString password;
    int database = 0;

    static Result<RedisAddress> parse(const QString &url);
    QString toString() const;
};

} // namespace linkdesk::cluster
