#include "tests/providers/provider_stand_in.h"
#include "tests/providers/simulated_api.h"
#include "tests/providers/simulated_routing.h"

#include <QRegularExpression>

#include <algorithm>

namespace linkdesk::test::simulated {
namespace {

/// Shlink 5.1.5 with its default settings, on a server two hours east of UTC that can fetch every page's title.
class Shlink : public Api
{
public:
    using Api::Api;

    Answer serve(Request request) override
    {
        if (request.is("GET", "/rest/health")) {
            const QJsonObject about{{"about", "https://shlink.io"}, {"project", "https://github.com/shlinkio/shlink"}};
            return {200, json(QJsonObject{{"status", "pass"}, {"version", version}, {"links", about}}).body,
                    "application/health+json"};
        }
        if (!request.strip("/rest/v3") && !request.strip("/rest/v2") && !request.strip("/rest/v1"))
            return {404, "<h1>Page not found</h1>", "text/html"};
        if (!request.headers.contains("x-api-key"))
            return problem(401, "missing-authentication", "Invalid authorization", "No X-Api-Key header was provided",
                           {{"expectedHeaders", QJsonArray{"X-Api-Key"}}});
        if (request.headers["x-api-key"] != ProviderStandIn::key)
            return problem(401, "invalid-api-key", "Invalid API key", "Provided API key does not exist or is invalid.");
        if (request.isMalformed)
            return problem(400, "malformed-request-body", "Malformed request body", "The body is not valid JSON");

        if (request.is("GET", "/domains"))
            return domains();
        if (request.is("POST", "/short-urls"))
            return create(request);
        if (request.is("GET", "/short-urls"))
            return list(request);
        if (request.is("GET", "/short-urls/*"))
            return json(describe(named(request)));
        if (request.is("PATCH", "/short-urls/*"))
            return edit(request);
        if (request.is("GET", "/short-urls/*/redirect-rules") || request.is("POST", "/short-urls/*/redirect-rules"))
            return serveShlinkRules(request, named(request), version).value_or(invalid("redirectRules"));
        if (request.is("DELETE", "/short-urls/*")) {
            remove(named(request).serial);
            return {204};
        }
        if (request.is("GET", "/short-urls/*/visits") || request.is("GET", "/tags/*/visits")
            || request.is("GET", "/domains/*/visits") || request.is("GET", "/visits/non-orphan"))
            return visits(request);
        if (request.is("GET", "/tags") || request.is("GET", "/tags/stats"))
            return listTags(request);
        if (request.is("PUT", "/tags"))
            return renameTag(request.text("oldName"), request.text("newName"));
        return problem(404, "not-found", "Not Found", "Cannot " + request.method + " this path");
    }

private:
    static constexpr auto fetchedTitle = "Title of the page";

    static Answer problem(int status, const QString &name, const QString &title, const QString &detail,
                          QJsonObject more = {})
    {
        more.insert("type", "https://shlink.io/api/error/" + name);
        more.insert("title", title);
        more.insert("detail", detail);
        more.insert("status", status);
        return {status, json(more).body, "application/problem+json"};
    }

    static Answer invalid(const QString &field)
    {
        return problem(400, "invalid-data", "Invalid data", "Provided data is not valid",
                       {{"invalidElements", QJsonArray{field}}});
    }

    static Answer noSuchTag(const QString &tag)
    {
        return problem(404, "tag-not-found", "Tag not found", "Tag with name \"" + tag + "\" could not be found",
                       {{"tag", tag}});
    }

    static QString cleaned(QString text) { return text.remove(QRegularExpression("<(?!\\s)[^>]*(>|$)")).trimmed(); }

    static QStringList cleanedTags(QStringList names)
    {
        for (QString &name : names)
            name = cleaned(name).toLower().replace(' ', '-');
        names.removeDuplicates();
        return names;
    }

    static std::optional<Instant> readTime(const QString &text, const QString &field)
    {
        if (text.isEmpty())
            return {};
        const std::optional<Instant> time = parseRfc3339(text);
        if (!time)
            throw invalid(field);
        return std::chrono::floor<std::chrono::seconds>(*time);
    }

    static QJsonValue atom(std::optional<Instant> time)
    {
        return time ? toDateTime(*time, QTimeZone(7200)).toString("yyyy-MM-ddTHH:mm:ss") + "+02:00" : QJsonValue();
    }

