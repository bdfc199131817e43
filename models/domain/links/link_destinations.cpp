#include "models/domain/links/link_destinations.h"

#include "models/core/text.h"
#include "models/domain/links/route_table.h"
#include "models/domain/links/routing_checks.h"

#include <QSet>

namespace linkdesk::links {
namespace {

/// Stands for all visitors whom the same rules fit, as far as their traits have been chosen.
struct Crowd
{
    /// A bit for each rule.
    quint32 fittingRules;
    Visitor visitor;
};

/// Splits each crowd by one trait. `part` is that trait's share of a condition, and `values` has a value of each kind
/// that the rules tell apart.
template <typename Value>
QList<Crowd> splitBy(const QList<Crowd> &crowds, const QList<Rule> &rules, Condition (*part)(const Condition &),
                     Value Visitor::*trait, const QList<Value> &values)
{
    QList<quint32> fitting(values.size());
    for (qsizetype rule = 0; rule < rules.size(); ++rule) {
        const std::string alone = RouteTable::pack({{.when = part(rules[rule].when)}}, {});
        for (qsizetype i = 0; i < values.size(); ++i) {
            Visitor visitor;
            visitor.*trait = values[i];
            fitting[i] |= RouteTable(alone).choose(visitor) ? 1U << rule : 0;
        }
    }
    QList<Crowd> split;
    QSet<quint32> seen;
    for (const Crowd &crowd : crowds) {
        for (qsizetype i = 0; i < values.size(); ++i) {
            if (const quint32 both = crowd.fittingRules & fitting[i]; !seen.contains(both)) {
                seen.insert(both);
                split.emplace_back(Crowd{both, crowd.visitor}).visitor.*trait = values[i];
            }
        }
    }
    return split;
}

QList<Crowd> crowdsOf(const QList<Rule> &rules, const Visitor &usual, std::optional<Instant> until)
{
    QList<Instant> times{usual.at};
    QList<std::string> languages{usual.language};
    QList<std::string> countries{usual.country};
    for (const Rule &rule : rules) {
        for (const std::optional<Instant> time : {rule.when.from, rule.when.until}) {
            if (time > usual.at && (!until || time < until))
                times.append(*time);
        }
        for (const QString &language : rule.when.languages)
            languages.append(language.toLower().toStdString());
        for (const QString &country : rule.when.countries)
            countries.append(country.toStdString());
    }
    std::ranges::sort(times);
    languages.emplace_back();
    countries.emplace_back();

    QList<Crowd> crowds{{~0U, usual}};
    crowds = splitBy(
        crowds, rules, [](const Condition &all) { return Condition{.from = all.from, .until = all.until}; },
        &Visitor::at, times);
    crowds = splitBy(
        crowds, rules, [](const Condition &all) { return Condition{.countries = all.countries}; }, &Visitor::country,
        countries);
    crowds = splitBy(
        crowds, rules, [](const Condition &all) { return Condition{.languages = all.languages}; }, &Visitor::language,
        languages);
    return splitBy(crowds, rules, [](const Condition &all) { return Condition{.os = all.os}; }, &Visitor::os,
                   {usual.os, Os::Ios, Os::Android, Os::Windows, Os::Macos, Os::Other});
}

} // namespace

QString Destination::field() const
{
    return kind == Kind::Own ? u"longUrl"_s : kind == Kind::Rule ? u"rules"_s : u"variants"_s;
}

QString Destination::fault(const QString &sentence) const
{
    return kind == Kind::Own    ? sentence
           : kind == Kind::Rule ? faultInRule(index, sentence)
                                : faultInVariant(index, sentence);
}

QString &Destination::urlIn(LinkSettings &settings) const
{
    return kind == Kind::Own    ? settings.longUrl
           : kind == Kind::Rule ? settings.rules[index].longUrl
                                : settings.variants[index].longUrl;
}

QList<Destination> destinationsOf(const LinkSettings &settings)
{
    using Kind = Destination::Kind;
    QList<Destination> all;
    for (qsizetype i = 0; i < settings.rules.size(); ++i)
        all.append({Kind::Rule, i, settings.rules[i].name, settings.rules[i].longUrl});
    for (qsizetype i = 0; i < settings.variants.size(); ++i)
        all.append({Kind::Variant, i, settings.variants[i].name, settings.variants[i].longUrl});
    all.append({Kind::Own, 0, defaultDestinationName.toString(), settings.longUrl});
    return all;
}

QStringList destinationUrlsOf(const LinkSettings &settings)
{
    QStringList urls{settings.longUrl};
    std::ranges::transform(settings.rules, std::back_inserter(urls), &Rule::longUrl);
    std::ranges::transform(settings.variants, std::back_inserter(urls), &Variant::longUrl);
    return urls;
}

void changeDestinations(LinkSettings &settings, const std::function<QString(const QString &)> &change)
{
    for (const QList<Destination> all = destinationsOf(settings); const Destination &one : all)
        one.urlIn(settings) = change(one.url);
}

void retag(LinkSettings &settings, const Utm &utm)
{
    changeDestinations(settings, [&utm, before = utmOf(settings.longUrl)](const QString &url) {
        return withUtmFollowing(url, before, utm);
    });
}

Destination destinationFor(const LinkSettings &settings, const Visitor &visitor)
{
    const std::string table = RouteTable::pack(settings.rules, settings.variants);
    const std::optional<RouteTable::Route> route = RouteTable(table).choose(visitor);
    const QList<Destination> all = destinationsOf(settings);
    return route ? all[route->index] : all.last();
}

QList<std::optional<Visitor>> visitorsReaching(const LinkSettings &settings, const Visitor &usual,
                                               std::optional<Instant> until)
{
    QList<std::optional<Visitor>> visitors(settings.rules.size() + settings.variants.size() + 1);
    const std::string table = RouteTable::pack(settings.rules, settings.variants);
    QList<int> lots{Visitor::lots - 1};
    for (int first = 0; const Variant &variant : settings.variants)
        lots.append(
            std::min(std::exchange(first, first + std::clamp(variant.percent, 0, Visitor::lots)), Visitor::lots - 1));

    for (QList<Crowd> crowds = crowdsOf(settings.rules.mid(0, maxRules + 1), usual, until); Crowd & crowd : crowds) {
        for (const int lot : crowd.fittingRules == 0 ? lots : lots.first(1)) {
            crowd.visitor.lot = lot;
            const std::optional<RouteTable::Route> route = RouteTable(table).choose(crowd.visitor);
            if (std::optional<Visitor> &found = route ? visitors[route->index] : visitors.last(); !found)
                found = crowd.visitor;
        }
    }
    return visitors;
}

} // namespace linkdesk::links
