#include "models/features/reports/change_loader.h"

#include "models/core/text.h"
#include "models/domain/clicks/time_buckets.h"
#include "models/features/reports/call_group.h"

namespace linkdesk::features {

namespace {

using namespace std::chrono;

/// The running step is left out on both sides, as the service cannot tell a part of one.
Period finishedPartOf(const Report &report)
{
    const clicks::Stats &stats = report.stats;
    return {stats.from, report.isRunning() ? stats.series.last().start : stats.to};
}

Result<Change> planByCalendar(const Report &report)
{
    const ReportRequest &request = report.request;
    Period compared = finishedPartOf(report);
    const Period whole{compared.from, std::max(report.period.to, report.stats.to)};
    Period earlier = request.baseline.kind == Baseline::Kind::LastYear
                         ? request.range.periodLastYear(whole, request.zone)
                         : request.range.periodBefore(whole, request.zone);
    if (compared.to < whole.to) {
        const qint64 shift =
            toDateTime(whole.from, request.zone).date().daysTo(toDateTime(earlier.from, request.zone).date());
        // On 30 March, February has long run out.
        compared.to = std::min(compared.to, reports::shiftedByDays(earlier.to, -shift, request.zone));
        earlier.to = reports::shiftedByDays(compared.to, shift, request.zone);
    }
    // A month that a link was made for began some hours before that link.
    const bool isMonth = whole.to - whole.from > days(27) && toDateTime(earlier.from, request.zone).date().day() == 1;
    const Instant latestLaunch = earlier.from + days(isMonth ? 1 : 0);
    if (request.baseline.kind == Baseline::Kind::None && (!report.life.launch || *report.life.launch > latestLaunch))
        return Error();
    return Change{compared, earlier};
}

Result<Change> planByLaunch(const Report &report, const links::Campaign &other, Instant otherLaunch)
{
    if (!report.coversLaunch())
        return Error{Tr::tr("Campaigns are compared from their launch, which is not in this range.")};
    if (report.stats.step > clicks::Step::Hour && report.stats.source)
        return Error{Tr::tr("The service tells no clicks by the hour.")};
    // Both count from the hour of the clock in which they were launched, as their own reports do.
    const auto hourOf = [&](Instant at) {
        const seconds offset(toDateTime(at, report.request.zone).offsetFromUtc());
        return Instant(floor<hours>(at + offset) - offset);
    };
    const Instant from = std::max(hourOf(*report.life.launch), report.stats.from);
    const Instant otherFrom = hourOf(otherLaunch) + (from - hourOf(*report.life.launch));
    const Instant otherEnd = other.settings.endsAt ? hourOf(*other.settings.endsAt - 1ms) + 1h : Instant::max();
    milliseconds length = finishedPartOf(report).to - from;
    if (otherEnd > report.asOf)
        length = std::min(length, hourOf(report.asOf) - otherFrom);
    return Change{.compared = {from, from + length},
                  .earlier = {otherFrom, std::min(otherFrom + length, otherEnd)},
                  .name = other.settings.name};
}

class ChangeJob : public CallGroup
{
public:
    ChangeJob(services::Shortener &shortener, Report report, const services::Reply<Change> &reply)
        : CallGroup(reply.context())
        , m_shortener(shortener)
        , m_report(std::move(report))
        , m_reply(reply)
    {}

    void compareWith(const links::Campaign &other)
    {
        const clicks::Subject subject = clicks::Subject::campaign(other.id);
        if (other.settings.startsAt) {
            fetch(planByLaunch(m_report, other, *other.settings.startsAt), subject);
            return;
        }
        findFirstLink(m_shortener, other.settings.name,
                      need<std::optional<Instant>>([this, other, subject](std::optional<Instant> launch) {
                          if (launch)
                              fetch(planByLaunch(m_report, other, *launch), subject);
                          else
                              refuse(Tr::tr("“%1” has neither a start nor links.").arg(other.settings.name));
                      }));
    }

