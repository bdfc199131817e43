#include "server/api/routes.h"

#include "models/core/text.h"
#include "models/domain/clicks/stats_json.h"
#include "models/domain/clicks/time_buckets.h"
#include "server/clicks/table_report.h"
#include "server/storage/tables/channel_table.h"
#include "server/storage/tables/link_table.h"

namespace linkdesk::api {

namespace {

using storage::CounterSubject;

/// A call for stats or for a table of clicks, read and judged.
struct StatsCall
{
    clicks::StatsQuery query;
    clicks::CounterChoice choice;
    /// With their steps, and no clicks yet.
    clicks::Stats stats;
};

ProblemOr<CounterSubject> linkSubject(const Call &call, const QString &code)
{
    if (const auto link = storage::LinkTable(call.db).findByCode(code))
        return CounterSubject{CounterSubject::Link, link->id};
    return Problem::noSuchLink(code);
}

ProblemOr<CounterSubject> subjectOf(const Call &call, CounterSubject::Scope scope)
{
    if (scope == CounterSubject::Link)
        return linkSubject(call, call.parameter);
    if (scope == CounterSubject::Everything)
        return CounterSubject();
    const ProblemOr<links::Campaign> campaign = campaignOf(call);
    return campaign ? ProblemOr<CounterSubject>({scope, campaign->id}) : campaign.error();
}

ProblemOr<clicks::StatsQuery> statsQueryOf(const Call &call)
{
    JsonReader reader = call.query();
    clicks::StatsQuery query;
    QString zoneName = u"UTC"_s;
    QString count;
    reader.read("from"_L1, query.from);
    reader.read("to"_L1, query.to);
    reader.read("step"_L1, query.step, clicks::stepNames);
    reader.read("tz"_L1, zoneName);
    reader.read("channel"_L1, query.narrowing.channel);
    reader.read("link"_L1, query.narrowing.code);
    reader.read("topLinks"_L1, count);
    if (const auto zone = findZone(zoneName))
        query.zone = *zone;
    else
        reader.errors().add(u"tz"_s, JsonReader::mustBeZone());
    query.topLinkCount = readWholeNumber(count);
    if (!count.isEmpty()
        && (query.topLinkCount.value_or(-1) < 0 || query.topLinkCount > clicks::StatsQuery::maxTopLinks))
        reader.errors().add(u"topLinks"_s, Tr::tr("It must be from 0 to %1.").arg(clicks::StatsQuery::maxTopLinks));
    links::checkTextField(u"channel"_s, query.narrowing.channel, links::maxNameLength, reader.errors());
    if (const auto problem = problemWith(reader))
        return *problem;
    return query;
}

ProblemOr<StatsCall> readStatsCall(const ApiContext &context, const Call &call, CounterSubject::Scope scope)
{
    ProblemOr<CounterSubject> subject = subjectOf(call, scope);
    const ProblemOr<clicks::StatsQuery> query = subject ? statsQueryOf(call) : subject.error();
    if (!query)
        return query.error();
    const auto stats = clicks::emptyStats(*query, context.clock.now());
    if (!stats)
        return Problem::invalid(stats.error());

    const auto &[channel, code] = query->narrowing;
    storage::CounterFilter filter;
    if (scope == CounterSubject::Campaign)
        filter.campaignId = subject->id;
    if (!channel.isEmpty())
        filter.channelIds = storage::ChannelTable(call.db).idsInAnyCase(channel);
    if (channel == clicks::noChannel)
        filter.channelIds->append(0);
    if (!code.isEmpty() && scope != CounterSubject::Link)
        subject = linkSubject(call, code);
    if (!subject)
        return subject.error();
    return StatsCall{*query, {*subject, filter}, *stats};
}

Answer statsAnswer(const Call &call, StatsCall &asked)
{
    call.db.read([&] { clicks::fillStats(call.db, asked.choice, asked.query.topLinkCount, asked.stats); });
    return toJson(asked.stats);
}

Answer clickTableAnswer(const Call &call, StatsCall &asked)
{
    using namespace std::chrono;
    const clicks::StatsQuery &query = asked.query;
    QList<clicks::SeriesPoint> &steps = asked.stats.series;
    if (query.from) {
        const Instant start = floor<clicks::Quarters>(*query.from);
        steps.first() = {start, seconds(toDateTime(start, query.zone).offsetFromUtc())};
    }
    clicks::ClickTablePage page;
    call.db.read([&] {
        page = clicks::readClickTable(call.db, asked.choice, steps,
                                      query.to ? ceil<clicks::Quarters>(*query.to) : asked.stats.to);
    });
    return toJson(page);
}

RouteHandler counting(const ApiContext &context, CounterSubject::Scope scope,
                      Answer (*answer)(const Call &, StatsCall &))
{
    return {[&context, scope, answer](Call &call) {
                ProblemOr<StatsCall> asked = readStatsCall(context, call, scope);
                return asked ? answer(call, *asked) : Answer(asked.error());
            },
            true};
}

} // namespace

void addStatsRoutes(Router &router, const ApiContext &context)
{
    using enum links::Access;
    router.add({"GET", "/api/links/{code}/stats", Viewer, counting(context, CounterSubject::Link, statsAnswer)});
    router.add({"GET", "/api/campaigns/{id}/stats", Viewer, counting(context, CounterSubject::Campaign, statsAnswer)});
    router.add({"GET", "/api/stats", Viewer, counting(context, CounterSubject::Everything, statsAnswer)});
    router.add(
        {"GET", "/api/campaigns/{id}/clicks", Viewer, counting(context, CounterSubject::Campaign, clickTableAnswer)});
    router.add({"GET", "/api/clicks", Viewer, counting(context, CounterSubject::Everything, clickTableAnswer)});
}

} // namespace linkdesk::api