    static QJsonObject summary(qsizetype total, int nonBots)
    {
        return {{"total", total}, {"nonBots", nonBots}, {"bots", total - nonBots}};
    }

    static QJsonObject describe(const StoredLink &link)
    {
        return {{"shortCode", link.code},
                {"shortUrl", "https://" + link.domain + '/' + link.code},
                {"longUrl", link.longUrl},
                {"dateCreated", atom(link.createdAt)},
                {"tags", QJsonArray::fromStringList(link.tags)},
                {"meta", QJsonObject{{"validSince", orNull(link.extras["validSince"])},
                                     {"validUntil", atom(link.expiresAt)},
                                     {"maxVisits", orNull(link.extras["maxVisits"])}}},
                {"domain", link.domain == mainDomain ? QJsonValue() : link.domain},
                {"title", orNull(link.title)},
                {"crawlable", link.extras["crawlable"].toBool()},
                {"forwardQuery", link.extras["forwardQuery"].toBool(true)},
                {"hasRedirectRules", !link.extras["redirectRules"].toArray().isEmpty()},
                {"visitsSummary", summary(link.clicks.size(), link.clicksBetween())}};
    }

    template <typename Item, typename Describe>
    static Answer page(const Request &request, const QString &name, int defaultSize, const QList<Item> &items,
                       Describe describeItem)
    {
        const std::optional<qint64> number = request.number("page", 1);
        const std::optional<qint64> asked = request.number("itemsPerPage", defaultSize);
        if (!number || *number < 1 || !asked)
            return invalid(asked ? "page" : "itemsPerPage");
        const qint64 size = *asked < 1 ? std::max<qint64>(items.size(), 1) : *asked;
        const qint64 pages = std::max<qint64>((items.size() + size - 1) / size, 1);
        if (*number > pages)
            return problem(500, "internal-server-error", "Internal Server Error", "An unknown error occurred.");
        QJsonArray data;
        for (const Item &item : items.mid((*number - 1) * size, size))
            data.append(describeItem(item));
        const QJsonObject pagination{{"currentPage", *number},
                                     {"pagesCount", pages},
                                     {"itemsPerPage", size},
                                     {"itemsInCurrentPage", data.size()},
                                     {"totalItems", items.size()}};
        return json(QJsonObject{{name, QJsonObject{{"data", data}, {"pagination", pagination}}}});
    }

    /// Whether a link passes the `domain` parameter of a list, in which the default domain is called DEFAULT.
    static bool isOn(const StoredLink &link, const QString &domain)
    {
        return domain.isEmpty() || domain == (link.domain == mainDomain ? "DEFAULT" : link.domain);
    }

    static void apply(const Request &request, StoredLink &link)
    {
        const QString illTyped = request.illTyped({{"longUrl", QJsonValue::String, request.method == "PATCH"},
                                                   {"tags", QJsonValue::Array, request.method == "PATCH"},
                                                   {"title", QJsonValue::String, true},
                                                   {"customSlug", QJsonValue::String, true},
                                                   {"domain", QJsonValue::String, true},
                                                   {"validSince", QJsonValue::String, true},
                                                   {"validUntil", QJsonValue::String, true},
                                                   {"maxVisits", QJsonValue::Double, true},
                                                   {"findIfExists", QJsonValue::Bool}});
        if (!illTyped.isEmpty())
            throw invalid(illTyped);
        const QJsonObject &body = request.body;
        if (body["longUrl"].isString())
            link.longUrl = cleaned(request.text("longUrl"));
        if (!fits(link.longUrl, ".+:.+"))
            throw invalid("longUrl");
        if (body["tags"].isArray())
            link.tags = cleanedTags(request.texts("tags"));
        if (body["title"].isString())
            link.title = QString::fromUtf8(cleaned(request.text("title")).toUtf8().left(512));
        else if (body["title"].isNull())
            link.title.reset();
        if (body.contains("validUntil"))
            link.expiresAt = readTime(request.text("validUntil"), "validUntil");
        if (body.contains("validSince"))
            link.extras["validSince"] = atom(readTime(request.text("validSince"), "validSince"));
        for (const char *name : {"maxVisits", "crawlable", "forwardQuery"}) {
            if (body.contains(name))
                link.extras[name] = body[name];
        }
    }

