#pragma once

#include "models/core/field_errors.h"
#include "models/domain/links/link.h"

#include <QJsonArray>
#include <QVersionNumber>

/// Shlink's redirect rules. As with ours the first that fits wins, but each condition has one value.
namespace linkdesk::providers {

/// Reports the rules that no Shlink can have.
void checkShlinkRules(const QList<links::Rule> &rules, FieldErrors &errors);

/// The same for those that this version cannot have. One that is not known is taken to be the newest.
void checkShlinkVersion(const QList<links::Rule> &rules, const QVersionNumber &version, FieldErrors &errors);

QJsonArray shlinkRulesOf(const QList<links::Rule> &rules);

/// Gives the link these rules in place of its own, or else none and Foreign::hasOwnRules.
void readShlinkRules(const QJsonArray &rules, links::Link &link);

} // namespace linkdesk::providers
