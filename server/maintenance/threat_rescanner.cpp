#include "server/maintenance/threat_rescanner.h"

#include "server/storage/tables/link_table.h"
#include "server/storage/tables/settings_table.h"
#include "server/support/logging.h"

namespace linkdesk::maintenance {
namespace {

using namespace std::chrono_literals;
using storage::LinkRecord;

/// Those that would disable the link.
QStringList newAmong(QStringList findings, const LinkRecord &link)
{
    findings.removeDuplicates();
    findings.removeIf(
        [&](const QString &finding) { return finding.isEmpty() || link.pardonedThreats.contains(finding); });
    return link.threats.isEmpty() ? findings : QStringList();
}

} // namespace

ThreatRescanner::ThreatRescanner(storage::Store &store, threats::ThreatScreen &screen,
                                 const links::LinkReviser &reviser, const Clock &clock, support::Metrics &metrics)
    : m_store(store)
    , m_screen(screen)
    , m_reviser(reviser)
    , m_clock(clock)
    , m_metrics(metrics)
    , m_thread([this](support::Pacer &pacer) { run(pacer); })
{}

void ThreatRescanner::run(support::Pacer &pacer)
{
    storage::Database db(m_store);
    for (std::chrono::milliseconds pause{0}; pacer.rest(pause);) {
        if (const Result<bool> changed = m_screen.blocklist().reload(); !changed)
            qCWarning(support::threatsLog).noquote() << changed.error().message << "The last one stays in force.";
        else if (*changed)
            m_sweptTo = 0;
        try {
            // A node with nothing to check against leaves the duty to one that has.
            const bool isEquipped = m_screen.blocklist().current()->size() != 0 || m_screen.webRisk().isAvailable();
            const bool hasMore = isEquipped && m_store.claim(db, storage::Duty::ThreatRescanner)
                                 && (sweepBlocklist(db) || consultWebRisk(db));
            pause = hasMore ? 2ms : 500ms;
        } catch (const storage::StorageError &error) {
            m_metrics.storageErrors.add();
            qCWarning(support::threatsLog).noquote() << "Threat checks are paused." << error.message();
            pause = 10s;
        }
    }
}

bool ThreatRescanner::sweepBlocklist(storage::Database &db)
{
    if (!m_sweptTo || m_screen.blocklist().current()->size() == 0)
        return false;
    const QList<LinkRecord> links = storage::LinkTable(db).select(
        storage::Sql().add(u"WHERE l.id > ? AND +l.presence <> 2 ORDER BY l.id LIMIT 1000"_s, *m_sweptTo));
    for (const LinkRecord &link : links) {
        QStringList findings;
        for (const QStringList urls = link.addresses(); const QString &url : urls)
            findings.append(m_screen.checkLocally(url).finding);
        if (!newAmong(findings, link).isEmpty())
            conclude(db, link, findings, false);
    }
    m_sweptTo = links.isEmpty() ? std::nullopt : std::optional(links.last().id);
    return m_sweptTo.has_value();
}

bool ThreatRescanner::consultWebRisk(storage::Database &db)
{
    if (!m_screen.webRisk().isAvailable())
        return false;
    const Instant now = m_clock.now();
    const QList<LinkRecord> due = storage::LinkTable(db).select(storage::Sql().add(
        u"WHERE l.presence = 0 AND l.screened_at <= ? ORDER BY l.screened_at LIMIT 1"_s, Instant(now - recheckAfter)));
    if (due.isEmpty())
        return false;

    const LinkRecord &link = due.first();
    // No request is paid for where no visitor can be sent.
    QStringList urls = link.threats.isEmpty() ? link.addresses() : QStringList();
    if (!urls.isEmpty() && link.stateAt(now) == links::LinkState::Expired)
        urls.remove(0, links::destinationUrlsOf(link.settings).size());
    QStringList findings;
    for (const QString &url : std::as_const(urls)) {
        const std::optional<QString> found = findingOf(db, url);
        if (!found)
            return false;
        findings.append(*found);
    }
    conclude(db, link, findings, true);
    return true;
}

std::optional<QString> ThreatRescanner::findingOf(storage::Database &db, const QString &url)
{
    constexpr qsizetype maxRemembered = 10'000;
    const auto today = std::chrono::floor<std::chrono::days>(m_clock.now());
    if (std::exchange(m_verdictsDay, today) != today || m_verdicts.size() > maxRemembered)
        m_verdicts.clear();
    if (const auto known = m_verdicts.constFind(url);
        known != m_verdicts.cend() && (known->finding.isEmpty() || m_clock.now() < known->expiresAt))
        return known->finding;
    if (!spendBudget(db))
        return std::nullopt;

    const threats::Verdict verdict = m_screen.askWebRisk(url);
    if (!verdict.isComplete)
        return std::nullopt;
    return m_verdicts.insert(url, verdict)->finding;
}

bool ThreatRescanner::spendBudget(storage::Database &db)
{
    // The count is stored, so that a restart does not buy a second day's worth.
    using storage::Setting;
    storage::SettingsTable settings(db);
    const qint64 today = m_verdictsDay.time_since_epoch().count();
    const int spent =
        settings.get<qint64>(Setting::WebRiskDay) == today ? settings.get<int>(Setting::WebRiskLookups).value_or(0) : 0;
    if (spent >= m_screen.webRisk().dailyBudget())
        return false;
    db.write([&] {
        settings.set(Setting::WebRiskDay, today);
        settings.set(Setting::WebRiskLookups, spent + 1);
    });
    return true;
}

void ThreatRescanner::conclude(storage::Database &db, const LinkRecord &checked, const QStringList &findings,
                               bool byWebRisk)
{
    db.write([&] {
        const std::optional<LinkRecord> before = storage::LinkTable(db).findById(checked.id);
        if (!before || before->addresses() != checked.addresses())
            return;
        LinkRecord after = *before;
        if (byWebRisk)
            after.screenedAt = m_clock.now();
        const QStringList fresh = newAmong(findings, *before);
        const QString finding = fresh.join(u' ');
        if (!fresh.isEmpty()) {
            after.disabled = true;
            after.threats = fresh;
            db.afterCommit([this, code = after.code, finding] {
                m_metrics.linksBlocked.add();
                qCWarning(support::threatsLog).noquote() << "Disabled the link" << code << "-" << finding;
            });
        }
        m_reviser.save(db, *before, after, u"threat check"_s, finding);
    });
}

} // namespace linkdesk::maintenance
