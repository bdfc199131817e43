#pragma once

#include "models/domain/links/checks.h"
#include "models/features/common/status_message.h"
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
    static constexpr EnumNames<Kind, 30> kindNames{
        {"dead-page",       "certificate",         "loop",           "unsafe-redirect",
         "not-live",        "real-link",           "utm-lost",       "utm-missing",
         "utm-spelling",    "plain-http",          "long-chain",     "permanent-redirect",
         "ends-early",      "dead-fallback",       "robots-refused", "unreachable",
         "damaged-address", "no-address",          "odd-address",    "private-address",
         "mistyped-domain", "other-address-shown", "own-utm",        "opt-out",
         "no-picture",      "unknown-link",        "test-link",      "other-campaign",
         "edited-link",     "personal-link"}};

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

    Grade standing() const { return acceptance.isEmpty() ? grade : Grade::Accepted; }
};

/// A sentence as a finding's text, which has no full stop.
QString withoutFullStop(const QString &sentence);

QJsonArray toJson(const QList<Finding> &findings);
QJsonArray toJson(const QList<services::TraceStep> &steps);

/// What a check made of one link.
struct LinkCheck
{
    links::Link link;
    services::Trace trace;
    /// The worst first.
    QList<Finding> findings;
    Instant checkedAt;
    services::Persona persona = services::Persona::IPhone;

    Grade grade() const;
    /// One line for a table.
    QString summary() const;
};

} // namespace linkdesk::features
