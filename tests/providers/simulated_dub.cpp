#include "tests/providers/dub_rules.h"

#include "tests/providers/simulated_routing.h"

#include <algorithm>

namespace linkdesk::test::simulated::dub {
namespace {

/// Dub as of August 2026, for a workspace on the Business plan or the Free one, with no folders.
class Dub : public Api
{
public:
    using Api::Api;

    Answer rateLimited() const override
    {
        Answer answer = error(429, "Too many requests.");
        const QByteArray reset = QByteArray::number(toMillis(clock.now()) + 1000);
        answer.headers = {{"Retry-After", reset},
                          {"X-RateLimit-Reset", reset},
                          {"X-RateLimit-Limit", "1200"},
                          {"X-RateLimit-Remaining", "0"}};
        return answer;
    }

    Answer serve(Request request) override
    {
        if (!fits(request.path[0], "analytics|domains|links|tags|workspaces"))
            return {404, "<!DOCTYPE html><title>Not found</title>", "text/html"};
        authenticate(request.headers["authorization"]);
        if (request.isMalformed)
            return error(400, "Invalid JSON format in request body.");

        if (request.is("GET", "/workspaces/*") && request.path[1].startsWith("ws_"))
            return json(QJsonObject{{"id", "ws_shop"},
                                    {"name", "Shop"},
                                    {"slug", "shop"},
                                    {"plan", isFreePlan ? "free" : "business"},
                                    {"linksUsage", m_deleted + links.size()},
                                    {"linksLimit", isFreePlan ? 25 : 10'000},
                                    {"domains", domains()}});
        if (request.is("GET", "/domains"))
            return json(pageStart(request, 50) == 0 ? domains() : QJsonArray());
        if (request.is("GET", "/analytics"))
            return analytics(request);
        if (request.is("POST", "/links"))
            return create(request);
        if (request.is("GET", "/links"))
            return list(request);
        if (request.is("GET", "/links/count"))
            return json(filtered(request).size());
        if (request.is("GET", "/links/info"))
            return json(describe(lookUp(request)));
        if (request.is("GET", "/links/*"))
            return json(describe(named(request.path[1])));
        if (request.is("PATCH", "/links/*"))
            return edit(request);
        if (request.is("DELETE", "/links/*")) {
            const int serial = named(request.path[1]).serial;
            remove(serial);
            ++m_deleted;
            return json(QJsonObject{{"id", idOf(serial)}});
        }
        if (request.is("GET", "/tags"))
            return listTags(request);
        if (request.is("POST", "/tags") || request.is("PATCH", "/tags/*"))
            return saveTag(request);
        return error(404, "The requested resource was not found.");
    }

private:
    static QString idOf(int serial) { return QString("link_1K%1").arg(serial, 23, 10, QChar('0')); }

    QJsonObject describeTag(const QString &name) const
    {
        return {{"id", QString("tag_%1").arg(tags.indexOf(name))}, {"name", name}, {"color", "blue"}};
    }

    QString tagWithId(const QString &id) const
    {
        return fits(id, "tag_\\d+") ? tags.value(id.mid(4).toInt()) : QString();
    }

    QJsonObject describe(const StoredLink &link) const
    {
        const QString shortLink = "https://" + link.domain + '/' + link.code;
        QJsonArray linkTags;
        for (const QString &name : link.tags)
            linkTags.append(describeTag(name));
        std::optional<Instant> lastClick;
        for (const Click &click : link.clicks)
            lastClick = click.isBot ? lastClick : std::max(lastClick, std::optional(click.at));
        QJsonObject all{{"id", idOf(link.serial)},
                        {"domain", link.domain},
                        {"key", link.code},
                        {"url", link.longUrl},
                        {"shortLink", shortLink},
                        {"qrCode", "https://api.dub.co/qr?url=" + shortLink + "?qr=1"},
                        {"title", orNull(link.title)},
                        {"archived", link.isArchived},
                        {"tags", linkTags},
                        {"webhookIds", QJsonArray()},
                        {"clicks", link.clicksBetween()},
                        {"lastClicked", javaScriptTime(lastClick)},
                        {"expiresAt", javaScriptTime(link.expiresAt)},
                        {"createdAt", javaScriptTime(link.createdAt)},
                        {"updatedAt", javaScriptTime(link.updatedAt)},
                        {"userId", "user_owner"},
                        {"workspaceId", "ws_shop"},
                        {"projectId", "shop"}};
        for (const char *name : {"externalId", "tenantId", "programId", "partnerId", "expiredUrl", "disabledAt",
                                 "password", "description", "image", "video", "ios", "android", "geo", "folderId",
                                 "comments", "tagId", "testVariants", "testStartedAt", "testCompletedAt"})
            all[name] = orNull(link.extras[name]);
        for (const char *name : {"trackConversion", "proxy", "rewrite", "doIndex", "publicStats"})
            all[name] = link.extras[name].toBool();
        for (const char *name : {"leads", "conversions", "sales", "saleAmount"})
            all[name] = 0;
        const QJsonObject utm = utmOf(link.longUrl);
        for (const QString &name : utmNames())
            all[name] = utm[name];
        return all;
    }

    StoredLink &named(const QString &id)
    {
        for (StoredLink &link : links) {
            if (id.startsWith("ext_") ? link.extras.value("externalId") == id.mid(4) : idOf(link.serial) == id)
                return link;
        }
        throw error(404, "Link not found.");
    }

    StoredLink &lookUp(const Request &request)
    {
        if (!request.parameter("externalId", "ext_").startsWith("ext_"))
            throw error(400, "Invalid externalId. Did you forget to prefix it with `ext_`?");
        if (const QString id = request.parameter("linkId", request.parameter("externalId")); !id.isEmpty())
            return named(id);
        if (!request.query.contains("domain") && !request.query.contains("key"))
            throw error(400, "You must provide a domain and a key or a linkId or an externalId to retrieve a link.");
        if (StoredLink *link = find(request.parameter("domain"), request.parameter("key"), Qt::CaseInsensitive))
            return *link;
        throw error(404, "Link not found.");
    }

    QStringList readTags(const Request &request) const
    {
        const QString field = request.body.contains("tagIds") ? "tagIds" : "tagNames";
        const QJsonValue given = request.body[field];
        if (!given.isString() && !request.illTyped({{field, QJsonValue::Array}}).isEmpty())
            throw error(422, "invalid_union: " + field + ": Invalid input");
        QStringList names;
        for (const QString &wanted : given.isString() ? given.toString().split(',') : request.texts(field)) {
            const QString name = field == "tagIds" ? tagWithId(wanted) : tagNamed(wanted);
            if (name.isEmpty() || (field == "tagNames" && names.contains(name)))
                throw error(422, "Invalid " + field + " detected: " + wanted);
            names += name;
        }
        names.removeDuplicates();
        return names;
    }

    QString tagNamed(const QString &name) const
    {
        const auto found = std::find_if(
            tags.begin(), tags.end(), [&](const QString &tag) { return tag.compare(name, Qt::CaseInsensitive) == 0; });
        return found == tags.end() ? QString() : *found;
    }

    /// The stored link's UTM values take part in an edit as if the request had named them.
    void apply(const Request &request, StoredLink &link, QJsonObject parameters)
    {
        QList<Request::Field> fields{{"url"}, {"domain"}, {"key"}, {"archived", QJsonValue::Bool}};
        const QStringList kept{"externalId", "comments", "description", "expiredUrl", "password", "ios", "android"};
        for (const QString &name : utmNames() + kept + QStringList{"ref", "title", "expiresAt"})
            fields.append({name, QJsonValue::String, true});
        if (const QString name = request.illTyped(fields); !name.isEmpty())
            throw error(422, "invalid_type: " + name + ": Invalid input");
        const QJsonObject &body = request.body;
        for (const QString &name : utmNames() + QStringList{"ref"}) {
            if (request.text(name).size() > 255)
                throw error(422, "too_big: " + name + ": Too big");
            if (body.contains(name))
                parameters[name] = body[name];
        }
        link.longUrl = body["url"].toString(link.longUrl);
        if (link.longUrl.isEmpty())
            throw body.contains("url") ? error(400, "Missing destination URL")
                                       : error(422, "invalid_type: url: Invalid input");
        if (fits(link.longUrl, "[^ :]*\\.[^ :]*"))
            link.longUrl.prepend("https://");
        if (!fits(link.longUrl, "(?s)[A-Za-z][A-Za-z0-9+.-]*:(?!//$).+") || link.longUrl.size() > 32'000)
            throw error(422, "Invalid destination URL");
        if (!parameters.isEmpty())
            link.longUrl = withParameters(link.longUrl, parameters);

        if (body.contains("expiresAt"))
            link.expiresAt = parseRfc3339(request.text("expiresAt"));
        if (!link.expiresAt && !request.text("expiresAt").isEmpty())
            throw error(422, "Invalid expiration date.");
        if (isFreePlan && link.expiresAt)
            throw error(
                403, "You can only use link expiration on a Pro plan and above. Upgrade to Pro to use these features.");
        link.domain = body["domain"].toString(link.domain);
        if (link.domain != mainDomain && link.domain != secondDomain && link.domain != "dub.sh")
            throw error(403, "Domain does not belong to workspace.");
        if (!request.text("key").isEmpty())
            link.code = checkedKey(request.text("key"));
        if (const StoredLink *other = find(link.domain, link.code, Qt::CaseInsensitive);
            other && other->serial != link.serial)
            throw error(409, "Duplicate key: This short link already exists.");

        for (const QString &name : kept) {
            if (body.contains(name))
                link.extras[name] = name == "externalId" && request.text(name).startsWith("ext_")
                                        ? request.text(name).mid(4)
                                        : body[name];
        }
        applyDubRouting(request, link, isFreePlan);
        const QJsonValue externalId = link.extras.value("externalId");
        if (externalId.isString() && !fits(externalId.toString(), ".{1,255}"))
            throw error(422, "too_big: externalId: Invalid input");
        if (externalId.isString() && std::any_of(links.cbegin(), links.cend(), [&](const StoredLink &other) {
                return other.serial != link.serial && other.extras["externalId"] == externalId;
            }))
            throw error(409, "A link with this externalId already exists in this workspace.");
        if (body.contains("tagIds") || body.contains("tagNames"))
            link.tags = readTags(request);
        if (const QString title = request.text("title"); body["title"].isString())
            link.title = title.size() > 120 ? title.left(117) + "..." : title;
        else if (body["title"].isNull())
            link.title.reset();
        link.isArchived = body["archived"].toBool(link.isArchived);
    }

    Answer create(const Request &request)
    {
        if (isFreePlan && m_deleted + links.size() >= 25)
            return error(403, "You've reached your monthly limit of 25 links on the Free plan. Go yearly for 12x usage "
                              "upfront, or upgrade for higher limits.");
        StoredLink link{.domain = mainDomain, .createdAt = clock.now()};
        apply(request, link, {});
        return json(describe(add(link)));
    }

    Answer edit(const Request &request)
    {
        StoredLink link = named(request.path[1]);
        apply(request, link, utmOf(link.longUrl));
        link.updatedAt = clock.now();
        return json(describe(named(request.path[1]) = link));
    }

    /// Whether the link has one of the tags that the parameter lists, if there is such a parameter.
    bool hasTag(const StoredLink &link, const Request &request, const QString &parameter) const
    {
        const QStringList wanted = request.parameter(parameter).split(',', Qt::SkipEmptyParts);
        return wanted.isEmpty() || std::any_of(wanted.begin(), wanted.end(), [&](const QString &tag) {
                   return link.tags.contains(parameter == "tagNames" ? tagNamed(tag) : tagWithId(tag));
               });
    }

    QList<StoredLink> filtered(const Request &request) const
    {
        const QString domain = request.parameter("domain");
        if (!domain.isEmpty() && domain != mainDomain && domain != secondDomain && domain != "dub.sh")
            throw error(404, "Domain " + domain + " not found.");
        const QString archived = request.parameter("showArchived", "false");
        if (!fits(archived, "true|false"))
            throw error(422, "invalid_value: showArchived: Invalid option");
        const QString term = request.parameter("search");
        QList<StoredLink> found = links;
        found.removeIf([&](const StoredLink &link) {
            return (link.isArchived && archived == "false") || (!domain.isEmpty() && link.domain != domain)
                   || !hasTag(link, request, "tagIds") || !hasTag(link, request, "tagNames")
                   || !(containsLike("https://" + link.domain + '/' + link.code, term)
                        || containsLike(link.longUrl, term));
        });
        return found;
    }

    Answer list(const Request &request) const
    {
        QList<StoredLink> found = filtered(request);
        const QString order = request.parameter("sortBy", "createdAt");
        if (!fits(order, "createdAt|clicks|saleAmount|lastClicked"))
            return error(422, "invalid_value: sortBy: Invalid option");
        if (order == "clicks")
            std::stable_sort(found.begin(), found.end(),
                             [](auto &left, auto &right) { return left.clicksBetween() > right.clicksBetween(); });
        const bool goesBack = request.query.contains("endingBefore");
        if (goesBack && request.query.contains("startingAfter"))
            return error(422, "Only one of startingAfter and endingBefore can be given.");
        if (const QString id = request.parameter(goesBack ? "endingBefore" : "startingAfter"); !id.isEmpty()) {
            if (order != "createdAt" || request.query.contains("page"))
                return error(422, "A cursor goes neither with page nor with another order than `createdAt`.");
            const auto cursor =
                std::find_if(links.begin(), links.end(), [&](auto &link) { return idOf(link.serial) == id; });
            if (cursor == links.end())
                return error(422, "Invalid cursor: the provided ID does not exist.");
            // With a cursor, the order is that of the ids.
            std::sort(found.begin(), found.end(), [](auto &left, auto &right) { return left.serial > right.serial; });
            found.removeIf([&](const StoredLink &link) {
                return goesBack ? link.serial <= cursor->serial : link.serial >= cursor->serial;
            });
            if (goesBack)
                found = found.last(std::min<qsizetype>(found.size(), pageSize(request, 100)));
        }
        QJsonArray page;
        for (const StoredLink &link : found.mid(pageStart(request, 100), pageSize(request, 100)))
            page.append(describe(link));
        return json(page);
    }

    Answer listTags(const Request &request) const
    {
        QStringList found = tags.filter(request.parameter("search"), Qt::CaseInsensitive);
        found.sort(Qt::CaseInsensitive);
        QJsonArray page;
        for (const QString &name : found.mid(pageStart(request, 100), pageSize(request, 100)))
            page.append(describeTag(name));
        return json(page);
    }

    Answer saveTag(const Request &request)
    {
        const bool isNew = request.method == "POST";
        if (isNew && isFreePlan && tags.size() >= 5)
            return error(403, "You've reached your limit of 5 tags on the Free plan. Please upgrade for higher limits.",
                         "exceeded_limit");
        const QString name = request.text("name").trimmed();
        const QString oldName = tagWithId(request.path.value(1));
        if (name.isEmpty() || name.size() > 190)
            return error(422, "custom: name: Name is required.");
        if (!isNew && oldName.isEmpty())
            return error(404, "Tag not found.");
        if (const QString same = tagNamed(name); !same.isEmpty() && same != oldName)
            return error(409, "A tag with that name already exists.");
        if (isNew)
            addTags({name});
        else
            replaceTag(oldName, name);
        return json(describeTag(name), isNew ? 201 : 200);
    }

    Answer analytics(const Request &request)
    {
        if (isFreePlan)
            return error(403, "Analytics API is only available on paid plans.");
        QStringList ids = request.parameter("linkId").split(',', Qt::SkipEmptyParts);
        if (ids.isEmpty() && (request.query.contains("key") || request.query.contains("externalId")))
            ids += idOf(lookUp(request).serial);
        QList<std::pair<QJsonObject, StoredLink>> chosen;
        for (const StoredLink &link : std::as_const(links)) {
            if ((ids.isEmpty() || ids.contains(idOf(link.serial))) && hasTag(link, request, "tagId")
                && request.parameter("domain", link.domain).split(',').contains(link.domain))
                chosen.append({describe(link), link});
        }
        return report(request, chosen, clock.now());
    }

    /// They still count against the month's quota.
    int m_deleted = 0;
};

} // namespace
} // namespace linkdesk::test::simulated::dub

namespace linkdesk::test::simulated {

std::unique_ptr<Api> makeDub(const Clock &clock)
{
    return std::make_unique<dub::Dub>(clock);
}

} // namespace linkdesk::test::simulated
