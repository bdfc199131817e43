#include "app/providers/bitly/bitly_provider.h"

#include "app/providers/assist/assisted_shortener.h"
#include "app/providers/assist/refusals.h"
#include "app/providers/common/api_requests.h"
#include "models/core/json.h"
#include "models/domain/links/printed_code.h"

using namespace Qt::StringLiterals;

namespace linkdesk::providers {

namespace {

using namespace std::chrono;
using links::Link;
using services::ServiceError;
using services::ServiceResult;

std::optional<ServiceError> bitlyError(int status, const QJsonObject &body, const QNetworkReply &)
{
    using enum ServiceError::Reason;
    static const QHash<QString, QString> fields{{u"long_url"_s, u"longUrl"_s},
                                                {u"keyword"_s, u"customAlias"_s},
                                                {u"expiration_at"_s, u"expiresAt"_s},
                                                {u"title"_s, u"title"_s},
                                                {u"tags"_s, u"tags"_s}};
    const QString code = body["message"_L1].toString();
    const QString detail = body["description"_L1].toString(code);
    const auto because = [&](ServiceError::Reason reason) { return refusalBy(u"Bitly"_s, reason, detail); };
    if (code.isEmpty() || status >= 500)
        return std::nullopt;
    if (code.contains(u"MONTHLY") || code.contains(u"USAGE_LIMIT"))
        return because(QuotaUsedUp);
    if (status == 409 || code.contains(u"ALREADY_EXISTS") || code.contains(u"TAKEN"))
        return because(AliasTaken);
    static const QHash<int, ServiceError::Reason> reasons{{401, KeyRefused}, {402, NotInPlan},  {403, Forbidden},
                                                          {404, NoSuchLink}, {410, NoSuchLink}, {429, Busy}};
    if (reasons.contains(status))
        return because(reasons[status]);
    return refusalOfField(u"Bitly"_s, fields.value(body["errors"_L1][0]["field"_L1].toString()),
                          detail == code ? code : u"%1 (%2)"_s.arg(detail, code));
}

Traits bitlyTraits(const Clock &clock)
{
    using enum services::Ability;
    const auto ownRules = [&clock](const links::LinkSettings &settings, FieldErrors &errors) {
        if (settings.expiresAt > clock.now()
            && (*settings.expiresAt < clock.now() + 5min || *settings.expiresAt > clock.now() + days(365)))
            errors.add(u"expiresAt"_s,
                       Tr::tr("At %1, the end must be between five minutes and a year away.").arg(u"Bitly"_s));
    };
    // Its plans count calls by the month, and aliases too.
    return {
        .capabilities = {{ListAllLinks, Edit, Delete, KeepUtmCampaign, Reports}, 15min, u"Bitly"_s},
        .aliases = {.minLength = 1, .maxLength = 100, .ownRule = links::faultOfAliasCharacters},
        .ownRules = ownRules,
        .tagFor = [](const QString &name) { return name.trimmed(); },
        .forwardsQuery = false,
        .counting = Tr::tr(
            "Bitly leaves out the bots that it knows, and does not say how many. Mail scanners may count as people.")};
}

/// Its offsets have no colon.
QString bitlyTime(Instant at, seconds offset = 0s)
{
    const QString text = toRfc3339(floor<seconds>(at), offset);
    return offset == 0s ? text.chopped(1) + u"+0000"_s : text.chopped(3) + text.last(2);
}

class BitlyApi final : public ServiceApi
{
public:
    explicit BitlyApi(const AccountAccess &access)
        : ServiceApi(access, u"/v4"_s,
                     {{{"Authorization", "Bearer " + access.key.toUtf8()}},
                      bitlyError,
                      [](int, const QNetworkReply &reply) { return net::retryAfterOf(reply); },
                      4},
                     bitlyTraits(access.clock))
    {}

