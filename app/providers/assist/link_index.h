#pragma once

#include "app/providers/assist/service_api.h"

namespace linkdesk::providers {

/// An account's links in the local store, where they can be searched, sorted and counted as no other service's API can.
/// It asks the service only when it is asked itself: for the newest links once a poll interval, and for all once in
/// as many intervals as they have pages.
class LinkIndex : public QObject
{
    Q_OBJECT

public:
    enum class Need : quint8 {
        /// The newest links.
        FirstPage,
        /// All links, as they were at the last pass.
        All,
        /// All links, from a pass that ended at most a minute ago.
        Current
    };

    LinkIndex(ServiceApi &api, const AccountAccess &access);

    void prepare(Need need, const Reply<Done> &reply);
    void list(const links::LinkQuery &query, const Reply<links::LinkPage> &reply);
    /// Does not ask the service.
    void find(const QString &code, const Reply<links::Link> &reply);
    /// Asks the service, and keeps what it learns.
    void fetch(const QString &code, const Reply<links::Link> &reply);

    /// Labels and keeps a link that the service has sent. With a draft, that is what was chosen for it.
    void keep(const links::Link &link, const std::optional<links::LinkDraft> &chosen, const Reply<links::Link> &reply);
    void drop(const QString &code);

    std::optional<Instant> listedAt() const { return m_listedAt; }
    /// How many calls the last whole pass took.
    int pageCount() const { return m_pages; }
    void relist();

signals:
    void relisted();

private:
    /// One walk through the service's pages.
    struct Pass
    {
        Instant startedAt;
        /// Otherwise it ends at the first link that is known.
        bool isWhole = false;
        bool isSecondTry = false;
        int pages = 0;
        /// The service's total on the page before, and whether it has fallen during this walk.
        qint64 total = 0;
        bool hasShrunk = false;
        int walksCutShort = 0;
        QSet<QString> seen;
        QSet<QString> cursors;
        /// Changed here meanwhile, so a page may have them as they were before.
        QSet<QString> touched;
    };

    void advance();
    void fetchPage(const QString &cursor);
    void storePage(const links::LinkPage &page);
    /// Returns whether the pass is whole. Otherwise it has begun again, or has failed.
    bool checkWalk(const links::LinkPage &last);
    void finishPass();
    void abandonPass(const services::ServiceError &error);
    /// Asks for the rules of each link that has some, from this one on.
    void addRules(const links::LinkPage &page, qsizetype from, const Reply<links::LinkPage> &reply);
    void release(const std::function<bool(Need)> &isMet, const services::ServiceResult<Done> &result);

    ServiceApi &m_api;
    const std::shared_ptr<offline::LocalStore> m_store;
    const Clock &m_clock;
    bool m_isLoaded;
    /// When the last whole pass began, and when it ended.
    std::optional<Instant> m_listedAt;
    Instant m_finishedAt;
    /// When the newest links were last asked for.
    std::optional<Instant> m_askedAt;
    int m_pages = 1;
    bool m_isRelistWanted = false;
    std::optional<Pass> m_pass;
    /// By code, for addRules().
    QHash<QString, Instant> m_rulesReadAt;
    QList<std::pair<Need, Reply<Done>>> m_waiting;
};

} // namespace linkdesk::providers
