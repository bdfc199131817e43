#include "models/domain/links/service_info.h"

#include "models/core/json.h"
#include "models/core/text.h"
#include "models/domain/clicks/time_buckets.h"
#include "models/domain/links/link_query.h"

namespace linkdesk::links {

QList<Feature> featuresNamed(const QStringList &names)
{
    QList<Feature> features;
    for (const QString &name : names) {
        if (const auto feature = featureNames.find(name))
            features.append(*feature);
    }
    return features;
}

QJsonObject toJson(const ServiceInfo &info)
{
    QJsonArray features;
    for (const Feature feature : info.features)
        features.append(featureNames[feature]);
    QStringList reserved = info.rules.aliases.reserved.values();
    reserved.sort();
    const QJsonObject limits{{u"aliasMinLength"_s, info.rules.aliases.minLength},
                             {u"aliasMaxLength"_s, info.rules.aliases.maxLength},
                             {u"urlBytes"_s, maxDestinationBytes},
                             {u"titleLength"_s, maxTitleLength},
                             {u"nameLength"_s, maxNameLength},
                             {u"tagLength"_s, maxTagLength},
                             {u"tags"_s, maxTags},
                             {u"bulkItems"_s, maxBulkItems},
                             {u"pageItems"_s, LinkQuery::maxLimit},
                             {u"seriesSteps"_s, clicks::maxSteps},
                             {u"createsPerHour"_s, info.createLimit}};
    QJsonObject object{
        {u"version"_s, info.version},
        {u"baseUrl"_s, info.rules.baseUrl},
        {u"now"_s, toRfc3339(info.now)},
        {u"sandbox"_s, info.sandbox},
        {u"sample"_s, info.isSample},
        {u"features"_s, features},
        {u"untrustedProxy"_s, info.hasUntrustedProxy},
        {u"lacksCountries"_s, info.lacksCountries},
        {u"teamName"_s, orNull(info.teamName)},
        {u"caller"_s, QJsonObject{{u"name"_s, info.callerName}, {u"access"_s, accessNames[info.access]}}},
        {u"rules"_s, QJsonObject{{u"reservedWords"_s, QJsonArray::fromStringList(reserved)}, {u"limits"_s, limits}}}};
    if (!info.rules.domains.isEmpty())
        object.insert("domains"_L1, QJsonArray::fromStringList(info.rules.domains));
    return object;
}

std::optional<ServiceInfo> serviceInfoFromJson(const QJsonObject &object)
{
    const auto now = instantFromJson(object["now"_L1]);
    const auto access = accessNames.find(object["caller"_L1]["access"_L1].toString());
    const QString baseUrl = object["baseUrl"_L1].toString();
    if (!now || !access || baseUrl.isEmpty())
        return std::nullopt;

    const QJsonValue limits = object["rules"_L1]["limits"_L1];
    const QStringList reserved = stringsFromJson(object["rules"_L1]["reservedWords"_L1]);
    const AliasRules aliases{.minLength = std::max(1, limits["aliasMinLength"_L1].toInt(minAliasLength)),
                             .maxLength = limits["aliasMaxLength"_L1].toInt(maxAliasLength),
                             .reserved = QSet<QString>(reserved.begin(), reserved.end())};
    return ServiceInfo{.version = object["version"_L1].toString(),
                       .now = *now,
                       .callerName = object["caller"_L1]["name"_L1].toString(),
                       .access = *access,
                       .sandbox = object["sandbox"_L1].toBool(),
                       .rules = {baseUrl, aliases, {}, stringsFromJson(object["domains"_L1])},
                       .createLimit = limits["createsPerHour"_L1].toInteger(),
                       .isSample = object["sample"_L1].toBool(),
                       .features = featuresNamed(stringsFromJson(object["features"_L1])),
                       .teamName = object["teamName"_L1].toString(),
                       .hasUntrustedProxy = object["untrustedProxy"_L1].toBool(),
                       .lacksCountries = object["lacksCountries"_L1].toBool()};
}

} // namespace linkdesk::links
