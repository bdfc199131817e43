#pragma once

#include "app/providers/assist/link_index.h"

namespace linkdesk::providers {

/// Honours idempotency keys for a service that has none. Each create is noted on disk before it is sent, and one whose
/// answer was lost is looked for before anything is sent again.
///
/// Where an alias costs nothing, a link without one gets a code that is made from its key. Sending it twice, even
/// from two computers, then cannot make two links.
class SafeCreator : public QObject
{
    Q_OBJECT

public:
    /// What to do about an alias that the account already has, for the same destination and end.
    enum class Twin : quint8 { Refuse, Adopt };

    SafeCreator(ServiceApi &api, LinkIndex &index, const AccountAccess &access);

    void create(const services::KeyedDraft &draft, Twin twin, const Reply<links::Link> &reply);

private:
    struct Attempt
    {
        QString key;
        links::LinkDraft chosen;
        links::LinkDraft sent;
        Instant at;
        /// The links that had this destination before.
        QStringList earlierCodes;
    };

    /// What is on disk for a key.
    struct Record
    {
        bool exists = false;
        /// Empty while the outcome is unknown.
        QString code;
        std::optional<Attempt> attempt;
    };

    using Found = std::optional<links::Link>;

    static Record readRecord(offline::LocalDatabase &database, const QString &key);
    void replay(const QString &code, const std::function<void()> &ifGone, const Reply<links::Link> &reply);
    void resume(const Attempt &attempt, const std::function<void()> &ifNotMade, const Reply<links::Link> &reply);
    /// `clashes` counts the codes made from the key that belong to other links.
    void begin(const services::KeyedDraft &draft, Twin twin, int clashes, const Reply<links::Link> &reply);
    void send(const Attempt &attempt, Twin twin, int clashes, const Reply<links::Link> &reply);
    /// Goes on from a create that was refused as taken, although its link may be the one that is wanted.
    void settleClash(const Attempt &attempt, Twin twin, int clashes, const services::ServiceError &error,
                     const Reply<links::Link> &reply);
    /// A link with the alias in lower case counts only if it was made since the given time.
    void lookFor(const Attempt &attempt, Instant since, const Reply<Found> &reply);
    void lookUnder(const Attempt &attempt, const QString &slug, const Reply<Found> &reply);
    void lookAmongNewest(const Attempt &attempt, const QString &cursor, const Reply<Found> &reply);
    void succeed(const Attempt &attempt, const links::Link &link, const Reply<links::Link> &reply);
    void recordMade(const Attempt &attempt, links::Link link, const Reply<links::Link> &reply);
    void fail(const Attempt &attempt, const services::ServiceError &error, const Reply<links::Link> &reply);

    ServiceApi &m_api;
    LinkIndex &m_index;
    const std::shared_ptr<offline::LocalStore> m_store;
    const Clock &m_clock;
};

} // namespace linkdesk::providers
