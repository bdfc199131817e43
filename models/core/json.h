#pragma once

#include "models/core/enum_names.h"
#include "models/core/field_errors.h"
#include "models/core/instant.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>
#include <functional>

namespace linkdesk {

/// Reads a JSON object into typed values and collects what is wrong with it.
/// A field that is absent leaves its target alone, and null resets it, so that one reader serves POST and PATCH.
class JsonReader
{
public:
    explicit JsonReader(QJsonObject object);

    bool has(QLatin1StringView field) const { return m_object.contains(field); }

    void read(QLatin1StringView field, QString &target);
    void read(QLatin1StringView field, std::optional<QString> &target);
    void read(QLatin1StringView field, QStringList &target);
    void read(QLatin1StringView field, std::optional<Instant> &target);
    void read(QLatin1StringView field, std::optional<int> &target);
    void read(QLatin1StringView field, QJsonArray &target);
    void read(QLatin1StringView field, QJsonObject &target);
    void read(QLatin1StringView field, bool &target, bool whenNull = false);
    void read(QLatin1StringView field, int &target, int whenNull = 0);

    template <typename Enum, std::size_t Count>
    void read(QLatin1StringView field, Enum &target, const EnumNames<Enum, Count> &names)
    {
        const QJsonValue value = take(field);
        if (const std::optional<Enum> found = names.find(value.toString()))
            target = *found;
        else if (!value.isUndefined() && !value.isNull())
            m_errors.add(field, mustBeOneOf(names.all()));
    }

    /// Reads an object that is part of a field. Its faults become the field's, with `place` in front.
    void readPart(QLatin1StringView field, const QString &place, const QJsonValue &part,
                  const std::function<void(JsonReader &)> &read);

    void ignore(std::initializer_list<QLatin1StringView> fields);
    void require(QLatin1StringView field);
    /// Makes an error of every field that was neither read nor ignored.
    void refuseOtherFields();

    FieldErrors &errors() { return m_errors; }

    static QString mustBeOneOf(const QStringList &names);
    static QString mustBeInstant();
    static QString mustBeZone();

private:
    QJsonValue take(QLatin1StringView field);
    std::optional<QJsonValue> take(QLatin1StringView field, QJsonValue::Type type);

    QJsonObject m_object;
    QSet<QLatin1StringView> m_known;
    FieldErrors m_errors;
    /// The unknown fields of parts, which only refuseOtherFields() reports.
    FieldErrors m_unknownInParts;
};

QJsonValue orNull(const QString &text);
QJsonValue orNull(std::optional<Instant> instant);
QJsonValue orNull(std::optional<qint64> number);
std::optional<Instant> instantFromJson(const QJsonValue &value);
QStringList stringsFromJson(const QJsonValue &array);
QByteArray toBytes(const QJsonObject &object);

/// The fields of `after` that differ from those of `before`.
QJsonObject changedFields(const QJsonObject &before, QJsonObject after);

/// The objects under "items", as the function reads them. Nothing if there is no such array.
template <typename Read>
auto itemsFromJson(const QJsonObject &object, Read read)
{
    const QJsonValue items = object.value(QLatin1StringView("items"));
    QList<std::invoke_result_t<Read, QJsonObject>> values;
    for (const QJsonArray array = items.toArray(); const auto &item : array)
        values.append(read(item.toObject()));
    return items.isArray() ? std::optional(values) : std::nullopt;
}

/// An array of the items, each written by the toJson() that stands beside its type.
template <typename Items>
QJsonArray toJsonArray(const Items &items)
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(toJson(item));
    return array;
}

} // namespace linkdesk
