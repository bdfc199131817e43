#include "models/features/links/routing_form.h"

#include "models/core/text.h"
#include "models/domain/links/destination_advice.h"
#include "models/domain/links/routing_checks.h"
#include "models/features/common/code_names.h"

#include <QRegularExpression>

namespace linkdesk::features {
namespace {

using links::ExpiryChoice;

/// A name that was made from the condition goes with it, so that other visitors' clicks start a count of their own.
QString nameAfterEdit(const links::Rule &before, const links::Condition &when)
{
    const bool isSameAudience =
        before.when.os == when.os && before.when.languages == when.languages && before.when.countries == when.countries;
    return !isSameAudience
                   && before.name.startsWith(
                       links::nameFor({before.when.os, before.when.languages, before.when.countries}))
               ? QString()
               : before.name;
}

QString evenShareAmong(qsizetype destinations)
{
    return QString::number(100 / destinations);
}

} // namespace

RuleForm RuleForm::of(const links::Rule &rule, Instant now, const QTimeZone &zone)
{
    return {rule.when.os,
            {namesOf(rule.when.languages, CodeNames::ofLanguages), true},
            {namesOf(rule.when.countries, CodeNames::ofCountries), true},
            ExpiryChoice::ofStart(rule.when.from, now, zone),
            ExpiryChoice::ofEnd(rule.when.until, now, zone),
            {rule.longUrl},
            rule};
}

links::Condition RuleForm::condition(Instant now) const
{
    links::Condition when{os, codesIn(languages.text, CodeNames::ofLanguages),
                          codesIn(countries.text, CodeNames::ofCountries), from.asStart(), until.asEnd(now)};
    // A time that is left alone may be finer than its field can show.
    if (loaded.when.from && from == ExpiryChoice::ofStart(loaded.when.from, now, from.zone))
        when.from = loaded.when.from;
    if (loaded.when.until && until == ExpiryChoice::ofEnd(loaded.when.until, now, until.zone))
        when.until = loaded.when.until;
    links::checkCondition(when);
    return when;
}

RoutingForm RoutingForm::of(const links::LinkSettings &settings, Instant now, const QTimeZone &zone)
{
    RoutingForm form{.aliases = {settings.aliases.join(u", ")},
                     .clickLimit = settings.clickLimit ? QString::number(*settings.clickLimit) : QString(),
                     .loadedUtm = links::utmOf(settings.longUrl)};
    for (const links::Rule &rule : settings.rules)
        form.rules.append(RuleForm::of(rule, now, zone));
    for (const links::Variant &variant : settings.variants)
        form.variants.append({variant.name, QString::number(variant.percent), {variant.longUrl}, variant.longUrl});
    return form;
}

QStringList RoutingForm::aliasList() const
{
    // Not at spaces: "summer sale" is one alias with a mistake, and two would be taken for good.
    static const QRegularExpression separator(uR"(\s*(?:\A|[,;]|\z)\s*/?)"_s);
    QStringList list = aliases.text.split(separator, Qt::SkipEmptyParts);
    list.removeDuplicates();
    return list;
}

void RoutingForm::addVariant()
{
    const bool isEven = std::ranges::all_of(std::as_const(variants), [this](const VariantForm &one) {
        return one.percent == evenShareAmong(variants.size() + 1);
    });
    int left = 100;
    for (const VariantForm &variant : std::as_const(variants))
        left -= variant.percent.toInt();
    QChar letter = u'B';
    while (std::ranges::count(std::as_const(variants), nameKey(letter),
                              [](const VariantForm &one) { return nameKey(one.name); })
           > 0)
        letter = QChar(letter.unicode() + 1);
    variants.append({letter, QString::number(std::max(left / 2, 1))});
    for (VariantForm &variant : variants)
        variant.percent = isEven ? evenShareAmong(variants.size() + 1) : variant.percent;
}

void RoutingForm::finish()
{
    for (RuleForm &rule : rules)
        rule.languages.isFinished = rule.countries.isFinished = rule.destination.isFinished = true;
    for (VariantForm &variant : variants)
        variant.destination.isFinished = true;
    aliases.isFinished = true;
}

void RoutingForm::applyTo(links::LinkSettings &settings, Instant now) const
{
    const links::Utm own = links::utmOf(settings.longUrl);
    const auto addressOf = [&](const QString &typed, const QString &loaded) {
        QString url = links::trimmedAddress(typed);
        if (url.isEmpty())
            return url;
        const QString followed = links::withUtmFollowing(typed == loaded ? loaded : url, loadedUtm, own);
        return typed == loaded ? followed : links::withUtmFollowing(followed, {}, own);
    };

    settings.rules.clear();
    for (const RuleForm &rule : rules) {
        const links::Condition when = rule.condition(now);
        settings.rules.append(
            {nameAfterEdit(rule.loaded, when), when, addressOf(rule.destination.text, rule.loaded.longUrl)});
    }
    settings.variants.clear();
    for (const VariantForm &variant : variants) {
        QString url = addressOf(variant.destination.text, variant.loadedUrl);
        if (links::Utm utm = links::utmOf(url);
            !url.isEmpty() && variant.destination.text != variant.loadedUrl && utm.content == own.content) {
            utm.content =
                (own.content.isEmpty() ? QString() : QString(own.content + u'-')) + links::utmNameOf(variant.name);
            url = links::withUtm(url, utm);
        }
        settings.variants.append(
            {variant.name.trimmed(), url, QString(variant.percent).remove(u'%').trimmed().toInt()});
    }
    if (aliases.text != settings.aliases.join(u", "))
        settings.aliases = aliasList();
    settings.clickLimit =
        clickLimit.trimmed().isEmpty() ? std::nullopt : std::optional(readWholeNumber(clickLimit).value_or(0));
}

} // namespace linkdesk::features
