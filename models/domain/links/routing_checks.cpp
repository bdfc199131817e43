#include "models/domain/links/routing_checks.h"

#include "models/core/text.h"
#include "models/domain/links/link_rules.h"

#include <QLocale>
#include <QRegularExpression>

namespace linkdesk::links {
namespace {

constexpr int maxListedCodes = 250;

QString checkLanguage(QString &tag)
{
    static const QRegularExpression shape(uR"(\A([a-z]{2,3})(?:-([a-z]{2}|[a-z]{4}|\d{3}))?\z)"_s);
    const QRegularExpressionMatch parts = shape.match(tag.trimmed().toLower());
    const QLocale::Language language = QLocale::codeToLanguage(parts.captured(1));
    // Browsers send "de", and never "deu" or "ger".
    if (language <= QLocale::C || parts.capturedLength(1) > QLocale::languageToCode(language).size())
        return Tr::tr("“%1” is not the code of a language, such as de or pt-BR.").arg(abridged(tag));
    const QString second = parts.captured(2);
    tag = parts.captured(1);
    if (!second.isEmpty())
        tag += u'-' + (second.size() == 4 ? QString(second.first(1).toUpper() + second.sliced(1)) : second.toUpper());
    return {};
}

QString checkCountry(QString &code)
{
    code = code.trimmed().toUpper();
    const QLocale::Country country = QLocale::codeToTerritory(code);
    if (code.size() != 2 || country == QLocale::AnyTerritory || country == QLocale::EuropeanUnion)
        return Tr::tr("“%1” is not the code of a country, such as DE or GB.").arg(abridged(code));
    return {};
}

QString checkCodes(QStringList &codes, QString (*check)(QString &))
{
    if (codes.size() > maxListedCodes)
        return Tr::tr("A rule can list at most %1 languages or countries.").arg(maxListedCodes);
    for (QString &code : codes) {
        if (QString fault = check(code); !fault.isEmpty())
            return fault;
    }
    codes.removeDuplicates();
    return {};
}

/// The names of a link's destinations, no two of which may be alike.
class DestinationNames
{
public:
    /// Says why the name cannot be had, or nothing.
    QString claim(QString &name)
    {
        FieldErrors errors;
        checkTextField({}, name, maxNameLength, errors);
        if (!errors.isEmpty() || name.isEmpty())
            return errors.message({});
        if (m_keys.contains(nameKey(name)))
            return Tr::tr("Another destination of this link is called “%1”.").arg(name);
        m_keys.insert(nameKey(name));
        return {};
    }

    QString claimFirstFree(const std::function<QString(int)> &nameNumbered)
    {
        for (int number = 1;; ++number) {
            if (QString name = nameNumbered(number); !m_keys.contains(nameKey(name))) {
                m_keys.insert(nameKey(name));
                return name;
            }
        }
    }

private:
    QSet<QString> m_keys{defaultDestinationName.toString()};
};

void checkEachRule(QList<Rule> &rules, DestinationNames &names, FieldErrors &errors)
{
    if (rules.size() > maxRules)
        errors.add(u"rules"_s, Tr::tr("A link can have at most %1 rules.").arg(maxRules));
    for (qsizetype i = 0; i < rules.size(); ++i) {
        for (const QString &fault : {checkCondition(rules[i].when), names.claim(rules[i].name)}) {
            if (!fault.isEmpty())
                errors.add(u"rules"_s, faultInRule(i, fault));
        }
    }
}

void checkEachVariant(QList<Variant> &variants, DestinationNames &names, FieldErrors &errors)
{
    if (variants.size() > maxVariants)
        errors.add(u"variants"_s, Tr::tr("A link can have at most %1 variants.").arg(maxVariants));
    for (qsizetype i = 0; i < variants.size(); ++i) {
        if (variants[i].percent < 1 || variants[i].percent > 100)
            errors.add(u"variants"_s, faultInVariant(i, Tr::tr("Its share must be from 1 to 100 percent.")));
        if (const QString fault = names.claim(variants[i].name); !fault.isEmpty())
            errors.add(u"variants"_s, faultInVariant(i, fault));
    }
    if (const int left = percentLeftBy(variants); left < 0)
        errors.add(u"variants"_s,
                   Tr::tr("The shares add up to %1 percent, which is more than all visitors.").arg(100 - left));
}

} // namespace

QString faultInRule(qsizetype index, const QString &sentence)
{
    return Tr::tr("Check rule %2. %1").arg(sentence, QString::number(index + 1));
}

QString faultInVariant(qsizetype index, const QString &sentence)
{
    return Tr::tr("Check variant %2. %1").arg(sentence, QString::number(index + 1));
}

QString checkCondition(Condition &when)
{
    QList<Os> systems;
    for (const Os os : std::as_const(when.os)) {
        if (!systems.contains(os))
            systems.append(os);
    }
    when.os = systems;
    for (const QString &fault : {checkCodes(when.languages, checkLanguage), checkCodes(when.countries, checkCountry)}) {
        if (!fault.isEmpty())
            return fault;
    }
    if (when == Condition())
        return Tr::tr("A rule needs a device, a language, a country or a time.");
    if (when.from && when.until && *when.until <= *when.from)
        return Tr::tr("The end must lie after the start.");
    return {};
}

QString checkLanguages(QStringList &tags)
{
    return checkCodes(tags, checkLanguage);
}

QString nameFor(const Condition &when)
{
    QStringList systems;
    for (const Os os : when.os)
        systems.append(osNames[os]);
    const auto minuteOf = [](std::optional<Instant> time) {
        return time ? QString(toRfc3339(*time).left(16) + u'Z') : QString();
    };
    QStringList parts;
    for (const auto &[label, value] : {std::pair{""_L1, systems.join(u' ')},
                                       {"language "_L1, when.languages.join(u' ')},
                                       {"country "_L1, when.countries.join(u' ')},
                                       {"from "_L1, minuteOf(when.from)},
                                       {"until "_L1, minuteOf(when.until)}}) {
        if (!value.isEmpty())
            parts.append(label + value);
    }
    // Room is left for a number.
    return parts.join(u", ").left(maxNameLength - 10).trimmed();
}

void checkRouting(LinkSettings &settings, FieldErrors &errors)
{
    if (settings.rules.isEmpty() && settings.variants.isEmpty())
        return;
    DestinationNames names;
    checkEachRule(settings.rules, names, errors);
    checkEachVariant(settings.variants, names, errors);
    for (Rule &rule : settings.rules) {
        if (rule.name.isEmpty())
            rule.name = names.claimFirstFree([stem = nameFor(rule.when)](int number) {
                return number == 1 ? stem : u"%1 (%2)"_s.arg(stem, QString::number(number));
            });
    }
    // The link's own destination is the A of the split.
    for (Variant &variant : settings.variants) {
        if (variant.name.isEmpty())
            variant.name = names.claimFirstFree([](int number) { return QString(QChar(u'A' + number)); });
    }
}

} // namespace linkdesk::links
