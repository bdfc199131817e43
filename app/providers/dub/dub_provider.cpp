#include "app/providers/dub/dub_provider.h"

#include "app/providers/assist/assisted_shortener.h"
#include "app/providers/common/api_requests.h"
#include "app/providers/dub/dub_routing.h"
#include "app/providers/dub/dub_rules.h"
#include "models/core/json.h"
#include "models/domain/links/utm.h"

using namespace Qt::StringLiterals;

namespace linkdesk::providers {

namespace {

using namespace std::chrono;
using links::Link;

std::optional<QJsonArray> dubArray(const QJsonObject &answer)
{
    const QJsonValue array = answer[net::Transport::bareArrayField];
    return array.isArray() ? std::optional(array.toArray()) : std::nullopt;
}

class DubApi final : public ServiceApi
{
public:
    explicit DubApi(const AccountAccess &access)
        : ServiceApi(access, {}, dubProtocol(access), dubTraits())
    {}

    void fetchInfo(const Reply<links::ServiceInfo> &reply) override
    {
        call({"GET", u"/domains?pageSize=50"_s}, dubArray,
             reply.after<QJsonArray>(this, [this, reply](const QJsonArray &items) {
                 QStringList domains;
                 for (const auto &item : items) {
                     if (const QJsonObject domain = item.toObject();
                         domain["slug"_L1].isString() && !domain["archived"_L1].toBool())
                         domains.insert(domain["primary"_L1].toBool() ? 0 : domains.size(),
                                        domain["slug"_L1].toString());
                 }
                 reply(infoOf(u"Dub"_s, domains << u"dub.sh"_s));
             }));
    }

    void create(const links::LinkDraft &draft, const Reply<Link> &reply) override
    {
        QJsonObject body = changesOf(draft.settings, {});
        body.insert("domain"_L1, draft.settings.domain);
        body.insert("key"_L1, *draft.customAlias);
        sendWithTags(sentOnce(u"/links"_s, body), draft.settings.tags, reply);
    }

    void fetch(const links::Foreign &link, const Reply<Link> &reply) override
    {
        call({"GET", u"/links/info"_s + queryOf({{"domain", link.domain}, {"key", link.slug}})},
             std::bind_front(&DubApi::read, this), reply);
    }

    void list(const QString &cursor, const Reply<links::LinkPage> &reply) override
    {
        // Archived links still redirect. Links in folders are listed only with a search, and every short link has a
        // slash.
        constexpr int pageSize = 100;
        // The first page is ordered by date, but a page with a cursor by id, and an imported link has an old date and a
        // new id. So the pages go on from the first one's last link: down the ids, and then up. A cursor holds the id
        // to go down from, while there is one, and that to go up from.
        const QString down = cursor.section(u' ', 0, 0);
        const QString up = cursor.section(u' ', 1);
        call(
            {"GET", u"/links"_s
                        + queryOf({{"pageSize", QString::number(pageSize)},
                                   {"showArchived", u"true"_s},
                                   {"search", u"/"_s},
                                   {"startingAfter", down},
                                   {"endingBefore", down.isEmpty() ? up : QString()}})},
            [this, down, up](const QJsonObject &answer) {
                auto page = pageOf(answer[net::Transport::bareArrayField], std::bind_front(&DubApi::read, this));
                if (page && page->items.size() >= pageSize) {
                    const QString last = page->items.last().foreign->id;
                    page->nextCursor = up.isEmpty()     ? last + u' ' + last
                                       : down.isEmpty() ? u' ' + page->items.first().foreign->id
                                                        : last + u' ' + up;
                } else if (page && !down.isEmpty()) {
                    page->nextCursor = u' ' + up;
                }
                // That is the bare domain's own page.
                if (page)
                    page->items.removeIf([](const Link &link) { return link.foreign->slug == u"_root"; });
                return page;
            },
            reply);
    }

    void update(const Link &link, const links::LinkSettings &settings, const Reply<Link> &reply) override
    {
        // Dub writes the UTM values that it has stored into the address, unless it is given others.
        QJsonObject body = changesOf(settings, link.settings);
        const links::Utm utm = links::utmOf(settings.longUrl);
        for (const links::UtmParameter &parameter : links::utmParameters) {
            if (body.contains(u"url"))
                body.insert(parameter.name, orNull(utm.*parameter.value));
        }
        sendWithTags({"PATCH", u"/links/"_s + escaped(link.foreign->id), body}, settings.tags, reply);
    }

    void remove(const Link &link, const Reply<Done> &reply) override
    {
        call(
            {"DELETE", u"/links/"_s + escaped(link.foreign->id)},
            [](const QJsonObject &answer) { return answer["id"_L1].isString() ? std::optional(Done()) : std::nullopt; },
            reply);
    }

    bool counts(ClickQuery::Scope) const override { return true; }

