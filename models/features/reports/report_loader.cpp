#include "models/features/reports/report_loader.h"

#include "models/core/text.h"
#include "models/domain/clicks/time_buckets.h"

#include <memory>

namespace linkdesk::features {

namespace {

using namespace std::chrono;
using clicks::Stats;
using SubjectKind = clicks::Subject::Kind;

class ReportJob : public std::enable_shared_from_this<ReportJob>
{
public:
    ReportJob(services::Shortener &shortener, Report report, services::Reply<Report> reply)
        : m_shortener(shortener)
        , m_report(std::move(report))
        , m_reply(std::move(reply))
    {}

    void start()
    {
        if (subject().kind == SubjectKind::Link)
            m_shortener.fetchLink(subject().id, need<links::Link>([this](const links::Link &link) { takeLink(link); }));
        else if (subject().kind == SubjectKind::Campaign)
            m_shortener.listCampaigns(
                need<services::Shortener::Campaigns>([this](const auto &all) { takeCampaign(all); }));
        else
            findLaunch({});
    }

private:
    const clicks::Subject &subject() const { return m_report.request.subject; }

    /// The reply for a call. The last of them to come hands the report over.
    template <typename T>
    services::Reply<T> expect(std::function<void(const services::ServiceResult<T> &)> use)
    {
        ++m_pending;
        return {m_reply.context(),
                [self = shared_from_this(), use = std::move(use)](const services::ServiceResult<T> &result) {
                    use(result);
                    if (--self->m_pending == 0)
                        self->finish();
                }};
    }

    template <typename T>
    services::Reply<T> need(std::function<void(const T &)> use)
    {
        return expect<T>([this, use = std::move(use)](const services::ServiceResult<T> &result) {
            if (result)
                use(*result);
            else
                m_failure = result.error();
        });
    }

    template <typename T>
    services::Reply<T> wish(std::function<void(const T &)> use)
    {
        return expect<T>([use = std::move(use)](const services::ServiceResult<T> &result) {
            if (result)
                use(*result);
        });
    }

    void mark(Marker::Kind kind, std::optional<Instant> at)
    {
        if (at)
            m_report.markers.append({kind, *at});
    }

    void takeLink(const links::Link &link)
    {
        m_report.name = u'/' + link.code;
        m_report.settings = link.settings;
        m_report.life = {link.settings.startsAt.value_or(link.createdAt), link.effectiveExpiresAt};
        m_report.turnedAway = link.settings.fallbackUrl.isEmpty() ? link.clicks.late : 0;
        mark(Marker::Kind::Start, link.settings.startsAt);
        mark(Marker::Kind::End, link.effectiveExpiresAt);
        markEdits(link);
        if (!link.settings.campaign.isEmpty() && m_report.turnedAway > 0) {
            m_shortener.listCampaigns(
                wish<services::Shortener::Campaigns>([this, name = link.settings.campaign](const auto &all) {
                    const links::Campaign *campaign = links::findCampaign(all, name);
                    if (campaign != nullptr && !campaign->settings.fallbackUrl.isEmpty())
                        m_report.turnedAway = 0;
                }));
        }
        fetchFigures();
    }

    void takeCampaign(const services::Shortener::Campaigns &all)
    {
        const auto campaign = std::ranges::find(all, subject().id.toLongLong(), &links::Campaign::id);
        if (campaign == all.end()) {
            m_failure = {services::ServiceError::Refused, Tr::tr("This campaign no longer exists.")};
            return;
        }
        const links::CampaignSettings &settings = campaign->settings;
        m_report.name = settings.name;
        m_report.life = {settings.startsAt, settings.endsAt};
        m_report.turnedAway = settings.fallbackUrl.isEmpty() ? campaign->clicks.late : 0;
        m_allTimePeople = campaign->clicks.people;
        mark(Marker::Kind::Start, settings.startsAt);
        mark(Marker::Kind::End, settings.endsAt);
        // Each history is a call of its own, so only the busiest links' edits are marked.
        const links::LinkQuery busiest{.campaign = settings.name, .sortKey = links::SortKey::Clicks, .limit = 20};
        m_shortener.listLinks(busiest, wish<links::LinkPage>([this](const links::LinkPage &page) {
                                  for (const links::Link &link : page.items)
                                      markEdits(link);
                              }));
        m_mayHaveEarlierClicks = !settings.startsAt;
        if (settings.startsAt)
            fetchFigures();
        else
            findLaunch(settings.name);
    }

    /// A deleted link's clicks stay in the totals, so it may be the oldest.
    void findLaunch(const QString &campaign, std::optional<links::LinkState> state = {})
    {
        m_shortener.listLinks({.campaign = campaign, .state = state, .descending = false, .limit = 1},
                              need<links::LinkPage>([this, campaign, state](const links::LinkPage &oldest) {
                                  std::optional<Instant> &launch = m_report.life.launch;
                                  if (!oldest.items.isEmpty())
                                      launch =
                                          std::min(launch.value_or(Instant::max()), oldest.items.first().createdAt);
                                  if (state)
                                      fetchFigures();
                                  else
                                      findLaunch(campaign, links::LinkState::Deleted);
                              }));
    }

    void markEdits(const links::Link &link)
    {
        if (link.version == 1)
            return;
        m_shortener.fetchHistory(
            link.code, wish<QList<links::Revision>>([this](const QList<links::Revision> &history) {
                for (const links::Revision &revision : history) {
                    if (std::ranges::any_of(revision.changes, [](const links::FieldChange &change) {
                            return change.field == u"longUrl" || change.field == u"rules"
                                   || change.field == u"variants";
                        }))
                        mark(Marker::Kind::DestinationEdit, revision.at);
                }
            }));
    }

