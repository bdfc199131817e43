#pragma once

#include "models/features/common/view_context.h"
#include "models/features/rehearsal/page_news.h"

#include <QTimer>

#include <variant>

namespace linkdesk::features {

/// Stores results and acceptances at the service. While that is out of reach, they wait here. They keep their order,
/// as what each means depends on those before it.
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
    /// Why the last attempt failed, if the service was asked.
    const QString &obstacle() const { return m_obstacle; }

signals:
    void stored(const linkdesk::features::PageNews &news);
    /// What was read from the service before may no longer hold.
    void outdated();
    /// It has stopped sending, with all sent or not.
    void rested();
    /// The service has refused something, which is dropped.
    void failed(const QString &heading, const QString &reason);

private:
    struct Batch
    {
        QList<links::CheckResult> results;
        PageNews news;
    };

    void start();
    void sendNext();
    void send(const Batch &batch);
    void send(const links::Acceptance &acceptance);
    void fail(const QString &heading, const services::ServiceError &error);
    void carryOn(bool outdatesReadings);
    void rest();

    const ViewContext &m_context;
    QList<std::variant<Batch, links::Acceptance>> m_queue;
    QString m_obstacle;
    bool m_isSending = false;
    bool m_isLate = false;
    QTimer m_retry;
};

} // namespace linkdesk::features
