#include "app/providers/kutt/kutt_provider.h"

#include "app/providers/assist/assisted_shortener.h"
#include "app/providers/assist/refusals.h"
#include "app/providers/common/api_requests.h"
#include "models/domain/links/destination.h"

#include <QHostAddress>

using namespace Qt::StringLiterals;

namespace linkdesk::providers {

namespace {

using namespace std::chrono;
using links::Link;
using services::ServiceError;

/// Kutt has only sentences, and sends several of its refusals with the status 500.
std::optional<ServiceError> kuttError(int status, const QJsonObject &body, const QNetworkReply &)
{
    using enum ServiceError::Reason;
    const QString sentence = body["error"_L1].toString();
    const auto says = [&](QStringView words) { return sentence.contains(words, Qt::CaseInsensitive); };
    if (status == 429)
        return refusalBy(u"Kutt"_s, Busy);
    if (sentence.isEmpty())
        return std::nullopt;
    if (status == 401)
        return refusalBy(u"Kutt"_s, KeyRefused);
    if (says(u"already in use"))
        return refusalBy(u"Kutt"_s, AliasTaken);
    if (says(u"link") && (says(u"not found") || says(u"not be found") || says(u"not find")))
        return refusalBy(u"Kutt"_s, NoSuchLink);
    if (status >= 500 && !says(u"at least update") && !says(u"banned") && !says(u"malware"))
        return std::nullopt;
    return refusalOfField(u"Kutt"_s,
                          says(u"custom URL")               ? u"customAlias"_s
                          : says(u"expire")                 ? u"expiresAt"_s
                          : says(u"URL") || says(u"target") ? u"longUrl"_s
                                                            : QString(),
                          sentence);
}

Traits kuttTraits(const Clock &clock)
{
    using enum services::Ability;
    const QStringList reserved =
        u"404 add-domain-form admin api banned confirm-domain-ban confirm-domain-delete confirm-domain-delete-admin "
        "confirm-link-ban confirm-link-delete confirm-user-ban confirm-user-delete create-admin create-user css fonts "
        "get-report-email "
        "get-support-email images libs link login logout pricing privacy protected report reset-password resetpassword "
        "settings signup static "
        "stats terms url-info url-password verify verify-email verifyemail"_s.split(u' ');
    const auto ownRules = [&clock](const links::LinkSettings &settings, FieldErrors &errors) {
        const QString host = links::hostOf(settings.longUrl);
        const QHostAddress address(host);
        if (settings.longUrl.size() > 2040)
            errors.add(u"longUrl"_s,
                       Tr::tr("%1 takes addresses of up to %2 characters.").arg(u"Kutt"_s, QString::number(2040)));
        else if (!host.isEmpty()
                 && (!host.contains(u'.') || address.isLoopback() || address.isLinkLocal()
                     || std::ranges::any_of(
                         std::array{u"10/8"_s, u"172.16/12"_s, u"192.168/16"_s},
                         [&](const QString &net) { return address.isInSubnet(QHostAddress::parseSubnet(net)); })))
            errors.add(u"longUrl"_s, Tr::tr("%1 takes only addresses on the internet.").arg(u"Kutt"_s));
        if (settings.expiresAt > clock.now() && *settings.expiresAt < clock.now() + 70s)
            errors.add(u"expiresAt"_s, Tr::tr("At %1, the end must be more than a minute away.").arg(u"Kutt"_s));
    };
    return {
        .capabilities =
            {{ListAllLinks, Edit, Delete, KeepUtmCampaign, ClicksInLists, Reports},
             1min,
             u"Kutt"_s,
             Tr::tr("Kutt deletes a link and its clicks when it ends. An end can be moved there, but not taken away."),
             true,
             true},
        .aliases = {1, 64, {reserved.begin(), reserved.end()}, links::faultOfAliasCharacters},
        .ownRules = ownRules,
        .takesAnyCode = true,
        .forwardsQuery = false,
        .counting = Tr::tr("Kutt leaves out the bots that it knows by their user agent, and does not say how many. "
                           "Mail scanners may count as people.")};
}

class KuttApi final : public ServiceApi
{
public:
    explicit KuttApi(const AccountAccess &access)
        : ServiceApi(access, u"/api(/v2)?"_s,
                     {{{"X-API-KEY", access.key.toUtf8()}},
                      kuttError,
                      [](int, const QNetworkReply &reply) { return net::retryAfterOf(reply); }},
                     kuttTraits(access.clock))
    {}

