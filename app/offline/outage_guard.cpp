#include "app/offline/outage_guard.h"
#include "models/domain/links/overview.h"

namespace linkdesk::offline {
namespace {

using namespace std::chrono_literals;
using services::ServiceError;

/// A page that is not found, in whatever words, comes from a server that is up.
bool isOutage(const ServiceError &error)
{
    return error.isRetryable() && error.reason != ServiceError::Reason::NotFound;
}

} // namespace

OutageGuard::OutageGuard(std::unique_ptr<services::Shortener> service)
    : m_service(std::move(service))
{
    m_probeTimer.setSingleShot(true);
    m_probeTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_probeTimer, &QTimer::timeout, this, &OutageGuard::reconnect);
    connect(m_service.get(), &Shortener::relisted, this, &Shortener::relisted);
    connect(m_service.get(), &Shortener::firstDomainLearned, this, &Shortener::firstDomainLearned);
}

void OutageGuard::probeAfter(const ServiceError &error)
{
    m_probeTimer.start(std::max(std::clamp<std::chrono::milliseconds>(capabilities().minPollInterval, 3s, 1min),
                                std::chrono::milliseconds(error.retryAfter)));
}

template <typename T, typename Call, typename... Arguments>
void OutageGuard::pass(CallKind kind, const Reply<T> &reply, Call call, const Arguments &...arguments)
{
    if (m_outage) {
        reply.later(ServiceError{.message = m_outage->cause, .isUnsent = true});
        return;
    }
    std::invoke(call, *m_service, arguments...,
                reply.through(this, [this, kind, reply](const services::ServiceResult<T> &result) {
                    if (result)
                        reply(result);
                    else
                        noteFailure(kind, result.error(), [reply, result] { reply(result); });
                }));
}

void OutageGuard::noteFailure(CallKind kind, const ServiceError &error, const std::function<void()> &report)
{
    // A write that was sent may only have met a locked database, which says nothing about reading.
    if (!isOutage(error) || (kind == CallKind::Write && !error.isUnsent)) {
        report();
    } else if (kind == CallKind::Probe || error.isUnsent
               || (error.retryAfter > 0s && error.reason != ServiceError::Reason::Busy)) {
        probeAfter(error);
        m_outage = {error.message, m_outage ? m_outage->copiedAt : std::nullopt};
        askAgeOfCopy({this, [this](const services::ServiceResult<Instant> &copiedAt) {
                          if (m_outage && copiedAt)
                              m_outage->copiedAt = *copiedAt;
                          emit outageChanged();
                      }});
        report();
    } else {
        // One slow or failing query is no outage, so a quick one decides.
        OutageGuard::fetchInfo({this, [report](const auto &) { report(); }});
    }
}

void OutageGuard::reconnect()
{
    if (!m_outage || m_probe.isPending())
        return;
    m_service->fetchInfo(m_probe.reply<links::ServiceInfo>([this](const auto &info) {
        if (!info && isOutage(info.error())) {
            // The cause is shown as it changes, but the pages have nothing new to load.
            m_outage->cause = info.error().message;
            probeAfter(info.error());
            return;
        }
        m_outage.reset();
        emit outageChanged();
    }));
}

void OutageGuard::fetchInfo(const Reply<links::ServiceInfo> &reply)
{
    pass(CallKind::Probe, reply, &Shortener::fetchInfo);
}

void OutageGuard::fetchLink(const QString &code, const Reply<links::Link> &reply)
{
    pass(CallKind::Read, reply, &Shortener::fetchLink, code);
}

void OutageGuard::listLinks(const links::LinkQuery &query, const Reply<links::LinkPage> &reply)
{
    pass(CallKind::Read, reply, &Shortener::listLinks, query);
}

void OutageGuard::listLabels(const Reply<links::LinkLabels> &reply)
{
    pass(CallKind::Read, reply, &Shortener::listLabels);
}

void OutageGuard::listMissedCodes(const Reply<QList<links::MissedCode>> &reply)
{
    pass(CallKind::Read, reply, &Shortener::listMissedCodes);
}

void OutageGuard::fetchOverview(const QTimeZone &zone, const Reply<links::Overview> &reply)
{
    pass(CallKind::Read, reply, &Shortener::fetchOverview, zone);
}

void OutageGuard::checkAlias(const QString &alias, const QString &destination,
                             const Reply<links::AliasAvailability> &reply)
{
    pass(CallKind::Read, reply, &Shortener::checkAlias, alias, destination);
}

void OutageGuard::fetchHistory(const QString &code, const Reply<QList<links::Revision>> &reply)
{
    pass(CallKind::Read, reply, &Shortener::fetchHistory, code);
}

void OutageGuard::listCampaigns(const Reply<Campaigns> &reply)
{
    pass(CallKind::Read, reply, &Shortener::listCampaigns);
}

void OutageGuard::listChannels(const Reply<Channels> &reply)
{
    pass(CallKind::Read, reply, &Shortener::listChannels);
}

void OutageGuard::listKeys(const Reply<QList<services::KeyInfo>> &reply)
{
    pass(CallKind::Read, reply, &Shortener::listKeys);
}

void OutageGuard::fetchStats(const clicks::Subject &subject, const clicks::StatsQuery &query,
                             const Reply<clicks::Stats> &reply)
{
    pass(CallKind::Read, reply, &Shortener::fetchStats, subject, query);
}

