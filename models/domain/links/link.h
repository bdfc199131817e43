#pragma once

#include "models/core/enum_names.h"
#include "models/core/instant.h"
#include "models/domain/clicks/click_counts.h"
#include "models/domain/links/routing.h"

#include <QList>
#include <QStringList>

namespace linkdesk::links {

enum class CodeKind : quint8 { Generated, Alias, Private };
inline constexpr EnumNames<CodeKind, 3> codeKindNames{{"generated", "alias", "private"}};

enum class LinkState : quint8 { Scheduled, Active, Expired, Disabled, Deleted };
inline constexpr EnumNames<LinkState, 5> linkStateNames{{"scheduled", "active", "expired", "disabled", "deleted"}};

inline constexpr int defaultRedirectStatus = 302;

constexpr bool isPermanent(int redirectStatus)
{
    return redirectStatus == 301 || redirectStatus == 308;
}

/// What a person chooses for a link, and may change later. An empty text means "none".
struct LinkSettings
{
    QString longUrl;
    QString title;
    QString campaign;
    QString channel;
    QStringList tags;
    std::optional<Instant> startsAt;
    std::optional<Instant> expiresAt;
    QString fallbackUrl;
    int redirectStatus = defaultRedirectStatus;
    bool forwardQuery = true;
    /// One of LinkRules::domains, or empty for the first.
    QString domain;
    /// The first that fits a visitor wins.
    QList<Rule> rules;
    QList<Variant> variants;
    /// Further spellings that lead to the link.
    QStringList aliases;
    /// After so many clicks by people, the link has expired.
    std::optional<int> clickLimit;

    bool operator==(const LinkSettings &) const = default;
};

/// A link that is yet to be created.
struct LinkDraft
{
    LinkSettings settings;
    std::optional<QString> customAlias;
    bool isPrivate = false;

    bool operator==(const LinkDraft &) const = default;
};

/// The facts that decide what a link does at a given time.
struct Lifetime
{
    std::optional<Instant> startsAt;
    std::optional<Instant> endsAt;
    bool disabled = false;
    bool deleted = false;
    /// Whether the link has reached its click limit.
    bool isUsedUp = false;

    constexpr LinkState stateAt(Instant now) const
    {
        if (deleted)
            return LinkState::Deleted;
        if (disabled)
            return LinkState::Disabled;
        if (isUsedUp || (endsAt && now >= *endsAt))
            return LinkState::Expired;
        return startsAt && now < *startsAt ? LinkState::Scheduled : LinkState::Active;
    }
};

/// What only a link on another maker's service has.
struct Foreign
{
    /// The service's own.
    QString id;
    QString domain;
    /// The code without its domain. Link::code has "@" and the domain added, unless that is the account's first.
    QString slug;
    /// Further codes on that domain that lead to it.
    QStringList otherSlugs;
    /// One for each of its tags, where tags stand for campaigns.
    QStringList campaigns;
    /// Whether it has a password, a click limit or further destinations, which Linkdesk cannot show.
    bool hasOwnRules = false;
    /// How many of people, bots, tests and late visitors Link::clicks knows.
    int knownClasses = 0;

    bool operator==(const Foreign &) const = default;
};

/// Tells apart the links of a service on which each domain has codes of its own.
inline QString codeOnDomain(const QString &slug, const QString &domain)
{
    return domain.isEmpty() ? slug : QString(slug + u'@' + domain);
}

/// A link as the service reports it.
struct Link
{
    QString code;
    CodeKind codeKind = CodeKind::Generated;
    QString shortUrl;
    LinkSettings settings;
    LinkState state = LinkState::Active;
    bool disabled = false;
    std::optional<Instant> effectiveExpiresAt;
    QString owner;
    Instant createdAt;
    int version = 1;
    clicks::ClickCounts clicks;
    /// People in each of the last 24 hours, oldest first. Empty unless it was asked for.
    QList<qint64> last24h;
    std::optional<Foreign> foreign;
    /// In the answer to a create or an edit: how the service has departed from what it was sent.
    QString alteration;
    /// Its campaign's start, if that holds its links back and the link has no start of its own.
    std::optional<Instant> heldUntil;
    /// The clicks that count towards its limit beside those in `clicks`: it had them before a transfer.
    qint64 clicksElsewhere = 0;
    /// Those of its addresses at which the last check found no page.
    QStringList goneUrls;

    /// The code as it stands in the short link.
    QString slug() const { return foreign ? foreign->slug : code; }
    std::optional<Instant> effectiveStart() const { return settings.startsAt ? settings.startsAt : heldUntil; }
    /// Nothing without a limit.
    std::optional<qint64> clicksLeftOf(std::optional<int> limit) const
    {
        return limit ? std::optional(std::max<qint64>(*limit - clicks.people - clicksElsewhere, 0)) : std::nullopt;
    }
    std::optional<qint64> clicksLeft() const { return clicksLeftOf(settings.clickLimit); }
    /// Whether a fifth of its click limit is left, or less.
    bool isRunningOut() const { return settings.clickLimit && 5 * *clicksLeft() <= *settings.clickLimit; }
    Lifetime lifetime() const
    {
        return {effectiveStart(), effectiveExpiresAt, disabled, state == LinkState::Deleted, clicksLeft() == 0};
    }
    bool operator==(const Link &) const = default;
};

} // namespace linkdesk::links
