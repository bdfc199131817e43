#pragma once

#include "models/domain/clicks/click_table.h"
#include "models/domain/clicks/stats.h"
#include "models/domain/clicks/subject.h"
#include "models/domain/links/campaign.h"
#include "models/domain/links/channel.h"
#include "models/domain/links/checks.h"
#include "models/domain/links/link_history.h"
#include "models/domain/links/link_query.h"
#include "models/domain/links/missed_code.h"
#include "models/domain/links/team_settings.h"
#include "models/domain/reports/chart_note.h"
#include "models/domain/reports/report_spec.h"
#include "models/services/capabilities.h"
#include "models/services/reply.h"
#include "models/services/team.h"

namespace linkdesk::links {
struct Overview;
}

namespace linkdesk::services {

/// Something to create, with the key that makes a repeat of it harmless.
template <typename T>
struct Keyed
{
    T value;
    QString idempotencyKey;
};

using KeyedDraft = Keyed<links::LinkDraft>;
/// What became of each link of a bulk call, in order.
using LinkResults = QList<ServiceResult<links::Link>>;

/// A link as it was read, and the settings that it is to have.
struct LinkEdit
{
    links::Link link;
    links::LinkSettings settings;
};

/// Whether an edit may set an end that has passed, as one that undoes another must.
enum class PastDates : quint8 { Refused, Allowed };

/// Why a service cannot be reached, and how old the copy is that is shown instead.
struct Outage
{
    QString cause;
    std::optional<Instant> copiedAt;
};

/// A link service as the window sees it. Every call returns at once, and its reply comes later on the same thread.
/// The calls that a service may lack are refused unless its adapter overrides them.
class Shortener : public QObject
{
    Q_OBJECT

public:
    using Links = QList<links::Link>;
    using Campaigns = QList<links::Campaign>;
    using Channels = QList<links::Channel>;

    virtual const Capabilities &capabilities() const = 0;
    bool can(Ability ability) const { return capabilities().abilities.contains(ability); }
    /// Fits the capabilities to what the service has said of itself, and adds the rules that it does not tell.
    /// fetchInfo() does so, and comes before any other call; this is for an earlier answer.
    virtual void adaptTo(links::ServiceInfo &) {}
    virtual std::optional<Outage> outage() const { return std::nullopt; }
    /// Ends an outage now, if the service is back.
    virtual void reconnect() {}
    /// For a service that is listed from a copy, to spare its quota: when that was last made whole.
    virtual std::optional<Instant> listedAt() const { return std::nullopt; }
    /// Makes that copy again now.
    virtual void relist() {}
    virtual void fetchInfo(const Reply<links::ServiceInfo> &reply) = 0;

    /// Repeating a call with the same key and draft never makes a second link.
    virtual void createLink(const links::LinkDraft &draft, const QString &idempotencyKey,
                            const Reply<links::Link> &reply) = 0;
    virtual void createLinks(const QList<KeyedDraft> &drafts, const Reply<LinkResults> &reply) = 0;
    virtual void fetchLink(const QString &code, const Reply<links::Link> &reply) = 0;
    virtual void listLinks(const links::LinkQuery &query, const Reply<links::LinkPage> &reply) = 0;
    virtual void listLabels(const Reply<links::LinkLabels> &reply) { refuse(reply); }
    virtual void listMissedCodes(const Reply<QList<links::MissedCode>> &reply) { refuse(reply); }
    /// Days are counted in the zone.
    virtual void fetchOverview(const QTimeZone &zone, const Reply<links::Overview> &reply);
    /// The destination, which may be empty, inspires the suggestions.
    virtual void checkAlias(const QString &alias, const QString &destination,
                            const Reply<links::AliasAvailability> &reply) = 0;

    virtual void listCampaigns(const Reply<Campaigns> &reply) = 0;
    /// Sends what differs from the campaign's settings. One with no id is created.
    virtual void saveCampaign(const links::Campaign &campaign, const links::CampaignSettings &settings,
                              const Reply<links::Campaign> &reply) = 0;
    virtual void deleteCampaign(qint64 id, const Reply<Done> &reply) = 0;
    virtual void listChannels(const Reply<Channels> &reply) = 0;
    virtual void saveChannels(const Channels &channels, const Reply<Done> &reply) = 0;

