#pragma once

#include "models/core/enum_names.h"
#include "models/core/instant.h"

#include <QList>
#include <QStringList>

/// What sends some of a link's visitors elsewhere than to its own destination.
namespace linkdesk::links {

enum class Os : quint8 { Ios, Android, Windows, Macos, Other };
inline constexpr EnumNames<Os, 5> osNames{{"ios", "android", "windows", "macos", "other"}};

inline constexpr int maxRules = 20;
inline constexpr int maxVariants = 9;

/// Stands for a link's own destination in statistics, so no rule or variant can have this name.
inline constexpr QStringView defaultDestinationName = u"default";

/// Whom a rule is for. All parts that are given must fit, and a list fits if any of its items does.
struct Condition
{
    QList<Os> os;
    /// Such as "de", which also fits "de-AT", or "pt-BR".
    QStringList languages;
    /// Such as "DE".
    QStringList countries;
    /// This moment is included, and `until` is not.
    std::optional<Instant> from;
    std::optional<Instant> until;

    bool operator==(const Condition &) const = default;
};

/// Its clicks are counted under its name.
struct Rule
{
    QString name;
    Condition when;
    QString longUrl;

    bool operator==(const Rule &) const = default;
};

/// A share of the visitors whom no rule fits.
struct Variant
{
    QString name;
    QString longUrl;
    int percent = 0;

    bool operator==(const Variant &) const = default;
};

/// What the variants leave for the link's own destination.
inline int percentLeftBy(const QList<Variant> &variants)
{
    int left = 100;
    for (const Variant &variant : variants)
        left -= std::clamp(variant.percent, 0, 100);
    return left;
}

} // namespace linkdesk::links
