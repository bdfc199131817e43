#include "models/features/rehearsal/page_news.h"

#include "models/core/text.h"
#include "models/domain/links/check_record.h"
#include "models/domain/links/link_destinations.h"
#include "models/features/rehearsal/address_signs.h"

#include <QRegularExpression>

namespace linkdesk::features {

QSet<QString> pagesAt(const QStringList &urls)
{
    static const QRegularExpression trimmings(uR"(\A\w+://(?:www\.)?|/+\z)"_s);
    QSet<QString> pages;
    for (const QString &url : urls) {
        const QString lower = url.toLower();
        pages.insert(withoutQuery(lower).remove(trimmings) + u'?' + identifiersIn(lower).join(u'&'));
    }
    return pages;
}

void PageNews::add(const QList<Finding> &findings, const QStringList &goneBefore)
{
    const QSet<QString> goneNow = pagesAt(goneUrlsIn(findings));
    gone += goneNow;
    for (const Finding &finding : findings) {
        if (!finding.goneFallbackUrl.isEmpty())
            gone += pagesAt({finding.goneFallbackUrl});
    }
    const auto kindOf = [](const Finding &finding) { return Finding::kindNames[finding.kind]; };
    if (std::ranges::none_of(findings, links::sawNothing, kindOf))
        back += pagesAt(goneBefore) - goneNow;
}

void PageNews::add(const PageNews &other)
{
    gone += other.gone;
    back += other.back;
}

bool PageNews::contradicts(const links::LinkSettings &settings, const QStringList &knownGone) const
{
    const QSet<QString> lost = pagesAt(knownGone);
    return back.intersects(lost) || gone.intersects(pagesAt(links::destinationUrlsOf(settings)) - lost);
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
