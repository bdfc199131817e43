#include "models/features/rehearsal/same_page_check.h"

#include "models/features/rehearsal/address_signs.h"
#include "models/services/all_links.h"

#include <QMap>

namespace linkdesk::features {

SamePageCheck::SamePageCheck(const ViewContext &context)
    : m_context(context)
    , m_check(context)
{
    connect(&m_check, &BackgroundCheck::stored, this, &SamePageCheck::stored);
    connect(&m_check, &BackgroundCheck::finished, this, [this](const QString &failure) {
        const PageNews news = std::exchange(m_beingChecked, {});
        m_campaigns.clear();
        postpone(failure.isEmpty() ? PageNews() : news);
    });
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::minutes(5));
    const auto retry = [this] { follow(std::exchange(m_postponed, {})); };
    connect(&m_retry, &QTimer::timeout, this, retry);
    connect(&context.shortener(), &services::Shortener::outageChanged, this, retry);
}

void SamePageCheck::follow(const PageNews &news)
{
    if (news.isEmpty() || !m_context.workspace.allows(services::Ability::StoredChecks))
        return;
    ++m_searches;
    emit changed();
    QSet<QString> texts;
    for (const QSet<QString> pages = news.gone + news.back; const QString &page : pages)
        texts.insert(withoutQuery(page).left(links::LinkQuery::maxSearchLength));
    carryOn({news, texts.values()});
}

void SamePageCheck::carryOn(Search search)
{
    if (search.texts.isEmpty()) {
        leaveOutUnchecked(std::move(search));
        return;
    }
    const links::LinkQuery query{.search = search.texts.takeLast()};
    const auto take = [this,
                       search = std::move(search)](const services::ServiceResult<QList<links::Link>> &listed) mutable {
        if (!listed || m_context.shortener().outage()) {
            endSearch(search.news);
            return;
        }
        std::ranges::copy_if(*listed, std::back_inserter(search.found), [&search](const links::Link &link) {
            const bool hasReaders = link.state == links::LinkState::Active || link.state == links::LinkState::Scheduled;
            return hasReaders && search.news.contradicts(link.settings, link.goneUrls);
        });
        carryOn(search);
    };
    // A home page's address is a part of every address on its site.
    services::fetchFirstLinks(m_context.shortener(), query, services::RehearsalLinks::maxLinks, {this, take});
}

void SamePageCheck::leaveOutUnchecked(Search search)
{
    if (search.found.isEmpty()) {
        check(search);
        return;
    }
    QStringList codes;
    std::ranges::transform(search.found, std::back_inserter(codes), &links::Link::code);
    const auto take = [this,
                       search = std::move(search)](const services::ServiceResult<links::StoredChecks> &stored) mutable {
        if (!stored) {
            endSearch(search.news);
            return;
        }
        QSet<QString> checked;
        for (const links::CheckResult &result : stored->results)
            checked.insert(result.code);
        search.found.removeIf(
            [&](const links::Link &link) { return !checked.contains(link.code) && link.goneUrls.isEmpty(); });
        check(search);
    };
    m_context.shortener().fetchChecks(codes, {this, take});
}

void SamePageCheck::check(const Search &search)
{
    // A link is judged beside the others of its campaign.
    QMap<QString, QSet<QString>> codesByCampaign;
    for (const links::Link &link : search.found)
        codesByCampaign[link.settings.campaign].insert(link.code);
    for (auto entry = codesByCampaign.cbegin(); entry != codesByCampaign.cend(); ++entry) {
        const auto isDue = [news = search.news, codes = *entry](const links::Link &link, const LinkCheck *last) {
            // An edit ends a link's result, but not the mark that its page is gone.
            return codes.contains(link.code)
                   && (last != nullptr ? news.contradicts(link.settings, goneUrlsIn(last->findings))
                                       : !link.goneUrls.isEmpty());
        };
        add({{entry.key(), entry.key().isEmpty() ? entry->values() : QStringList()}, isDue}, search.news);
    }
    checkFallbacks(search.news);
    endSearch();
}

void SamePageCheck::checkFallbacks(const PageNews &news)
{
    for (const links::Campaign &campaign : m_context.catalog.campaigns()) {
        if (campaign.links == 0 || campaign.settings.fallbackUrl.isEmpty()
            || campaign.settings.endsAt.value_or(Instant::max()) <= m_context.clock.now())
            continue;
        const QSet<QString> page = pagesAt({campaign.settings.fallbackUrl});
        const bool isGone = news.gone.intersects(page);
        const auto isDue = [isGone](const links::Link &link, const LinkCheck *last) {
            const bool needsIt =
                link.settings.fallbackUrl.isEmpty() && (link.effectiveExpiresAt || link.settings.clickLimit);
            return last != nullptr && needsIt
                   && isGone == (std::ranges::count(last->findings, Finding::Kind::DeadFallback, &Finding::kind) == 0);
        };
        if (isGone || news.back.intersects(page))
            add({{campaign.settings.name}, isDue}, news);
    }
}

void SamePageCheck::add(const BackgroundCheck::Job &job, const PageNews &news)
{
    m_beingChecked.add(news);
    m_campaigns.insert(job.choice.campaign);
    m_check.add({job});
}

void SamePageCheck::endSearch(const PageNews &left)
{
    --m_searches;
    postpone(left);
}

void SamePageCheck::postpone(const PageNews &news)
{
    m_postponed.add(news);
    if (!news.isEmpty())
        m_retry.start();
    emit changed();
}

} // namespace linkdesk::features
