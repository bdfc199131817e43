#include "tests/support/openapi_check.h"

#include "tests/support/fixtures.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrlQuery>

namespace linkdesk::test {
namespace {

const QJsonObject &document()
{
    static const QJsonObject parsed =
        QJsonDocument::fromJson(readFile(sourcePath("resources/api/openapi.json"))).object();
    return parsed;
}

QJsonObject resolved(const QJsonValue &value)
{
    if (!value["$ref"].isString())
        return value.toObject();
    QJsonValue target = document();
    for (const QStringList steps = value["$ref"].toString().split('/').mid(1); const QString &step : steps)
        target = target[step];
    if (!target.isObject())
        qFatal("%s leads nowhere", qPrintable(value["$ref"].toString()));
    return target.toObject();
}

QString typeOf(const QJsonValue &value)
{
    if (value.isDouble())
        return value.toDouble() == static_cast<double>(value.toInteger()) ? "integer" : "number";
    static const QMap<QJsonValue::Type, QString> names{{QJsonValue::Null, "null"},
                                                       {QJsonValue::Bool, "boolean"},
                                                       {QJsonValue::String, "string"},
                                                       {QJsonValue::Array, "array"},
                                                       {QJsonValue::Object, "object"}};
    return names.value(value.type());
}

QString mismatch(const QJsonValue &value, const QJsonValue &schemaOrReference, const QString &path);

QString objectMismatch(const QJsonObject &object, const QJsonObject &schema, const QString &path)
{
    for (const QJsonArray required = schema["required"].toArray(); const auto &name : required) {
        if (!object.contains(name.toString()))
            return path + " lacks " + name.toString();
    }
    for (const QStringList names = object.keys(); const QString &name : names) {
        const QJsonValue own = schema["properties"][name];
        if (own.isUndefined() && schema.contains("properties"))
            return path + " has the undocumented " + name;
        if (QString found =
                mismatch(object[name], own.isUndefined() ? schema["additionalProperties"] : own, path + '.' + name);
            !found.isEmpty())
            return found;
    }
    return {};
}

QString mismatch(const QJsonValue &value, const QJsonValue &schemaOrReference, const QString &path)
{
    const QJsonObject schema = resolved(schemaOrReference);
    if (const QJsonArray choices = schema["oneOf"].toArray(); !choices.isEmpty()) {
        const auto fits = [&](const auto &choice) { return mismatch(value, choice, path).isEmpty(); };
        return std::count_if(choices.begin(), choices.end(), fits) == 1 ? QString()
                                                                        : path + " fits not exactly one choice";
    }
    if (schema.contains("type") && schema["type"] != typeOf(value) && !schema["type"].toArray().contains(typeOf(value)))
        return path + " is " + typeOf(value);
    if (schema.contains("enum") && !schema["enum"].toArray().contains(value))
        return path + " is not in its enum";
    if (schema["format"] == "date-time" && value.isString() && !parseRfc3339(value.toString()))
        return path + " is no time";
    for (const QJsonArray items = value.toArray(); const auto &item : items) {
        if (QString found = mismatch(item, schema["items"], path + "[]"); !found.isEmpty())
            return found;
    }
    return value.isObject() ? objectMismatch(value.toObject(), schema, path) : QString();
}

QJsonValue operationFor(const QByteArray &method, const QString &path)
{
    static const QRegularExpression parameter("\\{\\w+\\}");
    const QJsonObject paths = document()["paths"].toObject();
    for (const QStringList patterns = paths.keys(); const QString &pattern : patterns) {
        const QRegularExpression expression(
            QRegularExpression::anchoredPattern(QString(pattern).replace(parameter, "[^/]+")));
        if (QJsonValue operation = paths[pattern][QString(method.toLower())];
            operation.isObject() && expression.match(path).hasMatch())
            return operation;
    }
    return {};
}

QString requestMismatch(const QJsonValue &operation, const QString &query, const QJsonObject &body)
{
    QStringList documented;
    for (const QJsonArray parameters = operation["parameters"].toArray(); const auto &parameter : parameters)
        documented.append(resolved(parameter)["name"].toString());
    for (const auto items = QUrlQuery(query).queryItems(); const auto &[name, value] : items) {
        if (!documented.contains(name))
            return "the query has the undocumented " + name;
    }
    const QJsonValue schema = operation["requestBody"]["content"]["application/json"]["schema"];
    return schema.isObject() ? mismatch(body, schema, "the request") : QString();
}

} // namespace

QString departureFromOpenApi(const QByteArray &method, const QByteArray &target, const QJsonObject &requestBody,
                             const Response &response)
{
    const QJsonValue operation = operationFor(method, QString(target).section('?', 0, 0));
    if (!operation.isObject())
        return response.status >= 400 ? QString() : "the operation is not documented";
    const QJsonObject documented = resolved(operation["responses"][QString::number(response.status)]);
    if (documented.isEmpty())
        return QString("the status %1 is not documented").arg(response.status);

    const QString contentType = QString(response.headers.value("content-type")).section(';', 0, 0);
    const QJsonValue schema = documented["content"][contentType]["schema"];
    if (schema.isObject() == response.body.isEmpty())
        return "the content is not as documented";
    if (QString found = contentType.endsWith("json") ? mismatch(response.json(), schema, "the answer") : QString();
        !found.isEmpty())
        return found;
    const bool wasAccepted = response.status < 300 && !response.body.contains("\"errorCode\":");
    return wasAccepted ? requestMismatch(operation, QString(target).section('?', 1), requestBody) : QString();
}

} // namespace linkdesk::test
