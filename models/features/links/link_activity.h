#pragma once

#include "models/features/common/status_message.h"
#include "models/features/common/view_context.h"

namespace linkdesk::features {

/// One link and its recent clicks by the hour.
class LinkActivity : public QObject
{
    Q_OBJECT

public:
    explicit LinkActivity(const ViewContext &context, QObject *parent = nullptr);

    const links::Link &link() const { return m_link; }
    void show(const links::Link &link);
    void setSpan(std::chrono::hours span);
    /// Fetches the link and its clicks again. What is shown stays until they have come.
    void refresh();

    Loading loading() const { return m_loading; }
    /// Why the last fetch failed. With the clicks loaded, it means that they are out of date.
    const QString &failure() const { return m_failure; }
    const clicks::Stats &stats() const { return m_stats; }
    /// People of all time by the names of the link's destinations. Nothing until they are known, or if it has only one.
    const std::optional<QList<clicks::Share>> &destinations() const { return m_destinations; }

signals:
    void changed();

private:
    void restart();
    void fetchDestinations();

    const ViewContext &m_context;
    links::Link m_link;
    std::chrono::hours m_span{24};
    services::LatestCall m_linkCall{this};
    services::LatestCall m_statsCall{this};
    services::LatestCall m_destinationsCall{this};
    Loading m_loading = Loading::Pending;
    QString m_failure;
    clicks::Stats m_stats;
    std::optional<QList<clicks::Share>> m_destinations;
};

} // namespace linkdesk::features
