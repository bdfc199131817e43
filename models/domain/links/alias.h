#pragma once

#include "models/core/ascii.h"
#include "models/core/enum_names.h"

#include <QJsonObject>
#include <QSet>

#include <functional>

namespace linkdesk::links {

inline constexpr int minAliasLength = 3;
inline constexpr int maxAliasLength = 30;

constexpr bool isCodeCharacter(char c)
{
    return ascii::isLetterOrDigit(c) || c == '-' || c == '_';
}

/// Why a text cannot be an alias.
struct AliasFault
{
    // With an underlying type here, lupdate loses its place in this file.
    enum Kind { BadCharacter, BadStart, TooLong, TooShort, BadEnd, Reserved };

    Kind kind;
    QString message;

    /// Whether typing on could mend it.
    bool isUnfinished() const { return kind == TooShort || kind == BadEnd; }
};

/// The aliases that one service accepts.
struct AliasRules
{
    int minLength = minAliasLength;
    int maxLength = maxAliasLength;
    /// In lower case.
    QSet<QString> reserved;
    /// Another maker's rule for characters and shape, in place of ours.
    std::function<std::optional<AliasFault>(const QString &)> ownRule;

    /// The rules of a Linkdesk service: its routes, the shipped word list and the operator's own words.
    static AliasRules standard(const QStringList &moreReserved = {});

    bool isReserved(const QString &code) const { return reserved.contains(code.toLower()); }
    std::optional<AliasFault> check(const QString &alias) const;
};

/// The rule for a–z, 0–9, - and _ in any order.
std::optional<AliasFault> faultOfAliasCharacters(const QString &alias);

/// The nearest text that has only an alias's characters: "Bücher Sale!" gives "Bucher-Sale".
QString toAliasCharacters(const QString &text);

/// Well-formed aliases to offer instead of one that cannot be had, best first. They may be taken.
QStringList aliasAlternatives(const QString &alias, const QString &destination, int year, const AliasRules &rules);

/// A service's answer to "can I have this alias?".
struct AliasAvailability
{
    enum class Reason : quint8 { Reserved, Taken, Invalid };
    static constexpr EnumNames<Reason, 3> reasonNames{{"reserved", "taken", "invalid"}};

    /// Empty if the alias is free.
    std::optional<Reason> reason;
    QString message;
    QStringList suggestions;
    /// An existing code that differs from the alias only in case.
    QString caseTwin;
    /// False where a service can only say that it shows no link with this alias.
    bool isCertain = true;
    /// The code of the link that has or had it as a further alias. That link can take it again.
    QString holder;
};

QJsonObject toJson(const AliasAvailability &availability);
std::optional<AliasAvailability> aliasAvailabilityFromJson(const QJsonObject &object);

} // namespace linkdesk::links
