#pragma once

#include "models/core/field_errors.h"
#include "models/domain/links/link.h"

namespace linkdesk::links {

/// A sentence with the number of the rule or variant that it is about in front.
QString faultInRule(qsizetype index, const QString &sentence);
QString faultInVariant(qsizetype index, const QString &sentence);

/// Normalises a condition in place, and says what is wrong with it, or nothing.
QString checkCondition(Condition &when);
/// The same for a list of languages.
QString checkLanguages(QStringList &tags);

/// The name for a rule that has none. It depends on the condition alone, and so not on the order of the rules.
QString nameFor(const Condition &when);

/// Names the rules and variants that have no name, and checks all of them but their addresses.
void checkRouting(LinkSettings &settings, FieldErrors &errors);

} // namespace linkdesk::links