    void fetchInfo(const Reply<links::ServiceInfo> &reply) override
    {
        call({"GET", u"/v4/user"_s}, having("default_group_guid"_L1),
             reply.through<QJsonObject>(this, [this, reply](const ServiceResult<QJsonObject> &user) {
                 // A wrong token is answered with 403.
                 if (!user && user.error().reason == ServiceError::Reason::Forbidden)
                     reply(refusalBy(u"Bitly"_s, ServiceError::Reason::KeyRefused));
                 else if (!user)
                     reply(user.error().reason == ServiceError::Reason::NoSuchLink
                               ? net::Transport::notAService(m_address)
                               : user.error());
                 else
                     fetchDomains(*user, reply);
             }));
    }

    void create(const links::LinkDraft &draft, const Reply<Link> &reply) override
    {
        // Otherwise two campaigns with one destination would share a link, and its clicks.
        QJsonObject body = changesOf(draft.settings, {});
        body.insert("force_new_link"_L1, true);
        body.insert("group_guid"_L1, m_group);
        body.insert("domain"_L1, draft.settings.domain);
        if (draft.customAlias)
            body.insert("keyword"_L1, *draft.customAlias);
        call(sentOnce(u"/v4/bitlinks"_s, body), std::bind_front(&BitlyApi::read, this), reply);
    }

    void fetch(const links::Foreign &link, const Reply<Link> &reply) override
    {
        call({"GET", pathOf(link)}, std::bind_front(&BitlyApi::read, this),
             reply.through(this, [reply](const ServiceResult<Link> &found) {
                 const bool isAnothers = !found && found.error().reason == ServiceError::Reason::Forbidden;
                 reply(isAnothers ? refusalBy(u"Bitly"_s, ServiceError::Reason::AliasTaken) : found);
             }));
    }

    void list(const QString &cursor, const Reply<links::LinkPage> &reply) override
    {
        // Archived links still redirect.
        call(
            {"GET", groupPath() + u"/bitlinks"_s
                        + queryOf({{"size", u"100"_s}, {"archived", u"both"_s}, {"search_after", cursor}})},
            [this](const QJsonObject &answer) {
                auto page = pageOf(answer["links"_L1], std::bind_front(&BitlyApi::read, this));
                if (page && !page->items.isEmpty() && !answer["pagination"_L1]["next"_L1].toString().isEmpty())
                    page->nextCursor = answer["pagination"_L1]["search_after"_L1].toString();
                return page;
            },
            reply);
    }

    void update(const Link &link, const links::LinkSettings &settings, const Reply<Link> &reply) override
    {
        call({"PATCH", pathOf(*link.foreign), changesOf(settings, link.settings)},
             std::bind_front(&BitlyApi::read, this), reply);
    }

    void remove(const Link &link, const Reply<Done> &reply) override
    {
        call({"DELETE", pathOf(*link.foreign)}, having("links_deleted"_L1),
             reply.through<QJsonObject>(this, [reply](const ServiceResult<QJsonObject> &answer) {
                 using enum ServiceError::Reason;
                 if (answer)
                     reply(Done());
                 else if (answer.error().kind == ServiceError::Refused
                          && (answer.error().reason == Other || answer.error().reason == Forbidden))
                     reply(ServiceError{ServiceError::Refused,
                                        Tr::tr("Bitly deletes only links that have no alias and were never pointed "
                                               "elsewhere. Give it an end instead.")});
                 else
                     reply(answer.error());
             }));
    }

    bool counts(ClickQuery::Scope scope) const override { return scope != ClickQuery::Scope::Tag; }

    void fetchClicks(const ClickQuery &query, const Reply<ClickRows> &reply) override
    {
        fetchHours(query, std::min(query.to - 1s, m_clock.now()), {}, reply);
    }

