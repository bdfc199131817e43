#pragma once

#include "models/domain/links/link_destinations.h"

#include <QTimeZone>

namespace linkdesk::features {

/// One way in which a link's rules tell visitors apart, for trying them out.
struct VisitorTrait
{
    struct Choice
    {
        QString caption;
        std::function<void(links::Visitor &)> apply;
    };

    QString label;
    /// The first is the default. Empty if no rule asks for this trait.
    QList<Choice> choices;
};

/// Always four: device, language, country and time. Each has the values that the rules name, and one for all others.
QList<VisitorTrait> traitsThatMatter(const QList<links::Rule> &rules, Instant now, const QTimeZone &zone);

/// Where such a visitor lands: one destination, or those of the split.
QList<links::Destination> landingsOf(const links::LinkSettings &settings, links::Visitor visitor);

} // namespace linkdesk::features
