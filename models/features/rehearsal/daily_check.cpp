#include "models/features/rehearsal/daily_check.h"

#include "models/features/common/wording.h"

namespace linkdesk::features {

using namespace std::chrono_literals;
using links::LinkState;

DailyCheck::DailyCheck(const ViewContext &context)
    : m_context(context)
    , m_check(context)
{
    connect(&m_check, &BackgroundCheck::began, this, [this](const QString &campaign) {
        say({Tone::Neutral, tr("Checking %1…").arg(campaign)});
    });
    connect(&m_check, &BackgroundCheck::stored, this, &DailyCheck::stored);
    connect(&m_check, &BackgroundCheck::finished, this, &DailyCheck::endRound);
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
    m_check.cancel();
    m_call.cancel();
    say({});
    beginRound();
}

void DailyCheck::beginRound()
{
    m_timer.start(1h);
    if (!isOn() || m_check.isRunning() || m_call.isPending() || m_context.shortener().outage())
        return;
    m_context.shortener().listCampaigns(m_call.reply<QList<links::Campaign>>([this](const auto &campaigns) {
        if (!campaigns) {
            endRound(campaigns.error().message);
            return;
        }
        const auto isDue = [this](const links::Link &link, const LinkCheck *last) {
            return link.state == LinkState::Active
                   && (last == nullptr || m_context.clock.now() - last->checkedAt >= 22h);
        };
        QList<BackgroundCheck::Job> jobs;
        for (const links::Campaign &campaign : *campaigns) {
            if (campaign.links > 0
                && links::Lifetime{campaign.settings.startsAt, campaign.settings.endsAt}.stateAt(m_context.clock.now())
                       == LinkState::Active)
                jobs.append({{campaign.settings.name}, isDue});
        }
        m_check.add(jobs);
    }));
}

void DailyCheck::endRound(const QString &failure)
{
    const QTime now = toDateTime(m_context.clock.now(), m_context.preferences.zone()).time();
    if (failure.isEmpty())
        say({Tone::Neutral,
             tr("Up to date as of %1. Links that are edited are checked within the hour.").arg(timeText(now))});
    else
        say({Tone::Warning, tr("Not everything could be checked. %1").arg(failure)});
}

void DailyCheck::say(const StatusMessage &status)
{
    m_status = status;
    emit changed();
}

} // namespace linkdesk::features
