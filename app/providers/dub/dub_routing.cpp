#include "app/providers/dub/dub_routing.h"

#include "app/providers/assist/foreign_routing.h"
#include "app/providers/assist/sent_links.h"
#include "models/core/text.h"
#include "models/domain/links/routing_checks.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace linkdesk::providers {

using links::Os;
using links::Rule;
using links::Variant;

namespace {

/// Dub runs a test only while its completion lies ahead, and then may make the winner the link's destination. A split
/// has no end, so it is a test that completes on this day.
constexpr Instant never = std::chrono::sys_days(std::chrono::year(2100) / 1 / 1);

constexpr qsizetype maxTestDestinations = 4;
constexpr int minTestPercent = 10;

/// A test lists the link's own destination too, unless that gets nobody.
QList<Variant> testOf(const links::LinkSettings &settings)
{
    QList<Variant> test = settings.variants;
    if (const int left = links::percentLeftBy(test); !test.isEmpty() && left > 0)
        test.prepend(Variant{{}, settings.longUrl, left});
    return test;
}

/// `taken` has the devices and countries of the rules before it.
QString faultOfDubRule(const links::Condition &when, bool followsCountry, QSet<QString> &taken)
{
    if (!when.languages.isEmpty())
        return Tr::tr("Dub has no rules for languages.");
    if (when.from || when.until)
        return Tr::tr("Dub has no rules for times.");
    if (std::ranges::any_of(when.os, [](Os os) { return os != Os::Ios && os != Os::Android; }))
        return Tr::tr("Dub has rules for no other devices than iOS and Android.");
    if (!when.os.isEmpty() && !when.countries.isEmpty())
        return Tr::tr("At Dub, a rule is for devices or for countries, and not for both.");
    if (!when.os.isEmpty() && followsCountry)
        return Tr::tr("Dub tries devices before countries. Move this rule above those for countries.");
    QStringList values = when.countries;
    for (const Os os : when.os)
        values.append(links::osNames[os]);
    for (const QString &value : std::as_const(values)) {
        if (taken.contains(value))
            return Tr::tr("An earlier rule is for “%1” too, and Dub has only one destination for each.").arg(value);
        taken.insert(value);
    }
    return {};
}

/// Nothing if a country is spelt as no visitor's is.
std::optional<QList<Rule>> readDubRules(const QJsonObject &object)
{
    QList<Rule> rules;
    for (const Os os : {Os::Ios, Os::Android}) {
        if (const QString url = object.value(links::osNames[os]).toString(); !url.isEmpty())
            rules.append(Rule{{}, {.os = {os}}, url});
    }
    const QJsonObject geo = object["geo"_L1].toObject();
    const qsizetype firstForCountries = rules.size();
    for (auto entry = geo.begin(); entry != geo.end(); ++entry) {
        if (entry.key() != entry.key().trimmed().toUpper())
            return std::nullopt;
        const QString url = entry.value().toString();
        const auto same = std::find_if(rules.begin() + firstForCountries, rules.end(),
                                       [&](const Rule &rule) { return rule.longUrl == url; });
        if (same == rules.end())
            rules.append(Rule{{}, {.countries = {entry.key()}}, url});
        else
            same->when.countries.append(entry.key());
    }
    return rules;
}

/// Nothing for a test that is running, but will end or has shares that are not whole percents of all visitors.
std::optional<QList<Variant>> readDubTest(const QJsonObject &object, const QString &ownUrl, Instant now)
{
    const QJsonArray test = object["testVariants"_L1].toArray();
    const std::optional<Instant> end = instantOf(object["testCompletedAt"_L1]);
    QList<Variant> variants;
    if (test.isEmpty() || !end || *end <= now)
        return variants;
    for (const auto &item : test) {
        const QJsonObject entry = item.toObject();
        variants.append(Variant{{}, entry["url"_L1].toString(), entry["percentage"_L1].toInt()});
    }
    if (*end < never || links::percentLeftBy(variants) != 0)
        return std::nullopt;
    // Dub writes the link's own address anew, and not its copy in the test.
    const auto own = std::find_if(variants.cbegin(), variants.cend(),
                                  [&](const Variant &variant) { return isSameDestination(variant.longUrl, ownUrl); });
    if (own != variants.cend())
        variants.erase(own);
    return variants;
}

} // namespace

void checkDubRouting(const links::LinkSettings &settings, FieldErrors &errors)
{
    QSet<QString> taken;
    bool followsCountry = false;
    for (qsizetype i = 0; i < settings.rules.size(); ++i) {
        if (const QString fault = faultOfDubRule(settings.rules[i].when, followsCountry, taken); !fault.isEmpty())
            errors.add(u"rules"_s, links::faultInRule(i, fault));
        followsCountry = followsCountry || !settings.rules[i].when.countries.isEmpty();
    }

    const QList<Variant> test = testOf(settings);
    if (test.size() > maxTestDestinations)
        errors.add(u"variants"_s,
                   Tr::tr("Dub splits visitors among at most four destinations, the link's own included."));
    else if (std::ranges::any_of(test, [](const Variant &one) {
                 return one.percent < minTestPercent || one.percent > 100 - minTestPercent;
             }))
        errors.add(u"variants"_s,
                   Tr::tr("At Dub, each destination of a split gets 10 to 90 percent, the link's own included."));
}

QJsonObject dubRoutingOf(const links::LinkSettings &settings)
{
    QJsonObject fields{{u"ios"_s, QJsonValue()}, {u"android"_s, QJsonValue()}};
    QJsonObject geo;
    for (const Rule &rule : settings.rules) {
        for (const Os os : rule.when.os)
            fields.insert(links::osNames[os], rule.longUrl);
        for (const QString &country : rule.when.countries)
            geo.insert(country, rule.longUrl);
    }
    QJsonArray test;
    for (const QList<Variant> all = testOf(settings); const Variant &variant : all)
        test.append(QJsonObject{{u"url"_s, variant.longUrl}, {u"percentage"_s, variant.percent}});
    fields.insert("geo"_L1, geo.isEmpty() ? QJsonValue() : QJsonValue(geo));
    fields.insert("testVariants"_L1, test.isEmpty() ? QJsonValue() : QJsonValue(test));
    fields.insert("testCompletedAt"_L1, test.isEmpty() ? QJsonValue() : QJsonValue(toRfc3339(never)));
    return fields;
}

void readDubRouting(const QJsonObject &object, Instant now, links::Link &link)
{
    const auto rules = readDubRules(object);
    const auto variants = readDubTest(object, link.settings.longUrl, now);
    // A cloaked link shows its own destination whatever its rules say.
    if (rules && variants && !object["rewrite"_L1].toBool())
        showRouting(link, *rules, *variants);
    else
        link.foreign->hasOwnRules = true;
}

} // namespace linkdesk::providers
