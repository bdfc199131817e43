#pragma once

#include "app/providers/assist/campaign_book.h"
#include "models/domain/links/check_record.h"

namespace linkdesk::providers {

/// The results, acceptances and sign-offs that this computer keeps for a service that has none. An object of this class
/// lasts for one transaction.
class CheckBook
{
public:
    CheckBook(offline::LocalDatabase &database, CampaignBook &campaigns, Instant now)
        : m_database(database)
        , m_campaigns(campaigns)
        , m_now(now)
    {}

    /// These four are Shortener's.
    links::StoredChecks fetch(const QStringList &codes);
    QStringList save(const QList<links::CheckResult> &results);
    services::ServiceResult<Done> accept(const links::Acceptance &acceptance);
    services::ServiceResult<links::Campaign> signOff(qint64 campaignId);

    links::CheckRecord recordOf(const QString &code);

    /// Every link enters and leaves the copy through these, so that its mark and its campaigns' sign-offs follow.
    void keepLink(links::Link link, const std::optional<links::Link> &before);
    void dropLink(const QString &code);

private:
    /// A link with several tags is in several campaigns, and a check with `wantedBasis` may be for any of them.
    links::CheckRecord::Stamp stampOf(const links::Link &link, const QString &wantedBasis) const;
    links::CheckRecord::Stamp stampOf(const links::Link &link, const links::CheckRecord &record) const;
    template <typename T>
    links::CheckRecord::Effect take(const links::Link &link, const T &value);

    offline::LocalDatabase &m_database;
    CampaignBook &m_campaigns;
    const Instant m_now;
};

} // namespace linkdesk::providers
