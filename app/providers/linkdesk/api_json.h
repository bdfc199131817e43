#pragma once

#include "models/services/shortener.h"

/// Reads the answers of the REST API that are not a model's own JSON. Each gives nothing for another shape.
namespace linkdesk::providers {

std::optional<Done> doneFromJson(const QJsonObject &object);
std::optional<services::LinkResults> resultsFromJson(const QJsonObject &object);
std::optional<links::AliasAvailability> aliasAnswerFromJson(const QJsonObject &object);
std::optional<QList<links::Revision>> revisionsFromJson(const QJsonObject &object);
std::optional<links::Campaign> savedCampaignFromJson(const QJsonObject &object);
std::optional<QList<services::KeyInfo>> keysFromJson(const QJsonObject &object);
std::optional<QString> secretFromJson(const QJsonObject &object);
std::optional<QString> invitationFromJson(const QJsonObject &object);
std::optional<QStringList> staleCodesFromJson(const QJsonObject &object);

} // namespace linkdesk::providers
