#include "models/domain/links/alias.h"

#include "models/core/json.h"
#include "models/core/text.h"
#include "models/domain/links/url_text.h"

#include <QFile>
#include <QRegularExpression>

namespace linkdesk::links {
namespace {

bool isSeparator(QChar c)
{
    return c == u'-' || c == u'_';
}

QString describeBadCharacter(char32_t character)
{
    if (QChar::isSpace(character))
        return Tr::tr("An alias cannot have spaces. Use - or _ instead.");
    if (!QChar::isPrint(character))
        return Tr::tr("This alias has an invisible character in it.");
    return Tr::tr("“%1” is not allowed. Use a–z, 0–9, - and _.").arg(QString::fromUcs4(&character, 1));
}

QString withSuffix(QString stem, const QString &suffix, int maxLength)
{
    stem.truncate(maxLength - suffix.size() - 1);
    return toAliasCharacters(stem + u'-' + suffix);
}

QString lastPathWord(const QString &destination)
{
    const std::string url = destination.toStdString();
    const QString path = toQString(percentDecoded(splitUrl(url).path));
    return toAliasCharacters(path.section(u'/', -1, -1, QString::SectionSkipEmpty).section(u'.', 0, 0)).toLower();
}

} // namespace

AliasRules AliasRules::standard(const QStringList &moreReserved)
{
    QFile file(u":/words/reserved.txt"_s);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The list of reserved words was not linked into the program.");
    AliasRules rules;
    for (const QStringList words = QString::fromUtf8(file.readAll()).split(u'\n') + moreReserved;
         const QString &word : words) {
        if (!word.trimmed().isEmpty() && !word.startsWith(u'#'))
            rules.reserved.insert(word.trimmed().toLower());
    }
    return rules;
}

std::optional<AliasFault> faultOfAliasCharacters(const QString &alias)
{
    for (const QList<uint> characters = alias.toUcs4(); const char32_t character : characters) {
        if (character > 0x7f || !isCodeCharacter(static_cast<char>(character)))
            return AliasFault{AliasFault::BadCharacter, describeBadCharacter(character)};
    }
    return std::nullopt;
}

std::optional<AliasFault> AliasRules::check(const QString &alias) const
{
    if (auto fault = ownRule ? ownRule(alias) : faultOfAliasCharacters(alias))
        return fault;
    if (!ownRule && !alias.isEmpty() && isSeparator(alias.front()))
        return AliasFault{AliasFault::BadStart, Tr::tr("An alias must start with a letter or a digit.")};
    if (alias.size() > maxLength) {
        return AliasFault{AliasFault::TooLong,
                          Tr::tr("An alias has at most %1 characters; this has %2.").arg(maxLength).arg(alias.size())};
    }
    if (alias.size() < minLength)
        return AliasFault{AliasFault::TooShort, Tr::tr("An alias needs at least %1 characters.").arg(minLength)};
    if (!ownRule && isSeparator(alias.back()))
        return AliasFault{AliasFault::BadEnd, Tr::tr("An alias must end with a letter or a digit.")};
    if (isReserved(alias))
        return AliasFault{AliasFault::Reserved, Tr::tr("“%1” is reserved for the service itself.").arg(alias)};
    return std::nullopt;
}

QString toAliasCharacters(const QString &text)
{
    static const QRegularExpression accents(uR"(\p{M})"_s);
    static const QRegularExpression otherCharacters(u"[-_]*[^A-Za-z0-9_-][^A-Za-z0-9]*|[-_]{2,}"_s);
    static const QRegularExpression outerSeparators(uR"(\A[-_]+|[-_]+\z)"_s);
    return text.normalized(QString::NormalizationForm_KD)
        .remove(accents)
        .replace(u'ß', u"ss"_s)
        .replace(otherCharacters, u"-"_s)
        .remove(outerSeparators);
}

QStringList aliasAlternatives(const QString &alias, const QString &destination, int year, const AliasRules &rules)
{
    constexpr int highestNumber = 30;
    const QString stem = toAliasCharacters(toAliasCharacters(alias).left(rules.maxLength));
    QStringList candidates{stem, lastPathWord(destination)};
    if (!stem.isEmpty()) {
        candidates.append(withSuffix(stem, QString::number(year), rules.maxLength));
        for (int number = 2; number <= highestNumber; ++number)
            candidates.append(withSuffix(stem, QString::number(number), rules.maxLength));
    }
    candidates.removeDuplicates();
    candidates.removeIf([&](const QString &candidate) { return candidate == alias || rules.check(candidate); });
    return candidates;
}

QJsonObject toJson(const AliasAvailability &availability)
{
    const auto &reason = availability.reason;
    return {{u"available"_s, !reason},
            {u"reason"_s, reason ? QJsonValue(AliasAvailability::reasonNames[*reason]) : QJsonValue()},
            {u"message"_s, availability.message},
            {u"suggestions"_s, QJsonArray::fromStringList(availability.suggestions)},
            {u"caseTwin"_s, orNull(availability.caseTwin)},
            {u"holder"_s, orNull(availability.holder)}};
}

std::optional<AliasAvailability> aliasAvailabilityFromJson(const QJsonObject &object)
{
    if (!object["available"_L1].isBool())
        return std::nullopt;
    AliasAvailability availability{.message = object["message"_L1].toString(),
                                   .suggestions = stringsFromJson(object["suggestions"_L1]),
                                   .caseTwin = object["caseTwin"_L1].toString(),
                                   .holder = object["holder"_L1].toString()};
    if (!object["available"_L1].toBool()) {
        availability.reason = AliasAvailability::reasonNames.find(object["reason"_L1].toString())
                                  .value_or(AliasAvailability::Reason::Invalid);
    }
    return availability;
}

} // namespace linkdesk::links
