#pragma once

#include "models/domain/clicks/stats.h"
#include "models/domain/links/link_destinations.h"

/// Says whom a link sends where.
namespace linkdesk::features {

/// Such as "iPhone or iPad".
QString osName(links::Os os);

/// Such as "On an iPhone or iPad, in Austria, until Fri 4 Dec 2026, 18:00".
QString conditionText(const links::Condition &when, const QTimeZone &zone);

/// Who is sent there: a rule's condition, or such as "Everyone else: 30%, “Video”".
QString audienceText(const links::LinkSettings &settings, const links::Destination &destination, const QTimeZone &zone);

/// A destination with the people whom it got.
struct DestinationShare
{
    QString audience;
    qint64 people = 0;
    /// Empty for a rule or a variant that the link no longer has.
    std::optional<links::Destination> destination;
};

/// In the order of the rules, then the link's own destination and the variants, then those that are gone.
QList<DestinationShare> sharesOfDestinations(const links::LinkSettings &settings, const QList<clicks::Share> &counted,
                                             const QTimeZone &zone);

/// For a list: the one destination without its scheme, or such as "3 destinations".
QString destinationsText(const links::LinkSettings &settings);

} // namespace linkdesk::features
