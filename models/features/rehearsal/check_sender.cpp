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
    for (const links::CheckResult &result : results)
        m_results.insert(result.code, result);
    m_news.add(news);
    start();
}

void CheckSender::add(const links::Acceptance &acceptance)
{
    m_acceptances.append(acceptance);
    start();
}

bool CheckSender::isHeldUp() const
{
    return m_isLate && m_context.workspace.allows(services::Ability::StoredChecks);
}

void CheckSender::start()
{
    if (hasWork() && !std::exchange(m_isSending, true))
        sendNext();
}

void CheckSender::sendNext()
{
    if (!hasWork() || m_context.shortener().outage()) {
        rest();
    } else if (!m_context.workspace.allows(services::Ability::StoredChecks)) {
        m_results.clear();
        m_news = {};
        m_acceptances.clear();
        rest();
    } else if (!m_results.isEmpty()) {
        sendResults();
    } else {
        sendAcceptance();
    }
}

void CheckSender::sendResults()
{
    const QMap<QString, links::CheckResult> sent = std::exchange(m_results, {});
    const auto take = [this, sent, news = std::exchange(m_news, {})](const ServiceResult<QStringList> &stale) {
        if (!stale && stale.error().kind == ServiceError::Unavailable) {
            // Those that have come meanwhile are newer.
            m_results.insert(std::exchange(m_results, sent));
            m_news.add(news);
            rest();
            return;
        }
        if (stale)
            emit stored(news);
        else
            emit failed(tr("The results could not be stored"), stale.error().message);
        if (m_isLate || (stale && !stale->isEmpty()))
            emit outdated();
        sendNext();
    };
    m_context.shortener().saveChecks(sent.values(), {this, take});
}

void CheckSender::sendAcceptance()
{
    const auto take = [this](const ServiceResult<Done> &done) {
        if (!done && done.error().kind == ServiceError::Unavailable) {
            rest();
            return;
        }
        const bool isTakenBack = m_acceptances.takeFirst().note.isEmpty();
        if (!done)
            emit failed(tr("That could not be stored"), done.error().message);
        if (m_isLate || !done || isTakenBack)
            emit outdated();
        sendNext();
    };
    m_context.shortener().acceptFinding(m_acceptances.first(), {this, take});
}

void CheckSender::rest()
{
    m_isSending = false;
    m_isLate = hasWork();
    if (m_isLate)
        m_retry.start();
    emit rested();
}

} // namespace linkdesk::features
