#pragma once

#include "models/domain/links/campaign.h"
#include "models/domain/links/check_record.h"
#include "models/domain/links/link.h"
#include "models/domain/links/link_destinations.h"
#include "models/domain/links/printed_code.h"
#include "models/domain/links/reach.h"

namespace linkdesk::storage {

enum class Presence : quint8 { Present, Deleted, Purged };

/// Stands for "never" in the column ends_at, which is indexed and so must not be null.
inline constexpr Instant endOfTime = instantFromMillis(qint64(1) << 62);

/// A link's id is the second of its creation, shifted by this, plus a serial number.
inline constexpr int linkSerialBits = 24;

/// Lets a repeated create find the link that the first one made.
struct Idempotency
{
    QString key;
    QString bodyHash;
};

/// All that the store knows of a link.
struct LinkRecord
{
    qint64 id = 0;
    QString code;
    links::CodeKind codeKind = links::CodeKind::Generated;
    links::LinkSettings settings;
    qint64 campaignId = 0;
    std::optional<Instant> campaignEnd;
    QString campaignFallbackUrl;
    /// The campaign's start, if it holds its links back.
    std::optional<Instant> campaignHold;
    Presence presence = Presence::Present;
    bool disabled = false;
    QString owner;
    Instant createdAt;
    Instant changedAt;
    int version = 1;
    /// When Web Risk last gave a verdict, or the start of 1970.
    Instant screenedAt;
    /// The findings that disabled the link.
    QStringList threats;
    /// Findings that an admin overruled.
    QStringList pardonedThreats;
    Idempotency idempotency;
    clicks::ClickCounts clicks;
    /// See links::Link.
    qint64 clicksElsewhere = 0;
    /// The pages that its last check found gone, whether or not it still leads to them.
    QStringList gonePages;

    void setCampaign(const links::Campaign &campaign)
    {
        campaignId = campaign.id;
        settings.campaign = campaign.settings.name;
        campaignEnd = campaign.settings.endsAt;
        campaignFallbackUrl = campaign.settings.fallbackUrl;
        campaignHold = campaign.settings.holdsLinksUntil();
    }

    /// All that a visitor can reach it by.
    QStringList codes() const { return QStringList{code} + settings.aliases; }

    /// The link's own, or else its campaign's.
    const QString &fallbackUrl() const
    {
        return settings.fallbackUrl.isEmpty() ? campaignFallbackUrl : settings.fallbackUrl;
    }

    /// The addresses that it can send a visitor to: the destinations, and then any fallback.
    QStringList addresses() const
    {
        QStringList urls = links::destinationUrlsOf(settings) << fallbackUrl();
        urls.removeAll(QString());
        return urls;
    }

    QStringList goneUrls() const { return links::stillGone(gonePages, settings, campaignFallbackUrl); }

    std::optional<Instant> startsAt() const { return settings.startsAt ? settings.startsAt : campaignHold; }
    std::optional<Instant> endsAt() const { return settings.expiresAt ? settings.expiresAt : campaignEnd; }

    links::LinkState stateAt(Instant now) const
    {
        const bool isUsedUp =
            settings.clickLimit && std::max<qint64>(clicks.people, 0) + clicksElsewhere >= *settings.clickLimit;
        return links::Lifetime{startsAt(), endsAt(), disabled, presence != Presence::Present, isUsedUp}.stateAt(now);
    }

    /// The link as the API shows it.
    links::Link toLink(const QString &baseUrl, Instant now) const
    {
        return {.code = code,
                .codeKind = codeKind,
                .shortUrl = links::baseUrlOnDomain(baseUrl, settings.domain) + u'/' + links::codeInUrl(code),
                .settings = settings,
                .state = stateAt(now),
                .disabled = disabled,
                .effectiveExpiresAt = endsAt(),
                .owner = owner,
                .createdAt = createdAt,
                .version = version,
                // See Tally::withoutDebts().
                .clicks = {std::max<qint64>(clicks.people, 0), clicks.bots, clicks.tests, clicks.late},
                .heldUntil = settings.startsAt ? std::nullopt : campaignHold,
                .clicksElsewhere = clicksElsewhere,
                .goneUrls = goneUrls()};
    }
};

} // namespace linkdesk::storage
