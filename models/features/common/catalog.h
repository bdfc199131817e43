#pragma once

#include "models/features/common/status_message.h"
#include "models/services/repeated_call.h"
#include "models/services/workspaces.h"

#include <QHash>

#include <chrono>

namespace linkdesk::features {

/// A workspace's campaigns and channels, which all its pages share.
class Catalog : public QObject
{
    Q_OBJECT

public:
    explicit Catalog(const services::Workspace &workspace);

    /// What is known stays until the answers have come.
    void refresh();
    Loading loading() const { return m_loading; }
    /// Why the last fetch failed.
    const QString &failure() const { return m_failure; }

    /// In the order of their names.
    const QList<links::Campaign> &campaigns() const { return m_campaigns; }
    QStringList campaignNames() const;
    const links::Campaign *campaign(const QString &name) const;
    const links::Campaign *campaign(qint64 id) const;
    /// The name itself, unless no campaign has it and one had it before it was renamed.
    QString presentNameOf(const QString &campaignName) const;
    std::optional<Instant> endOf(const QString &campaignName) const;
    /// The utm_campaign of its links. For a new name, the one that its campaign will get.
    QString utmCampaignOf(const QString &campaignName) const;
    /// How much longer a page that keeps listing the campaigns should wait, so that thousands cost little.
    std::chrono::milliseconds restAfterListing() const { return std::chrono::milliseconds(4) * m_campaigns.size(); }

    const QList<links::Channel> &channels() const { return m_channels; }
    bool knowsChannels() const { return m_knowsChannels; }
    QStringList channelNames() const;
    /// One that is no preset has nothing but its name.
    links::Channel channel(const QString &name) const;

    /// Shows what has just been saved, ahead of the next fetch.
    void take(const links::Campaign &saved);

    /// Fetches the campaigns at once, and goes on whether that worked or not.
    void refreshThen(QObject *context, const std::function<void()> &then);

    /// Each of these shows its outcome before it replies.
    void saveChannels(const QList<links::Channel> &channels, const services::Reply<Done> &reply);
    void remove(const links::Campaign &campaign, const services::Reply<Done> &reply);
    void bringBack(const links::Campaign &campaign, const services::Reply<links::Campaign> &reply);
    /// Whether that would undo its removal without loss.
    bool canBringBack(const links::Campaign &campaign) const;

signals:
    void changed();
    /// As Shortener::firstDomainLearned().
    void firstDomainLearned(const linkdesk::links::ServiceInfo &info);

private:
    void receiveCampaigns(const services::ServiceResult<QList<links::Campaign>> &campaigns);
    void receiveChannels(const services::ServiceResult<QList<links::Channel>> &channels);
    void take(const QList<links::Channel> &saved);
    void setCampaigns(QList<links::Campaign> campaigns);

    services::Shortener &m_shortener;
    services::RepeatedCall<QList<links::Campaign>> m_campaignsCall;
    services::RepeatedCall<QList<links::Channel>> m_channelsCall;
    Loading m_loading = Loading::Pending;
    QString m_failure;
    QList<links::Campaign> m_campaigns;
    QHash<QString, qsizetype> m_indexByNameKey;
    QList<links::Channel> m_channels;
    bool m_knowsChannels = false;
};

} // namespace linkdesk::features
