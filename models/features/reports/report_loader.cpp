#include "models/features/reports/report_loader.h"

#include "models/core/text.h"
#include "models/domain/clicks/time_buckets.h"
#include "models/features/reports/call_group.h"
#include "models/features/reports/change_loader.h"

#include <memory>

namespace linkdesk::features {

namespace {

using namespace std::chrono;
using clicks::Stats;
using SubjectKind = clicks::Subject::Kind;

using Campaigns = services::Shortener::Campaigns;
using services::Ability;

class ReportJob : public CallGroup
{
public:
    ReportJob(services::Shortener &shortener, Report report, KnownForReport known, const services::Reply<Report> &reply)
        : CallGroup(reply.context())
        , m_shortener(shortener)
        , m_report(std::move(report))
        , m_known(std::move(known))
        , m_reply(reply)
    {}

    void start()
    {
        if (m_report.request.narrowing.isSet() && !m_shortener.can(Ability::Narrowing)) {
            need<Done>({}).later(
                services::ServiceError{services::ServiceError::Refused,
                                       Tr::tr("This service cannot narrow a report to a channel or a link.")});
            return;
        }
        if (!m_known.notes && m_shortener.can(Ability::SharedReports))
            m_shortener.listNotes(
                wish<QList<reports::ChartNote>>([this](const auto &notes) { m_known.notes = notes; }));
        if (subject().kind == SubjectKind::Link)
            m_shortener.fetchLink(subject().id, need<links::Link>([this](const links::Link &link) { takeLink(link); }));
        else if (subject().kind == SubjectKind::Campaign)
            listCampaigns(need<Campaigns>([this](const Campaigns &all) { takeCampaign(all); }));
        else
            findLaunch({});
    }

private:
    const clicks::Subject &subject() const { return m_report.request.subject; }

    void listCampaigns(const services::Reply<Campaigns> &reply)
    {
        if (m_known.campaigns)
            reply.later(*m_known.campaigns);
        else
            m_shortener.listCampaigns(reply);
    }

    void mark(Marker::Kind kind, std::optional<Instant> at, const QString &text = {})
    {
        if (at)
            m_report.markers.append({kind, *at, text});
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
        if (!link.settings.campaign.isEmpty()) {
            listCampaigns(wish<Campaigns>([this, name = link.settings.campaign](const Campaigns &all) {
                if (const links::Campaign *campaign = links::findCampaign(all, name)) {
                    m_campaignId = campaign->id;
                    m_report.turnedAway = campaign->settings.fallbackUrl.isEmpty() ? m_report.turnedAway : 0;
                }
            }));
        }
        fetchFigures();
    }

    void takeCampaign(const Campaigns &all)
    {
        const auto campaign = std::ranges::find(all, subject().id.toLongLong(), &links::Campaign::id);
        if (campaign == all.end()) {
            fail({services::ServiceError::Refused, Tr::tr("This campaign no longer exists.")});
            return;
        }
        const links::CampaignSettings &settings = campaign->settings;
        m_report.name = settings.name;
        m_report.sent = settings.sent;
        m_campaignId = campaign->id;
        if (const auto other = std::ranges::find(all, m_report.request.baseline.campaignId, &links::Campaign::id);
            other != all.end())
            m_other = *other;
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
        m_mayHaveEarlierClicks = !settings.startsAt && m_report.request.range.kind == ReportRange::Kind::Life;
        if (settings.startsAt)
            fetchFigures();
        else
            findLaunch(settings.name);
    }

    void findLaunch(const QString &campaign)
    {
        findFirstLink(m_shortener, campaign, need<std::optional<Instant>>([this](std::optional<Instant> madeAt) {
                          m_report.life.launch = madeAt;
                          fetchFigures();
                      }));
    }

    /// Its clicks on links that have since moved to another campaign may be older than all its links.
    void widenToOldestLink()
    {
        findFirstLink(m_shortener, {}, need<std::optional<Instant>>([this](std::optional<Instant> madeAt) {
                          m_earlierStart = madeAt;
                          fetchFigures();
                      }));
    }

    Period resolvedRange() const
    {
        const ReportRequest &request = m_report.request;
        return request.range.resolve({m_earlierStart ? m_earlierStart : m_report.life.launch, m_report.life.end},
                                     m_report.asOf, request.zone);
    }

