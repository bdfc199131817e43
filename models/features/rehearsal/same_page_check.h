#pragma once

#include "models/features/rehearsal/background_check.h"

#include <QTimer>

namespace linkdesk::features {

/// When a page is found gone, or back, this checks the workspace's other links to it again, so that none keeps a result
/// that is known to be out of date. It leaves alone those that have never been checked.
class SamePageCheck : public QObject
{
    Q_OBJECT

public:
    explicit SamePageCheck(const ViewContext &context);

    void follow(const PageNews &news);
    /// Whether it is still looking for links, or has found some in this campaign.
    bool mayChange(const QString &campaign) const { return m_searches > 0 || m_campaigns.contains(campaign); }
    /// What could not be followed up, and waits to be tried again.
    const PageNews &postponed() const { return m_postponed; }

signals:
    void stored();
    void changed();

private:
    struct Search
    {
        PageNews news;
        /// What is still to be searched for.
        QStringList texts;
        QList<links::Link> found;
    };

    void carryOn(Search search);
    void leaveOutUnchecked(Search search);
    void check(const Search &search);
    void checkFallbacks(const PageNews &news);
    void add(const BackgroundCheck::Job &job, const PageNews &news);
    /// With what it could not follow up.
    void endSearch(const PageNews &left = {});
    void postpone(const PageNews &news);

    const ViewContext &m_context;
    BackgroundCheck m_check;
    int m_searches = 0;
    PageNews m_beingChecked;
    /// Those that the check under way has links of.
    QSet<QString> m_campaigns;

    PageNews m_postponed;
    QTimer m_retry;
};

} // namespace linkdesk::features
