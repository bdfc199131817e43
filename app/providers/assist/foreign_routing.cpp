#include "app/providers/assist/foreign_routing.h"

#include "models/domain/links/destination.h"
#include "models/domain/links/routing_checks.h"

namespace linkdesk::providers {

using links::Condition;
using links::Rule;

namespace {

template <typename List>
QList<Rule> splitBy(const QList<Rule> &rules, List Condition::*list)
{
    QList<Rule> parts;
    for (const Rule &rule : rules) {
        for (qsizetype i = 0; i < std::max<qsizetype>((rule.when.*list).size(), 1); ++i) {
            parts.append(Rule{{}, rule.when, rule.longUrl});
            parts.last().when.*list = (rule.when.*list).mid(i, 1);
        }
    }
    return parts;
}

/// Adds the next rule's values to the first's, if the two differ in that list alone.
template <typename List>
bool joinBy(Rule &first, const Rule &next, List Condition::*list)
{
    Rule alike = next;
    alike.when.*list = first.when.*list;
    if (alike != first || (first.when.*list).isEmpty() || (next.when.*list).isEmpty())
        return false;
    (first.when.*list).append(next.when.*list);
    return true;
}

QList<Rule> joined(const QList<Rule> &rules)
{
    QList<Rule> result;
    for (Rule rule : rules) {
        while (!result.isEmpty()
               && (joinBy(result.last(), rule, &Condition::countries)
                   || joinBy(result.last(), rule, &Condition::languages)
                   || joinBy(result.last(), rule, &Condition::os)))
            rule = result.takeLast();
        result.append(rule);
    }
    return result;
}

} // namespace

qint64 singleValuedCount(const QList<Rule> &rules)
{
    const auto ways = [](const auto &list) { return std::max<qint64>(list.size(), 1); };
    qint64 count = 0;
    for (const Rule &rule : rules)
        count += ways(rule.when.os) * ways(rule.when.languages) * ways(rule.when.countries);
    return count;
}

QList<Rule> singleValued(const QList<Rule> &rules)
{
    return splitBy(splitBy(splitBy(rules, &Condition::os), &Condition::languages), &Condition::countries);
}

void showRouting(links::Link &link, const QList<Rule> &rules, const QList<links::Variant> &variants)
{
    links::LinkSettings routing{.rules = joined(rules), .variants = variants};
    FieldErrors errors;
    links::checkRouting(routing, errors);
    // An app's own scheme is common in a rule for a phone.
    const auto isWebPage = [](const auto &one) {
        return one.longUrl.startsWith(u"http", Qt::CaseInsensitive)
               && static_cast<bool>(links::normalizeDestination(one.longUrl, links::HostRule::AsStored));
    };
    if (!errors.isEmpty() || !std::ranges::all_of(rules, isWebPage) || !std::ranges::all_of(variants, isWebPage)) {
        link.foreign->hasOwnRules = true;
        return;
    }
    link.settings.rules = routing.rules;
    link.settings.variants = routing.variants;
}

bool mayHideRouting(const links::Link &link)
{
    return link.foreign && link.foreign->hasOwnRules && link.settings.rules.isEmpty()
           && link.settings.variants.isEmpty();
}

} // namespace linkdesk::providers
