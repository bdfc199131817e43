#pragma once

#include "app/net/transport.h"
#include "app/providers/assist/click_rows.h"
#include "app/providers/common/provider.h"

namespace linkdesk::providers {

using services::Reply;

/// What sets one service apart, beyond its calls.
struct Traits
{
    services::Capabilities capabilities;
    links::AliasRules aliases;
    std::function<void(const links::LinkSettings &, FieldErrors &)> ownRules;
    /// The tag that the service makes of a name. Null if it has no tags.
    std::function<QString(const QString &)> tagFor;
    /// A link's rules and variants in the service's own form, which has no names. Null if it has neither.
    std::function<QJsonValue(const links::LinkSettings &)> routingAsSent;
    /// Whether its list tells only that a link has rules, by Foreign::hasOwnRules. fetchRules() then gives them.
    bool listLacksRules = false;
    /// Whether an alias costs nothing, so that every link can be sent with a code and looked up by it.
    bool takesAnyCode = false;
    /// Whether a look-up while typing is worth a call.
    bool looksAliasesUp = false;
    /// Empty if each link has its own choice.
    std::optional<bool> forwardsQuery;
    bool tellsBots = false;
    /// Whether it gives single visits, which fit the hours of any zone.
    bool tellsVisits = false;
    /// A sentence on how it treats bots and repeats.
    QString counting;

    bool can(services::Ability ability) const { return capabilities.abilities.contains(ability); }
    /// Whether the link would be the same at the service with the rules and variants of the other settings.
    bool routesAlike(const links::LinkSettings &link, const links::LinkSettings &other) const;
};

/// The few calls of a service that is not Linkdesk, in our types. AssistedShortener makes a whole Shortener of them.
/// Its links have all their tags in LinkSettings::tags, and no campaign or channel.
class ServiceApi : public QObject
{
public:
    const std::shared_ptr<const Traits> &traits() const { return m_traits; }
    /// The account's first domain, or nothing if the service has no choice.
    QString firstDomain() const { return m_domains.value(0); }
    const links::LinkRules &rules() const { return m_rules; }
    void adaptTo(links::ServiceInfo &info);

    /// Is called when an answer shows another first domain than fetchInfo() gave.
    std::function<void(const links::ServiceInfo &)> onFirstDomainLearned;

    virtual void fetchInfo(const Reply<links::ServiceInfo> &reply) = 0;
    /// Sends the request once. The draft's domain is filled in.
    virtual void create(const links::LinkDraft &draft, const Reply<links::Link> &reply) = 0;
    /// Gives a link that create() has made what takes a further call. It is safe to repeat.
    virtual void finishCreate(const links::Link &link, const links::LinkSettings &, const Reply<links::Link> &reply)
    {
        reply.later(link);
    }
    /// How long a create whose answer was lost may still be at work, if the same code could be stored twice meanwhile.
    virtual std::chrono::seconds resendDelay() const { return {}; }
    /// Whether a code can be taken by a colleague's link that this key cannot see.
    virtual bool hidesColleaguesLinks() const { return false; }
    /// Whether it may store an alias in lower case, and then not find it as it was sent.
    virtual bool mayLowerAliases() const { return false; }
    /// The id may be empty. For a link of another account, the reason is AliasTaken.
    virtual void fetch(const links::Foreign &, const Reply<links::Link> &reply) { refuse(reply); }
    /// Gives a listed link its rules.
    virtual void fetchRules(const links::Link &link, const Reply<links::Link> &reply) { reply.later(link); }
    /// Newest first, as many as a page may have.
    virtual void list(const QString & /*cursor*/, const Reply<links::LinkPage> &reply) { refuse(reply); }
    /// Where to begin again, in any order, if the pages did not add up to their total.
    virtual QString secondCursor() const { return {}; }
    virtual void update(const links::Link &, const links::LinkSettings &, const Reply<links::Link> &reply)
    {
        refuse(reply);
    }
    virtual void remove(const links::Link &, const Reply<Done> &reply) { refuse(reply); }

    /// Whether one query can have this scope. Otherwise each link is asked for.
    virtual bool counts(ClickQuery::Scope scope) const { return scope == ClickQuery::Scope::Link; }
    /// For a service that only counts back from now: all its steps.
    virtual std::optional<RollingSteps> rollingSteps() const { return std::nullopt; }
    virtual void fetchClicks(const ClickQuery &, const Reply<ClickRows> &reply) { refuse(reply); }
    /// Those of the top links, referrers and devices that the rows lack and that the service has for this very range.
    virtual void fetchShares(const ClickQuery &, const Reply<clicks::Stats> &reply) { refuse(reply); }

protected:
    /// Users paste addresses with or without the API's own path, so the pattern's match is left off.
    ServiceApi(const AccountAccess &access, const QString &apiPathPattern, net::Protocol protocol, Traits traits);

    /// The function gives nothing for JSON of another shape.
    template <typename T, typename Read>
    void call(const net::ApiRequest &request, Read read, const Reply<T> &reply)
    {
        m_transport.send(request, net::parsing(read, reply));
    }

    template <typename T>
    static void refuse(const Reply<T> &reply)
    {
        reply.later(services::ServiceError{services::ServiceError::Refused, Tr::tr("This service cannot do that.")});
    }

    /// A create, which Qt must not repeat by itself.
    static net::ApiRequest sentOnce(const QString &path, const QJsonObject &body);

    links::ServiceInfo infoOf(const QString &callerName, const QStringList &domains);

    /// Gives the link its code and its end. Nothing if a part that every link needs is missing or garbled.
    std::optional<links::Link> completed(links::Link link, const QJsonValue &createdAt, const QJsonValue &end) const;

    /// Reads each item with the function. Nothing if one cannot be read, or this is no array.
    template <typename Read>
    static std::optional<links::LinkPage> pageOf(const QJsonValue &items, Read read)
    {
        links::LinkPage page{.totalIsExact = false};
        for (const QJsonArray array = items.toArray(); const auto &item : array) {
            const std::optional<links::Link> link = read(item.toObject());
            if (!link)
                return std::nullopt;
            page.items.append(*link);
        }
        return items.isArray() ? std::optional(page) : std::nullopt;
    }

    const Clock &m_clock;
    const QString m_address;
    net::Transport m_transport;

private:
    const std::shared_ptr<const Traits> m_traits;
    QStringList m_domains;
    links::LinkRules m_rules;
};

/// Reads ISO 8601 with or without the offset's colon. A time with no offset is in UTC.
std::optional<Instant> instantOf(const QJsonValue &text);

} // namespace linkdesk::providers
