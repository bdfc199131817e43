#pragma once

#include "models/domain/links/check_record.h"

namespace linkdesk::links {

/// Links in one call that reads or stores checks.
inline constexpr int maxChecksAtOnce = 250;
inline constexpr int maxResultBytes = 256 * 1024;
inline constexpr int maxAcceptanceNoteLength = 1000;

QJsonObject toJson(const StoredFinding &finding);
QJsonObject toJson(const CheckResult &result);
QJsonObject toJson(const Acceptance &acceptance);
QJsonObject toJson(const StoredChecks &checks);
QJsonObject toJson(const CheckRecord &record);

/// These also report what is too large to be stored.
CheckResult readCheckResult(JsonReader &reader);
Acceptance readAcceptance(JsonReader &reader);

std::optional<StoredChecks> storedChecksFromJson(const QJsonObject &object);
CheckRecord checkRecordFromJson(const QJsonObject &object);

/// The result with its texts cut to what can be stored. A page's title, for one, can have any length.
CheckResult fittedToLimits(CheckResult result);

} // namespace linkdesk::links
