#include "models/domain/links/link_json.h"
#include "models/domain/links/near_names.h"
#include "server/api/routes.h"
#include "server/clicks/stats_report.h"
#include "server/overview/overview_reader.h"
#include "server/storage/tables/history_table.h"
#include "server/storage/tables/link_list.h"
#include "server/storage/tables/link_table.h"
#include "server/storage/tables/missed_table.h"

namespace linkdesk::api {
namespace {

using links::LinkQuery;

constexpr auto cursorEncoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

/// A cursor names its order, since it means nothing in another.
QString orderOf(const LinkQuery &query)
{
    return (query.descending ? u"-"_s : u""_s) + links::sortKeyNames[query.sortKey];
}

QString toCursor(const LinkQuery &query, const storage::ListPosition &position)
{
    const QString text = u"%1 %2 %3"_s.arg(orderOf(query), position.sortValue, QString::number(position.linkId));
    return QString::fromLatin1(text.toUtf8().toBase64(cursorEncoding));
}

std::optional<storage::ListPosition> fromCursor(const LinkQuery &query)
{
    const QStringList parts =
        QString::fromUtf8(QByteArray::fromBase64(query.cursor.toLatin1(), cursorEncoding)).split(u' ');
    if (parts.size() != 3 || parts[0] != orderOf(query) || parts[2].toLongLong() == 0)
        return std::nullopt;
    return storage::ListPosition{parts[1], parts[2].toLongLong()};
}

LinkQuery readLinkQuery(JsonReader &reader)
{
    LinkQuery query;
    links::LinkState state{};
    QString sort = orderOf(query);
    QString limit = QString::number(query.limit);
    QString include;
    QString endsWithin;
    reader.read("q"_L1, query.search);
    reader.read("campaign"_L1, query.campaign);
    reader.read("tag"_L1, query.tag);
    reader.read("channel"_L1, query.channel);
    reader.read("owner"_L1, query.owner);
    reader.read("endsWithinHours"_L1, endsWithin);
    reader.read("path"_L1, query.path);
    reader.read("state"_L1, state, links::linkStateNames);
    reader.read("changedSince"_L1, query.changedSince);
    reader.read("sort"_L1, sort);
    reader.read("limit"_L1, limit);
    reader.read("cursor"_L1, query.cursor);
    reader.read("include"_L1, include);

    FieldErrors &errors = reader.errors();
    links::checkTextField(u"q"_s, query.search, LinkQuery::maxSearchLength, errors);
    links::checkTextField(u"path"_s, query.path, links::maxDestinationBytes, errors);
    if (!query.path.isEmpty() && !query.path.startsWith(u'/'))
        errors.add(u"path"_s, Tr::tr("Must start with a slash."));
    if (!endsWithin.isEmpty()) {
        const std::chrono::hours hours(endsWithin.toInt());
        query.endsWithin = hours;
        if (hours.count() < 1 || hours > LinkQuery::maxEndsWithin)
            errors.add(u"endsWithinHours"_s,
                       Tr::tr("Must be a number from 1 to %1.").arg(LinkQuery::maxEndsWithin.count()));
    }
    if (reader.has("state"_L1))
        query.state = state;
    query.descending = sort.startsWith(u'-');
    if (const auto key = links::sortKeyNames.find(sort.mid(query.descending ? 1 : 0)))
        query.sortKey = *key;
    else
        errors.add(u"sort"_s, JsonReader::mustBeOneOf(links::sortKeyNames.all()));
    query.limit = limit.toInt();
    if (query.limit < 1 || query.limit > LinkQuery::maxLimit)
        errors.add(u"limit"_s, Tr::tr("Must be a number from 1 to %1.").arg(LinkQuery::maxLimit));
    if (!query.cursor.isEmpty() && !fromCursor(query))
        errors.add(u"cursor"_s, Tr::tr("Must be the nextCursor of a page in the same order."));
    query.includeLast24h = include == u"last24h";
    if (!include.isEmpty() && !query.includeLast24h)
        errors.add(u"include"_s, JsonReader::mustBeOneOf({u"last24h"_s}));
    return query;
}

Answer listLinks(const ApiContext &context, Call &call)
{
    JsonReader reader = call.query();
    const LinkQuery query = readLinkQuery(reader);
    if (const auto problem = problemWith(reader))
        return *problem;

    const Instant now = context.clock.now();
    links::LinkPage page;
    call.db.read([&] {
        const storage::RecordPage found = storage::listLinks(call.db, query, fromCursor(query), now);
        page = {{}, found.next ? toCursor(query, *found.next) : QString(), found.total, found.totalIsExact};
        for (const storage::LinkRecord &record : found.items) {
            links::Link &link = page.items.emplace_back(record.toLink(context.rules.baseUrl, now));
            if (query.includeLast24h)
                link.last24h = clicks::peopleInLast24Hours(call.db, record.id, now);
        }
    });
    return toJson(page);
}

Answer listLinkLabels(Call &call)
{
    links::LinkLabels labels;
    call.db.read([&] { labels = storage::listLabels(call.db); });
    return toJson(labels);
}

Answer showLink(const ApiContext &context, Call &call)
{
    const auto record = storage::LinkTable(call.db).findByCode(call.parameter);
    return record ? linkAnswer(context.present(*record)) : Answer(Problem::noSuchLink(call.parameter));
}

Answer showHistory(Call &call)
{
    const auto record = storage::LinkTable(call.db).findByCode(call.parameter);
    if (!record)
        return Problem::noSuchLink(call.parameter);
    return itemsAnswer(toJsonArray(storage::HistoryTable(call.db).of(record->id)));
}

Answer lookUpAlias(const ApiContext &context, Call &call)
{
    using Reason = links::AliasAvailability::Reason;
    constexpr qsizetype maxSuggestions = 3;
    JsonReader reader = call.query();
    QString destination;
    reader.read("longUrl"_L1, destination);
    if (const auto problem = problemWith(reader))
        return *problem;

    const QString &alias = call.parameter;
    const links::AliasRules &rules = context.rules.aliases;
    storage::LinkTable table(call.db);
    links::AliasAvailability answer;
    if (const auto fault = rules.check(alias)) {
        answer = {fault->kind == links::AliasFault::Reserved ? Reason::Reserved : Reason::Invalid, fault->message};
    } else if (table.isCodeTaken(alias)) {
        answer = {Reason::Taken, Tr::tr("“%1” is already taken.").arg(alias)};
        answer.holder = table.holderOfAlias(alias);
    } else {
        return toJson(links::AliasAvailability{.message = Tr::tr("“%1” is available.").arg(alias),
                                               .caseTwin = table.caseTwinOf(alias)});
    }

    const int year = toDateTime(context.clock.now(), QTimeZone::utc()).date().year();
    for (const QStringList others = links::aliasAlternatives(alias, destination, year, rules);
         const QString &other : others) {
        if (answer.suggestions.size() < maxSuggestions && !table.isCodeTaken(other)
            && table.caseTwinOf(other).isEmpty())
            answer.suggestions.append(other);
    }
    return toJson(answer);
}

Answer showOverview(const ApiContext &context, Call &call)
{
    JsonReader reader = call.query();
    QString zoneName = u"UTC"_s;
    reader.read("tz"_L1, zoneName);
    const std::optional<QTimeZone> zone = findZone(zoneName);
    if (!zone)
        reader.errors().add(u"tz"_s, JsonReader::mustBeZone());
    if (const auto problem = problemWith(reader))
        return *problem;

    links::Overview found;
    call.db.read([&] {
        found = overview::readOverview(call.db, {context.rules.baseUrl, call.caller.name, *zone, context.clock.now()});
    });
    return toJson(found);
}

Answer listMissedCodes(const ApiContext &context, Call &call)
{
    constexpr int maxComparedAliases = 50'000;
    JsonReader reader = call.query();
    if (const auto problem = problemWith(reader))
        return *problem;
    QList<links::MissedCode> codes;
    QStringList aliases;
    call.db.read([&] {
        codes = storage::MissedTable(call.db, context.clock.now()).all();
        if (!codes.isEmpty())
            aliases = storage::LinkTable(call.db).newestAliases(maxComparedAliases);
    });
    const links::AliasFinder finder(aliases);
    for (links::MissedCode &missed : codes)
        missed.nearest = finder.nearestTo(missed.code);
    return itemsAnswer(toJsonArray(codes));
}

} // namespace

Answer linkAnswer(const ProblemOr<links::Link> &link, int status)
{
    if (!link)
        return link.error();
    Answer answer(toJson(*link), status);
    answer.headers.append({"ETag", u"\"%1\""_s.arg(link->version)});
    return answer;
}

void addLinkReadRoutes(Router &router, const ApiContext &context)
{
    using enum links::Access;
    router.add({"GET", "/api/links", Viewer, withClicks(context, listLinks)});
    router.add({"GET", "/api/links/{code}", Viewer, withClicks(context, showLink)});
    router.add({"GET", "/api/links/{code}/history", Viewer, showHistory});
    router.add({"GET", "/api/labels", Viewer, listLinkLabels});
    router.add({"GET", "/api/aliases/{alias}", Viewer, with(context, lookUpAlias)});
    router.add({"GET", "/api/missed", Viewer, with(context, listMissedCodes)});
    router.add({"GET", "/api/overview", Viewer, withClicks(context, showOverview)});
}

} // namespace linkdesk::api
