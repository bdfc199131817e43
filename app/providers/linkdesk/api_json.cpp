#include "app/providers/linkdesk/api_json.h"

#include "app/net/service_sentences.h"
#include "app/providers/common/api_protocol.h"
#include "models/core/text.h"
#include "models/domain/links/link_json.h"

namespace linkdesk::providers {

std::optional<Done> doneFromJson(const QJsonObject &)
{
    return Done();
}

std::optional<services::LinkResults> resultsFromJson(const QJsonObject &object)
{
    services::LinkResults results;
    for (const QJsonArray items = object["results"_L1].toArray(); const auto &item : items) {
        const QJsonObject result = item.toObject();
        if (const int status = result["status"_L1].toInt(); status >= 400)
            results.append(errorFromProblem(result, status));
        else if (const auto link = links::linkFromJson(result["link"_L1].toObject()))
            results.append(*link);
        else
            return std::nullopt;
    }
    return results;
}

std::optional<links::AliasAvailability> aliasAnswerFromJson(const QJsonObject &object)
{
    auto answer = links::aliasAvailabilityFromJson(object);
    if (answer)
        answer->message = net::translatedSentence(answer->message);
    return answer;
}

std::optional<QList<links::Revision>> revisionsFromJson(const QJsonObject &object)
{
    return itemsFromJson(object, links::revisionFromJson);
}

std::optional<links::Campaign> savedCampaignFromJson(const QJsonObject &object)
{
    return object["id"_L1].isDouble() ? std::optional(links::campaignFromJson(object)) : std::nullopt;
}

std::optional<QList<services::KeyInfo>> keysFromJson(const QJsonObject &object)
{
    return itemsFromJson(object, [](const QJsonObject &item) {
        return services::KeyInfo{item["name"_L1].toString(),
                                 links::accessNames.find(item["access"_L1].toString()).value_or(links::Access::Viewer)};
    });
}

std::optional<QString> invitationFromJson(const QJsonObject &object)
{
    return object["url"_L1].isString() ? std::optional(object["url"_L1].toString()) : std::nullopt;
}

std::optional<QString> secretFromJson(const QJsonObject &object)
{
    return object["key"_L1].isString() ? std::optional(object["key"_L1].toString()) : std::nullopt;
}

std::optional<QStringList> staleCodesFromJson(const QJsonObject &object)
{
    const QJsonValue codes = object["stale"_L1];
    return codes.isArray() ? std::optional(stringsFromJson(codes)) : std::nullopt;
}

} // namespace linkdesk::providers
