#pragma once

#include "app/client/transport.h"
#include "models/services/shortener.h"

namespace linkdesk::client {

/// A Linkdesk service, reached through its REST API. The one inside the window is reached this way too.
class RestShortener final : public services::Shortener
{
public:
    template <typename T>
    using Reply = services::Reply<T>;

    explicit RestShortener(std::unique_ptr<Transport> transport);

    void fetchInfo(Reply<services::ServiceInfo> reply) override;
    void createLink(const links::LinkDraft &draft, const QString &idempotencyKey, Reply<links::Link> reply) override;
    void createLinks(const QList<services::Keyed<links::LinkDraft>> &drafts,
                     Reply<services::LinkResults> reply) override;
    void transferLinks(const QList<services::Keyed<links::Link>> &links, Reply<services::LinkResults> reply) override;
    void editLink(const links::Link &link, const links::LinkSettings &settings, Reply<links::Link> reply) override;
    void setPaused(const QString &code, bool isPaused, Reply<Done> reply) override;
    void setDeleted(const QString &code, bool isDeleted, Reply<Done> reply) override;
    void fetchHistory(const QString &code, Reply<QList<links::Revision>> reply) override;
    void listCampaigns(Reply<QList<links::Campaign>> reply) override;
    void fetchLink(const QString &code, Reply<links::Link> reply) override;
    void listLinks(const links::LinkQuery &query, Reply<links::LinkPage> reply) override;
    void checkAlias(const QString &alias, const QString &destination, Reply<links::AliasAvailability> reply) override;
    void fetchLinkStats(const QString &code, const stats::StatsQuery &query, Reply<stats::Stats> reply) override;
    void createKey(const QString &name, services::Access access, Reply<QString> reply) override;
    void listKeys(Reply<QList<services::KeyInfo>> reply) override;
    void revokeKey(const QString &name, Reply<Done> reply) override;

private:
    template <typename T>
    void call(const ApiRequest &request, std::optional<T> (*read)(const QJsonObject &), const Reply<T> &reply);

    std::unique_ptr<Transport> m_transport;
};

} // namespace linkdesk::client
