#include "server/threats/threat_screen.h"

#include "models/core/text.h"

namespace linkdesk::threats {

ThreatScreen::ThreatScreen(QString blocklistPath, WebRiskOptions webRisk, support::Metrics &metrics)
    : m_blocklist(std::move(blocklistPath))
    , m_webRisk(std::move(webRisk), metrics)
{}

// Findings are stored and compared later, so they are not translated. Each names what it found, or an admin's
// pardon for one address would cover the next.

Verdict ThreatScreen::checkLocally(const QString &url) const
{
    const QString entry = m_blocklist.current()->match(url);
    return {entry.isEmpty() ? QString() : u"The address is blocked: %1 is on the blocklist."_s.arg(entry)};
}

Verdict ThreatScreen::checkFully(const QString &url)
{
    Verdict verdict = checkLocally(url);
    if (!verdict.finding.isEmpty() || !m_webRisk.isAvailable())
        return verdict;
    const Result<QStringList> lists = m_webRisk.lookUp(url);
    verdict.isComplete = static_cast<bool>(lists);
    if (lists && !lists->isEmpty())
        verdict.finding =
            u"The address is blocked: Google Web Risk lists %1 as %2."_s.arg(abridged(url), lists->join(u", "));
    return verdict;
}

} // namespace linkdesk::threats