    void fetchInfo(const Reply<links::ServiceInfo> &reply) override
    {
        // No call tells the default domain, which is that of the API unless a link shows otherwise.
        const auto addDefault = [this, reply](const QJsonObject &user) {
            call(
                {"GET", u"/api/v2/links?limit=50"_s},
                [this, user](const QJsonObject &page) -> std::optional<links::ServiceInfo> {
                    m_callerName = user["email"_L1].toString();
                    m_customDomains.clear();
                    for (const QJsonArray items = user["domains"_L1].toArray(); const auto &item : items)
                        m_customDomains.append(item.toObject().value("address"_L1).toString());
                    QString usual = QUrl(m_address).authority();
                    for (const QJsonArray items = page["data"_L1].toArray(); const auto &item : items) {
                        if (const QJsonObject link = item.toObject();
                            !link["domain"_L1].isString() && link["link"_L1].isString())
                            usual = QUrl(link["link"_L1].toString()).authority();
                    }
                    return page["data"_L1].isArray()
                               ? std::optional(infoOf(m_callerName, QStringList{usual} + m_customDomains))
                               : std::nullopt;
                },
                reply);
        };
        call(
            {"GET", u"/api/v2/users"_s},
            [](const QJsonObject &user) { return user["email"_L1].isString() ? std::optional(user) : std::nullopt; },
            reply.after<QJsonObject>(this, addDefault));
    }

    void create(const links::LinkDraft &draft, const Reply<Link> &reply) override
    {
        QJsonObject body = bodyOf(draft.settings, {});
        body.insert("customurl"_L1, *draft.customAlias);
        if (m_customDomains.contains(draft.settings.domain))
            body.insert("domain"_L1, draft.settings.domain);
        call(sentOnce(u"/api/v2/links"_s, body), std::bind_front(&KuttApi::read, this), reply);
    }

    /// It checks that a code is free, looks the destination up, and only then stores the link, with no unique index.
    seconds resendDelay() const override { return 1min; }
    bool hidesColleaguesLinks() const override { return true; }

    void fetch(const links::Foreign &link, const Reply<Link> &reply) override { search(link, {}, reply); }

    void list(const QString &cursor, const Reply<links::LinkPage> &reply) override { listMatching({}, cursor, reply); }

    void update(const Link &link, const links::LinkSettings &settings, const Reply<Link> &reply) override
    {
        if (link.settings.expiresAt && !settings.expiresAt) {
            reply.later(
                refusalOfField(u"Kutt"_s, u"expiresAt"_s, Tr::tr("An end can be moved there, but not taken away.")));
        } else if (!link.settings.title.isEmpty() && settings.title.isEmpty()) {
            reply.later(
                refusalOfField(u"Kutt"_s, u"title"_s, Tr::tr("A title can be changed there, but not taken away.")));
        } else {
            QJsonObject body = bodyOf(settings, link.settings);
            body.insert("address"_L1, link.foreign->slug);
            // Bullets keep the password, which would otherwise be removed.
            if (link.foreign->hasOwnRules)
                body.insert("password"_L1, u"••••••"_s);
            call({"PATCH", pathOf(link), body}, std::bind_front(&KuttApi::read, this), reply);
        }
    }

    void remove(const Link &link, const Reply<Done> &reply) override
    {
        call(
            {"DELETE", pathOf(link)},
            [](const QJsonObject &answer) {
                return answer["message"_L1].isString() ? std::optional(Done()) : std::nullopt;
            },
            reply);
    }

    std::optional<RollingSteps> rollingSteps() const override
    {
        return RollingSteps{
            ceil<minutes>(m_clock.now()), 29, 24,
            Tr::tr("Kutt counts its hours back from now, and may put a click up to an hour early or late."),
            Tr::tr("Kutt has hours only for the last 24, and days for the last 30. Its days are 24 hours counted back "
                   "from now, so their clicks have no one date.")};
    }

    void fetchClicks(const ClickQuery &query, const Reply<ClickRows> &reply) override
    {
        call(
            {"GET", pathOf(query.link) + u"/stats"_s},
            [steps = *query.rolling,
             made = query.link.createdAt](const QJsonObject &answer) -> std::optional<ClickRows> {
                // The last of the days is the 24 hours again.
                const QJsonArray byDay = answer["lastMonth"_L1]["views"_L1].toArray();
                const QJsonArray byHour = answer["lastDay"_L1]["views"_L1].toArray();
                if (byDay.size() != steps.dayCount + 1 || byHour.size() != steps.hourCount)
                    return std::nullopt;
                ClickRows rows;
                for (int i = 0; i < steps.count(); ++i)
                    rows.append({made < steps.startOf(i + 1) ? std::max(steps.startOf(i), made) : steps.startOf(i),
                                 {(i < steps.dayCount ? byDay[i] : byHour[i - steps.dayCount]).toInteger()}});
                return rows;
            },
            reply);
    }

private:
    static QString pathOf(const Link &link) { return u"/api/v2/links/"_s + escaped(link.foreign->id); }

