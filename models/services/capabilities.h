#pragma once

#include "models/core/field_errors.h"
#include "models/domain/links/link.h"

#include <QList>
#include <QString>

#include <chrono>

namespace linkdesk::services {

/// What not every service can do. Each stands alone, and the window hides what is missing.
enum class Ability : quint8 {
    /// Without it, the list has only the links that were made on this computer.
    ListAllLinks,
    BulkCreate,
    /// Taking links over with their codes, states and dates.
    Transfer,
    Edit,
    /// Many links in one call, each with a change of its own. Only such a call can put back a date that has passed.
    BulkEdit,
    Pause,
    Delete,
    /// Undoing a link's deletion.
    Restore,
    History,
    /// By channel, by end and by a short link's path, and a list of the values that there are.
    ListFilters,
    /// A link tells who made it.
    Owners,

    PrivateLinks,
    StartDates,
    FallbackPages,

    /// A link with no end of its own follows its campaign's, when that moves.
    CampaignEnds,
    /// A campaign can hold its links back until its start.
    CampaignHolds,
    /// A link that moves to another campaign leaves its clicks in the report of the first.
    ClicksStayInCampaign,
    RestoreCampaigns,
    /// A campaign's utm_campaign outlasts its renaming.
    KeepUtmCampaign,

    ClicksInLists,
    /// Visits that are marked as tests are counted apart.
    TestVisits,
    /// Stats for a campaign, and for all links.
    Reports,

    ManageKeys,
    Invite,
    TeamSettings,
    /// A transfer takes codes that no alias could be.
    PrintedCodes,
    Rules,
    Variants,
    FurtherAliases,
    ClickLimits,
    /// It tells which unknown codes people have asked for.
    MissedCodes,
    /// Results, acceptances and sign-offs are kept, and so are a campaign's languages and the text that it must
    /// contain.
    StoredChecks,
    /// One call tells what needs a person.
    Overview,
    /// Stats by the quarter of an hour.
    Quarters,
    /// Stats of one channel, or of one link in a campaign; and more top links, with their titles.
    Narrowing,
    ClickTable,
    /// A campaign keeps how many were sent, and which one it repeats.
    SentCounts,
    /// Notes on charts, and saved reports.
    SharedReports,
};

/// Whether a service has kept an end as it was given. Some keep it only to the minute.
inline bool isSameEnd(std::optional<Instant> one, std::optional<Instant> other)
{
    return one && other ? std::chrono::abs(*one - *other) <= std::chrono::minutes(1) : one == other;
}

/// What one service offers. Its rules for aliases and addresses come from Shortener::fetchInfo().
struct Capabilities
{
    QList<Ability> abilities;
    /// How long a page must wait before it asks the same again, for a service with a quota.
    std::chrono::milliseconds minPollInterval{0};
    /// Of another maker's service, such as "Bitly".
    QString serviceName;
    /// What to know before giving a link an end there, or nothing.
    QString caution;
    /// Whether a link's end can only be moved there, and not taken away.
    bool endsAreFinal = false;
    /// Whether only this computer knows which campaign a link is in.
    bool campaignsAreLocal = false;
};

/// Reports the rules, variants, further aliases and click limit that a service of this name cannot take.
void checkRoutingIsOffered(const QList<Ability> &abilities, const QString &name, const links::LinkSettings &settings,
                           FieldErrors &errors);

} // namespace linkdesk::services
