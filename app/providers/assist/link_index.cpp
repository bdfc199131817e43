#include "app/providers/assist/link_index.h"

#include "app/offline/local_links.h"
#include "app/providers/assist/campaign_book.h"
#include "app/providers/assist/check_book.h"
#include "app/providers/assist/foreign_routing.h"

using namespace Qt::StringLiterals;

namespace linkdesk::providers {

using namespace std::chrono_literals;
using links::Link;
using offline::LocalDatabase;
using offline::LocalLinks;
using services::ServiceError;
using services::ServiceResult;

namespace {

/// A service keeps neither the names of rules nor how they were grouped, so the known ones stay while they mean the
/// same.
void keepKnownRouting(Link &link, const links::LinkSettings &known, const Traits &traits)
{
    if (!mayHideRouting(link) && traits.routesAlike(link.settings, known)) {
        link.settings.rules = known.rules;
        link.settings.variants = known.variants;
    }
}

/// A listed link that has rules keeps those that were last fetched.
Link withFetchedRules(LocalDatabase &database, Link link)
{
    if (!mayHideRouting(link))
        return link;
    if (const ServiceResult<Link> before = LocalLinks(database).find(link.code, {});
        before && !before->settings.rules.isEmpty()) {
        link.settings.rules = before->settings.rules;
        link.foreign->hasOwnRules = false;
    }
    return link;
}

/// Returns whether the link was there before.
bool keepLabelled(LocalDatabase &database, CampaignBook &book, const Traits &traits, Link link,
                  const std::optional<links::LinkDraft> &chosen, Instant now)
{
    const ServiceResult<Link> before = LocalLinks(database).find(link.code, now);
    std::optional<links::LinkSettings> known;
    if (before) {
        known = before->settings;
        link.codeKind = before->codeKind;
    }
    if (chosen) {
        known = chosen->settings;
        link.codeKind = chosen->customAlias ? links::CodeKind::Alias : links::CodeKind::Generated;
    }
    if (known)
        keepKnownRouting(link, *known, traits);
    CheckBook(database, book, now).keepLink(book.labelled(link, known), before ? std::optional(*before) : std::nullopt);
    return static_cast<bool>(before);
}

} // namespace

LinkIndex::LinkIndex(ServiceApi &api, const AccountAccess &access)
    : m_api(api)
    , m_store(access.store)
    , m_clock(access.clock)
    , m_isLoaded(!access.usesCopy)
{
    connect(m_store.get(), &offline::LocalStore::repaired, this, [this] { m_listedAt.reset(); });
    if (m_isLoaded)
        return;
    using LastPass = std::optional<LocalDatabase::Document>;
    const auto take = [this](const ServiceResult<LastPass> &pass) {
        if (pass && *pass) {
            m_listedAt = m_finishedAt = (*pass)->savedAt;
            m_pages = (*pass)->content["pages"_L1].toInt(1);
        }
        m_isLoaded = true;
        advance();
    };
    m_store->ask<LastPass>([](LocalDatabase &database) { return database.document(u"pass"_s); }, {this, take});
}

void LinkIndex::prepare(Need need, const Reply<Done> &reply)
{
    if (!m_api.traits()->can(services::Ability::ListAllLinks)) {
        reply.later(Done());
        return;
    }
    m_waiting.append({need, reply});
    QTimer::singleShot(0, this, &LinkIndex::advance);
}

void LinkIndex::relist()
{
    m_isRelistWanted = m_api.traits()->can(services::Ability::ListAllLinks);
    advance();
}

void LinkIndex::advance()
{
    if (m_pass && m_pass->pages > 0)
        release([this](Need need) { return need == Need::FirstPage || (need == Need::All && m_listedAt); }, Done());
    if (!m_isLoaded || m_pass || (m_waiting.isEmpty() && !m_isRelistWanted))
        return;

    const Instant now = m_clock.now();
    const std::chrono::milliseconds interval = m_api.traits()->capabilities.minPollInterval;
    const auto isOlder = [now](std::optional<Instant> at, std::chrono::milliseconds age) {
        return !at || now < *at || now - *at >= age;
    };
    const bool needsCurrent =
        std::ranges::any_of(std::as_const(m_waiting), [](const auto &one) { return one.first == Need::Current; });
    const bool isWhole = std::exchange(m_isRelistWanted, false) || !m_listedAt
                         || isOlder(m_finishedAt, needsCurrent ? 1min : interval * m_pages);
    // A little sooner than the pages ask, or every other of their questions would come just too early.
    if (isWhole || isOlder(m_askedAt, interval - 5s)) {
        m_pass = Pass{now, isWhole || m_pages == 1};
        fetchPage({});
    } else {
        release([](Need) { return true; }, Done());
    }
}

void LinkIndex::release(const std::function<bool(Need)> &isMet, const ServiceResult<Done> &result)
{
    m_waiting.removeIf([&](const auto &one) {
        if (isMet(one.first))
            one.second.later(result);
        return isMet(one.first);
    });
}

void LinkIndex::fetchPage(const QString &cursor)
{
    m_pass->cursors.insert(cursor);
    m_api.list(cursor,
               {this, [this](const ServiceResult<links::LinkPage> &page) {
                    if (page && (page->nextCursor.isEmpty() || !m_pass->cursors.contains(page->nextCursor))) {
                        storePage(*page);
                        return;
                    }
                    abandonPass(page ? ServiceError{ServiceError::InvalidResponse,
                                                    tr("The service gives the same page of links again and again.")}
                                     : page.error());
                }});
}

void LinkIndex::storePage(const links::LinkPage &page)
{
    for (const Link &link : page.items)
        m_pass->seen.insert(link.code);
    if (page.totalIsExact && page.total < std::exchange(m_pass->total, page.total))
        m_pass->hasShrunk = true;
    const auto store = [items = page.items, touched = m_pass->touched, traits = m_api.traits(),
                        now = m_pass->startedAt](LocalDatabase &database) {
        CampaignBook book(database, traits->tagFor);
        bool endsWithKnown = false;
        for (const Link &link : items)
            endsWithKnown =
                !touched.contains(link.code)
                && keepLabelled(database, book, *traits,
                                traits->listLacksRules ? withFetchedRules(database, link) : link, std::nullopt, now);
        return endsWithKnown;
    };
    m_store->ask<bool>(store, {this, [this, page](const ServiceResult<bool> &endsWithKnown) {
                                   ++m_pass->pages;
                                   m_askedAt = m_pass->startedAt;
                                   if (!endsWithKnown) {
                                       abandonPass(endsWithKnown.error());
                                   } else if (page.nextCursor.isEmpty()) {
                                       if (checkWalk(page))
                                           finishPass();
                                   } else if (m_pass->isWhole || !*endsWithKnown) {
                                       fetchPage(page.nextCursor);
                                       advance();
                                   } else {
                                       m_pass.reset();
                                       release([](Need need) { return need != Need::Current; }, Done());
                                       advance();
                                   }
                               }});
}

void LinkIndex::abandonPass(const ServiceError &error)
{
    m_pass.reset();
    release([](Need) { return true; }, error);
}

bool LinkIndex::checkWalk(const links::LinkPage &last)
{
    // Pages that are counted by offset skip a link when another is deleted meanwhile, or when their order has ties.
    constexpr int maxWalksCutShort = 3;
    const qint64 seen = (m_pass->seen + m_pass->touched).size();
    const bool hasShrunk = std::exchange(m_pass->hasShrunk, false);
    if (!hasShrunk && (!last.totalIsExact || seen >= last.total))
        return true;

    if (hasShrunk && ++m_pass->walksCutShort == maxWalksCutShort) {
        abandonPass({ServiceError::Refused, tr("Links kept being deleted while the service listed them. Try again.")});
    } else if (!hasShrunk && std::exchange(m_pass->isSecondTry, true)) {
        abandonPass({ServiceError::Refused,
                     tr("The service listed only %1 of its %2 links. Try again.").arg(seen).arg(last.total)});
    } else {
        if (hasShrunk)
            m_pass->seen.clear();
        m_pass->isWhole = true;
        m_pass->cursors.clear();
        m_pass->total = 0;
        fetchPage(hasShrunk ? QString() : m_api.secondCursor());
    }
    return false;
}

void LinkIndex::finishPass()
{
    const Pass pass = *std::exchange(m_pass, std::nullopt);
    m_listedAt = pass.startedAt;
    m_finishedAt = m_clock.now();
    m_pages = pass.pages;
    m_store->tell([pass, traits = m_api.traits()](LocalDatabase &database) {
        CampaignBook book(database, traits->tagFor);
        LocalLinks table(database);
        for (const QStringList codes = table.codes(); const QString &code : codes) {
            // A service's list may lag behind its creates.
            if (!pass.seen.contains(code) && !pass.touched.contains(code)
                && table.find(code, {})->createdAt < pass.startedAt - 1min)
                CheckBook(database, book, pass.startedAt).dropLink(code);
        }
        database.keep(u"pass"_s, {{{u"pages"_s, pass.pages}}, pass.startedAt});
    });
    release([](Need) { return true; }, Done());
    emit relisted();
    advance();
}

void LinkIndex::list(const links::LinkQuery &query, const Reply<links::LinkPage> &reply)
{
    const bool isNewest = query == links::LinkQuery{.limit = query.limit, .includeLast24h = query.includeLast24h};
    const Need need = isNewest                                        ? Need::FirstPage
                      : query.mustBeCurrent && query.cursor.isEmpty() ? Need::Current
                                                                      : Need::All;
    prepare(need, reply.after<Done>(this, [this, query, reply](Done) {
        const bool isPartial = m_pass && !m_listedAt;
        m_store->ask(
            [query = query, isPartial, traits = m_api.traits(), now = m_clock.now()](LocalDatabase &database) {
                links::LinkQuery named = query;
                const CampaignBook book(database, traits->tagFor);
                if (const links::Campaign *campaign = book.find(query.campaign))
                    named.campaign = campaign->settings.name;
                links::LinkPage page = LocalLinks(database).list(named, now);
                page.totalIsExact = !isPartial;
                if (isPartial)
                    page.nextCursor = LocalLinks::cursorAt(page.items.size());
                return page;
            },
            reply.after<links::LinkPage>(this,
                                         [this, needsRules = query.mustBeCurrent, reply](const links::LinkPage &page) {
                                             if (needsRules && m_api.traits()->listLacksRules)
                                                 addRules(page, 0, reply);
                                             else
                                                 reply(page);
                                         }));
    }));
}

void LinkIndex::addRules(const links::LinkPage &page, qsizetype from, const Reply<links::LinkPage> &reply)
{
    const Instant now = m_clock.now();
    const auto next = std::find_if(page.items.begin() + from, page.items.end(), [&](const Link &link) {
        const Instant readAt = m_rulesReadAt.value(link.code);
        return (mayHideRouting(link) || !link.settings.rules.isEmpty()) && (now < readAt || now - readAt >= 1min);
    });
    if (next == page.items.end()) {
        reply(page);
        return;
    }
    const qsizetype index = next - page.items.begin();
    m_api.fetchRules(*next, reply.through<Link>(this, [this, page, index, now, reply](const ServiceResult<Link> &link) {
        if (!link && link.error().reason != ServiceError::Reason::NoSuchLink) {
            reply(link.error());
            return;
        }
        links::LinkPage more = page;
        if (link) {
            more.items[index] = *link;
            keepKnownRouting(more.items[index], page.items[index].settings, *m_api.traits());
            m_rulesReadAt.insert(link->code, now);
            m_store->tell([listed = page.items[index], whole = more.items[index], now](LocalDatabase &database) {
                // It may have been edited or deleted meanwhile.
                if (const ServiceResult<Link> kept = LocalLinks(database).find(whole.code, now);
                    kept && kept->settings == listed.settings)
                    LocalLinks(database).keep({whole}, now);
            });
        }
        addRules(more, index + 1, reply);
    }));
}

void LinkIndex::find(const QString &code, const Reply<Link> &reply)
{
    m_store->ask([code, now = m_clock.now()](LocalDatabase &database) { return LocalLinks(database).find(code, now); },
                 reply);
}

void LinkIndex::fetch(const QString &code, const Reply<Link> &reply)
{
    find(code, reply.through(this, [this, code, reply](const ServiceResult<Link> &known) {
        if (!m_api.traits()->can(services::Ability::ListAllLinks)) {
            reply(known);
            return;
        }
        const qsizetype mark = code.lastIndexOf(u'@');
        const links::Foreign named{.domain = mark < 0 ? m_api.firstDomain() : code.mid(mark + 1),
                                   .slug = code.left(mark)};
        m_api.fetch(known ? known->foreign.value_or(named) : named,
                    reply.through(this, [this, code, reply](const ServiceResult<Link> &link) {
                        if (!link && link.error().reason == ServiceError::Reason::NoSuchLink)
                            drop(code);
                        if (link)
                            keep(*link, std::nullopt, reply);
                        else
                            reply(link);
                    }));
    }));
}

void LinkIndex::keep(const Link &link, const std::optional<links::LinkDraft> &chosen, const Reply<Link> &reply)
{
    if (m_pass)
        m_pass->touched.insert(link.code);
    const auto store = [link, chosen, traits = m_api.traits(), now = m_clock.now()](LocalDatabase &database) {
        CampaignBook book(database, traits->tagFor);
        keepLabelled(database, book, *traits, link, chosen, now);
        return LocalLinks(database).find(link.code, now);
    };
    // The link exists even if it cannot be remembered.
    const auto answer = [link, reply](const ServiceResult<Link> &kept) {
        Link result = kept ? *kept : link;
        result.alteration = link.alteration;
        reply(result);
    };
    m_store->ask<Link>(store, {reply.context(), answer},
                       chosen ? LocalDatabase::Durability::Original : LocalDatabase::Durability::Copy);
}

void LinkIndex::drop(const QString &code)
{
    if (m_pass)
        m_pass->touched.insert(code);
    m_store->tell([code, traits = m_api.traits(), now = m_clock.now()](LocalDatabase &database) {
        CampaignBook book(database, traits->tagFor);
        CheckBook(database, book, now).dropLink(code);
    });
}

} // namespace linkdesk::providers
