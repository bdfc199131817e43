#include "app/providers/common/api_requests.h"

#include "models/core/text.h"

namespace linkdesk::providers {

namespace {

QString timeOf(std::optional<Instant> instant)
{
    return instant ? toRfc3339(*instant) : QString();
}

QString statsParameters(const clicks::StatsQuery &query)
{
    return queryOf({{"from", timeOf(query.from)},
                    {"to", timeOf(query.to)},
                    {"step", clicks::stepNames[query.step]},
                    {"tz", QString::fromUtf8(query.zone.id())},
                    {"channel", query.narrowing.channel},
                    {"link", query.narrowing.code},
                    {"topLinks", query.topLinkCount ? QString::number(*query.topLinkCount) : QString()}});
}

} // namespace

QString escaped(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

QString queryOf(std::initializer_list<std::pair<const char *, QString>> pairs)
{
    QString query;
    for (const auto &[name, value] : pairs) {
        if (!value.isEmpty())
            query += (query.isEmpty() ? u'?' : u'&') + QLatin1StringView(name) + u'=' + escaped(value);
    }
    return query;
}

QString linkPath(const QString &code)
{
    return u"/api/links/"_s + escaped(code);
}

net::ApiRequest listRequest(const links::LinkQuery &query)
{
    const QString parameters =
        queryOf({{"q", query.search},
                 {"campaign", query.campaign},
                 {"tag", query.tag},
                 {"channel", query.channel},
                 {"owner", query.owner},
                 {"endsWithinHours", query.endsWithin ? QString::number(query.endsWithin->count()) : QString()},
                 {"path", query.path},
                 {"state", query.state ? links::linkStateNames[*query.state] : QString()},
                 {"changedSince", timeOf(query.changedSince)},
                 {"sort", (query.descending ? u"-"_s : u""_s) + links::sortKeyNames[query.sortKey]},
                 {"limit", QString::number(query.limit)},
                 {"cursor", query.cursor},
                 {"include", query.includeLast24h ? u"last24h"_s : QString()}});
    return {"GET", u"/api/links"_s + parameters};
}

net::ApiRequest campaignsRequest(const clicks::StatsQuery &range)
{
    return {"GET", u"/api/campaigns"_s + queryOf({{"from", timeOf(range.from)}, {"to", timeOf(range.to)}})};
}

net::ApiRequest statsRequest(const clicks::Subject &subject, const clicks::StatsQuery &query)
{
    QString path = u"/api"_s;
    if (subject.kind == clicks::Subject::Kind::Link)
        path = linkPath(subject.id);
    else if (subject.kind == clicks::Subject::Kind::Campaign)
        path += u"/campaigns/"_s + subject.id;
    return {"GET", path + u"/stats"_s + statsParameters(query)};
}

net::ApiRequest clickTableRequest(const clicks::Subject &subject, clicks::StatsQuery query)
{
    if (subject.kind == clicks::Subject::Kind::Link)
        query.narrowing.code = subject.id;
    const QString path =
        subject.kind == clicks::Subject::Kind::Campaign ? u"/api/campaigns/"_s + subject.id : u"/api"_s;
    return {"GET", path + u"/clicks"_s + statsParameters(query)};
}

} // namespace linkdesk::providers
