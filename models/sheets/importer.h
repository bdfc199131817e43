#pragma once

#include "models/services/shortener.h"
#include "models/sheets/import_plan.h"

#include <QTimer>

namespace linkdesk::sheets {

/// Sends the good rows of a plan to a service, many at a time. It waits when told to, and repeats a call whose answer
/// was lost, which the rows' keys make safe.
class Importer : public QObject
{
    Q_OBJECT

public:
    Importer(services::Shortener &shortener, QList<PlannedRow> plan, QObject *parent = nullptr);

    /// For a row that is known to have its link already. Call it before start().
    void skip(qsizetype row, const QString &shortUrl);
    void start();
    /// Finishes once the call under way has been answered.
    void cancel();

    qsizetype madeCount() const { return m_madeCount; }
    qsizetype unsentCount() const { return m_unsent.size(); }
    bool isAnswered(qsizetype row) const { return !std::ranges::binary_search(m_unsent, row); }

    /// For each row of the plan, its short link or why it has none.
    const QList<Result<QString>> &results() const { return m_results; }
    /// Why the import stopped early, or nothing.
    const QString &failure() const { return m_failure; }

signals:
    void progressed();
    void waiting(int seconds, const QString &reason);
    void finished();

private:
    void sendNext();
    void onAnswer(qsizetype count, const services::ServiceResult<services::LinkResults> &answer);
    void waitAndResend(std::chrono::seconds time, const QString &reason);

    services::Shortener &m_shortener;
    const QList<PlannedRow> m_plan;
    QList<Result<QString>> m_results;
    /// Indexes into the plan, in order.
    QList<qsizetype> m_unsent;
    int m_failuresInARow = 0;
    qsizetype m_madeCount = 0;
    bool m_isCancelled = false;
    QString m_failure;
    QTimer m_pause;
};

} // namespace linkdesk::sheets
