#pragma once

#include "models/core/field_errors.h"
#include "models/domain/links/alias.h"
#include "models/domain/links/destination.h"
#include "models/domain/links/link_fields.h"

namespace linkdesk::links {

inline constexpr int maxTagLength = 50;
inline constexpr int maxTags = 20;
inline constexpr int maxFurtherAliases = 20;
inline constexpr int maxClickLimit = 1'000'000'000;

/// The rules of one service. The composer, the API and the importer all judge a link with this.
struct LinkRules
{
    /// With no slash at its end.
    QString baseUrl;
    AliasRules aliases;
    /// Addresses that are judged by HostRule::AsStored.
    QStringList storedUrls;
    /// The short domains to choose from, where there are several. The first is that of the base URL.
    QStringList domains;
    /// What another maker's service refuses beyond our own rules.
    std::function<void(const LinkSettings &, FieldErrors &)> ownRules;
    /// Whether one code can be two links on two domains, as at other makers' services.
    bool domainsHaveOwnCodes = false;
    /// A domain that is accepted though it is no longer offered.
    QString storedDomain;
    /// Further aliases that are accepted whatever their shape.
    QStringList storedAliases;

    /// These rules, for editing or moving something that has these values already.
    LinkRules keeping(const QString &url) const;
    LinkRules keeping(const LinkSettings &link) const;

    /// What short links on one of the domains start with.
    QString baseUrlOf(const QString &domain) const;
    /// What the service calls the link with this ending on this domain.
    QString codeOf(const QString &slug, const QString &domain) const;
    /// As pathAtService(), on any of the domains.
    std::optional<std::string> pathOf(const QString &url) const;

    Result<QString, DestinationFault> checkDestination(const QString &typed) const;

    /// Normalises a URL field in place, or reports its fault in the API's words.
    void checkUrlField(const QString &field, QString &url, FieldErrors &errors) const;

    /// Normalises the settings in place, and checks all that does not depend on the time or the store.
    void checkSettings(LinkSettings &settings, FieldErrors &errors) const;
};

/// Trims a one-line text in place, and checks its length.
void checkTextField(const QString &field, QString &text, int maxLength, FieldErrors &errors);

/// Checks a link's dates against each other, its campaign's end and the clock.
/// `before` holds the settings that an edit replaces: a date that stays as it was may lie in the past.
void checkDates(const LinkSettings &settings, const LinkSettings &before, std::optional<Instant> campaignEnd,
                Instant now, FieldErrors &errors);

/// The same for an edit that puts back what a link had: its dates may have passed since, or its campaign's have moved.
void checkFormerDates(const LinkSettings &settings, const LinkSettings &before, std::optional<Instant> campaignEnd,
                      FieldErrors &errors);

/// Checks that a permanent redirect goes with nothing that makes the answer differ from visit to visit.
void checkPermanence(const LinkSettings &settings, std::optional<Instant> campaignEnd, FieldErrors &errors);

/// The settings for a new link like this one: without its further aliases, the dates that have passed, or a status that
/// the window hides.
LinkSettings settingsForCopy(const Link &link, Instant now);

} // namespace linkdesk::links