    void fetchClicks(const ClickQuery &query, const Reply<ClickRows> &reply) override
    {
        findTag(query.scope == ClickQuery::Scope::Tag ? query.tag : QString(),
                reply.after<Done>(this, [this, query, reply](Done) {
                    const QTimeZone zone = query.hasWholeHours() ? QTimeZone::utc() : query.zone;
                    if (query.scope == ClickQuery::Scope::Tag && !m_tagIds.contains(nameKey(query.tag)))
                        reply(ClickRows());
                    else
                        fetchDays(query, zone, toDateTime(query.from, zone).date(), {}, reply);
                }));
    }

    void fetchShares(const ClickQuery &query, const Reply<clicks::Stats> &reply) override
    {
        // Dub widens every range to whole days.
        const auto isMidnight = [&](Instant at) { return toDateTime(at, query.zone).time() == QTime(0, 0); };
        if (!isMidnight(query.from) || (!isMidnight(query.to) && query.to < m_clock.now()))
            reply.later(clicks::Stats());
        else
            findTag(query.scope == ClickQuery::Scope::Tag ? query.tag : QString(),
                    reply.after<Done>(this, [this, query, reply](Done) {
                        fetchGroup(query, query.scope == ClickQuery::Scope::Link ? 1 : 0, {}, reply);
                    }));
    }

private:
    /// A Free plan refuses even an empty end, so only what differs is sent.
    QJsonObject changesOf(const links::LinkSettings &settings, const links::LinkSettings &before) const
    {
        // Dub's own "title" is what visitors see in a preview.
        const auto all = [](const links::LinkSettings &one) {
            return QJsonObject{{u"url"_s, one.longUrl},
                               {u"comments"_s, orNull(one.title)},
                               {u"tagNames"_s, QJsonArray::fromStringList(one.tags)},
                               {u"expiresAt"_s, orNull(one.expiresAt)},
                               {u"expiredUrl"_s, orNull(one.fallbackUrl)}};
        };
        QJsonObject changes = changedFields(all(before), all(settings));
        const QJsonObject routing = changedFields(dubRoutingOf(before), dubRoutingOf(settings));
        for (auto field = routing.begin(); field != routing.end(); ++field)
            changes.insert(field.key(), field.value());
        if (changes.value("testCompletedAt"_L1).isString())
            changes.insert("testStartedAt"_L1, toRfc3339(m_clock.now()));
        return changes;
    }

    std::optional<Link> read(const QJsonObject &object)
    {
        QStringList tags;
        for (const QJsonArray items = object["tags"_L1].toArray(); const auto &item : items) {
            noteTag(item.toObject());
            tags.append(item.toObject().value("name"_L1).toString());
        }
        Link link{.shortUrl = object["shortLink"_L1].toString(),
                  .settings = {.longUrl = object["url"_L1].toString(),
                               .title = object["comments"_L1].toString(object["title"_L1].toString()).simplified(),
                               .tags = tags,
                               .fallbackUrl = object["expiredUrl"_L1].toString()},
                  .disabled = object["disabledAt"_L1].isString(),
                  .clicks = {object["clicks"_L1].toInteger()},
                  .foreign = links::Foreign{object["id"_L1].toString(),
                                            object["domain"_L1].toString(),
                                            object["key"_L1].toString(),
                                            {},
                                            {},
                                            !object["password"_L1].toString().isEmpty()}};
        readDubRouting(object, m_clock.now(), link);
        return completed(link, object["createdAt"_L1], object["expiresAt"_L1]);
    }

    std::optional<Done> noteTag(const QJsonObject &tag)
    {
        if (!tag["id"_L1].isString())
            return std::nullopt;
        m_tagIds.insert(nameKey(tag["name"_L1].toString()), tag["id"_L1].toString());
        return Done();
    }

    /// Learns its id, if there is such a tag.
    void findTag(const QString &name, const Reply<Done> &reply)
    {
        if (name.isEmpty() || m_tagIds.contains(nameKey(name))) {
            reply.later(Done());
            return;
        }
        call({"GET", u"/tags"_s + queryOf({{"search", name}, {"pageSize", u"100"_s}})}, dubArray,
             reply.after<QJsonArray>(this, [this, reply](const QJsonArray &tags) {
                 for (const auto &tag : tags)
                     noteTag(tag.toObject());
                 reply(Done());
             }));
    }

    void sendWithTags(const net::ApiRequest &request, const QStringList &tags, const Reply<Link> &reply,
                      bool isSecondTry = false)
    {
        const Reply<Link> sent =
            reply.through(this, [this, request, tags, reply, isSecondTry](const services::ServiceResult<Link> &link) {
                if (link || isSecondTry || !link.error().fields.has(u"tags"_s)) {
                    reply(link);
                    return;
                }
                // One of them has been deleted or renamed there since it was seen.
                for (const QString &name : tags)
                    m_tagIds.remove(nameKey(name));
                sendWithTags(request, tags, reply, true);
            });
        provideTags(tags, reply.after<Done>(this, [this, request, sent](Done) {
            call(request, std::bind_front(&DubApi::read, this), sent);
        }));
    }

