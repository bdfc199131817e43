#pragma once

#include "models/core/clock.h"
#include "models/domain/links/check_record.h"
#include "models/services/shortener.h"

namespace linkdesk::test {

/// A link service in memory, for testing a page's logic with no socket. It passes the providers' contract test.
class MemoryShortener : public services::Shortener
{
public:
    template <typename T>
    using Reply = services::Reply<T>;

    explicit MemoryShortener(const Clock &clock);

    /// While it is set, every call fails with it.
    std::optional<services::ServiceError> failure;
    /// So many calls of editLinks() are carried out, and then fail.
    int answersToLose = 0;
    services::Capabilities offered;
    /// When people clicked, by code.
    QMultiHash<QString, Instant> visits;

    links::ServiceInfo info() const { return {.now = m_clock.now(), .access = links::Access::Admin, .rules = m_rules}; }
    /// With the state and the end that it has now.
    services::ServiceResult<links::Link> find(const QString &code) const;

    const services::Capabilities &capabilities() const override { return offered; }
    void fetchInfo(const Reply<links::ServiceInfo> &reply) override;
    void createLink(const links::LinkDraft &draft, const QString &key, const Reply<links::Link> &reply) override;
    void createLinks(const QList<services::KeyedDraft> &drafts, const Reply<services::LinkResults> &reply) override;
    void fetchLink(const QString &code, const Reply<links::Link> &reply) override;
    void listLinks(const links::LinkQuery &query, const Reply<links::LinkPage> &reply) override;
    void checkAlias(const QString &alias, const QString &, const Reply<links::AliasAvailability> &reply) override;
    void editLink(const links::Link &link, const links::LinkSettings &settings,
                  const Reply<links::Link> &reply) override;
    void editLinks(const QList<services::LinkEdit> &edits, services::PastDates,
                   const Reply<services::LinkResults> &reply) override;
    void setPaused(const QString &code, bool isPaused, const Reply<Done> &reply) override;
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
    void createKey(const QString &name, links::Access access, const Reply<QString> &reply) override;
    void listKeys(const Reply<QList<services::KeyInfo>> &reply) override;
    void revokeKey(const QString &name, const Reply<Done> &reply) override;

private:
    template <typename T, typename Work>
    void answer(const Reply<T> &reply, Work work)
    {
        reply.later(failure ? services::ServiceResult<T>(*failure) : services::ServiceResult<T>(work()));
    }

    services::ServiceResult<links::Link> edit(const services::LinkEdit &change);
    services::ServiceResult<links::Link> create(const services::KeyedDraft &draft);

    links::CheckRecord::Stamp stampOf(const QString &code) const;
    void lapseSignOff(const QString &code);
    template <typename T>
    links::CheckRecord::Effect take(const T &value);

    const Clock &m_clock;
    const links::LinkRules m_rules;
    QMap<QString, links::Link> m_links;
    QHash<QString, std::pair<links::LinkDraft, QString>> m_codesByKey;
    QMap<qint64, links::Campaign> m_campaigns;
    QHash<QString, links::CheckRecord> m_checks;
    qint64 m_lastId = 0;
    QMap<QString, services::KeyInfo> m_keys;
    Channels m_channels = links::usualChannels();
};

} // namespace linkdesk::test
