#pragma once

#include "models/domain/clicks/stats.h"
#include "server/storage/sql/database.h"
#include "server/storage/tables/counters.h"

namespace linkdesk::storage {

/// Quarters from the first up to, but not including, the end.
struct QuarterRange
{
    qint64 first = 0;
    qint64 end = 0;
};

inline constexpr QuarterRange allTime{-(qint64(1) << 42), qint64(1) << 42};

/// Leaves only the counters of one campaign, or of some channels.
struct CounterFilter
{
    std::optional<qint64> campaignId;
    std::optional<QList<qint64>> channelIds;

    bool admits(const CounterKey &key) const
    {
        return campaignId.value_or(key.campaignId) == key.campaignId
               && (!channelIds || channelIds->contains(key.channelId));
    }
};

/// Sums the counter tables over a range: from daily rows where whole UTC days fit, and from quarters at the edges.
class CounterReader
{
public:
    using QuarterVisitor = std::function<void(const CounterKey &, const Tally &)>;

    explicit CounterReader(Database &db)
        : m_db(db)
    {}

    void forEachQuarter(const CounterSubject &subject, const QuarterRange &range, const QuarterVisitor &visit);
    /// The same for the counters of every link, or of those in one campaign.
    void forEachLinkQuarter(std::optional<qint64> campaignId, const QuarterRange &range, const QuarterVisitor &visit);
    /// In no order.
    QList<Facet> breakdowns(const CounterSubject &subject, const QuarterRange &range);
    /// The ids of the links with the most people in a campaign or in the whole service, with those.
    QList<std::pair<qint64, qint64>> topLinks(const CounterSubject &subject, const QuarterRange &range, int count);
    clicks::ClickCounts ofCampaign(qint64 campaignId, const QuarterRange &range);
    /// For each of the links, the clicks that count towards its limit.
    QHash<qint64, qint64> clicksTowardsLimit(const QList<qint64> &linkIds);

private:
    Database &m_db;
};

} // namespace linkdesk::storage