    void markEdits(const links::Link &link)
    {
        const auto &[channel, code] = m_report.request.narrowing;
        if (link.version == 1 || (!code.isEmpty() && link.code != code)
            || (!channel.isEmpty() && nameKey(link.settings.channel) != nameKey(channel)))
            return;
        const QString name = subject().kind == SubjectKind::Link ? QString()
                             : link.settings.title.isEmpty()     ? u'/' + link.code
                                                                 : link.settings.title;
        m_shortener.fetchHistory(
            link.code, wish<QList<links::Revision>>([this, name](const QList<links::Revision> &history) {
                for (const links::Revision &revision : history) {
                    if (std::ranges::any_of(revision.changes, [](const links::FieldChange &change) {
                            return change.field == u"longUrl" || change.field == u"rules"
                                   || change.field == u"variants";
                        }))
                        mark(Marker::Kind::DestinationEdit, revision.at, name);
                }
            }));
    }

    void fetchFigures()
    {
        const ReportRequest &request = m_report.request;
        const Period period = m_report.period = resolvedRange();

        // Hours that are yet to come would look like hours with no clicks.
        Instant to = m_report.asOf >= period.from ? std::min(period.to, m_report.asOf + 1ms) : period.to;
        // The service widens a range to whole hours, and a launch in the middle of one would get one too many.
        if (request.range.kind == ReportRange::Kind::SinceLaunch)
            to = std::min(to, period.to - 1h + 1ms);
        const clicks::Step step =
            to - period.from < hours(clicks::maxSteps - 2) ? clicks::Step::Hour : clicks::Step::Day;
        clicks::StatsQuery query = plainQueryFor(m_shortener, m_report, {period.from, to}, step, {});
        query.wantsShares = true;
        // The range must be the same as without the narrowing, so that is asked for first.
        if (m_mayHaveEarlierClicks && query.narrowing.isSet()) {
            query.narrowing = {};
            query.rangeName += u" whole";
        }
        if (query.topLinkCount)
            query.topLinkCount = clicks::StatsQuery::maxTopLinks;
        if (request.wantsQuarters && m_shortener.can(Ability::Quarters)
            && request.range.kind != ReportRange::Kind::SinceLaunch
            && to - period.from < clicks::Quarters(clicks::maxSteps - 8)) {
            // A campaign's total must not depend on the step, so its quarters are those of its whole hours.
            if (const auto whole = clicks::emptyStats(query, m_report.asOf);
                whole && request.range.kind != ReportRange::Kind::Exact)
                std::tie(query.from, query.to) = std::pair(whole->from, to < period.to ? to : whole->to);
            query.step = clicks::Step::QuarterHour;
        }
        m_shortener.fetchStats(subject(), query,
                               need<Stats>([this, query](const Stats &stats) { takeStats(stats, query); }));
    }

    void takeStats(const Stats &stats, clicks::StatsQuery query)
    {
        if (stats.series.isEmpty()) {
            fail({services::ServiceError::InvalidResponse, Tr::tr("The service tells no clicks by the hour.")});
            return;
        }
        if (stats.source && m_report.request.range.kind == ReportRange::Kind::SinceLaunch
            && (stats.step != query.step || stats.from > m_report.period.from)) {
            fail({services::ServiceError::Refused, stats.source->notes.last()});
            return;
        }
        m_report.stats = stats;
        if (stats.copiedAt) {
            m_report.asOf = *stats.copiedAt;
            m_report.period = resolvedRange();
        }
        if (subject().kind == SubjectKind::Campaign && m_report.request.range.kind == ReportRange::Kind::Life
            && !stats.copiedAt && !stats.source && !query.narrowing.isSet())
            m_report.peopleOutside = std::max<qint64>(m_allTimePeople - stats.total.people, 0);
        const bool wasTrial = query.narrowing != m_report.request.narrowing;
        const bool widens = std::exchange(m_mayHaveEarlierClicks, false) && m_report.peopleOutside > 0;
        if (widens || wasTrial) {
            m_report.peopleOutside = 0;
            widens ? widenToOldestLink() : fetchFigures();
            return;
        }
        if (subject().kind == SubjectKind::Everything && !query.narrowing.isSet()) {
            std::tie(query.from, query.to) = std::pair(stats.from, stats.to);
            m_shortener.fetchCampaignClicks(query,
                                            wish<Campaigns>([this](const auto &all) { takeCampaignClicks(all); }));
        }
        if (subject().kind == SubjectKind::Campaign && m_report.coversLaunch())
            findFirstHours();
        loadChange(m_shortener, m_report, m_other ? &*m_other : nullptr,
                   expect<Change>([this](const services::ServiceResult<Change> &change) {
                       m_report.change = change ? std::optional(*change) : std::nullopt;
                       if (!change && m_report.request.baseline.kind != Baseline::Kind::None)
                           m_report.whyNotCompared = change.error().message;
                   }));
    }

