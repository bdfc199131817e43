#pragma once

#include "models/domain/links/link.h"

/// Between our rules, whose conditions are lists, and those of services that have one value for each condition.
namespace linkdesk::providers {

/// How many rules singleValued() makes.
qint64 singleValuedCount(const QList<links::Rule> &rules);

/// Rules that mean the same, with no names and with no more than one value in any list.
QList<links::Rule> singleValued(const QList<links::Rule> &rules);

/// Gives a link the rules and variants that its service has. Neighbouring rules with one destination are joined, and
/// all get names. If they are not ones that a Linkdesk link could have, it gets none, and Foreign::hasOwnRules.
void showRouting(links::Link &link, const QList<links::Rule> &rules, const QList<links::Variant> &variants = {});

/// Whether the link may have rules or a split at its service that it does not show. It shows all of them or none.
bool mayHideRouting(const links::Link &link);

} // namespace linkdesk::providers
