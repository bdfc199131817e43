#include "models/features/links/visitor_choices.h"

#include "models/core/text.h"
#include "models/features/common/code_names.h"
#include "models/features/common/routing_wording.h"

namespace linkdesk::features {
namespace {

using links::Visitor;

QList<VisitorTrait::Choice> choicesAmong(QStringList codes, const CodeNames &names, const QString &other,
                                         std::string Visitor::*trait)
{
    codes.removeDuplicates();
    if (codes.isEmpty())
        return {};
    QList<VisitorTrait::Choice> choices;
    for (const QString &code : std::as_const(codes)) {
        const std::string value = (trait == &Visitor::language ? code.toLower() : code).toStdString();
        choices.append({names.nameOf(code), [trait, value](Visitor &visitor) { visitor.*trait = value; }});
    }
    choices.append({other, [](Visitor &) {}});
    return choices;
}

} // namespace

QList<VisitorTrait> traitsThatMatter(const QList<links::Rule> &rules, Instant now, const QTimeZone &zone)
{
    QStringList languages;
    QStringList countries;
    QMap<Instant, QString> times;
    bool asksForOs = false;
    for (const links::Rule &rule : rules) {
        asksForOs = asksForOs || !rule.when.os.isEmpty();
        languages += rule.when.languages;
        countries += rule.when.countries;
        for (const std::optional<Instant> time : {rule.when.from, rule.when.until}) {
            if (time > now)
                times.insert(*time, conditionText({.from = time}, zone));
        }
    }
    VisitorTrait device{Tr::tr("Device")};
    for (std::size_t i = 0; asksForOs && i < links::osNames.names.size(); ++i)
        device.choices.append(
            {osName(static_cast<links::Os>(i)), [i](Visitor &visitor) { visitor.os = static_cast<links::Os>(i); }});
    VisitorTrait when{Tr::tr("Time")};
    if (!times.isEmpty())
        when.choices.append({Tr::tr("Now"), [](Visitor &) {}});
    for (const auto &[time, caption] : times.asKeyValueRange())
        when.choices.append({caption, [at = time](Visitor &visitor) { visitor.at = at; }});
    return {device,
            {Tr::tr("Language"),
             choicesAmong(languages, CodeNames::ofLanguages(), Tr::tr("Another language"), &Visitor::language)},
            {Tr::tr("Country"),
             choicesAmong(countries, CodeNames::ofCountries(), Tr::tr("Another country"), &Visitor::country)},
            when};
}

QList<links::Destination> landingsOf(const links::LinkSettings &settings, Visitor visitor)
{
    QList<links::Destination> landings;
    for (visitor.lot = 0; visitor.lot < Visitor::lots; ++visitor.lot) {
        if (const links::Destination landing = links::destinationFor(settings, visitor); !landings.contains(landing))
            landings.append(landing);
        if (settings.variants.isEmpty() || landings.first().kind == links::Destination::Kind::Rule)
            break;
    }
    return landings;
}

} // namespace linkdesk::features
