#pragma once

#include "models/domain/links/link.h"
#include "models/domain/links/utm.h"
#include "models/domain/links/visitor.h"

#include <functional>

namespace linkdesk::links {

/// One of the pages that a link sends visitors to while it is active.
struct Destination
{
    enum class Kind : quint8 { Own, Rule, Variant };

    Kind kind = Kind::Own;
    /// Among the rules, or among the variants.
    qsizetype index = 0;
    QString name;
    QString url;

    /// The API's field that holds it.
    QString field() const;
    /// A sentence about it, as an error of that field.
    QString fault(const QString &sentence) const;
    /// Where its address stands in the settings that it came from.
    QString &urlIn(LinkSettings &settings) const;

    bool operator==(const Destination &) const = default;
};

/// In the order in which they are tried: the rules, the variants, and last the link's own.
QList<Destination> destinationsOf(const LinkSettings &settings);

/// The same addresses, with the link's own first.
QStringList destinationUrlsOf(const LinkSettings &settings);

/// Replaces each address by what the function makes of it.
void changeDestinations(LinkSettings &settings, const std::function<QString(const QString &)> &change);

/// Gives the link's own destination these values. The others follow in those that they shared with it.
void retag(LinkSettings &settings, const Utm &utm);

Destination destinationFor(const LinkSettings &settings, const Visitor &visitor);

/// For each of destinationsOf(), a visitor who is sent there from `usual.at` on and before `until`, or nothing if no
/// one is. Each comes as early as can be, and is like `usual` where that will do.
QList<std::optional<Visitor>> visitorsReaching(const LinkSettings &settings, const Visitor &usual,
                                               std::optional<Instant> until);

} // namespace linkdesk::links
