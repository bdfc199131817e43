#include "models/features/rehearsal/same_page_check.h"

#include "models/features/common/wording.h"
#include "models/features/rehearsal/address_signs.h"

#include <QMap>

namespace linkdesk::features {

SamePageCheck::SamePageCheck(const ViewContext &context)
    : m_context(context)
    , m_check(context, BackgroundCheck::Pace::Usual)
{
    connect(&m_check, &BackgroundCheck::stored, this, &SamePageCheck::stored);
}

void SamePageCheck::follow(const PageNews &news)
{
    if (!m_context.workspace.allows(services::Ability::StoredChecks) || m_context.shortener().outage())
        return;
    QStringList pages = news.gone + news.back;
    for (QString &page : pages)
        page = withoutScheme(withoutQuery(page)).left(links::LinkQuery::maxSearchLength);
    pages.removeDuplicates();
    search(news, pages, {});
}

void SamePageCheck::search(const PageNews &news, QStringList pages, QList<links::Link> found)
{
    if (pages.isEmpty()) {
        check(news, found);
        return;
    }
    const links::LinkQuery query{.search = pages.takeFirst(), .limit = links::LinkQuery::maxLimit};
    m_context.shortener().listLinks(
        query, {this, [this, news, pages, found](const services::ServiceResult<links::LinkPage> &page) {
                    QList<links::Link> more = page ? page->items : QList<links::Link>();
                    more.removeIf([&news](const links::Link &link) {
                        const bool hasReaders =
                            link.state == links::LinkState::Active || link.state == links::LinkState::Scheduled;
                        return !hasReaders || !news.contradicts(link.settings, link.goneUrls);
                    });
                    search(news, pages, found + more);
                }});
}

void SamePageCheck::check(const PageNews &news, const QList<links::Link> &found)
{
    // A link is judged beside the others of its campaign.
    QMap<QString, QStringList> codesByCampaign;
    for (const links::Link &link : found)
        codesByCampaign[link.settings.campaign].append(link.code);
    for (auto entry = codesByCampaign.begin(); entry != codesByCampaign.end(); ++entry) {
        entry->removeDuplicates();
        const auto isDue = [news, codes = *entry](const links::Link &link, const LinkCheck *last) {
            return last != nullptr && codes.contains(link.code)
                   && news.contradicts(link.settings, goneUrlsIn(last->findings));
        };
        m_check.add({{{entry.key(), entry.key().isEmpty() ? *entry : QStringList()}, isDue}});
    }
}

} // namespace linkdesk::features
