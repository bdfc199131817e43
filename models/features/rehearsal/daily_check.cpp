#include "models/features/rehearsal/daily_check.h"

#include "models/features/common/wording.h"
#include "models/features/rehearsal/rehearsal_loader.h"

namespace linkdesk::features {

using namespace std::chrono_literals;
using links::LinkState;
using services::ServiceResult;

DailyCheck::DailyCheck(const ViewContext &context)
    : m_context(context)
    , m_run(nullptr, context.tracer)
{
    connect(&m_run, &CheckRun::finished, this, &DailyCheck::store);
    connect(&m_timer, &QTimer::timeout, this, &DailyCheck::beginRound);
    // Opening the window comes first.
    m_timer.start(1min);
}

bool DailyCheck::isOffered() const
{
    return m_context.workspace.allows(services::Ability::StoredChecks)
           && m_context.workspace.kind != services::Workspace::Kind::Sample;
}

bool DailyCheck::isOn() const
{
    return isOffered() && m_context.preferences.checksDaily(m_context.workspace.id);
}

void DailyCheck::setOn(bool isOn)
{
    m_context.preferences.setChecksDaily(m_context.workspace.id, isOn);
    m_waiting.clear();
    m_run.cancel();
    m_call.cancel();
    say({});
    beginRound();
}

void DailyCheck::beginRound()
{
    m_timer.start(1h);
    if (!isOn() || m_run.isRunning() || m_call.isPending() || m_context.shortener().outage())
        return;
    m_context.shortener().listCampaigns(m_call.reply<QList<links::Campaign>>([this](const auto &campaigns) {
        m_failure = campaigns ? QString() : campaigns.error().message;
        for (const links::Campaign &campaign : campaigns ? *campaigns : QList<links::Campaign>()) {
            if (campaign.links > 0
                && links::Lifetime{campaign.settings.startsAt, campaign.settings.endsAt}.stateAt(m_context.clock.now())
                       == LinkState::Active)
                m_waiting.append(campaign.settings.name);
        }
        takeNextCampaign();
    }));
}

void DailyCheck::takeNextCampaign()
{
    if (m_waiting.isEmpty()) {
        say(m_failure.isEmpty()
                ? StatusMessage{Tone::Neutral,
                                tr("Up to date as of %1. Links that are edited are checked within the hour.")
                                    .arg(timeText(
                                        toDateTime(m_context.clock.now(), m_context.preferences.zone()).time()))}
                : StatusMessage{Tone::Warning, tr("Not everything could be checked. %1").arg(m_failure)});
        return;
    }
    const QString name = m_waiting.takeFirst();
    say({Tone::Neutral, tr("Checking %1…").arg(name)});
    loadRehearsalLinks(m_context.shortener(), {name}, m_context.preferences.zone(),
                       m_call.reply<services::RehearsalLinks>([this](const auto &rehearsed) {
                           if (rehearsed && rehearsed->stored) {
                               check(*rehearsed);
                               return;
                           }
                           m_failure =
                               rehearsed ? tr("The earlier results could not be read.") : rehearsed.error().message;
                           takeNextCampaign();
                       }));
}

void DailyCheck::check(const services::RehearsalLinks &rehearsed)
{
    const Instant now = m_context.clock.now();
    m_run.forgetResults();
    m_run.setRehearsed(rehearsed);
    QList<links::Link> due = rehearsed.links;
    due.removeIf([&](const links::Link &link) {
        const LinkCheck *last = m_run.resultOf(link.code);
        return link.state != LinkState::Active || (last != nullptr && now - last->checkedAt < 22h);
    });
    m_run.check(due, {.now = now, .asksRealLinks = m_context.can(services::Ability::TestVisits), .isUnhurried = true});
}

void DailyCheck::store()
{
    const QList<links::CheckResult> results = m_run.newResults();
    if (results.size() < m_run.total())
        m_failure = tr("This computer seems to be offline.");
    if (results.isEmpty()) {
        takeNextCampaign();
        return;
    }
    m_context.shortener().saveChecks(results,
                                     m_call.reply<QStringList>([this](const ServiceResult<QStringList> &stale) {
                                         if (stale)
                                             emit stored();
                                         else
                                             m_failure = stale.error().message;
                                         takeNextCampaign();
                                     }));
}

void DailyCheck::say(const StatusMessage &status)
{
    m_status = status;
    emit changed();
}

} // namespace linkdesk::features