    StoredLink &named(const Request &request)
    {
        const QString &code = request.path[1];
        StoredLink *link = find(request.parameter("domain", mainDomain), code);
        if (!link || link->isAnothers)
            throw problem(404, "short-url-not-found", "Short URL not found",
                          "No URL found with short code \"" + code + '"', {{"shortCode", code}});
        return *link;
    }

    Answer domains() const
    {
        QStringList names{mainDomain, secondDomain};
        for (const StoredLink &link : links)
            names += link.domain;
        names.removeDuplicates();
        const QJsonObject none{{"baseUrlRedirect", QJsonValue()},
                               {"regular404Redirect", QJsonValue()},
                               {"invalidShortUrlRedirect", QJsonValue()}};
        QJsonArray data;
        for (const QString &name : std::as_const(names))
            data.append(QJsonObject{{"domain", name}, {"isDefault", name == mainDomain}, {"redirects", none}});
        return json(QJsonObject{{"domains", QJsonObject{{"data", data}, {"defaultRedirects", none}}}});
    }

    Answer create(const Request &request)
    {
        StoredLink link{.domain = request.body["domain"].toString(mainDomain),
                        .code = cleaned(request.text("customSlug")).replace(' ', '-').replace('/', '-'),
                        .createdAt = clock.stamp()};
        apply(request, link);
        if (isLoose)
            link.code = link.code.toLower();
        if (!fits(link.domain, "[A-Za-z0-9.-]+(:\\d+)?"))
            return invalid("domain");
        if (fits(link.code, ".*[:?#\\[\\]@].*"))
            return invalid("*root*");

        // Only what the request names is compared, so the match may well be somebody else's link.
        const auto match = std::find_if(links.crbegin(), links.crend(), [&](const StoredLink &other) {
            return other.longUrl == link.longUrl && (link.code.isEmpty() || other.code == link.code)
                   && (link.domain == mainDomain || other.domain == link.domain)
                   && (!link.expiresAt || other.expiresAt == link.expiresAt)
                   && (link.tags.isEmpty()
                       || std::is_permutation(link.tags.cbegin(), link.tags.cend(), other.tags.begin(),
                                              other.tags.end()));
        });
        if (request.body["findIfExists"].toBool() && match != links.crend())
            return json(describe(*match));
        if (find(link.domain, link.code))
            return problem(400, "non-unique-slug", "Invalid custom slug",
                           "Provided slug \"" + link.code + "\" is already in use.", {{"customSlug", link.code}});
        link.title = link.title.value_or(fetchedTitle);
        return json(describe(add(link)));
    }

    Answer edit(const Request &request)
    {
        StoredLink link = named(request);
        // Fetching a title makes Shlink forget which of these fields were left out.
        if (request.body["longUrl"].isString() && !request.body.contains("title")) {
            link.title = fetchedTitle;
            link.expiresAt.reset();
            link.extras.remove("validSince");
            link.extras.remove("maxVisits");
        }
        apply(request, link);
        addTags(link.tags);
        return json(describe(named(request) = link));
    }

    Answer list(const Request &request) const
    {
        const QString order = request.parameter("orderBy", "dateCreated-DESC");
        if (!fits(order, "(longUrl|shortCode|dateCreated|title|visits|nonBotVisits)(-ASC|-DESC)?"))
            return invalid("orderBy");
        if (request.query.contains("tags") || !fits(request.parameter("tagsMode", "any"), "any|all"))
            return invalid(request.query.contains("tags") ? "tags" : "tagsMode");
        const Instant from = readTime(request.parameter("startDate"), "startDate").value_or(Instant::min());
        const Instant to = readTime(request.parameter("endDate"), "endDate").value_or(Instant::max());
        const QStringList wanted = cleanedTags(request.query.value("tags[]"));
        const qsizetype needed = request.parameter("tagsMode") == "all" || wanted.isEmpty() ? wanted.size() : 1;
        const QString term = cleaned(request.parameter("searchTerm"));
        const bool hidesExpired = fits(request.parameter("excludePastValidUntil"), "true|1");

        QList<StoredLink> found = links;
        found.removeIf([&](const StoredLink &link) {
            const QStringList texts =
                link.tags + QStringList{link.longUrl, link.code, link.title.value_or(""), link.domain};
            return link.isAnothers || link.createdAt < from || link.createdAt > to
                   || !isOn(link, request.parameter("domain"))
                   || (hidesExpired && link.expiresAt && *link.expiresAt < clock.now())
                   || std::count_if(wanted.begin(), wanted.end(), [&](auto &tag) { return link.tags.contains(tag); })
                          < needed
                   || std::none_of(texts.begin(), texts.end(), [&](auto &text) { return containsLike(text, term); });
        });
        const QString field = order.section('-', 0, 0);
        const auto rank = [&](const StoredLink &link) -> std::pair<qint64, QString> {
            if (field == "dateCreated")
                return {toMillis(link.createdAt), {}};
            if (field == "visits" || field == "nonBotVisits")
                return {field == "visits" ? link.clicks.size() : link.clicksBetween(), {}};
            return {0, describe(link).value(field).toString()};
        };
        std::stable_sort(found.begin(), found.end(), [&](const StoredLink &left, const StoredLink &right) {
            return order.endsWith("DESC") ? rank(right) < rank(left) : rank(left) < rank(right);
        });
        return page(request, "shortUrls", 10, found, describe);
    }

