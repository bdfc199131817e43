#pragma once

#include "models/domain/links/checks.h"
#include "models/features/common/status_message.h"
#include "models/features/rehearsal/visit_plan.h"
#include "models/services/trace.h"

#include <QJsonArray>

namespace linkdesk::features {

using links::Grade;
using links::gradeNames;

StatusMessage gradeNote(Grade grade);

/// An edit that would mend a finding.
struct Fix
{
    QString description;
    links::LinkSettings settings;
};

struct Finding
{
    enum class Kind : quint8 {
        DeadPage,
        Certificate,
        Loop,
        UnsafeRedirect,
        NotLive,
        RealLink,
        UtmLost,
        UtmMissing,
        UtmSpelling,
        PlainHttp,
        LongChain,
        Permanent,
        EndsEarly,
        DeadFallback,
        RobotsRefused,
        Unreachable,
        DamagedAddress,
        HomePage,
        OtherPage,
        Wall,
        EmptyPage,
        ScriptRedirect,
        SlowPage,
        MissingAnchor,
        MissingText,
        UtmTwice,
        UtmChannel,
        // The rest are found only in drafts.
        NoAddress,
        OddAddress,
        PrivateAddress,
        MistypedDomain,
        OtherAddressShown,
        OwnUtm,
        OptOut,
        NoPicture,
        UnknownLink,
        TestLink,
        OtherCampaign,
        EditedLink,
        PersonalLink,
    };
    static constexpr EnumNames<Kind, 40> kindNames{{"dead-page",
                                                    "certificate",
                                                    "loop",
                                                    "unsafe-redirect",
                                                    "not-live",
                                                    "real-link",
                                                    "utm-lost",
                                                    "utm-missing",
                                                    "utm-spelling",
                                                    "plain-http",
                                                    "long-chain",
                                                    "permanent-redirect",
                                                    "ends-early",
                                                    "dead-fallback",
                                                    "robots-refused",
                                                    "unreachable",
                                                    "damaged-address",
                                                    "home-page",
                                                    "other-page",
                                                    "wall",
                                                    "empty-page",
                                                    "script-redirect",
                                                    "slow-page",
                                                    "missing-anchor",
                                                    "missing-text",
                                                    "utm-twice",
                                                    "utm-channel",
                                                    "no-address",
                                                    "odd-address",
                                                    "private-address",
                                                    "mistyped-domain",
                                                    "other-address-shown",
                                                    "own-utm",
                                                    "opt-out",
                                                    "no-picture",
                                                    "unknown-link",
                                                    "test-link",
                                                    "other-campaign",
                                                    "edited-link",
                                                    "personal-link"}};

    Kind kind = Kind::DeadPage;
    Grade grade = Grade::Fails;
    QString text;
    /// What to do about it.
    QString advice;
    /// The index of the step of the trace that shows it.
    std::optional<qsizetype> step;
    std::optional<Fix> fix;
    /// Why someone has let it stand.
    QString acceptance;
    QString acceptedBy;
    /// What tells it from others of its kind, the same in every language and every check.
    QString detail;
    /// The destination that it is about, if it is about one.
    QString url;
    /// Which of its visits shows it.
    qsizetype visit = 0;
    /// Whether linking straight to the page that was reached would mend it.
    bool wantsShortcut = false;
    /// For one that was read from the store.
    QString storedKey;
    /// The fallback page, if it says that this is gone. It is not stored.
    QString goneFallbackUrl;

    /// See links::StoredFinding.
    QString key() const;
    bool saysPageIsGone() const
    {
        return grade == Grade::Fails && (kind == Kind::DeadPage || kind == Kind::HomePage || kind == Kind::EmptyPage);
    }
    Grade standing() const { return acceptance.isEmpty() ? grade : Grade::Accepted; }
    /// Such as "Accepted by Ana: Goes live on Monday".
    QString acceptanceText() const;
};

/// A sentence as a finding's text, which has no full stop.
QString withoutFullStop(const QString &sentence);

QJsonArray toJson(const QList<Finding> &findings);
QJsonArray toJson(const QList<services::TraceStep> &steps);

/// What a check made of one link.
struct LinkCheck
{
    links::Link link;
    /// The worst first.
    QList<Finding> findings;
    Instant checkedAt;
    QList<services::Persona> personas;
    QStringList languages;
    /// The final address and the page's title, of the visit that trace() gives. Either may be empty.
    QString landsOn;
    QString title;
    bool askedRealLink = false;
    /// A result that was read from the store has no visits, and tells who made it.
    QList<Visits> visits;
    QString by;

    Grade grade() const;
    /// The visit that shows the worst finding, or else the first. Null if there is none.
    const services::Trace *trace() const;
    const services::Trace *traceOf(const Finding &finding) const;
    /// One line for a table. It passes over findings with these texts, which have been told elsewhere.
    QString summary(const QStringList &told = {}) const;
    /// The page's title and its address, without UTM values.
    QString landingText() const;

    links::CheckResult toStored(const QString &basis) const;
    static LinkCheck fromStored(const links::CheckResult &stored, const links::Link &link);
};

} // namespace linkdesk::features