    void fetchFigures()
    {
        const ReportRequest &request = m_report.request;
        const Period period = m_report.period = request.range.resolve(m_report.life, m_report.asOf, request.zone);

        // Hours that are yet to come would look like hours with no clicks.
        Instant to = m_report.asOf >= period.from ? std::min(period.to, m_report.asOf + 1ms) : period.to;
        // The service widens a range to whole hours, and a launch in the middle of one would get one too many.
        if (request.range.kind == ReportRange::Kind::SinceLaunch)
            to = std::min(to, period.to - 1h + 1ms);
        const clicks::Step step =
            to - period.from < hours(clicks::maxSteps - 2) ? clicks::Step::Hour : clicks::Step::Day;
        const clicks::StatsQuery query{period.from, to, step, request.zone, request.range.name()};
        m_shortener.fetchStats(subject(), query,
                               need<Stats>([this, query](const Stats &stats) { takeStats(stats, query); }));
    }

    void takeStats(const Stats &stats, clicks::StatsQuery query)
    {
        if (stats.series.isEmpty()) {
            m_failure = {services::ServiceError::InvalidResponse, Tr::tr("The service tells no clicks by the hour.")};
            return;
        }
        if (stats.source && m_report.request.range.kind == ReportRange::Kind::SinceLaunch
            && (stats.step != query.step || stats.from > m_report.period.from)) {
            m_failure = {services::ServiceError::Refused, stats.source->notes.last()};
            return;
        }
        m_report.stats = stats;
        if (stats.copiedAt) {
            m_report.asOf = *stats.copiedAt;
            m_report.period = m_report.request.range.resolve(m_report.life, m_report.asOf, query.zone);
        }
        if (subject().kind == SubjectKind::Campaign && m_report.request.range.kind == ReportRange::Kind::Life
            && !stats.copiedAt && !stats.source)
            m_report.peopleOutside = std::max<qint64>(m_allTimePeople - stats.total.people, 0);
        // They were on links that have since moved to another campaign.
        if (m_report.peopleOutside > 0 && std::exchange(m_mayHaveEarlierClicks, false)) {
            findLaunch({});
            return;
        }
        if (subject().kind == SubjectKind::Everything) {
            std::tie(query.from, query.to) = std::pair(stats.from, stats.to);
            m_shortener.fetchCampaignClicks(
                query, wish<services::Shortener::Campaigns>([this](const auto &all) { takeCampaignClicks(all); }));
        }
        compareWithPeriodBefore(query);
    }

    void takeCampaignClicks(const services::Shortener::Campaigns &all)
    {
        m_report.campaigns = all;
        for (const links::Campaign &campaign : all) {
            if (campaign.settings.fallbackUrl.isEmpty() && campaign.clicks.late > m_report.turnedAway)
                std::tie(m_report.turnedAway, m_report.needsFallback) =
                    std::pair(campaign.clicks.late, clicks::Subject::campaign(campaign.id));
        }
    }

    /// The running step is left out on both sides, as the service cannot tell a part of one.
    void compareWithPeriodBefore(clicks::StatsQuery query)
    {
        const Stats &stats = m_report.stats;
        const std::optional<Change> known = std::exchange(m_report.change, std::nullopt);
        const Instant finished = m_report.isRunning() ? stats.series.last().start : stats.to;
        const Instant from = startOfPeriodBefore({stats.from, m_report.period.to}, query.zone);
        if (!m_report.life.launch || from < *m_report.life.launch || finished == stats.from
            || m_report.asOf < stats.from)
            return;
        const Instant to =
            stats.step == clicks::Step::Hour
                ? from + (finished - stats.from)
                : startOfDay(toDateTime(from, query.zone).date().addDays(round<days>(finished - stats.from).count()),
                             query.zone);
        const Period earlier{from, to};
        const qint64 now = stats.total.people - (m_report.isRunning() ? stats.series.last().clicks.people : 0);
        if (known && known->earlier == earlier) {
            m_report.change = {earlier, known->before, now};
            return;
        }
        query = {from, to, query.step, query.zone, query.rangeName + u" before"_s, false};
        m_shortener.fetchStats(subject(), query, wish<Stats>([this, earlier, now](const Stats &before) {
                                   if (Period{before.from, before.to} == earlier)
                                       m_report.change = {earlier, before.total.people, now};
                               }));
    }

    void finish()
    {
        std::ranges::sort(m_report.markers, {}, &Marker::at);
        std::ranges::stable_sort(m_report.campaigns, std::greater(),
                                 [](const links::Campaign &one) { return one.clicks.people; });
        m_reply(m_failure ? services::ServiceResult<Report>(*m_failure) : m_report);
    }

    services::Shortener &m_shortener;
    Report m_report;
    services::Reply<Report> m_reply;
    std::optional<services::ServiceError> m_failure;
    qint64 m_allTimePeople = 0;
    bool m_mayHaveEarlierClicks = false;
    int m_pending = 0;
};

} // namespace

void loadReport(services::Shortener &shortener, const ReportRequest &request, Instant now,
                const services::Reply<Report> &reply, const Report *earlier)
{
    Report report{.request = request, .name = Tr::tr("All links"), .asOf = now, .needsFallback = request.subject};
    if (earlier != nullptr && earlier->request == request)
        report.change = earlier->change;
    std::make_shared<ReportJob>(shortener, report, reply)->start();
}

} // namespace linkdesk::features