    QJsonObject bodyOf(const links::LinkSettings &settings, const links::LinkSettings &before) const
    {
        QJsonObject body{{u"target"_s, settings.longUrl}};
        if (settings.title != before.title)
            body.insert("description"_L1, settings.title);
        if (settings.expiresAt && settings.expiresAt != before.expiresAt)
            body.insert("expire_in"_L1, u"%1s"_s.arg(round<seconds>(*settings.expiresAt - m_clock.now()).count()));
        return body;
    }

    std::optional<Link> read(const QJsonObject &object)
    {
        const QString shortUrl = object["link"_L1].toString();
        const QString host = QUrl(shortUrl).authority();
        // An account that had no link on the default domain when it was opened.
        if (!object["domain"_L1].isString() && !host.isEmpty() && host != firstDomain()
            && !m_customDomains.contains(host))
            onFirstDomainLearned(infoOf(m_callerName, QStringList{host} + m_customDomains));
        std::optional<Link> link = completed(
            {.shortUrl = shortUrl,
             .settings = {.longUrl = object["target"_L1].toString(),
                          .title = object["description"_L1].toString().simplified()},
             .disabled = object["banned"_L1].toBool(),
             .clicks = {object["visit_count"_L1].toInteger()},
             .foreign =
                 links::Foreign{object["id"_L1].toString(),
                                object["domain"_L1].toString(m_customDomains.contains(host) ? host : firstDomain()),
                                object["address"_L1].toString(),
                                {},
                                {},
                                object["password"_L1].toBool()}},
            object["created_at"_L1], object["expire_in"_L1]);
        // It was sent as a duration, and so is a moment off.
        if (link && link->settings.expiresAt)
            link->effectiveExpiresAt = link->settings.expiresAt = round<minutes>(*link->settings.expiresAt);
        return link;
    }

    void listMatching(const QString &words, const QString &cursor, const Reply<links::LinkPage> &reply)
    {
        const qint64 skip = cursor.toLongLong();
        call(
            {"GET",
             u"/api/v2/links"_s + queryOf({{"limit", u"50"_s}, {"skip", QString::number(skip)}, {"search", words}})},
            [this, skip](const QJsonObject &answer) {
                auto page = pageOf(answer["data"_L1], std::bind_front(&KuttApi::read, this));
                const qint64 total = answer["total"_L1].toInteger();
                if (const qint64 next = skip + (page ? page->items.size() : 0); page)
                    *page = {page->items, next > skip && next < total ? QString::number(next) : QString(), total};
                return page;
            },
            reply);
    }

    /// There is no call for one link.
    void search(const links::Foreign &wanted, const QString &cursor, const Reply<Link> &reply)
    {
        listMatching(wanted.slug, cursor,
                     reply.after<links::LinkPage>(this, [this, wanted, reply](const links::LinkPage &page) {
                         const QString domain = m_customDomains.contains(wanted.domain) ? wanted.domain : firstDomain();
                         const auto found = std::ranges::find_if(page.items, [&](const Link &link) {
                             return link.foreign->slug == wanted.slug && link.foreign->domain == domain;
                         });
                         if (found != page.items.end())
                             reply(*found);
                         else if (page.nextCursor.isEmpty())
                             reply(refusalBy(u"Kutt"_s, ServiceError::Reason::NoSuchLink));
                         else
                             search(wanted, page.nextCursor, reply);
                     }));
    }

    QString m_callerName;
    QStringList m_customDomains;
};

} // namespace

Provider kuttProvider()
{
    return {.info = {u"kutt"_s,
                     u"Kutt"_s,
                     {},
                     Tr::tr("API key"),
                     Tr::tr("Sign in to your Kutt, and open Settings. The key is under API.")},
            .connect = [](const AccountAccess &access) { return assist(std::make_unique<KuttApi>(access), access); },
            .tellingPath = u"/api/v2/users"_s,
            .isOwnAnswer =
                [](const QJsonObject &answer) {
                    return answer == QJsonObject{{u"error"_s, u"Unauthorized."_s}};
                }};
}

} // namespace linkdesk::providers
