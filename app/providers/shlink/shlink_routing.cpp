#include "app/providers/shlink/shlink_routing.h"

#include "app/providers/assist/foreign_routing.h"
#include "models/core/text.h"
#include "models/domain/links/routing_checks.h"

#include <QJsonObject>
#include <map>

using namespace Qt::StringLiterals;

namespace linkdesk::providers {

using links::Condition;
using links::Os;
using links::Rule;

namespace {

/// Shlink reads all of a link's rules from its database at each visit.
constexpr int maxShlinkRules = 250;

/// Whether it is a condition that we have, and the first of its type.
bool addCondition(const QJsonObject &condition, Condition &when)
{
    const QString type = condition["type"_L1].toString();
    QString value = condition["matchValue"_L1].toString();
    if (type == u"device" && when.os.isEmpty()) {
        if (value == u"mobile")
            when.os = {Os::Ios, Os::Android};
        else if (const std::optional<Os> os = links::osNames.find(value); os && os != Os::Other)
            when.os = {*os};
        return !when.os.isEmpty();
    }
    if (type == u"language" && when.languages.isEmpty()) {
        when.languages.append(value.replace(u'_', u'-'));
        return true;
    }
    if (type == u"geolocation-country-code" && when.countries.isEmpty()) {
        when.countries.append(value);
        return true;
    }
    std::optional<Instant> &time = type == u"after-date" ? when.from : when.until;
    if (time || (type != u"after-date" && type != u"before-date"))
        return false;
    // A time with no offset is in the server's zone, which is not known.
    time = parseRfc3339(value);
    return time.has_value();
}

} // namespace

void checkShlinkRules(const QList<Rule> &rules, FieldErrors &errors)
{
    for (qsizetype i = 0; i < rules.size(); ++i) {
        if (rules[i].when.os.contains(Os::Other))
            errors.add(
                u"rules"_s,
                links::faultInRule(
                    i,
                    Tr::tr("Shlink has rules for iOS, Android, Windows and macOS, but none for all other devices.")));
    }
    if (const qint64 count = singleValuedCount(rules); count > maxShlinkRules)
        errors.add(u"rules"_s, Tr::tr("Shlink needs a rule for each combination of a device, a language and a country. "
                                      "These make %1, and Linkdesk sends at most %2.")
                                   .arg(count)
                                   .arg(maxShlinkRules));
}

void checkShlinkVersion(const QList<Rule> &rules, const QVersionNumber &version, FieldErrors &errors)
{
    for (qsizetype i = 0; i < rules.size() && !version.isNull(); ++i) {
        const Condition &when = rules[i].when;
        // Before 4.3, a link does not tell that it has rules, so they could be overwritten unseen.
        const bool isForDesktops = when.os.contains(Os::Windows) || when.os.contains(Os::Macos);
        const bool hasTime = when.from || when.until;
        const QVersionNumber needed = hasTime ? QVersionNumber(5, 0) : QVersionNumber(4, isForDesktops ? 5 : 3);
        if (version >= needed)
            continue;
        const QString sentence = hasTime ? Tr::tr("Rules for times need Shlink %1 or later, and yours is %2.")
                                 : isForDesktops
                                     ? Tr::tr("Rules for Windows and macOS need Shlink %1 or later, and yours is %2.")
                                     : Tr::tr("Rules need Shlink %1 or later, and yours is %2.");
        errors.add(u"rules"_s, links::faultInRule(i, sentence.arg(needed.toString(), version.toString())));
    }
}

QJsonArray shlinkRulesOf(const QList<Rule> &rules)
{
    QJsonArray array;
    for (const QList<Rule> singles = singleValued(rules); const Rule &rule : singles) {
        QJsonArray conditions;
        const auto add = [&conditions](const QString &type, const QString &value) {
            if (!value.isEmpty())
                conditions.append(
                    QJsonObject{{u"type"_s, type}, {u"matchKey"_s, QJsonValue()}, {u"matchValue"_s, value}});
        };
        const auto textOf = [](std::optional<Instant> time) {
            return time ? QString(toRfc3339(*time).replace(u'Z', u"+00:00"_s)) : QString();
        };
        if (!rule.when.os.isEmpty())
            add(u"device"_s, links::osNames[rule.when.os.first()]);
        add(u"language"_s, rule.when.languages.value(0));
        add(u"geolocation-country-code"_s, rule.when.countries.value(0));
        add(u"after-date"_s, textOf(rule.when.from));
        add(u"before-date"_s, textOf(rule.when.until));
        array.append(QJsonObject{{u"longUrl"_s, rule.longUrl}, {u"conditions"_s, conditions}});
    }
    return array;
}

void readShlinkRules(const QJsonArray &rules, links::Link &link)
{
    link.settings.rules.clear();
    link.foreign->hasOwnRules = true;
    std::multimap<double, Rule> byPriority;
    for (const auto &item : rules) {
        const QJsonObject object = item.toObject();
        Rule rule{.longUrl = object["longUrl"_L1].toString()};
        for (const QJsonArray conditions = object["conditions"_L1].toArray(); const auto &condition : conditions) {
            if (!addCondition(condition.toObject(), rule.when))
                return;
        }
        byPriority.emplace(object["priority"_L1].toDouble(), rule);
    }
    QList<Rule> ordered;
    for (const auto &entry : byPriority)
        ordered.append(entry.second);
    link.foreign->hasOwnRules = false;
    showRouting(link, ordered);
}

} // namespace linkdesk::providers
