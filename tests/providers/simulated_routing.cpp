#include "tests/providers/simulated_routing.h"

#include "tests/providers/dub_rules.h"

#include <QJsonArray>
#include <QVersionNumber>

namespace linkdesk::test::simulated {

namespace {

bool isShlinkRule(const QJsonObject &rule, const QVersionNumber &version)
{
    QMap<QString, QString> values{
        {"device", "android|ios|desktop"}, {"language", ".+"}, {"geolocation-country-code", "[A-Z]{2}"}};
    if (version >= QVersionNumber(4, 5))
        values["device"] += "|mobile|windows|macos|linux|chromeos";
    if (version >= QVersionNumber(5, 0))
        for (const char *type : {"before-date", "after-date"})
            values[type] = ".+";
    const QJsonArray conditions = rule["conditions"].toArray();
    return fits(rule["longUrl"].toString(), ".+:.+") && !conditions.isEmpty()
           && std::all_of(conditions.begin(), conditions.end(), [&](const QJsonValue &condition) {
                  const QString type = condition["type"].toString();
                  return values.contains(type) && fits(condition["matchValue"].toString(), values[type]);
              });
}

} // namespace

std::optional<Answer> serveShlinkRules(const Request &request, StoredLink &link, const QString &version)
{
    if (request.method == "POST") {
        const QJsonArray sent = request.body["redirectRules"].toArray();
        if (!std::all_of(sent.begin(), sent.end(), [&](const QJsonValue &rule) {
                return isShlinkRule(rule.toObject(), QVersionNumber::fromString(version));
            }))
            return std::nullopt;
        link.extras["redirectRules"] = sent;
    }
    QJsonArray rules;
    for (const QJsonArray stored = link.extras.value("redirectRules").toArray(); const auto &item : stored) {
        QJsonObject rule = item.toObject();
        rule["priority"] = rules.size() + 1;
        rules.append(rule);
    }
    return json(QJsonObject{{"defaultLongUrl", link.longUrl}, {"redirectRules", rules}});
}

void applyDubRouting(const Request &request, StoredLink &link, bool isFreePlan)
{
    const QJsonObject &body = request.body;
    if (const QJsonArray test = body["testVariants"].toArray(); body["testVariants"].isArray()) {
        const auto isShare = [](const QJsonValue &one) {
            return one["url"].isString() && one["percentage"].toDouble() >= 10 && one["percentage"].toDouble() <= 90;
        };
        if (test.size() < 2 || test.size() > 4 || !std::all_of(test.begin(), test.end(), isShare))
            throw dub::error(422, "too_big: testVariants: Invalid input");
    }
    for (const char *name : {"geo", "testVariants", "testStartedAt", "testCompletedAt"}) {
        if (body.contains(name))
            link.extras[name] = body[name];
    }
    for (const char *name : {"ios", "android", "geo", "testVariants"}) {
        if (isFreePlan && !orNull(link.extras.value(name)).isNull())
            throw dub::error(403, "Targeting and tests need a higher plan.");
    }
}

} // namespace linkdesk::test::simulated
