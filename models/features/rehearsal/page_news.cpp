#include "models/features/rehearsal/page_news.h"

#include "models/domain/links/check_record.h"

namespace linkdesk::features {

void PageNews::add(const QList<Finding> &findings, const QStringList &goneBefore)
{
    const QStringList goneNow = goneUrlsIn(findings);
    gone += goneNow;
    std::ranges::copy_if(goneBefore, std::back_inserter(back),
                         [&](const QString &url) { return !goneNow.contains(url); });
}

bool PageNews::contradicts(const links::LinkSettings &settings, const QStringList &knownGone) const
{
    const QStringList lost = links::stillGone(knownGone, settings, {});
    const auto isLost = [&lost](const QString &url) { return lost.contains(url); };
    return !std::ranges::all_of(links::stillGone(gone, settings, {}), isLost)
           || std::ranges::any_of(links::stillGone(back, settings, {}), isLost);
}

QStringList goneUrlsIn(const QList<Finding> &findings)
{
    QStringList urls;
    for (const Finding &finding : findings) {
        if (finding.saysPageIsGone() && !finding.url.isEmpty())
            urls.append(finding.url);
    }
    return urls;
}

} // namespace linkdesk::features
