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

signals:
    void stored();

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
    void postpone(const PageNews &news);

    const ViewContext &m_context;
    BackgroundCheck m_check;
    PageNews m_beingChecked;
    /// What could not be followed up is tried again.
    PageNews m_postponed;
    QTimer m_retry;
};

} // namespace linkdesk::features
