#pragma once

#include "models/services/shortener.h"

namespace linkdesk::offline {

using services::Reply;

/// Passes calls on to any service, and notices when that cannot be reached. Until it is back, calls fail at once.
class OutageGuard : public services::Shortener
{
    Q_OBJECT

public:
    explicit OutageGuard(std::unique_ptr<services::Shortener> service);

    const services::Capabilities &capabilities() const override { return m_service->capabilities(); }
    void adaptTo(links::ServiceInfo &info) override { m_service->adaptTo(info); }
    std::optional<Instant> listedAt() const override { return m_service->listedAt(); }
    void relist() override { m_service->relist(); }
    std::optional<services::Outage> outage() const override { return m_outage; }
    void reconnect() override;

    void fetchInfo(const Reply<links::ServiceInfo> &reply) override;
    void fetchLink(const QString &code, const Reply<links::Link> &reply) override;
    void listLinks(const links::LinkQuery &query, const Reply<links::LinkPage> &reply) override;
    void listLabels(const Reply<links::LinkLabels> &reply) override;
    void fetchOverview(const QTimeZone &zone, const Reply<links::Overview> &reply) override;
    void listMissedCodes(const Reply<QList<links::MissedCode>> &reply) override;
    void checkAlias(const QString &alias, const QString &destination,
                    const Reply<links::AliasAvailability> &reply) override;
    void fetchHistory(const QString &code, const Reply<QList<links::Revision>> &reply) override;
    void listCampaigns(const Reply<Campaigns> &reply) override;
    void listChannels(const Reply<Channels> &reply) override;
    void listKeys(const Reply<QList<services::KeyInfo>> &reply) override;
    void fetchStats(const clicks::Subject &subject, const clicks::StatsQuery &query,
                    const Reply<clicks::Stats> &reply) override;
    void fetchCampaignClicks(const clicks::StatsQuery &query, const Reply<Campaigns> &reply) override;
    void fetchClickTable(const clicks::Subject &subject, const clicks::StatsQuery &query,
                         const Reply<clicks::ClickTablePage> &reply) override;
    void listNotes(const Reply<QList<reports::ChartNote>> &reply) override;
    void saveNote(const reports::ChartNote &note, const Reply<Done> &reply) override;
    void deleteNote(const QString &id, const Reply<Done> &reply) override;
    void listReports(const Reply<QList<reports::SavedReport>> &reply) override;
    void saveReport(const reports::SavedReport &report, const Reply<Done> &reply) override;
    void deleteReport(const QString &name, const Reply<Done> &reply) override;
    void createLink(const links::LinkDraft &draft, const QString &idempotencyKey,
                    const Reply<links::Link> &reply) override;
    void createLinks(const QList<services::KeyedDraft> &drafts, const Reply<services::LinkResults> &reply) override;
    void transferLinks(const QList<services::Keyed<links::Link>> &items,
                       const Reply<services::LinkResults> &reply) override;
    void editLink(const links::Link &link, const links::LinkSettings &settings,
                  const Reply<links::Link> &reply) override;
    void editLinks(const QList<services::LinkEdit> &edits, services::PastDates pastDates,
                   const Reply<services::LinkResults> &reply) override;
    void setPaused(const QString &code, bool isPaused, const Reply<Done> &reply) override;
    void setDeleted(const QString &code, bool isDeleted, const Reply<Done> &reply) override;
    void saveCampaign(const links::Campaign &campaign, const links::CampaignSettings &settings,
                      const Reply<links::Campaign> &reply) override;
    void deleteCampaign(qint64 id, const Reply<Done> &reply) override;
    void restoreCampaign(qint64 id, const Reply<links::Campaign> &reply) override;
    void saveChannels(const Channels &channels, const Reply<Done> &reply) override;
    void fetchChecks(const QStringList &codes, const Reply<links::StoredChecks> &reply) override;
    void saveChecks(const QList<links::CheckResult> &results, const Reply<QStringList> &reply) override;
    void acceptFinding(const links::Acceptance &acceptance, const Reply<Done> &reply) override;
    void signOff(qint64 campaignId, const Reply<links::Campaign> &reply) override;
    void createKey(const QString &name, links::Access access, const Reply<QString> &reply) override;
    void revokeKey(const QString &name, const Reply<Done> &reply) override;

    void invite(const QString &name, links::Access access, const Reply<QString> &reply) override;
    void fetchSettings(const Reply<links::TeamSettings> &reply) override;
    void saveSettings(const links::TeamSettingsEdit &edit, const Reply<links::TeamSettings> &reply) override;

private:
    void probeAfter(const services::ServiceError &error);
    enum class CallKind : quint8 { Probe, Read, Write };

    virtual void askAgeOfCopy(const Reply<Instant> &reply) = 0;
    template <typename T, typename Call, typename... Arguments>
    void pass(CallKind kind, const Reply<T> &reply, Call call, const Arguments &...arguments);
    /// Begins an outage if the failure shows one, and then has it reported.
    void noteFailure(CallKind kind, const services::ServiceError &error, const std::function<void()> &report);

    std::unique_ptr<services::Shortener> m_service;
    std::optional<services::Outage> m_outage;
    QTimer m_probeTimer;
    services::LatestCall m_probe{this};
};

} // namespace linkdesk::offline
