#include "models/sheets/importer.h"

#include "models/core/text.h"

namespace linkdesk::sheets {

using namespace std::chrono_literals;
using services::ServiceError;

Importer::Importer(services::Shortener &shortener, QList<PlannedRow> plan, QObject *parent)
    : QObject(parent)
    , m_shortener(shortener)
    , m_plan(std::move(plan))
{
    const Error unconfirmed{tr("Not confirmed. Import the sheet again.")};
    for (const PlannedRow &row : m_plan) {
        if (row.error() == nullptr)
            m_unsent.append(m_results.size());
        m_results.append(row.error() != nullptr ? *row.error() : unconfirmed);
    }
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Importer::sendNext);
}

void Importer::skip(qsizetype row, const QString &shortUrl)
{
    m_results[row] = shortUrl;
    ++m_madeCount;
}

void Importer::start()
{
    m_unsent.removeIf([this](qsizetype row) { return static_cast<bool>(m_results[row]); });
    m_pause.start(0ms);
}

void Importer::cancel()
{
    m_isCancelled = true;
    if (m_pause.isActive())
        m_pause.start(0ms);
}

void Importer::sendNext()
{
    // So many rows of the longest kind still fit in a bulk call's body.
    const qsizetype rowsAtOnce = m_shortener.can(services::Ability::Batching) ? 500 : 1;
    const qsizetype count = std::min(m_unsent.size(), rowsAtOnce);
    if (count == 0 || m_isCancelled || !m_failure.isEmpty()) {
        emit finished();
        return;
    }
    QList<services::Keyed<links::LinkDraft>> drafts;
    QList<services::Keyed<links::Link>> transfers;
    for (qsizetype i = 0; i < count; ++i) {
        const PlannedRow &row = m_plan[m_unsent[i]];
        if (const auto *link = std::get_if<links::Link>(&row.outcome))
            transfers.append({*link, row.idempotencyKey});
        else
            drafts.append({std::get<links::LinkDraft>(row.outcome), row.idempotencyKey});
    }
    const services::Reply<services::LinkResults> reply(this,
                                                       [this, count](const auto &answer) { onAnswer(count, answer); });
    if (transfers.isEmpty())
        m_shortener.createLinks(drafts, reply);
    else
        m_shortener.transferLinks(transfers, reply);
}

void Importer::onAnswer(qsizetype count, const services::ServiceResult<services::LinkResults> &answer)
{
    constexpr int mostAttempts = 4;
    if (!answer && answer.error().mayPass() && answer.error().kind != ServiceError::Nonsense
        && ++m_failuresInARow < mostAttempts) {
        waitAndResend(std::max(answer.error().retryAfter, 1s * m_failuresInARow), answer.error().message);
        return;
    }
    if (!answer || answer->size() != count) {
        m_failure = answer ? tr("The service's answer could not be understood.") : answer.error().message;
        emit finished();
        return;
    }
    m_failuresInARow = 0;
    const QList<qsizetype> sent = m_unsent.first(count);
    m_unsent.remove(0, count);
    std::optional<ServiceError> limit;
    for (qsizetype i = count - 1; i >= 0; --i) {
        const services::ServiceResult<links::Link> &result = answer->at(i);
        if (result && result->state == links::LinkState::Deleted
            && !std::holds_alternative<links::Link>(m_plan[sent[i]].outcome)) {
            m_results[sent[i]] =
                Error{tr("This was made before, as /%1, and then deleted. Restore that link.").arg(result->code)};
        } else if (result) {
            m_results[sent[i]] = result->shortUrl;
            ++m_madeCount;
        } else if (result.error().retryAfter > 0s) {
            limit = result.error();
            m_unsent.prepend(sent[i]);
        } else {
            m_results[sent[i]] = Error{result.error().message};
            // The connection is at fault, and would leave every further row in doubt too.
            if (result.error().code == u"outcome-unknown")
                m_failure = result.error().message;
        }
    }
    emit progressed();
    if (limit)
        waitAndResend(limit->retryAfter, limit->message);
    else
        sendNext();
}

void Importer::waitAndResend(std::chrono::seconds time, const QString &reason)
{
    emit waiting(static_cast<int>(time.count()), reason);
    m_pause.start(m_isCancelled ? 0s : time);
}

} // namespace linkdesk::sheets
