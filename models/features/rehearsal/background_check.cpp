#include "models/features/rehearsal/background_check.h"

namespace linkdesk::features {

BackgroundCheck::BackgroundCheck(const ViewContext &context)
    : m_context(context)

    , m_run(nullptr, context.tracer)
{
    connect(&m_run, &CheckRun::finished, this, &BackgroundCheck::store);
}

void BackgroundCheck::add(const QList<Job> &jobs)
{
    m_waiting += jobs;
    if (!isRunning())
        takeNext();
}

void BackgroundCheck::cancel()
{
    m_waiting.clear();
    m_run.cancel();
    m_call.cancel();
    m_failure.clear();
}

void BackgroundCheck::takeNext()
{
    if (m_waiting.isEmpty()) {
        emit finished(std::exchange(m_failure, {}));
        return;
    }
    const Job job = m_waiting.takeFirst();
    emit began(job.choice.campaign);
    loadRehearsalLinks(m_context.shortener(), job.choice, m_context.preferences.zone(),
                       m_call.reply<services::RehearsalLinks>([this, job](const auto &rehearsed) {
                           if (rehearsed && rehearsed->stored) {
                               check(*rehearsed, job);
                               return;
                           }
                           m_failure =
                               rehearsed ? tr("The earlier results could not be read.") : rehearsed.error().message;
                           takeNext();
                       }));
}

void BackgroundCheck::check(const services::RehearsalLinks &rehearsed, const Job &job)
{
    m_run.forgetResults();
    m_run.setRehearsed(rehearsed);
    QList<links::Link> due = rehearsed.links;
    due.removeIf([&](const links::Link &link) { return !job.isDue(link, m_run.resultOf(link.code)); });
    m_run.check(due, {.now = m_context.clock.now(),
                      .asksRealLinks = m_context.can(services::Ability::TestVisits),
                      .isUnhurried = true});
}

void BackgroundCheck::store()
{
    const QList<links::CheckResult> results = m_run.newResults();
    if (results.size() < m_run.total())
        m_failure = tr("This computer seems to be offline.");
    if (results.isEmpty()) {
        takeNext();
        return;
    }
    m_context.shortener().saveChecks(results, m_call.reply<QStringList>([this](const auto &stale) {
        if (stale)
            emit stored(m_run.news());
        else
            m_failure = stale.error().message;
        takeNext();
    }));
}

} // namespace linkdesk::features
