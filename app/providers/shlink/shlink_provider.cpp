#include "app/providers/shlink/shlink_provider.h"

#include "app/providers/assist/assisted_shortener.h"
#include "app/providers/assist/foreign_routing.h"
#include "app/providers/common/api_requests.h"
#include "app/providers/shlink/shlink_routing.h"
#include "app/providers/shlink/shlink_rules.h"
#include "models/core/json.h"
#include "models/domain/clicks/time_buckets.h"
#include "models/domain/links/printed_code.h"
#include "server/clicks/user_agent.h"

using namespace Qt::StringLiterals;

namespace linkdesk::providers {

namespace {

using links::Link;
using services::ServiceError;

QJsonValue shlinkTime(std::optional<Instant> instant)
{
    return instant
               ? QJsonValue(toRfc3339(std::chrono::floor<std::chrono::seconds>(*instant)).replace(u'Z', u"+00:00"_s))
               : QJsonValue();
}

class ShlinkApi final : public ServiceApi
{
public:
    explicit ShlinkApi(const AccountAccess &access)
        : ServiceApi(access, uR"(/rest(/v\d)?)"_s, shlinkProtocol(access), shlinkTraits())
    {}

    void fetchInfo(const Reply<links::ServiceInfo> &reply) override
    {
        call(
            {"GET", u"/rest/v3/domains"_s},
            [this](const QJsonObject &answer) -> std::optional<links::ServiceInfo> {
                // A key that is restricted to one domain sees only that.
                QStringList domains;
                for (const QJsonArray items = answer["domains"_L1]["data"_L1].toArray(); const auto &item : items) {
                    const QJsonObject domain = item.toObject();
                    if (domain["isDefault"_L1].toBool())
                        m_defaultDomain = domain["domain"_L1].toString();
                    domains.insert(domain["isDefault"_L1].toBool() ? 0 : domains.size(),
                                   domain["domain"_L1].toString());
                }
                return domains.value(0).isEmpty() ? std::nullopt : std::optional(infoOf(u"Shlink"_s, domains));
            },
            reply);
    }

    void create(const links::LinkDraft &draft, const Reply<Link> &reply) override
    {
        QJsonObject body = bodyOf(draft.settings);
        for (const QLatin1StringView date : {"validSince"_L1, "validUntil"_L1}) {
            if (body[date].isNull())
                body.remove(date);
        }
        body.insert("customSlug"_L1, *draft.customAlias);
        if (draft.settings.domain != m_defaultDomain)
            body.insert("domain"_L1, draft.settings.domain);
        if (draft.settings.clickLimit)
            body.insert("maxVisits"_L1, *draft.settings.clickLimit);
        checkVersion(draft.settings.rules, reply.after<Done>(this, [this, body, reply](Done) {
            call(sentOnce(u"/rest/v3/short-urls"_s, body), std::bind_front(&ShlinkApi::read, this), reply);
        }));
    }

    void finishCreate(const Link &link, const links::LinkSettings &settings, const Reply<Link> &reply) override
    {
        if (mayHideRouting(link) || !link.settings.rules.isEmpty())
            reply.later(link);
        else
            sendRules(link, settings.rules, reply);
    }

    /// A key can be restricted to the links that it has made.
    bool hidesColleaguesLinks() const override { return true; }
    /// It does in its "loose" mode.
    bool mayLowerAliases() const override { return true; }

    void fetch(const links::Foreign &link, const Reply<Link> &reply) override
    {
        call({"GET", pathOf(link) + queryOf({{"domain", domainOf(link)}})}, std::bind_front(&ShlinkApi::read, this),
             reply.after<Link>(this, [this, reply](const Link &found) {
                 if (mayHideRouting(found))
                     fetchRules(found, reply);
                 else
                     reply(found);
             }));
    }

    void fetchRules(const Link &link, const Reply<Link> &reply) override
    {
        call({"GET", rulesPathOf(*link.foreign)}, std::bind_front(&ShlinkApi::withRules, link), reply);
    }