    void findFirstHours()
    {
        const Instant launch = *m_report.life.launch;
        if (m_report.stats.step <= clicks::Step::Hour && (m_report.isRunning() || m_report.stats.to >= launch + 24h)) {
            const QList<clicks::SeriesPoint> all = m_report.seriesBy(clicks::Step::Hour);
            // They touch 25 hours of the clock if the launch lies within one.
            const qsizetype first = clicks::indexOfStep(all, launch);
            m_report.firstHours = all.mid(first, clicks::indexOfStep(all, launch + 24h - 1ms) + 1 - first);
        } else if (!m_report.stats.source) {
            m_shortener.fetchStats(subject(),
                                   plainQueryFor(m_shortener, m_report,
                                                 {launch, std::clamp(m_report.asOf, launch, launch + 24h - 1ms) + 1ms},
                                                 clicks::Step::Hour, u"launch"_s),
                                   wish<Stats>([this](const Stats &stats) { m_report.firstHours = stats.series; }));
        }
    }

    void takeCampaignClicks(const Campaigns &all)
    {
        m_report.campaigns = all;
        for (const links::Campaign &campaign : all) {
            if (campaign.settings.fallbackUrl.isEmpty() && campaign.clicks.late > m_report.turnedAway)
                std::tie(m_report.turnedAway, m_report.needsFallback) =
                    std::pair(campaign.clicks.late, clicks::Subject::campaign(campaign.id));
        }
    }

    void finish() override
    {
        for (const auto notes = m_known.notes.value_or(QList<reports::ChartNote>());
             const reports::ChartNote &note : notes) {
            if (note.campaignId == 0 || note.campaignId == m_campaignId || subject().kind == SubjectKind::Everything)
                mark(Marker::Kind::Note, note.at, note.text);
        }
        std::ranges::sort(m_report.markers, {}, &Marker::at);
        std::ranges::stable_sort(m_report.campaigns, std::greater(),
                                 [](const links::Campaign &one) { return one.clicks.people; });
        m_reply(unlessFailed(m_report));
    }

    services::Shortener &m_shortener;
    Report m_report;
    KnownForReport m_known;
    services::Reply<Report> m_reply;
    qint64 m_campaignId = 0;
    /// The campaign to compare with.
    std::optional<links::Campaign> m_other;
    qint64 m_allTimePeople = 0;
    bool m_mayHaveEarlierClicks = false;
    std::optional<Instant> m_earlierStart;
};

void loadRest(services::Shortener &shortener, const QList<ReportRequest> &requests, Instant now,
              const services::Reply<QList<Report>> &reply, const QList<Report> &earlier, const QList<Report> &loaded)
{
    if (loaded.size() == requests.size()) {
        reply(loaded);
        return;
    }
    loadReport(shortener, requests[loaded.size()], now,
               reply.after<Report>(&shortener,
                                   [=, &shortener](const Report &report) {
                                       loadRest(shortener, requests, now, reply, earlier, loaded + QList{report});
                                   }),
               {loaded.size() < earlier.size() ? &earlier[loaded.size()] : nullptr});
}

} // namespace

void loadReport(services::Shortener &shortener, const ReportRequest &request, Instant now,
                const services::Reply<Report> &reply, const KnownForReport &known)
{
    Report report{.request = request, .name = Tr::tr("All links"), .asOf = now, .needsFallback = request.subject};
    if (known.earlier != nullptr && known.earlier->request == request)
        report.change = known.earlier->change;
    std::make_shared<ReportJob>(shortener, report, KnownForReport{nullptr, known.campaigns, known.notes}, reply)
        ->start();
}

void loadReports(services::Shortener &shortener, const QList<ReportRequest> &requests, Instant now,
                 const services::Reply<QList<Report>> &reply, const QList<Report> &earlier)
{
    loadRest(shortener, requests, now, reply, earlier, {});
}

} // namespace linkdesk::features
