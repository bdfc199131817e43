#pragma once

#include "models/features/rehearsal/background_check.h"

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
    void search(const PageNews &news, QStringList pages, QList<links::Link> found);
    void check(const PageNews &news, const QList<links::Link> &found);

    const ViewContext &m_context;
    BackgroundCheck m_check;
};

} // namespace linkdesk::features
