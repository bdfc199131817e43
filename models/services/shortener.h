#pragma once

#include "models/links/campaign.h"
#include "models/links/link_history.h"
#include "models/links/link_query.h"
#include "models/services/reply.h"
#include "models/services/team.h"
#include "models/stats/stats.h"

namespace linkdesk::services {

/// Something to create, with the key that makes a repeat of it harmless.
template <typename T>
struct Keyed
{
    T value;
    QString idempotencyKey;
};

/// What became of each link of a bulk call, in order.
using LinkResults = QList<ServiceResult<links::Link>>;

/// A link service as the window sees it. Every call returns at once, and its reply comes later on the same thread.
class Shortener
{
public:
    virtual ~Shortener() = default;

    virtual void fetchInfo(Reply<ServiceInfo> reply) = 0;

    /// Repeating a call with the same key and draft gives the same link, not a second one.
    virtual void createLink(const links::LinkDraft &draft, const QString &idempotencyKey, Reply<links::Link> reply) = 0;
    virtual void createLinks(const QList<Keyed<links::LinkDraft>> &drafts, Reply<LinkResults> reply) = 0;
    /// Takes links over from elsewhere, with their codes, states and dates.
    virtual void transferLinks(const QList<Keyed<links::Link>> &links, Reply<LinkResults> reply) = 0;
    /// Sends what differs from the link's settings. If it has changed since it was read, the error is "version-stale".
    virtual void editLink(const links::Link &link, const links::LinkSettings &settings, Reply<links::Link> reply) = 0;
    virtual void setPaused(const QString &code, bool isPaused, Reply<Done> reply) = 0;
    virtual void setDeleted(const QString &code, bool isDeleted, Reply<Done> reply) = 0;
    virtual void fetchHistory(const QString &code, Reply<QList<links::Revision>> reply) = 0;
    virtual void listCampaigns(Reply<QList<links::Campaign>> reply) = 0;
    virtual void fetchLink(const QString &code, Reply<links::Link> reply) = 0;
    virtual void listLinks(const links::LinkQuery &query, Reply<links::LinkPage> reply) = 0;
    /// The destination, which may be empty, inspires the suggestions.
    virtual void checkAlias(const QString &alias, const QString &destination,
                            Reply<links::AliasAvailability> reply) = 0;
    virtual void fetchLinkStats(const QString &code, const stats::StatsQuery &query, Reply<stats::Stats> reply) = 0;

    /// Replies with the key's secret.
    virtual void createKey(const QString &name, Access access, Reply<QString> reply) = 0;
    virtual void listKeys(Reply<QList<KeyInfo>> reply) = 0;
    virtual void revokeKey(const QString &name, Reply<Done> reply) = 0;
};

} // namespace linkdesk::services
