#pragma once

#include "models/domain/links/routing_json.h"
#include "server/storage/sql/sql_values.h"

/// Rules and variants are stored as JSON.
namespace linkdesk::storage {

template <>
inline QVariant toSql(const QList<links::Rule> &value)
{
    return toSql(links::toText(value));
}

template <>
inline QVariant toSql(const QList<links::Variant> &value)
{
    return toSql(links::toText(value));
}

template <>
inline QList<links::Rule> fromSql(const QVariant &value)
{
    return links::listFromText<QList<links::Rule>>(value.toString());
}

template <>
inline QList<links::Variant> fromSql(const QVariant &value)
{
    return links::listFromText<QList<links::Variant>>(value.toString());
}

} // namespace linkdesk::storage