    void list(const QString &cursor, const Reply<links::LinkPage> &reply) override
    {
        const QString order = cursor.isEmpty() ? u"dateCreated-DESC"_s : cursor.section(u' ', 0, 0);
        const int number = std::max(1, cursor.section(u' ', 1).toInt());
        call(
            {"GET", u"/rest/v3/short-urls"_s
                        + queryOf({{"page", QString::number(number)}, {"itemsPerPage", u"200"_s}, {"orderBy", order}})},
            [this, order, number](const QJsonObject &answer) {
                const QJsonValue paging = answer["shortUrls"_L1]["pagination"_L1];
                auto page = pageOf(answer["shortUrls"_L1]["data"_L1], std::bind_front(&ShlinkApi::read, this));
                if (page)
                    *page = {page->items,
                             number < paging["pagesCount"_L1].toInt() ? order + u' ' + QString::number(number + 1)
                                                                      : QString(),
                             paging["totalItems"_L1].toInteger()};
                return page;
            },
            reply);
    }

    QString secondCursor() const override { return u"shortCode-ASC 1"_s; }

    void update(const Link &link, const links::LinkSettings &settings, const Reply<Link> &reply) override
    {
        if (traits()->routesAlike(link.settings, settings)) {
            patch(link, settings, reply);
            return;
        }
        // The rules go first, as they are the likelier to be refused.
        const Reply<Link> patchRest =
            reply.after<Link>(this, [this, settings, reply](const Link &ruled) { patch(ruled, settings, reply); });
        checkVersion(settings.rules, reply.after<Done>(this, [this, link, rules = settings.rules, patchRest](Done) {
            sendRules(link, rules, patchRest);
        }));
    }

    void remove(const Link &link, const Reply<Done> &reply) override
    {
        call(
            {"DELETE", pathOf(*link.foreign) + queryOf({{"domain", domainOf(*link.foreign)}})},
            [](const QJsonObject &answer) { return answer.isEmpty() ? std::optional(Done()) : std::nullopt; }, reply);
    }

    bool counts(ClickQuery::Scope) const override { return true; }

    void fetchClicks(const ClickQuery &query, const Reply<ClickRows> &reply) override
    {
        // Visits have no id, and new ones would shift the pages, so the end is fixed first. Both ends are included.
        ClickQuery fixed = query;
        fixed.to = std::min(query.to - std::chrono::seconds(1), m_clock.now());
        fetchVisits(fixed, 1, std::make_shared<Tally>(), reply);
    }

private:
    using Tally = std::map<std::tuple<qint64, QString, QString, QString>, clicks::ClickCounts>;

    static QString pathOf(const links::Foreign &link)
    {
        return u"/rest/v3/short-urls/"_s + links::codeInUrl(link.slug);
    }
    QString domainOf(const links::Foreign &link) const
    {
        return link.domain == m_defaultDomain ? QString() : link.domain;
    }

    QString rulesPathOf(const links::Foreign &link) const
    {
        return pathOf(link) + u"/redirect-rules"_s + queryOf({{"domain", domainOf(link)}});
    }

    static std::optional<Link> withRules(Link link, const QJsonObject &answer)
    {
        if (!answer["redirectRules"_L1].isArray())
            return std::nullopt;
        readShlinkRules(answer["redirectRules"_L1].toArray(), link);
        return link;
    }

    /// Replaces all that the link has.
    void sendRules(const Link &link, const QList<links::Rule> &rules, const Reply<Link> &reply)
    {
        call({"POST", rulesPathOf(*link.foreign), QJsonObject{{u"redirectRules"_s, shlinkRulesOf(rules)}}},
             std::bind_front(&ShlinkApi::withRules, link), reply);
    }