    void fetchShares(const ClickQuery &query, const Reply<clicks::Stats> &reply) override
    {
        const bool isLink = query.scope == ClickQuery::Scope::Link;
        const Instant last = std::min(query.to - 1s, m_clock.now());
        const QString path =
            isLink ? pathOf(*query.link.foreign) + u"/referrers"_s : groupPath() + u"/bitlinks/clicks"_s;
        call(
            {"GET", path + hoursQuery(query, last, floor<hours>(last - query.from).count() + 1)},
            [this](const QJsonObject &answer) {
                QHash<QString, QString> codes;
                for (const auto links = pageOf(answer["links"_L1], std::bind_front(&BitlyApi::read, this))
                                            .value_or(links::LinkPage())
                                            .items;
                     const Link &link : links)
                    codes.insert(link.foreign->id, link.code);
                clicks::Stats stats;
                for (const QJsonArray items = answer["metrics"_L1].toArray(); const auto &item : items)
                    stats.referrers.append({referrerNameOf(item.toObject().value("value"_L1).toString()),
                                            item.toObject().value("clicks"_L1).toInteger()});
                for (const QJsonArray items = answer["sorted_links"_L1].toArray(); const auto &item : items) {
                    const QString id = item.toObject().value("id"_L1).toString();
                    stats.topLinks.append(
                        {codes.value(id, id.section(u'/', 1)), item.toObject().value("clicks"_L1).toInteger()});
                }
                return std::optional(stats);
            },
            reply);
    }

private:
    /// Reads an answer that has this field.
    static std::function<std::optional<QJsonObject>(const QJsonObject &)> having(QLatin1StringView field)
    {
        return [field](const QJsonObject &answer) {
            return answer.contains(field) ? std::optional(answer) : std::nullopt;
        };
    }

    QString groupPath() const { return u"/v4/groups/"_s + escaped(m_group); }

    static QString pathOf(const links::Foreign &link)
    {
        return u"/v4/bitlinks/"_s + links::codeInUrl(link.id.isEmpty() ? link.domain + u'/' + link.slug : link.id);
    }

    void fetchDomains(const QJsonObject &user, const Reply<links::ServiceInfo> &reply)
    {
        m_group = user["default_group_guid"_L1].toString();
        call({"GET", groupPath()}, having("guid"_L1),
             reply.after<QJsonObject>(this, [this, user, reply](const QJsonObject &group) {
                 m_transport.send(
                     {"GET", groupPath() + u"/preferences"_s},
                     reply.through<QJsonObject>(
                         this, [this, user, group, reply](const ServiceResult<QJsonObject> &preferences) {
                             if (!preferences && preferences.error().kind == ServiceError::Unavailable) {
                                 reply(preferences.error());
                                 return;
                             }
                             QStringList domains = stringsFromJson(group["bsds"_L1]) << u"bit.ly"_s;
                             if (preferences && domains.contains(preferences->value("domain_preference"_L1).toString()))
                                 domains.prepend(preferences->value("domain_preference"_L1).toString());
                             reply(infoOf(user["name"_L1].toString(user["login"_L1].toString()), domains));
                         }));
             }));
    }

    /// A new destination counts against the plan even if it is the old one, so only what differs is sent.
    static QJsonObject changesOf(const links::LinkSettings &settings, const links::LinkSettings &before)
    {
        const auto all = [](const links::LinkSettings &one) {
            return QJsonObject{{u"long_url"_s, one.longUrl},
                               {u"title"_s, one.title},
                               {u"tags"_s, QJsonArray::fromStringList(one.tags)},
                               {u"expiration_at"_s, one.expiresAt ? bitlyTime(*one.expiresAt) : QString()}};
        };
        return changedFields(all(before), all(settings));
    }

