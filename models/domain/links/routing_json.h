#pragma once

#include "models/core/json.h"
#include "models/domain/links/routing.h"

#include <QJsonDocument>

namespace linkdesk::links {

QJsonObject toJson(const Rule &rule);
QJsonObject toJson(const Variant &variant);

/// These read a field as JsonReader::read() does.
void readList(JsonReader &reader, QLatin1StringView field, QList<Rule> &rules);
void readList(JsonReader &reader, QLatin1StringView field, QList<Variant> &variants);

template <typename T>
concept RoutingList = std::is_same_v<T, QList<Rule>> || std::is_same_v<T, QList<Variant>>;

/// As a column or a cell has it: JSON, or nothing for an empty list.
template <RoutingList List>
QString toText(const List &list)
{
    return list.isEmpty() ? QString()
                          : QString::fromUtf8(QJsonDocument(toJsonArray(list)).toJson(QJsonDocument::Compact));
}

/// Reads a list that a service has checked before.
template <RoutingList List>
List listFromJson(const QJsonValue &array)
{
    constexpr QLatin1StringView field("list");
    JsonReader reader(QJsonObject{{field, array}});
    List list;
    readList(reader, field, list);
    return list;
}

template <RoutingList List>
List listFromText(const QString &text)
{
    return text.isEmpty() ? List() : listFromJson<List>(QJsonDocument::fromJson(text.toUtf8()).array());
}

} // namespace linkdesk::links
