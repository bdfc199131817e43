#include "models/domain/links/check_record.h"

#include "models/core/text.h"
#include "models/domain/links/link_destinations.h"

#include <algorithm>

namespace linkdesk::links {
namespace {

QString untagged(const QString &url)
{
    const qsizetype fragment = url.indexOf(u'#');
    const QString page = url.left(fragment);
    QStringList parameters = page.section(u'?', 1).split(u'&', Qt::SkipEmptyParts);
    parameters.removeIf([](const QString &one) { return one.startsWith(u"utm_", Qt::CaseInsensitive); });
    return page.section(u'?', 0, 0) + u'?' + parameters.join(u'&') + (fragment < 0 ? QString() : url.mid(fragment));
}

} // namespace

bool CheckRecord::isCurrent(const Stamp &stamp) const
{
    return result && result->version == stamp.version && result->basis == stamp.basis;
}

bool CheckRecord::isAccepted(const StoredFinding &finding) const
{
    return std::ranges::any_of(
        acceptances, [&](const Acceptance &one) { return one.key == finding.key && one.basis == result->basis; });
}

bool CheckRecord::hasOpenFailure() const
{
    return std::ranges::any_of(result->findings, [this](const StoredFinding &finding) {
        return finding.grade == Grade::Fails && !isAccepted(finding);
    });
}

CheckRecord::Effect CheckRecord::take(CheckResult fresh, const Stamp &stamp, const QString &by, Instant now)
{
    if (fresh.version != stamp.version || fresh.basis != stamp.basis)
        return Effect::Stale;
    // A result from a computer whose clock is ahead would otherwise keep out all that follow.
    fresh.checkedAt = std::min(fresh.checkedAt, now);
    const auto fails = [](const StoredFinding &finding) { return finding.grade == Grade::Fails; };
    if (isCurrent(stamp) && std::ranges::none_of(fresh.findings, fails)) {
        if (fresh.checkedAt < std::min(result->checkedAt, now))
            return Effect::None;
        // A check that was turned away does not show that a failure is over.
        if (std::ranges::any_of(fresh.findings, sawNothing, &StoredFinding::kind))
            std::ranges::copy_if(result->findings, std::back_inserter(fresh.findings), fails);
    }
    fresh.by = by;
    result = std::move(fresh);
    acceptances.removeIf(
        [&](const Acceptance &one) { return one.basis != stamp.basis || isSpent(one, result->findings); });
    return hasOpenFailure() ? Effect::EndsSignOff : Effect::Stored;
}

CheckRecord::Effect CheckRecord::take(Acceptance acceptance, const Stamp &stamp, const QString &by, Instant now)
{
    if (acceptance.basis != stamp.basis)
        return Effect::Stale;
    const bool hadOne = acceptances.removeIf([&](const Acceptance &one) {
        return one.key == acceptance.key && one.basis == stamp.basis;
    }) > 0;
    acceptance.note = acceptance.note.trimmed();
    if (acceptance.note.isEmpty())
        return hadOne ? Effect::EndsSignOff : Effect::None;
    if (acceptances.size() >= maxAcceptances)
        acceptances.removeIf([&](const Acceptance &one) { return one.basis != stamp.basis; });
    if (acceptances.size() >= maxAcceptances)
        return Effect::Full;
    const auto isItsLesserFinding = [&](const StoredFinding &one) {
        return one.key == acceptance.key && one.grade != Grade::Fails;
    };
    acceptance.isOfFailure = !result || std::ranges::none_of(result->findings, isItsLesserFinding);
    acceptance.by = by;
    acceptance.at = std::chrono::floor<std::chrono::seconds>(now);
    acceptances.append(std::move(acceptance));
    return Effect::Stored;
}

void CheckRecord::addCurrentTo(StoredChecks &checks, const Stamp &stamp) const
{
    if (isCurrent(stamp))
        checks.results.append(*result);
    std::ranges::copy_if(acceptances, std::back_inserter(checks.acceptances),
                         [&](const Acceptance &one) { return one.basis == stamp.basis; });
}

QString CheckRecord::obstacleToSignOff(const Link &link, const Stamp &stamp) const
{
    const QString &code = link.code;
    if (!isCurrent(stamp) || hasEndedSince(link, *result))
        return Tr::tr("/%1 has not been checked as it is now.").arg(code);
    return hasOpenFailure() ? Tr::tr("/%1 has a failure that no one has accepted.").arg(code) : QString();
}

QStringList CheckRecord::goneUrls() const
{
    QStringList urls;
    for (const QList<StoredFinding> all = result ? result->findings : QList<StoredFinding>();
         const StoredFinding &finding : all) {
        if (!finding.goneUrl.isEmpty() && !isAccepted(finding))
            urls.append(finding.goneUrl);
    }
    urls.removeDuplicates();
    return urls;
}

bool sawNothing(QStringView findingKind)
{
    return findingKind == u"robots-refused" || findingKind == u"unreachable";
}

bool isSpent(const Acceptance &acceptance, const QList<StoredFinding> &findings)
{
    return acceptance.isOfFailure && std::ranges::count(findings, acceptance.key, &StoredFinding::key) == 0
           && std::ranges::none_of(findings, sawNothing, &StoredFinding::kind);
}

bool hasEndedSince(const Link &link, const CheckResult &result)
{
    return link.state == LinkState::Expired
           && std::ranges::find(result.findings, u"not-live"_s, &StoredFinding::kind) == result.findings.end();
}

QStringList stillGone(const QStringList &goneUrls, const LinkSettings &settings, const QString &campaignFallbackUrl)
{
    if (goneUrls.isEmpty())
        return {};
    QStringList pages;
    std::ranges::transform(goneUrls, std::back_inserter(pages), untagged);
    QStringList urls = destinationUrlsOf(settings);
    urls.append(settings.fallbackUrl.isEmpty() ? campaignFallbackUrl : settings.fallbackUrl);
    urls.removeIf([&](const QString &url) { return url.isEmpty() || !pages.contains(untagged(url)); });
    urls.removeDuplicates();
    return urls;
}

QString staleAcceptanceText()
{
    return Tr::tr("This link or its campaign has changed since the check. Check it again.");
}

QString tooManyAcceptancesText()
{
    return Tr::tr("At most %1 findings of one link can be accepted.").arg(CheckRecord::maxAcceptances);
}

QString nothingToSignOffText()
{
    return Tr::tr("A campaign with no links cannot be signed off.");
}

} // namespace linkdesk::links