    virtual void fetchStats(const clicks::Subject &subject, const clicks::StatsQuery &query,
                            const Reply<clicks::Stats> &reply) = 0;
    /// The campaigns with their clicks in the query's range.
    virtual void fetchCampaignClicks(const clicks::StatsQuery &, const Reply<Campaigns> &reply) { refuse(reply); }

    /// The range is not widened to whole steps.
    virtual void fetchClickTable(const clicks::Subject &, const clicks::StatsQuery &,
                                 const Reply<clicks::ClickTablePage> &reply)
    {
        refuse(reply);
    }
    virtual void listNotes(const Reply<QList<reports::ChartNote>> &reply) { refuse(reply); }
    /// These replace the one with the same id, or the same name in any case.
    virtual void saveNote(const reports::ChartNote &, const Reply<Done> &reply) { refuse(reply); }
    virtual void deleteNote(const QString & /*id*/, const Reply<Done> &reply) { refuse(reply); }
    virtual void listReports(const Reply<QList<reports::SavedReport>> &reply) { refuse(reply); }
    virtual void saveReport(const reports::SavedReport &, const Reply<Done> &reply) { refuse(reply); }
    virtual void deleteReport(const QString & /*name*/, const Reply<Done> &reply) { refuse(reply); }

    /// Brings a deleted campaign back, with its id and its report.
    virtual void restoreCampaign(qint64 /*id*/, const Reply<links::Campaign> &reply) { refuse(reply); }

    /// Takes links over from elsewhere, with their codes, states and dates.
    virtual void transferLinks(const QList<Keyed<links::Link>> &, const Reply<LinkResults> &reply) { refuse(reply); }
    /// Sends what differs from the link's settings. If it has changed since it was read, the reason is
    /// ChangedMeanwhile.
    virtual void editLink(const links::Link &, const links::LinkSettings &, const Reply<links::Link> &reply)
    {
        refuse(reply);
    }
    /// The same for up to links::maxBulkItems. Repeating the call is harmless.
    virtual void editLinks(const QList<LinkEdit> &, PastDates, const Reply<LinkResults> &reply) { refuse(reply); }
    virtual void setPaused(const QString & /*code*/, bool, const Reply<Done> &reply) { refuse(reply); }
    virtual void setDeleted(const QString & /*code*/, bool, const Reply<Done> &reply) { refuse(reply); }
    virtual void fetchHistory(const QString & /*code*/, const Reply<QList<links::Revision>> &reply) { refuse(reply); }

    /// These take any number of links. Only what holds for each link as it is now comes back.
    virtual void fetchChecks(const QStringList & /*codes*/, const Reply<links::StoredChecks> &reply) { refuse(reply); }
    /// Replies with the codes of those that were not stored, as their link or its campaign has changed since.
    virtual void saveChecks(const QList<links::CheckResult> &, const Reply<QStringList> &reply) { refuse(reply); }
    /// An empty note takes it back.
    virtual void acceptFinding(const links::Acceptance &, const Reply<Done> &reply) { refuse(reply); }
    /// It is refused unless each of the campaign's links has a current result with no failure that is not accepted.
    virtual void signOff(qint64 /*campaignId*/, const Reply<links::Campaign> &reply) { refuse(reply); }

    /// Replies with the key's secret.
    virtual void createKey(const QString & /*name*/, links::Access, const Reply<QString> &reply) { refuse(reply); }
    virtual void listKeys(const Reply<QList<KeyInfo>> &reply) { refuse(reply); }
    virtual void revokeKey(const QString & /*name*/, const Reply<Done> &reply) { refuse(reply); }

    /// Replies with the address that redeems it.
    virtual void invite(const QString & /*name*/, links::Access, const Reply<QString> &reply) { refuse(reply); }
    virtual void fetchSettings(const Reply<links::TeamSettings> &reply) { refuse(reply); }
    virtual void saveSettings(const links::TeamSettingsEdit &, const Reply<links::TeamSettings> &reply)
    {
        refuse(reply);
    }

signals:
    /// The copy that listedAt() speaks of has been made whole.
    void relisted();
    /// The service has shown that its first domain is not the one that fetchInfo() had to assume.
    void firstDomainLearned(const links::ServiceInfo &info);
    /// An outage has begun or ended.
    void outageChanged();

protected:
    template <typename T>
    static void refuse(const Reply<T> &reply)
    {
        reply.later(ServiceError{ServiceError::Refused, tr("This service cannot do that.")});
    }
};

} // namespace linkdesk::services
