#pragma once

#include "app/providers/assist/campaign_book.h"
#include "app/providers/assist/safe_creator.h"

namespace linkdesk::providers {

/// Makes a whole Shortener of a ServiceApi. This computer adds what the service lacks: a list that can be searched and
/// sorted, campaigns and channels, creates that are never repeated, and hours in any zone.
class AssistedShortener : public services::Shortener
{
    Q_OBJECT

public:
    AssistedShortener(std::unique_ptr<ServiceApi> api, const AccountAccess &access);

    const services::Capabilities &capabilities() const override { return m_api->traits()->capabilities; }
    void adaptTo(links::ServiceInfo &info) override { m_api->adaptTo(info); }
    std::optional<Instant> listedAt() const override { return m_index.listedAt(); }
    void relist() override { m_index.relist(); }

    void fetchInfo(const Reply<links::ServiceInfo> &reply) override { m_api->fetchInfo(reply); }
    void createLink(const links::LinkDraft &draft, const QString &idempotencyKey,
                    const Reply<links::Link> &reply) override;
    void createLinks(const QList<services::KeyedDraft> &drafts, const Reply<services::LinkResults> &reply) override;
    void fetchLink(const QString &code, const Reply<links::Link> &reply) override;
    void listLinks(const links::LinkQuery &query, const Reply<links::LinkPage> &reply) override
    {
        m_index.list(query, reply);
    }
    void listLabels(const Reply<links::LinkLabels> &reply) override;
    void fetchOverview(const QTimeZone &zone, const Reply<links::Overview> &reply) override;
    void checkAlias(const QString &alias, const QString &destination,
                    const Reply<links::AliasAvailability> &reply) override;
    void editLink(const links::Link &link, const links::LinkSettings &settings,
                  const Reply<links::Link> &reply) override;
    void setDeleted(const QString &code, bool isDeleted, const Reply<Done> &reply) override;
    void listCampaigns(const Reply<Campaigns> &reply) override;
    void saveCampaign(const links::Campaign &campaign, const links::CampaignSettings &settings,
                      const Reply<links::Campaign> &reply) override;
    void deleteCampaign(qint64 id, const Reply<Done> &reply) override;
    void listChannels(const Reply<Channels> &reply) override;
    void saveChannels(const Channels &channels, const Reply<Done> &reply) override;
    void fetchChecks(const QStringList &codes, const Reply<links::StoredChecks> &reply) override;
    void saveChecks(const QList<links::CheckResult> &results, const Reply<QStringList> &reply) override;
    void acceptFinding(const links::Acceptance &acceptance, const Reply<Done> &reply) override;
    void signOff(qint64 campaignId, const Reply<links::Campaign> &reply) override;
    void fetchStats(const clicks::Subject &subject, const clicks::StatsQuery &query,
                    const Reply<clicks::Stats> &reply) override;
    void fetchCampaignClicks(const clicks::StatsQuery &query, const Reply<Campaigns> &reply) override;
    void listNotes(const Reply<QList<reports::ChartNote>> &reply) override;
    void saveNote(const reports::ChartNote &note, const Reply<Done> &reply) override;
    void deleteNote(const QString &id, const Reply<Done> &reply) override;
    void listReports(const Reply<QList<reports::SavedReport>> &reply) override;
    void saveReport(const reports::SavedReport &report, const Reply<Done> &reply) override;
    void deleteReport(const QString &name, const Reply<Done> &reply) override;

protected:
    ServiceApi &api() const { return *m_api; }

private:
    template <typename T, typename Work>
    void withBook(Work work, const Reply<T> &reply);
    template <typename T, typename Work>
    void withChecks(Work work, const Reply<T> &reply);
    void createRest(const QList<services::KeyedDraft> &drafts, const services::LinkResults &results,
                    const Reply<services::LinkResults> &reply);
    void update(const links::Link &current, const links::LinkSettings &settings, const Reply<links::Link> &reply);

    const AccountAccess m_access;
    const std::unique_ptr<ServiceApi> m_api;
    LinkIndex m_index;
    SafeCreator m_creator;
};

/// The assisted adapter, with an offline copy where the access wants one.
std::unique_ptr<services::Shortener> assist(std::unique_ptr<ServiceApi> api, const AccountAccess &access);

} // namespace linkdesk::providers
