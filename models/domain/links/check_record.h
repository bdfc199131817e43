#pragma once

#include "models/domain/links/checks.h"

namespace linkdesk::links {

/// All that is kept of one link's checks, and the rules for changing that. The service and this computer both use it.
struct CheckRecord
{
    static constexpr int maxAcceptances = 200;

    /// What a link is now, as far as its checks go.
    struct Stamp
    {
        int version = 1;
        QString basis;

        static Stamp of(const Link &link, const CampaignSettings &campaign)
        {
            return {link.version, checkBasisOf(link, campaign)};
        }
    };

    enum class Effect : quint8 {
        /// The link has changed since, so nothing was taken.
        Stale,
        /// The link has too many acceptances for another.
        Full,
        None,
        Stored,
        /// Stored, and a sign-off of the link's campaign no longer holds.
        EndsSignOff,
    };

    /// These may be stale. They are kept, as they still tell which pages were gone.
    std::optional<CheckResult> result;
    QList<Acceptance> acceptances;

    Effect take(CheckResult fresh, const Stamp &stamp, const QString &by, Instant now);
    /// One with an empty note takes back the one with its key.
    Effect take(Acceptance acceptance, const Stamp &stamp, const QString &by, Instant now);

    void addCurrentTo(StoredChecks &checks, const Stamp &stamp) const;
    /// Why the link's campaign cannot be signed off, or nothing.
    QString obstacleToSignOff(const Link &link, const Stamp &stamp) const;
    /// The addresses that the result says are gone, unless that was accepted.
    QStringList goneUrls() const;

private:
    bool isCurrent(const Stamp &stamp) const;
    bool isAccepted(const StoredFinding &finding) const;
    bool hasOpenFailure() const;
};

/// Whether a finding of this kind means that the check did not get to see the page.
bool sawNothing(QStringView findingKind);
/// Whether it is of a failure that these findings show to be over. The same failure later is then a new one.
bool isSpent(const Acceptance &acceptance, const QList<StoredFinding> &findings);
/// Whether the link has ended or is used up, and was not when it was checked.
bool hasEndedSince(const Link &link, const CheckResult &result);
/// Those of a link's addresses that lead to one of the pages that are gone. Other UTM values make no other page.
QStringList stillGone(const QStringList &goneUrls, const LinkSettings &settings, const QString &campaignFallbackUrl);

QString staleAcceptanceText();
QString tooManyAcceptancesText();
QString nothingToSignOffText();

} // namespace linkdesk::links