    /// Refuses rules that this Shlink is too old for. Before each refusal it is asked again, as it may have been
    /// upgraded.
    void checkVersion(const QList<links::Rule> &rules, const Reply<Done> &reply)
    {
        const auto faultsAt = [rules](const QVersionNumber &version) {
            FieldErrors errors;
            checkShlinkVersion(rules, version, errors);
            return errors;
        };
        if (rules.isEmpty() || (m_version && faultsAt(*m_version).isEmpty())) {
            reply.later(Done());
            return;
        }
        call(
            {"GET", u"/rest/health"_s},
            [](const QJsonObject &answer) {
                return std::optional(QVersionNumber::fromString(answer["version"_L1].toString()));
            },
            reply.through<QVersionNumber>(
                this, [this, faultsAt, reply](const services::ServiceResult<QVersionNumber> &version) {
                    if (!version && version.error().kind == ServiceError::Unavailable) {
                        ServiceError error = version.error();
                        error.isUnsent = true;
                        reply(error);
                        return;
                    }
                    // A proxy may keep this path to itself. Shlink then judges the rules when they come.
                    m_version = version ? *version : QVersionNumber();
                    if (const FieldErrors errors = faultsAt(*m_version); errors.isEmpty())
                        reply(Done());
                    else
                        reply(ServiceError{
                            .kind = ServiceError::Refused, .message = errors.messages().first(), .fields = errors});
                }));
    }

    /// Changes all but the rules.
    void patch(const Link &link, const links::LinkSettings &settings, const Reply<Link> &reply)
    {
        // Without a title, Shlink would fetch the page's, and clear the dates and the click limit on the way.
        QJsonObject body = bodyOf(settings);
        if (settings.clickLimit != link.settings.clickLimit)
            body.insert("maxVisits"_L1, settings.clickLimit ? QJsonValue(*settings.clickLimit) : QJsonValue());
        call({"PATCH", pathOf(*link.foreign) + queryOf({{"domain", domainOf(*link.foreign)}}), body},
             std::bind_front(&ShlinkApi::read, this), reply.after<Link>(this, [link, reply](Link edited) {
                 edited.settings.rules = link.settings.rules;
                 edited.foreign->hasOwnRules = link.foreign->hasOwnRules;
                 reply(edited);
             }));
    }

    static QJsonObject bodyOf(const links::LinkSettings &settings)
    {
        return {{u"longUrl"_s, settings.longUrl},
                {u"title"_s, settings.title},
                {u"tags"_s, QJsonArray::fromStringList(settings.tags)},
                {u"validSince"_s, shlinkTime(settings.startsAt)},
                {u"validUntil"_s, shlinkTime(settings.expiresAt)},
                {u"forwardQuery"_s, settings.forwardQuery}};
    }

    std::optional<Link> read(const QJsonObject &object) const
    {
        const QJsonValue meta = object["meta"_L1];
        const QJsonValue visits = object["visitsSummary"_L1];
        const QString shortUrl = object["shortUrl"_L1].toString();
        const int limit = meta["maxVisits"_L1].toInt(-1);
        const Link link{
            .shortUrl = shortUrl,
            .settings = {.longUrl = object["longUrl"_L1].toString(),
                         .title = object["title"_L1].toString().simplified(),
                         .tags = stringsFromJson(object["tags"_L1]),
                         .startsAt = instantOf(meta["validSince"_L1]),
                         .forwardQuery = object["forwardQuery"_L1].toBool(true),
                         .clickLimit = limit > 0 ? std::optional(limit) : std::nullopt},
            .disabled = limit == 0,
            .clicks = {visits["nonBots"_L1].toInteger(), visits["bots"_L1].toInteger()},
            .foreign = links::Foreign{.domain = object["domain"_L1].toString(
                                          m_defaultDomain.isEmpty() ? QUrl(shortUrl).authority() : m_defaultDomain),
                                      .slug = object["shortCode"_L1].toString(),
                                      .hasOwnRules = object["hasRedirectRules"_L1].toBool()},
            // Bots use the limit up too.
            .clicksElsewhere = limit > 0 ? visits["bots"_L1].toInteger() : 0};
        return completed(link, object["dateCreated"_L1], meta["validUntil"_L1]);
    }