    /// A link can only have tags that exist.
    void provideTags(QStringList names, const Reply<Done> &reply)
    {
        if (names.isEmpty()) {
            reply(Done());
            return;
        }
        const QString name = names.takeFirst();
        const Reply<Done> goOn = reply.through(this, [this, names, reply](const services::ServiceResult<Done> &made) {
            // The conflict is a colleague's making the same tag.
            if (made || made.error().reason == services::ServiceError::Reason::AliasTaken)
                provideTags(names, reply);
            else
                reply(made);
        });
        findTag(name, reply.after<Done>(this, [this, name, goOn](Done) {
            if (m_tagIds.contains(nameKey(name)))
                goOn(Done());
            else
                call({"POST", u"/tags"_s, QJsonObject{{u"name"_s, name}}}, std::bind_front(&DubApi::noteTag, this),
                     goOn);
        }));
    }

    net::ApiRequest analytics(const ClickQuery &query, const QString &group, const QTimeZone &zone, QDate first,
                              QDate last) const
    {
        const auto noon = [&](QDate day) {
            return toRfc3339(instantFromMillis(QDateTime(day, QTime(12, 0), zone).toMSecsSinceEpoch()));
        };
        return {"GET",
                u"/analytics"_s
                    + queryOf({{"event", u"clicks"_s},
                               {"groupBy", group},
                               {"linkId", query.scope == ClickQuery::Scope::Link ? query.link.foreign->id : QString()},
                               {"tagId",
                                query.scope == ClickQuery::Scope::Tag ? m_tagIds.value(nameKey(query.tag)) : QString()},
                               {"start", toRfc3339(instantFromMillis(first.startOfDay(zone).toMSecsSinceEpoch()))},
                               {"end", noon(last)},
                               {"timezone", QString::fromUtf8(zone.id())}})};
    }

    /// Dub gives hours only for up to three days at a time.
    void fetchDays(const ClickQuery &query, const QTimeZone &zone, QDate first, const ClickRows &rows,
                   const Reply<ClickRows> &reply)
    {
        const QDate lastOfAll = toDateTime(std::min(query.to - 1ms, m_clock.now()), zone).date();
        if (first > lastOfAll) {
            reply(rows);
            return;
        }
        const auto readHours = [](const QJsonObject &answer) -> std::optional<ClickRows> {
            ClickRows hours;
            for (const QJsonArray items = dubArray(answer).value_or(QJsonArray()); const auto &item : items) {
                const std::optional<Instant> start = instantOf(item.toObject().value("start"_L1));
                if (!start)
                    return std::nullopt;
                hours.append({*start, {item.toObject().value("clicks"_L1).toInteger()}});
            }
            // Days must not be drawn as hours.
            const bool areDays = hours.size() > 1 && hours.size() <= 3 && hours[1].start - hours[0].start >= 23h;
            return dubArray(answer) && !areDays ? std::optional(hours) : std::nullopt;
        };
        const QDate last = std::min(first.addDays(2), lastOfAll);
        call(analytics(query, u"timeseries"_s, zone, first, last), readHours,
             reply.after<ClickRows>(this, [this, query, zone, last, rows, reply](const ClickRows &more) {
                 fetchDays(query, zone, last.addDays(1), rows + more, reply);
             }));
    }

    void fetchGroup(const ClickQuery &query, qsizetype index, const clicks::Stats &stats,
                    const Reply<clicks::Stats> &reply)
    {
        const QStringList groups{u"top_links"_s, u"referers"_s, u"devices"_s};
        if (index == groups.size()) {
            reply(stats);
            return;
        }
        call(analytics(query, groups[index], query.zone, toDateTime(query.from, query.zone).date(),
                       toDateTime(query.to - 1ms, query.zone).date()),
             dubArray, reply.after<QJsonArray>(this, [this, query, index, stats, reply](const QJsonArray &items) {
                 clicks::Stats more = stats;
                 for (const auto &item : items) {
                     const QJsonObject row = item.toObject();
                     const QString domain = row["domain"_L1].toString();
                     const QString device = row["device"_L1].toString().toLower().replace(u"mobile"_s, u"phone"_s);
                     const qint64 count = row["clicks"_L1].toInteger();
                     if (index == 0)
                         more.topLinks.append({links::codeOnDomain(row["key"_L1].toString(),
                                                                   domain == firstDomain() ? QString() : domain),
                                               count});
                     else if (index == 1)
                         more.referrers.append({referrerNameOf(row["referer"_L1].toString()), count});
                     else
                         more.devices.append({clicks::deviceNames.find(device) ? device : u"other"_s, count});
                 }
                 fetchGroup(query, index + 1, more, reply);
             }));
    }

    /// By the key of their names.
    QHash<QString, QString> m_tagIds;
};

} // namespace

Provider dubProvider()
{
    return {
        .info = {u"dub"_s, u"Dub"_s, u"https://api.dub.co"_s, Tr::tr("API key"),
                 Tr::tr("In Dub, open your workspace's Settings, then API Keys. Create one with all access.")},
        .connect = [](const AccountAccess &access) { return assist(std::make_unique<DubApi>(access), access); },
        .tellingPath = u"/domains"_s,
        .isOwnAnswer =
            [](const QJsonObject &answer) { return answer["error"_L1]["doc_url"_L1].toString().contains(u"dub.co"); }};
}

} // namespace linkdesk::providers