    void fetch(const Result<Change> &planned, const clicks::Subject &subject)
    {
        if (!planned || planned->compared.to <= planned->compared.from || planned->earlier.to <= planned->earlier.from
            || m_report.asOf < m_report.stats.from) {
            refuse(planned ? Tr::tr("There is no finished hour to compare yet.") : planned.error().message);
            return;
        }
        m_change = *planned;
        for (const clicks::SeriesPoint &point : std::as_const(m_report.stats.series))
            m_change.now +=
                point.start >= m_change.compared.from && point.start < m_change.compared.to ? point.clicks.people : 0;
        const Baseline &baseline = m_report.request.baseline;
        if (baseline.kind == Baseline::Kind::None && m_report.change && m_report.change->earlier == m_change.earlier) {
            m_change.before = m_report.change->before;
            finishSoon();
            return;
        }
        const QString name = baseline.kind == Baseline::Kind::None
                                 ? u"before"_s
                                 : u"%1 %2"_s.arg(Baseline::kindNames[baseline.kind]).arg(baseline.campaignId);
        fetchPart(subject, m_change.earlier, name, [this](const clicks::Stats &stats) {
            m_change.before = stats.total.people;
            m_change.earlierStats = stats;
        });
        m_change.channelsNow = m_report.stats.channels;
        if (baseline.kind != Baseline::Kind::None && m_change.now != m_report.stats.total.people)
            fetchPart(m_report.request.subject, m_change.compared, u"compared"_s,
                      [this](const clicks::Stats &stats) { m_change.channelsNow = stats.channels; });
    }

    void refuse(const QString &why)
    {
        fail({services::ServiceError::Refused, why});
        finishSoon();
    }

private:
    void fetchPart(const clicks::Subject &subject, const Period &period, const QString &name,
                   const std::function<void(const clicks::Stats &)> &use)
    {
        const bool isAsked = m_report.request.baseline.kind != Baseline::Kind::None;
        const QTimeZone &zone = m_report.request.zone;
        const auto isMidnight = [&zone](Instant at) { return startOfDay(toDateTime(at, zone).date(), zone) == at; };
        // Only a total is wanted of the period before, and days are quicker to send than their hours.
        const bool takesDays = period.to - period.from > days(7) && !m_report.stats.source && !isAsked
                               && isMidnight(period.from) && isMidnight(period.to);
        clicks::StatsQuery query =
            plainQueryFor(m_shortener, m_report, period, takesDays ? clicks::Step::Day : m_report.stats.step, name);
        query.wantsShares = isAsked;
        m_shortener.fetchStats(subject, query, need<clicks::Stats>([this, period, use](const clicks::Stats &stats) {
                                   if (Period{stats.from, stats.to} == period)
                                       use(stats);
                                   else
                                       fail({services::ServiceError::Refused,
                                             Tr::tr("The service does not tell the clicks of just that time.")});
                               }));
    }

    void finish() override { m_reply(unlessFailed(m_change)); }

    services::Shortener &m_shortener;
    const Report m_report;
    services::Reply<Change> m_reply;
    Change m_change;
};

} // namespace

clicks::StatsQuery plainQueryFor(const services::Shortener &shortener, const Report &report, const Period &period,
                                 clicks::Step step, const QString &name)
{
    const ReportRequest &request = report.request;
    QStringList names{request.range.name(), name};
    if (request.narrowing.isSet())
        names += {request.narrowing.channel, u'/' + request.narrowing.code};
    names.removeAll(QString());
    return {period.from,
            period.to,
            step,
            request.zone,
            names.join(u' '),
            false,
            request.narrowing,
            shortener.can(services::Ability::Narrowing) ? std::optional(0) : std::nullopt};
}

void findFirstLink(services::Shortener &shortener, const QString &campaign,
                   const services::Reply<std::optional<Instant>> &reply)
{
    const links::LinkQuery oldest{.campaign = campaign, .descending = false, .limit = 1};
    shortener.listLinks(
        oldest, reply.after<links::LinkPage>(&shortener, [&shortener, oldest, reply](const links::LinkPage &present) {
            links::LinkQuery deleted = oldest;
            deleted.state = links::LinkState::Deleted;
            shortener.listLinks(
                deleted, reply.after<links::LinkPage>(&shortener, [present, reply](const links::LinkPage &gone) {
                    std::optional<Instant> first;
                    for (const QList<links::Link> both = present.items + gone.items; const links::Link &link : both)
                        first = std::min(first.value_or(link.createdAt), link.createdAt);
                    reply(first);
                }));
        }));
}

void loadChange(services::Shortener &shortener, const Report &report, const links::Campaign *other,
                const services::Reply<Change> &reply)
{
    const auto job = std::make_shared<ChangeJob>(shortener, report, reply);
    if (report.request.baseline.kind != Baseline::Kind::Campaign)
        job->fetch(planByCalendar(report), report.request.subject);
    else if (other == nullptr)
        job->refuse(Tr::tr("The campaign to compare with no longer exists."));
    else if (!report.request.narrowing.code.isEmpty())
        job->refuse(Tr::tr("One link cannot be compared with a campaign."));
    else
        job->compareWith(*other);
}

} // namespace linkdesk::features
