#pragma once

#include "models/features/common/view_context.h"
#include "models/features/rehearsal/page_news.h"

#include <QMap>
#include <QTimer>

namespace linkdesk::features {

/// Stores results and acceptances at the service. While that is out of reach, they wait here.
class CheckSender : public QObject
{
    Q_OBJECT

public:
    explicit CheckSender(const ViewContext &context);

    void add(const QList<links::CheckResult> &results, const PageNews &news);
    void add(const links::Acceptance &acceptance);

    bool isSending() const { return m_isSending; }
    /// Whether anything waits for the service to come back.
    bool isHeldUp() const;

signals:
    void stored(const linkdesk::features::PageNews &news);
    /// What was read from the service before may no longer hold.
    void outdated();
    /// It has stopped sending, with all sent or not.
    void rested();
    /// The service has refused something, which is dropped.
    void failed(const QString &heading, const QString &reason);

private:
    bool hasWork() const { return !m_results.isEmpty() || !m_acceptances.isEmpty(); }
    void start();
    void sendNext();
    void sendResults();
    void sendAcceptance();
    void rest();

    const ViewContext &m_context;
    /// By code.
    QMap<QString, links::CheckResult> m_results;
    PageNews m_news;
    QList<links::Acceptance> m_acceptances;
    bool m_isSending = false;
    bool m_isLate = false;
    QTimer m_retry;
};

} // namespace linkdesk::features
