#include "models/core/json.h"

#include "models/core/text.h"

#include <QJsonDocument>
#include <algorithm>

namespace linkdesk {
namespace {

QString mustHaveType(QJsonValue::Type type)
{
    switch (type) {
    case QJsonValue::Bool:
        return Tr::tr("Must be true or false.");
    case QJsonValue::Double:
        return Tr::tr("Must be a whole number.");
    case QJsonValue::Array:
        return Tr::tr("Must be a list.");
    case QJsonValue::Object:
        return Tr::tr("Must be an object.");
    default:
        return Tr::tr("Must be a text.");
    }
}

} // namespace

JsonReader::JsonReader(QJsonObject object)
    : m_object(std::move(object))
{}

QJsonValue JsonReader::take(QLatin1StringView field)
{
    m_known.insert(field);
    return m_object.value(field);
}

std::optional<QJsonValue> JsonReader::take(QLatin1StringView field, QJsonValue::Type type)
{
    const QJsonValue value = take(field);
    if (value.isNull() || value.type() == type)
        return value;
    if (!value.isUndefined())
        m_errors.add(field, mustHaveType(type));
    return std::nullopt;
}

void JsonReader::read(QLatin1StringView field, QString &target)
{
    if (const auto value = take(field, QJsonValue::String))
        target = value->toString();
}

void JsonReader::read(QLatin1StringView field, std::optional<QString> &target)
{
    if (const auto value = take(field, QJsonValue::String))
        target = value->isNull() ? std::nullopt : std::optional(value->toString());
}

void JsonReader::read(QLatin1StringView field, QStringList &target)
{
    const auto value = take(field, QJsonValue::Array);
    if (!value)
        return;
    const QJsonArray items = value->toArray();
    if (std::all_of(items.begin(), items.end(), [](const auto &item) { return item.isString(); }))
        target = stringsFromJson(items);
    else
        m_errors.add(field, Tr::tr("Must be a list of texts."));
}

void JsonReader::read(QLatin1StringView field, std::optional<Instant> &target)
{
    const QJsonValue value = take(field);
    if (value.isUndefined())
        return;
    const std::optional<Instant> instant = instantFromJson(value);
    if (instant || value.isNull())
        target = instant;
    else
        m_errors.add(field, mustBeInstant());
}

void JsonReader::read(QLatin1StringView field, QJsonArray &target)
{
    if (const auto value = take(field, QJsonValue::Array))
        target = value->toArray();
}

void JsonReader::read(QLatin1StringView field, QJsonObject &target)
{
    if (const auto value = take(field, QJsonValue::Object))
        target = value->toObject();
}

void JsonReader::read(QLatin1StringView field, bool &target, bool whenNull)
{
    if (const auto value = take(field, QJsonValue::Bool))
        target = value->toBool(whenNull);
}

void JsonReader::read(QLatin1StringView field, int &target, int whenNull)
{
    const auto value = take(field, QJsonValue::Double);
    if (!value)
        return;
    if (value->isNull() || value->toInt() == value->toDouble())
        target = value->toInt(whenNull);
    else
        m_errors.add(field, mustHaveType(QJsonValue::Double));
}

void JsonReader::read(QLatin1StringView field, std::optional<int> &target)
{
    int number = 0;
    read(field, number);
    if (has(field) && !m_errors.has(field))
        target = m_object.value(field).isNull() ? std::nullopt : std::optional(number);
}

void JsonReader::readPart(QLatin1StringView field, const QString &place, const QJsonValue &part,
                          const std::function<void(JsonReader &)> &read)
{
    if (!part.isObject()) {
        m_errors.add(field, place + mustHaveType(QJsonValue::Object));
        return;
    }
    JsonReader inner(part.toObject());
    read(inner);
    FieldErrors &target = inner.errors().isEmpty() ? m_unknownInParts : m_errors;
    inner.refuseOtherFields();
    if (const QMap<QString, QString> &faults = inner.errors().messages(); !faults.isEmpty())
        target.add(field, u"%1%2: %3"_s.arg(place, faults.firstKey(), faults.first()));
}

void JsonReader::ignore(std::initializer_list<QLatin1StringView> fields)
{
    for (const QLatin1StringView field : fields)
        m_known.insert(field);
}

void JsonReader::require(QLatin1StringView field)
{
    const QJsonValue value = m_object.value(field);
    if (value.isUndefined() || value.isNull())
        m_errors.add(field, Tr::tr("Is required."));
}

void JsonReader::refuseOtherFields()
{
    constexpr qsizetype maxReported = 50;
    for (const auto &[field, message] : m_unknownInParts.messages().asKeyValueRange())
        m_errors.add(field, message);
    for (auto it = m_object.constBegin(); it != m_object.constEnd(); ++it) {
        const QByteArray name = it.key().toUtf8();
        if (!m_known.contains(QLatin1StringView(name)) && m_errors.messages().size() < maxReported)
            m_errors.add(abridged(it.key()), Tr::tr("This field is unknown or read-only. Names are case-sensitive."));
    }
}

QString JsonReader::mustBeOneOf(const QStringList &names)
{
    return Tr::tr("Must be one of: %1.").arg(names.join(u", "));
}

QString JsonReader::mustBeZone()
{
    return Tr::tr("Must be the IANA name of a time zone, such as Europe/Berlin.");
}

QString JsonReader::mustBeInstant()
{
    return Tr::tr("Must be a date that exists, with a time and an offset, such as 2030-11-01T09:00:00+01:00.");
}

QJsonValue orNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonValue orNull(std::optional<Instant> instant)
{
    return instant ? QJsonValue(toRfc3339(*instant)) : QJsonValue();
}

QJsonValue orNull(std::optional<qint64> number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

std::optional<Instant> instantFromJson(const QJsonValue &value)
{
    return value.isString() ? parseRfc3339(value.toString()) : std::nullopt;
}

QStringList stringsFromJson(const QJsonValue &array)
{
    QStringList strings;
    for (const QJsonArray items = array.toArray(); const auto &item : items)
        strings.append(item.toString());
    return strings;
}

QJsonObject changedFields(const QJsonObject &before, QJsonObject after)
{
    for (auto field = before.begin(); field != before.end(); ++field) {
        if (after.value(field.key()) == field.value())
            after.remove(field.key());
    }
    return after;
}

QByteArray toBytes(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace linkdesk
