#pragma once

#include "models/domain/links/campaign.h"

/// What is kept of the checks of links' pages. The window or the command line makes them, and a service only stores
/// them.
namespace linkdesk::links {

/// From the best to the worst.
enum class Grade : quint8 { Passes, Accepted, CouldNotCheck, Check, Fails };
inline constexpr EnumNames<Grade, 5> gradeNames{{"pass", "accepted", "could-not-check", "check", "fail"}};

struct StoredFinding
{
    /// Such as "dead-page".
    QString kind;
    /// The same for the same fault of the same address, in any language and in every check.
    QString key;
    /// Never Accepted: an Acceptance with its key tells that.
    Grade grade = Grade::Fails;
    QString message;
    QString advice;
    /// The destination that it is about, if it says that the page there is gone.
    QString goneUrl;

    bool operator==(const StoredFinding &) const = default;
};

/// The latest check of one version of a link.
struct CheckResult
{
    QString code;
    int version = 1;
    /// See checkBasisOf().
    QString basis;
    Instant checkedAt;
    /// The service fills this in.
    QString by;
    /// The final address and the page's title. Either may be empty.
    QString landsOn;
    QString title;
    /// The devices and languages that it was checked as, by their names in JSON.
    QStringList personas;
    QStringList languages;
    bool askedRealLink = false;
    QList<StoredFinding> findings;

    bool operator==(const CheckResult &) const = default;
};

/// Someone's word that a finding may stand. It ends when the link's basis changes, or when its failure is over.
struct Acceptance
{
    QString code;
    QString basis;
    QString key;
    QString note;
    /// The service fills these in.
    QString by;
    Instant at;
    bool isOfFailure = false;

    bool operator==(const Acceptance &) const = default;
};

/// What is stored about some links, and is still current.
struct StoredChecks
{
    QList<CheckResult> results;
    QList<Acceptance> acceptances;
};

/// A short hash of all that a check's outcome depends on in a link and its campaign.
QString checkBasisOf(const Link &link, const CampaignSettings &campaign);

} // namespace linkdesk::links