void OutageGuard::fetchCampaignClicks(const clicks::StatsQuery &query, const Reply<Campaigns> &reply)
{
    pass(CallKind::Read, reply, &Shortener::fetchCampaignClicks, query);
}

void OutageGuard::fetchClickTable(const clicks::Subject &subject, const clicks::StatsQuery &query,
                                  const Reply<clicks::ClickTablePage> &reply)
{
    pass(CallKind::Read, reply, &Shortener::fetchClickTable, subject, query);
}

void OutageGuard::listNotes(const Reply<QList<reports::ChartNote>> &reply)
{
    pass(CallKind::Read, reply, &Shortener::listNotes);
}

void OutageGuard::saveNote(const reports::ChartNote &note, const Reply<Done> &reply)
{
    pass(CallKind::Write, reply, &Shortener::saveNote, note);
}

void OutageGuard::deleteNote(const QString &id, const Reply<Done> &reply)
{
    pass(CallKind::Write, reply, &Shortener::deleteNote, id);
}

void OutageGuard::listReports(const Reply<QList<reports::SavedReport>> &reply)
{
    pass(CallKind::Read, reply, &Shortener::listReports);
}

void OutageGuard::saveReport(const reports::SavedReport &report, const Reply<Done> &reply)
{
    pass(CallKind::Write, reply, &Shortener::saveReport, report);
}

void OutageGuard::deleteReport(const QString &name, const Reply<Done> &reply)
{
    pass(CallKind::Write, reply, &Shortener::deleteReport, name);
}

void OutageGuard::createLink(const links::LinkDraft &draft, const QString &idempotencyKey,
                             const Reply<links::Link> &reply)
{
    pass(CallKind::Write, reply, &Shortener::createLink, draft, idempotencyKey);
}

void OutageGuard::createLinks(const QList<services::KeyedDraft> &drafts, const Reply<services::LinkResults> &reply)
{
    pass(CallKind::Write, reply, &Shortener::createLinks, drafts);
}

void OutageGuard::transferLinks(const QList<services::Keyed<links::Link>> &items,
                                const Reply<services::LinkResults> &reply)
{
    pass(CallKind::Write, reply, &Shortener::transferLinks, items);
}

void OutageGuard::editLink(const links::Link &link, const links::LinkSettings &settings,
                           const Reply<links::Link> &reply)
{
    pass(CallKind::Write, reply, &Shortener::editLink, link, settings);
}

void OutageGuard::editLinks(const QList<services::LinkEdit> &edits, services::PastDates pastDates,
                            const Reply<services::LinkResults> &reply)
{
    pass(CallKind::Write, reply, &Shortener::editLinks, edits, pastDates);
}

void OutageGuard::setPaused(const QString &code, bool isPaused, const Reply<Done> &reply)
{
    pass(CallKind::Write, reply, &Shortener::setPaused, code, isPaused);
}

void OutageGuard::setDeleted(const QString &code, bool isDeleted, const Reply<Done> &reply)
{
    pass(CallKind::Write, reply, &Shortener::setDeleted, code, isDeleted);
}

void OutageGuard::saveCampaign(const links::Campaign &campaign, const links::CampaignSettings &settings,
                               const Reply<links::Campaign> &reply)
{
    pass(CallKind::Write, reply, &Shortener::saveCampaign, campaign, settings);
}

void OutageGuard::deleteCampaign(qint64 id, const Reply<Done> &reply)
{
    pass(CallKind::Write, reply, &Shortener::deleteCampaign, id);
}

void OutageGuard::restoreCampaign(qint64 id, const Reply<links::Campaign> &reply)
{
    pass(CallKind::Write, reply, &Shortener::restoreCampaign, id);
}

void OutageGuard::saveChannels(const Channels &channels, const Reply<Done> &reply)
{
    pass(CallKind::Write, reply, &Shortener::saveChannels, channels);
}

void OutageGuard::createKey(const QString &name, links::Access access, const Reply<QString> &reply)
{
    pass(CallKind::Write, reply, &Shortener::createKey, name, access);
}

void OutageGuard::revokeKey(const QString &name, const Reply<Done> &reply)
{
    pass(CallKind::Write, reply, &Shortener::revokeKey, name);
}

void OutageGuard::invite(const QString &name, links::Access access, const Reply<QString> &reply)
{
    pass(CallKind::Write, reply, &Shortener::invite, name, access);
}

void OutageGuard::fetchSettings(const Reply<links::TeamSettings> &reply)
{
    pass(CallKind::Read, reply, &Shortener::fetchSettings);
}

void OutageGuard::saveSettings(const links::TeamSettingsEdit &edit, const Reply<links::TeamSettings> &reply)
{
    pass(CallKind::Write, reply, &Shortener::saveSettings, edit);
}

void OutageGuard::fetchChecks(const QStringList &codes, const Reply<links::StoredChecks> &reply)
{
    pass(CallKind::Read, reply, &Shortener::fetchChecks, codes);
}

void OutageGuard::saveChecks(const QList<links::CheckResult> &results, const Reply<QStringList> &reply)
{
    pass(CallKind::Write, reply, &Shortener::saveChecks, results);
}

void OutageGuard::acceptFinding(const links::Acceptance &acceptance, const Reply<Done> &reply)
{
    pass(CallKind::Write, reply, &Shortener::acceptFinding, acceptance);
}

void OutageGuard::signOff(qint64 campaignId, const Reply<links::Campaign> &reply)
{
    pass(CallKind::Write, reply, &Shortener::signOff, campaignId);
}

} // namespace linkdesk::offline