    Answer visits(const Request &request)
    {
        const QString &scope = request.path[0];
        const QString &name = request.path[1];
        const int serial = scope == "short-urls" ? named(request).serial : 0;
        if (scope == "tags" && !tags.contains(name))
            return noSuchTag(name);
        const QString domain = scope == "domains" ? name : request.parameter("domain");
        const Instant from = readTime(request.parameter("startDate"), "startDate").value_or(Instant::min());
        const Instant to = readTime(request.parameter("endDate"), "endDate").value_or(Instant::max());

        using Visit = std::pair<Click, const StoredLink *>;
        QList<Visit> found;
        for (const StoredLink &link : std::as_const(links)) {
            if (serial != 0 ? link.serial != serial
                            : !isOn(link, domain) || (scope == "tags" && !link.tags.contains(name)))
                continue;
            for (const Click &click : link.clicks) {
                const Instant at = std::chrono::floor<std::chrono::seconds>(click.at);
                if (at >= from && at <= to && !(click.isBot && request.query.contains("excludeBots")))
                    found.append({click, &link});
            }
        }
        std::stable_sort(found.begin(), found.end(),
                         [](auto &left, auto &right) { return left.first.at > right.first.at; });
        return page(request, "visits", -1, found, [](const Visit &visit) {
            const auto &[click, link] = visit;
            return QJsonObject{
                {"referer", ""},
                {"date", atom(click.at)},
                {"userAgent", click.isBot ? "Googlebot/2.1"
                                          : "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0"},
                {"visitLocation", QJsonValue()},
                {"potentialBot", click.isBot},
                {"visitedUrl", "https://" + link->domain + '/' + (click.path.isEmpty() ? link->code : click.path)},
                {"redirectUrl", link->longUrl}};
        });
    }

    Answer listTags(const Request &request) const
    {
        QStringList found = tags.filter(request.parameter("searchTerm"), Qt::CaseInsensitive);
        found.sort();
        return page(request, "tags", -1, found, [&](const QString &tag) -> QJsonValue {
            if (request.path.size() == 1)
                return tag;
            int count = 0;
            qsizetype total = 0;
            int nonBots = 0;
            for (const StoredLink &link : links) {
                if (link.tags.contains(tag)) {
                    ++count;
                    total += link.clicks.size();
                    nonBots += link.clicksBetween();
                }
            }
            return QJsonObject{{"tag", tag}, {"shortUrlsCount", count}, {"visitsSummary", summary(total, nonBots)}};
        });
    }

    Answer renameTag(const QString &oldName, const QString &newName)
    {
        if (oldName.isEmpty() || newName.isEmpty())
            return invalid(oldName.isEmpty() ? "oldName" : "newName");
        if (!tags.contains(oldName))
            return noSuchTag(oldName);
        if (newName != oldName && tags.contains(newName))
            return problem(409, "tag-conflict", "Tag conflict", "The tag " + newName + " already exists",
                           {{"oldName", oldName}, {"newName", newName}});
        replaceTag(oldName, newName);
        return {204};
    }
};

} // namespace

std::unique_ptr<Api> makeShlink(const Clock &clock)
{
    return std::make_unique<Shlink>(clock);
}

} // namespace linkdesk::test::simulated