    /// Only the address that was visited tells a visit's link. matchToLinks() makes a link's code of this.
    QString codeOfVisit(const QJsonObject &visit) const
    {
        const QUrl url(visit["visitedUrl"_L1].toString());
        const bool isOnOther = url.authority() != firstDomain() && rules().domains.contains(url.authority());
        const QString slug = url.path().section(u'@', 0, 0).section(u'/', 0, -1, QString::SectionSkipEmpty);
        return slug.isEmpty() ? QString() : links::codeOnDomain(slug, isOnOther ? url.authority() : QString());
    }

    /// Returns the number of pages, unless this is no page of visits.
    std::optional<int> tallyVisits(const QJsonObject &answer, Tally &tally) const
    {
        const QJsonValue visits = answer["visits"_L1];
        for (const QJsonArray items = visits["data"_L1].toArray(); const auto &item : items) {
            const QJsonObject visit = item.toObject();
            const std::optional<Instant> at = instantOf(visit["date"_L1]);
            if (!at)
                return std::nullopt;
            const clicks::Device device =
                clicks::deviceOfPerson(visit["userAgent"_L1].toString().toStdString()).value_or(clicks::Device::Other);
            clicks::ClickCounts &counts =
                tally[{clicks::quarterOf(*at), codeOfVisit(visit), referrerNameOf(visit["referer"_L1].toString()),
                       clicks::deviceNames[device]}];
            ++(visit["potentialBot"_L1].toBool() ? counts.bots : counts.people);
        }
        return visits["data"_L1].isArray() ? std::optional(visits["pagination"_L1]["pagesCount"_L1].toInt())
                                           : std::nullopt;
    }

    void fetchVisits(const ClickQuery &query, int page, const std::shared_ptr<Tally> &tally,
                     const Reply<ClickRows> &reply)
    {
        const bool isLink = query.scope == ClickQuery::Scope::Link;
        const QString path = isLink ? pathOf(*query.link.foreign) + u"/visits"_s
                             : query.scope == ClickQuery::Scope::Tag
                                 ? u"/rest/v3/tags/%1/visits"_s.arg(escaped(query.tag))
                                 : u"/rest/v3/visits/non-orphan"_s;
        // A page is read on the window's thread.
        const QString parameters = queryOf({{"domain", isLink ? domainOf(*query.link.foreign) : QString()},
                                            {"startDate", shlinkTime(query.from).toString()},
                                            {"endDate", shlinkTime(query.to).toString()},
                                            {"page", QString::number(page)},
                                            {"itemsPerPage", u"1000"_s}});
        call(
            {"GET", path + parameters},
            [this, tally](const QJsonObject &answer) { return tallyVisits(answer, *tally); },
            reply.after<int>(this, [this, query, page, tally, reply](int pages) {
                if (page < pages) {
                    fetchVisits(query, page + 1, tally, reply);
                    return;
                }
                ClickRows rows;
                for (const auto &[key, counts] : *tally)
                    rows.append({clicks::startOfQuarter(std::get<0>(key)), counts, std::get<1>(key), std::get<2>(key),
                                 std::get<3>(key)});
                reply(rows);
            }));
    }

    /// The one that Shlink's calls and links leave unnamed.
    QString m_defaultDomain;
    std::optional<QVersionNumber> m_version;
};

} // namespace

Provider shlinkProvider()
{
    return {
        .info = {u"shlink"_s,
                 u"Shlink"_s,
                 {},
                 Tr::tr("API key"),
                 Tr::tr("Whoever runs your Shlink makes one with: shlink api-key:generate")},
        .connect = [](const AccountAccess &access) { return assist(std::make_unique<ShlinkApi>(access), access); },
        .tellingPath = u"/rest/health"_s,
        .isOwnAnswer =
            [](const QJsonObject &answer) { return answer["links"_L1]["about"_L1].toString().contains(u"shlink"); }};
}

} // namespace linkdesk::providers
