#include "app/client/rest_shortener.h"

#include "models/core/text.h"
#include "models/links/link_json.h"
#include "models/stats/stats_json.h"

namespace linkdesk::client {
namespace {

QString escaped(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

/// A query of the pairs that have a value. QUrlQuery would leave a plus sign bare, to arrive as a space.
QString queryOf(std::initializer_list<std::pair<const char *, QString>> pairs)
{
    QString query;
    for (const auto &[name, value] : pairs) {
        if (!value.isEmpty())
            query += (query.isEmpty() ? u'?' : u'&') + QLatin1StringView(name) + u'=' + escaped(value);
    }
    return query;
}

QString timeOf(std::optional<Instant> instant)
{
    return instant ? toRfc3339(*instant) : QString();
}

QString linkPath(const QString &code)
{
    return u"/api/links/"_s + escaped(code);
}

template <typename T>
QJsonObject bulkBody(const QList<services::Keyed<T>> &items, QJsonObject (*write)(const T &))
{
    QJsonArray array;
    for (const auto &[value, key] : items) {
        QJsonObject object = write(value);
        object.insert("idempotencyKey"_L1, key);
        array.append(object);
    }
    return {{u"links"_s, array}};
}

std::optional<services::LinkResults> resultsFromJson(const QJsonObject &object)
{
    services::LinkResults results;
    for (const QJsonArray items = object["results"_L1].toArray(); const auto &item : items) {
        const QJsonObject result = item.toObject();
        if (const int status = result["status"_L1].toInt(); status >= 400)
            results.append(errorFromProblem(result, status));
        else if (const auto link = links::linkFromJson(result["link"_L1].toObject()))
            results.append(*link);
        else
            return std::nullopt;
    }
    return results;
}

std::optional<Done> doneFromJson(const QJsonObject &)
{
    return Done();
}

template <typename T, T (*read)(const QJsonObject &)>
std::optional<QList<T>> itemsFromJson(const QJsonObject &object)
{
    QList<T> values;
    for (const QJsonArray items = object["items"_L1].toArray(); const auto &item : items)
        values.append(read(item.toObject()));
    return object["items"_L1].isArray() ? std::optional(values) : std::nullopt;
}

services::KeyInfo keyFromJson(const QJsonObject &object)
{
    return {object["name"_L1].toString(),
            services::accessNames.find(object["access"_L1].toString()).value_or(services::Access::Viewer)};
}

std::optional<QString> secretFromJson(const QJsonObject &object)
{
    return object["key"_L1].isString() ? std::optional(object["key"_L1].toString()) : std::nullopt;
}

} // namespace

RestShortener::RestShortener(std::unique_ptr<Transport> transport)
    : m_transport(std::move(transport))
{}

template <typename T>
void RestShortener::call(const ApiRequest &request, std::optional<T> (*read)(const QJsonObject &),
                         const Reply<T> &reply)
{
    using services::ServiceError;
    m_transport->send(request, {reply.context(), [read, reply](const auto &answer) {
                                    if (!answer)
                                        reply(answer.error());
                                    else if (std::optional<T> value = read(*answer))
                                        reply(std::move(*value));
                                    else
                                        reply(ServiceError{ServiceError::Nonsense,
                                                           Transport::tr("The answer is not that of a link service.")});
                                }});
}

void RestShortener::fetchInfo(Reply<services::ServiceInfo> reply)
{
    call({"GET", u"/api/info"_s}, services::serviceInfoFromJson, reply);
}

void RestShortener::createLink(const links::LinkDraft &draft, const QString &idempotencyKey, Reply<links::Link> reply)
{
    call({"POST", u"/api/links"_s, toJson(draft), {{"Idempotency-Key", idempotencyKey.toUtf8()}}}, links::linkFromJson,
         reply);
}

void RestShortener::createLinks(const QList<services::Keyed<links::LinkDraft>> &drafts,
                                Reply<services::LinkResults> reply)
{
    call({"POST", u"/api/links/bulk"_s, bulkBody(drafts, links::toJson)}, resultsFromJson, reply);
}

void RestShortener::transferLinks(const QList<services::Keyed<links::Link>> &links, Reply<services::LinkResults> reply)
{
    call({"POST", u"/api/links/transfer"_s, bulkBody(links, links::toTransferJson)}, resultsFromJson, reply);
}

void RestShortener::editLink(const links::Link &link, const links::LinkSettings &settings, Reply<links::Link> reply)
{
    links::Link edited = link;
    edited.settings = settings;
    QJsonObject body;
    for (const auto changes = links::changesBetween(link, edited); const links::FieldChange &change : changes)
        body.insert(change.field, change.to);
    call({"PATCH", linkPath(link.code), body, {{"If-Match", '"' + QByteArray::number(link.version) + '"'}}},
         links::linkFromJson, reply);
}

void RestShortener::setPaused(const QString &code, bool isPaused, Reply<Done> reply)
{
    call({"PATCH", linkPath(code), QJsonObject{{u"disabled"_s, isPaused}}}, doneFromJson, reply);
}

void RestShortener::setDeleted(const QString &code, bool isDeleted, Reply<Done> reply)
{
    call(isDeleted ? ApiRequest{"DELETE", linkPath(code)}
                   : ApiRequest{"POST", linkPath(code) + u"/restore"_s, QJsonObject()},
         doneFromJson, reply);
}

void RestShortener::fetchHistory(const QString &code, Reply<QList<links::Revision>> reply)
{
    call({"GET", linkPath(code) + u"/history"_s}, itemsFromJson<links::Revision, links::revisionFromJson>, reply);
}

void RestShortener::listCampaigns(Reply<QList<links::Campaign>> reply)
{
    call({"GET", u"/api/campaigns"_s}, itemsFromJson<links::Campaign, links::campaignFromJson>, reply);
}

void RestShortener::fetchLink(const QString &code, Reply<links::Link> reply)
{
    call({"GET", linkPath(code)}, links::linkFromJson, reply);
}

void RestShortener::listLinks(const links::LinkQuery &query, Reply<links::LinkPage> reply)
{
    const QString parameters =
        queryOf({{"q", query.search},
                 {"campaign", query.campaign},
                 {"tag", query.tag},
                 {"state", query.state ? links::linkStateNames[*query.state] : QString()},
                 {"changedSince", timeOf(query.changedSince)},
                 {"sort", (query.descending ? u"-"_s : u""_s) + links::sortKeyNames[query.sortKey]},
                 {"limit", QString::number(query.limit)},
                 {"cursor", query.cursor},
                 {"include", query.includeLast24h ? u"last24h"_s : QString()}});
    call({"GET", u"/api/links"_s + parameters}, links::linkPageFromJson, reply);
}

void RestShortener::checkAlias(const QString &alias, const QString &destination, Reply<links::AliasAvailability> reply)
{
    const QString page = destination.section(u'?', 0, 0).left(500);
    call({"GET", u"/api/aliases/"_s + escaped(alias) + queryOf({{"longUrl", page}})}, links::aliasAvailabilityFromJson,
         reply);
}

void RestShortener::fetchLinkStats(const QString &code, const stats::StatsQuery &query, Reply<stats::Stats> reply)
{
    const QString parameters = queryOf({{"from", timeOf(query.from)},
                                        {"to", timeOf(query.to)},
                                        {"step", stats::stepNames[query.step]},
                                        {"tz", QString::fromUtf8(query.zone.id())}});
    call({"GET", linkPath(code) + u"/stats"_s + parameters}, stats::statsFromJson, reply);
}

void RestShortener::createKey(const QString &name, services::Access access, Reply<QString> reply)
{
    const QJsonObject body{{u"name"_s, name}, {u"access"_s, services::accessNames[access]}};
    call({"POST", u"/api/keys"_s, body}, secretFromJson, reply);
}

void RestShortener::listKeys(Reply<QList<services::KeyInfo>> reply)
{
    call({"GET", u"/api/keys"_s}, itemsFromJson<services::KeyInfo, keyFromJson>, reply);
}

void RestShortener::revokeKey(const QString &name, Reply<Done> reply)
{
    call({"DELETE", u"/api/keys/"_s + escaped(name)}, doneFromJson, reply);
}

} // namespace linkdesk::client