    std::optional<Link> read(const QJsonObject &object) const
    {
        // Every link has a generated code. Its aliases come newest first, and all of them keep working.
        const QString id = object["id"_L1].toString();
        links::Foreign foreign{id, id.section(u'/', 0, 0)};
        QString shortUrl = object["link"_L1].toString();
        QStringList slugs;
        for (const QStringList aliases = stringsFromJson(object["custom_bitlinks"_L1]);
             const QString &alias : aliases) {
            if (const QUrl url(alias); url.authority() == foreign.domain)
                slugs.append(url.path().mid(1));
        }
        if (!slugs.isEmpty())
            shortUrl = shortUrl.section(u'/', 0, 2) + u'/' + links::codeInUrl(slugs.first());
        (slugs << id.section(u'/', 1)).removeDuplicates();
        foreign.slug = slugs.takeFirst();
        foreign.otherSlugs = slugs;
        foreign.hasOwnRules =
            !object["deeplinks"_L1].toArray().isEmpty() || !object["dynamic_routing"_L1].toArray().isEmpty();
        return completed({.shortUrl = shortUrl,
                          .settings = {.longUrl = object["long_url"_L1].toString(),
                                       .title = object["title"_L1].toString().simplified(),
                                       .tags = stringsFromJson(object["tags"_L1])},
                          .foreign = foreign},
                         object["created_at"_L1], object["expiration_at"_L1]);
    }

    static QString hoursQuery(const ClickQuery &query, Instant last, qint64 count)
    {
        const seconds offset(query.hasWholeHours() ? 0 : query.zone.offsetFromUtc(toDateTime(last, QTimeZone::utc())));
        return queryOf(
            {{"unit", u"hour"_s}, {"units", QString::number(count)}, {"unit_reference", bitlyTime(last, offset)}});
    }

    /// Goes back from the hour that holds `last`, a month at a time.
    void fetchHours(const ClickQuery &query, Instant last, const ClickRows &rows, const Reply<ClickRows> &reply)
    {
        constexpr qint64 maxHours = 720;
        if (last < query.from) {
            reply(rows);
            return;
        }
        const bool isLink = query.scope == ClickQuery::Scope::Link;
        const qint64 count = std::min<qint64>(floor<hours>(last - query.from).count() + 1, maxHours);
        call({"GET",
              (isLink ? pathOf(*query.link.foreign) : groupPath()) + u"/clicks"_s + hoursQuery(query, last, count)},
             having(isLink ? "link_clicks"_L1 : "data"_L1),
             reply.after<QJsonObject>(this, [this, query, last, rows, reply, isLink, count](const QJsonObject &answer) {
                 ClickRows more = rows;
                 bool isWhole =
                     answer["unit"_L1].toString(u"hour"_s) == u"hour" && answer["units"_L1].toInteger(count) >= count;
                 for (const QJsonArray items = answer[isLink ? "link_clicks"_L1 : "data"_L1].toArray();
                      const auto &item : items) {
                     const std::optional<Instant> start =
                         instantOf(item.toObject().value(isLink ? "date"_L1 : "ts"_L1));
                     isWhole = isWhole && start;
                     if (start > last - hours(count))
                         more.append({*start, {item.toObject().value(isLink ? "clicks"_L1 : "count"_L1).toInteger()}});
                 }
                 if (isWhole)
                     fetchHours(query, last - hours(count), more, reply);
                 else
                     reply(ServiceError{
                         ServiceError::Refused,
                         Tr::tr("Bitly does not give every hour of this range. Choose a shorter or later one.")});
             }));
    }

    QString m_group;
};

} // namespace

Provider bitlyProvider()
{
    return {
        .info = {u"bitly"_s, u"Bitly"_s, u"https://api-ssl.bitly.com"_s, Tr::tr("Access token"),
                 Tr::tr("In Bitly, open Settings, then API. Enter your password there, and choose “Generate token”.")},
        .connect = [](const AccountAccess &access) { return assist(std::make_unique<BitlyApi>(access), access); },
        .tellingPath = u"/v4/user"_s,
        .isOwnAnswer = [](const QJsonObject &answer) { return answer["message"_L1] == "FORBIDDEN"_L1; }};
}

} // namespace linkdesk::providers
