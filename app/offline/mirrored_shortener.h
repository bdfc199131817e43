#pragma once

#include "app/offline/link_mirror.h"
#include "app/offline/outage_guard.h"

namespace linkdesk::offline {

/// Gives any service an offline copy. What is read is kept, and while the service cannot be reached it is read from
/// there at once.
class MirroredShortener final : public OutageGuard
{
    Q_OBJECT

public:
    /// An adapter that lists links from the store keeps them there itself.
    enum class LinkKeeper : quint8 { Mirror, Adapter };

    MirroredShortener(std::unique_ptr<services::Shortener> service, std::shared_ptr<LocalStore> store,
                      const Clock &clock, LinkKeeper keeper = LinkKeeper::Mirror);

    /// Drops all that the service could send again.
    static void forgetCopy(LocalStore &store);

    void fetchInfo(const Reply<links::ServiceInfo> &reply) override;
    void fetchLink(const QString &code, const Reply<links::Link> &reply) override;
    void listLinks(const links::LinkQuery &query, const Reply<links::LinkPage> &reply) override;
    void listLabels(const Reply<links::LinkLabels> &reply) override;
    void editLinks(const QList<services::LinkEdit> &edits, services::PastDates pastDates,
                   const Reply<services::LinkResults> &reply) override;
    void checkAlias(const QString &alias, const QString &destination,
                    const Reply<links::AliasAvailability> &reply) override;
    void listCampaigns(const Reply<Campaigns> &reply) override;
    void listChannels(const Reply<Channels> &reply) override;
    void fetchStats(const clicks::Subject &subject, const clicks::StatsQuery &query,
                    const Reply<clicks::Stats> &reply) override;
    void fetchCampaignClicks(const clicks::StatsQuery &query, const Reply<Campaigns> &reply) override;
    void listNotes(const Reply<QList<reports::ChartNote>> &reply) override;
    void listReports(const Reply<QList<reports::SavedReport>> &reply) override;

private:
    void askAgeOfCopy(const Reply<Instant> &reply) override;
    /// Keeps the service's answer under the name, or in an outage replies with what was kept.
    template <typename T>
    Reply<T> kept(const QString &name, std::optional<T> (*read)(const QJsonObject &), const Reply<T> &reply);

    std::shared_ptr<LocalStore> m_store;
    const Clock &m_clock;
    std::optional<LinkMirror> m_mirror;
};

} // namespace linkdesk::offline
