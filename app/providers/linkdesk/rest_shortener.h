#pragma once

#include "app/net/transport.h"
#include "models/services/shortener.h"

namespace linkdesk::providers {

using services::Reply;

/// A Linkdesk service, reached through its REST API. The one inside the window is reached this way too.
class RestShortener final : public services::Shortener
{
    Q_OBJECT

public:
    /// fetchInfo() may have a shorter timeout, where it is what tells that the service is down.
    RestShortener(const QString &address, const QString &key,
                  std::chrono::milliseconds timeout = net::Transport::usualTimeout,
                  std::optional<std::chrono::milliseconds> infoTimeout = {});

    const services::Capabilities &capabilities() const override { return m_capabilities; }
    void adaptTo(links::ServiceInfo &info) override;
    void fetchInfo(const Reply<links::ServiceInfo> &reply) override;

    void createLink(const links::LinkDraft &draft, const QString &idempotencyKey,
                    const Reply<links::Link> &reply) override;
    void createLinks(const QList<services::KeyedDraft> &drafts, const Reply<services::LinkResults> &reply) override;
    void fetchLink(const QString &code, const Reply<links::Link> &reply) override;
    void listLinks(const links::LinkQuery &query, const Reply<links::LinkPage> &reply) override;
    void listLabels(const Reply<links::LinkLabels> &reply) override;
    void fetchOverview(const QTimeZone &zone, const Reply<links::Overview> &reply) override;
    void listMissedCodes(const Reply<QList<links::MissedCode>> &reply) override;
    void checkAlias(const QString &alias, const QString &destination,
                    const Reply<links::AliasAvailability> &reply) override;

    void listCampaigns(const Reply<Campaigns> &reply) override;
    void saveCampaign(const links::Campaign &campaign, const links::CampaignSettings &settings,
                      const Reply<links::Campaign> &reply) override;
    void deleteCampaign(qint64 id, const Reply<Done> &reply) override;
    void restoreCampaign(qint64 id, const Reply<links::Campaign> &reply) override;
    void listChannels(const Reply<Channels> &reply) override;
    void saveChannels(const Channels &channels, const Reply<Done> &reply) override;
    void fetchChecks(const QStringList &codes, const Reply<links::StoredChecks> &reply) override;
    void saveChecks(const QList<links::CheckResult> &results, const Reply<QStringList> &reply) override;
    void acceptFinding(const links::Acceptance &acceptance, const Reply<Done> &reply) override;
    void signOff(qint64 campaignId, const Reply<links::Campaign> &reply) override;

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

    void transferLinks(const QList<services::Keyed<links::Link>> &links,
                       const Reply<services::LinkResults> &reply) override;
    void editLink(const links::Link &link, const links::LinkSettings &settings,
                  const Reply<links::Link> &reply) override;
    void editLinks(const QList<services::LinkEdit> &edits, services::PastDates pastDates,
                   const Reply<services::LinkResults> &reply) override;
    void setPaused(const QString &code, bool isPaused, const Reply<Done> &reply) override;
    void setDeleted(const QString &code, bool isDeleted, const Reply<Done> &reply) override;
    void fetchHistory(const QString &code, const Reply<QList<links::Revision>> &reply) override;

    void createKey(const QString &name, links::Access access, const Reply<QString> &reply) override;
    void listKeys(const Reply<QList<services::KeyInfo>> &reply) override;
    void revokeKey(const QString &name, const Reply<Done> &reply) override;

    void invite(const QString &name, links::Access access, const Reply<QString> &reply) override;
    void fetchSettings(const Reply<links::TeamSettings> &reply) override;
    void saveSettings(const links::TeamSettingsEdit &edit, const Reply<links::TeamSettings> &reply) override;

private:
    template <typename T>
    void call(const net::ApiRequest &request, std::optional<T> (*read)(const QJsonObject &), const Reply<T> &reply);

    /// These send one batch after the other, and add each answer to those so far.
    void fetchRestOfChecks(const QStringList &codes, const links::StoredChecks &found,
                           const Reply<links::StoredChecks> &reply);
    void saveRestOfChecks(const QList<links::CheckResult> &results, const QStringList &stale,
                          const Reply<QStringList> &reply);

    net::Transport m_transport;
    std::optional<std::chrono::milliseconds> m_infoTimeout;
    services::Capabilities m_capabilities;
};

} // namespace linkdesk::providers
