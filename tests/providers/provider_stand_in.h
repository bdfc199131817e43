#pragma once

#include "models/core/clock.h"

#include <QStringList>

#include <QJsonObject>
#include <functional>
#include <memory>

namespace linkdesk::test {

/// Plays another link shortener's API on loopback, for one account with two short domains: "go.example", the default,
/// and "books.example". Thread-safe.
///
/// If the environment variable LINKDESK_EXCHANGE_LOG names a file, every exchange is appended to it as a line of JSON,
/// for check_exchanges.py.
class ProviderStandIn
{
public:
    static constexpr auto key = "owner-key";

    enum class Mishap {
        /// Carries the request out, then answers 504.
        LoseAnswerAfterWrite,
        /// Answers 504, and carries the request out only when the next with its method arrives.
        WriteLate,
        /// Answers 504 and does nothing.
        LoseRequest,
        /// Answers 429 in the service's own way. Where that names a wait, it is one second.
        RateLimit,
        /// Answers 200 with no body, and does nothing.
        EmptyPage,
        /// Answers 200 with JSON of another shape, and does nothing.
        Nonsense,
    };

    virtual ~ProviderStandIn() = default;

    /// The address as a user would give it: without Bitly's /v4, Shlink's /rest or Kutt's /api.
    virtual QString url() const = 0;

    /// Adds a link that was made elsewhere: the first a day ago, each further one a second after the one before it.
    virtual void seed(const QString &code, const QString &longUrl, const QStringList &tags = {},
                      const QString &domain = {}) = 0;
    /// A visit from a desktop browser or a crawler, with no referrer.
    virtual void click(const QString &code, Instant at, bool isBot = false, const QString &domain = {}) = 0;
    /// A colleague's edit.
    virtual void retarget(const QString &code, const QString &longUrl) = 0;

    /// Adds a link as an importer does: with the newest id, and a date long ago.
    virtual void seedImported(const QString &code, const QString &longUrl) = 0;
    /// A visit by a person to another path that leads to the link. Only Shlink tells the path.
    virtual void clickAtPath(const QString &code, Instant at, const QString &path) = 0;
    /// A colleague's deletions.
    virtual void erase(const QString &code) = 0;
    virtual void eraseTag(const QString &name) = 0;
    /// At Kutt and Shlink, the key then no longer sees the link, as if another user had made it.
    virtual void giveAway(const QString &code) = 0;
    /// Shlink then stores aliases in lower case.
    virtual void setLooseMode() = 0;
    /// Shlink then names this version, and refuses the rules that it lacks.
    virtual void setVersion(const QString &version) = 0;
    /// A colleague's edit of fields that only this service has, under its names. Shlink's rules are "redirectRules".
    virtual void setExtras(const QString &code, const QJsonObject &fields) = 0;
    virtual QJsonObject extras(const QString &code) = 0;
    /// Calls the function, on another thread, once so many more requests have been answered and the next has arrived.
    virtual void afterRequests(int count, const std::function<void()> &act) = 0;

    /// Archived links count too.
    virtual int linkCount() const = 0;
    /// Each as "METHOD path?query", as it was sent.
    virtual QStringList requests() const = 0;

    /// Spoils the next request with this method. Several calls spoil several requests, in order.
    virtual void failNext(const QByteArray &method, Mishap mishap) = 0;
    /// Shlink and Kutt have no plans.
    virtual void setFreePlan(bool isFree) = 0;
};

/// For "bitly", "dub", "shlink" or "kutt", and else null. The clock must outlive the stand-in.
std::unique_ptr<ProviderStandIn> makeStandIn(const QString &providerId, const Clock &clock);

} // namespace linkdesk::test
