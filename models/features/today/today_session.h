#pragma once

#include "models/features/links/link_operations.h"
#include "models/features/links/waiting_links.h"
#include "models/features/today/dismissals.h"
#include "models/features/today/today_wording.h"

namespace linkdesk::features {

/// The state of the Today page: what the service has told, less what was dismissed, and what it could not tell.
class TodaySession : public QObject
{
    Q_OBJECT

public:
    /// What stands in the place of the items, or below them.
    struct Summary
    {
        /// Empty while there are items.
        StatusMessage heading;
        /// What could not be looked at, or else what was.
        QString detail;
        bool offersRetry = false;
    };

    explicit TodaySession(const ViewContext &context);

    /// What is shown stays until the answers have come.
    void refresh();
    /// As that, and a service that is taken to be down is asked again.
    void retry();

    Loading loading() const { return m_loading; }
    bool isRefreshing() const { return m_overviewCall.isPending(); }
    QList<CampaignCard> campaigns() const;
    /// All that are running or coming, of which campaigns() has the first.
    qint64 campaignCount() const { return m_overview.campaignCount; }
    const QList<TodayItem> &needs() const { return m_needs; }
    qsizetype dismissedCount() const { return m_dismissed.size(); }
    const QList<TodayItem> &changes() const { return m_changes; }
    Summary summary() const;
    /// Whether the service has said that there are no links, and none wait to be sent.
    bool isEmpty() const { return m_loading == Loading::Done && !m_overview.hasLinks && m_waiting.items().isEmpty(); }

    void dismiss(const TodayItem &item);
    void bringBack(const TodayItem &item);
    void bringAllBack();

    /// It reports on these two, and undoes them.
    LinkOperations &operations() { return m_operations; }
    void addAlias(const TodayAction &action);
    void revert(const TodayAction &action);

signals:
    void changed();
    /// The first answer, or the first failure, has come.
    void opened();
    void aliasFailed(const QString &cause);

private:
    void take(const services::ServiceResult<links::Overview> &overview);

    void update();
    bool isCut() const;
    QString blindSpots() const;

    const ViewContext &m_context;
    WaitingLinks m_waiting{m_context};
    LinkOperations m_operations{m_context};
    Dismissals m_dismissals;
    services::LatestCall m_overviewCall{this};
    services::LatestCall m_missedCall{this};
    services::LatestCall m_aliasCall{this};

    Loading m_loading = Loading::Pending;
    links::Overview m_overview;
    /// When the service last gave it.
    std::optional<Instant> m_toldAt;
    QString m_failure;
    std::optional<QList<links::MissedCode>> m_missed;
    QString m_missedFailure;

    QList<TodayItem> m_needs;
    QList<TodayItem> m_dismissed;
    QList<TodayItem> m_changes;
};

} // namespace linkdesk::features
