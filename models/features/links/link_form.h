#pragma once

#include "models/domain/links/utm.h"
#include "models/features/common/catalog.h"
#include "models/features/common/field_verdicts.h"
#include "models/features/links/routing_form.h"

namespace linkdesk::features {

/// What has been typed and ticked for a link, and how those fields fill each other in.
struct LinkForm
{
    /// As typed. The UTM values below overrule those in it.
    TypedText destination;
    TypedText alias;
    bool isPrivate = false;
    QString campaign;
    /// Two or more make a link each.
    QStringList channels;
    links::Utm utm;
    links::ExpiryChoice start;
    links::ExpiryChoice expiry;
    QString title;
    QString tags;
    TypedText fallback;
    /// Empty for the service's first.
    QString domain;
    RoutingForm routing;

    static LinkForm of(const links::LinkSettings &settings, Instant now, const QTimeZone &zone);

    /// UTM values that come or go with the text do so in their fields too.
    void setDestination(const QString &text, const Catalog &catalog);
    /// Picks the channel and campaign that the UTM values stand for, unless the user has picked others.
    void recognizeTags(const links::Utm &before, const Catalog &catalog, Instant now);
    /// A utm_campaign that was the old campaign's follows.
    void setCampaign(const QString &name, const Catalog &catalog);
    void setChannels(const QStringList &names, const Catalog &catalog);

    /// Makes a variant the link's own destination, and drops the others. The settings are those that the form gives
    /// now.
    void endSplit(qsizetype variant, const links::LinkSettings &settings);

    /// Takes the fields that were typed in from `mine`, which began as `before`. The others stay as they are here.
    void keepTyped(const LinkForm &mine, const LinkForm &before);

    bool isSet() const { return channels.size() > 1; }
    /// The alias of each link that the form makes, or none if they get codes.
    QStringList aliases(const Catalog &catalog) const;
    /// A field that is as in `loaded` keeps its value in `base`, which may be finer than the field can show.
    QList<links::LinkDraft> drafts(const links::LinkSettings &base, const LinkForm &loaded, const Catalog &catalog,
                                   Instant now) const;
};

} // namespace linkdesk::features
