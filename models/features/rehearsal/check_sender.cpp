#include "models/features/rehearsal/check_sender.h"

#include <utility>

namespace linkdesk::features {

using services::ServiceError;
using services::ServiceResult;

CheckSender::CheckSender(const ViewContext &context)
    : m_context(context)
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::seconds(30));
    connect(&m_retry, &QTimer::timeout, this, &CheckSender::start);
    connect(&context.shortener(), &services::Shortener::outageChanged, this, &CheckSender::start);
}

void CheckSender::add(const QList<links::CheckResult> &results, const PageNews &news)
{
    m_queue.append(Batch{results, news});
    start();
}

void CheckSender::add(const links::Acceptance &acceptance)
{
    m_queue.append(acceptance);
    start();
}

bool CheckSender::isHeldUp() const
{
    return m_isLate && m_context.workspace.allows(services::Ability::StoredChecks);
}

void CheckSender::start()
{
    if (!m_queue.isEmpty() && !std::exchange(m_isSending, true))
        sendNext();
}

void CheckSender::sendNext()
{
    m_obstacle.clear();
    const bool isOffline = m_context.shortener().outage().has_value();
    if (!isOffline && !m_context.workspace.allows(services::Ability::StoredChecks))
        m_queue.clear();
    if (isOffline || m_queue.isEmpty())
        rest();
    else
        std::visit([this](const auto &next) { send(next); }, m_queue.first());
}

void CheckSender::send(const Batch &batch)
{
    const auto take = [this, news = batch.news](const ServiceResult<QStringList> &stale) {
        if (!stale) {
            fail(tr("The results could not be stored"), stale.error());
            return;
        }
        emit stored(news);
        carryOn(!stale->isEmpty());
    };
    m_context.shortener().saveChecks(batch.results, {this, take});
}

void CheckSender::send(const links::Acceptance &acceptance)
{
    const auto take = [this, isTakenBack = acceptance.note.isEmpty()](const ServiceResult<Done> &done) {
        if (done)
            carryOn(isTakenBack);
        else
            fail(tr("That could not be stored"), done.error());
    };
    m_context.shortener().acceptFinding(acceptance, {this, take});
}

void CheckSender::fail(const QString &heading, const ServiceError &error)
{
    if (error.isRetryable()) {
        m_obstacle = error.message;
        rest();
        return;
    }
    emit failed(heading, error.message);
    carryOn(true);
}

void CheckSender::carryOn(bool outdatesReadings)
{
    m_queue.removeFirst();
    if (outdatesReadings || m_isLate)
        emit outdated();
    sendNext();
}

void CheckSender::rest()
{
    m_isSending = false;
    m_isLate = !m_queue.isEmpty();
    if (m_isLate)
        m_retry.start();
    emit rested();
}

} // namespace linkdesk::features
