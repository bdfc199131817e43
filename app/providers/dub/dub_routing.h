#pragma once

#include "models/core/field_errors.h"
#include "models/domain/links/link.h"

#include <QJsonObject>

/// Dub tries a link's address for iOS, then that for Android, then those for countries, and last its A/B test.
namespace linkdesk::providers {

/// Reports the rules and the split that would mean something else at Dub.
void checkDubRouting(const links::LinkSettings &settings, FieldErrors &errors);

/// The fields ios, android, geo, testVariants and testCompletedAt. Those that are not needed are null.
QJsonObject dubRoutingOf(const links::LinkSettings &settings);

/// Gives the link the rules and the split of Dub's object for it, or else Foreign::hasOwnRules.
void readDubRouting(const QJsonObject &object, Instant now, links::Link &link);

} // namespace linkdesk::providers
