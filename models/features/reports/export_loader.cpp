#include "models/features/reports/export_loader.h"

#include "models/core/text.h"
#include "models/features/reports/call_group.h"
#include "models/features/reports/change_loader.h"
#include "models/features/reports/report_loader.h"

namespace linkdesk::features {

namespace {

class CampaignReportsJob : public CallGroup
{
public:
    CampaignReportsJob(services::Shortener &shortener, Report summary, ExportProgress progress,
                       const services::Reply<QList<Report>> &reply)
        : CallGroup(reply.context())
        , m_shortener(shortener)
        , m_summary(std::move(summary))
        , m_progress(std::move(progress))
        , m_reply(reply)
    {}

    void start()
    {
        m_shortener.listCampaigns(need<QList<links::Campaign>>([this](const QList<links::Campaign> &all) {
            m_known.campaigns = all;
            choose(knowsClicks() ? m_summary.campaigns : all);
            constexpr int atOnce = 4;
            for (int i = 0; i < atOnce; ++i)
                loadNext();
        }));
    }

private:
    Period whole() const { return {m_summary.stats.from, m_summary.stats.to}; }

    /// Neither a narrowed report nor another maker's service tells the campaigns' clicks in a range.
    bool knowsClicks() const { return !m_summary.campaigns.isEmpty(); }

    void choose(const QList<links::Campaign> &campaigns)
    {
        for (const links::Campaign &campaign : campaigns) {
            const links::CampaignSettings &settings = campaign.settings;
            const bool ran = (settings.startsAt || settings.endsAt)
                             && settings.startsAt.value_or(whole().from) < whole().to
                             && settings.endsAt.value_or(whole().to) > whole().from;
            if (campaign.clicks.people > 0 || (campaign.links > 0 && (ran || !knowsClicks())))
                m_chosen.append(campaign);
        }
        m_reports.resize(m_chosen.size());
    }

    void loadNext()
    {
        if (m_next == m_chosen.size() || hasFailed())
            return;
        const links::CampaignSettings &settings = m_chosen.at(m_next).settings;
        const Period own{std::max(whole().from, settings.startsAt.value_or(whole().from)),
                         std::min(whole().to, settings.endsAt.value_or(whole().to))};
        load(m_next++, own.from < own.to && knowsClicks() ? own : whole());
    }

    void load(qsizetype index, const Period &period)
    {
        ReportRequest request = m_summary.request;
        request.subject = clicks::Subject::campaign(m_chosen.at(index).id);
        if (period != whole() || request.range.kind == ReportRange::Kind::Life
            || request.range.kind == ReportRange::Kind::Exact) {
            request.range = {.kind = ReportRange::Kind::Exact, .from = period.from, .to = period.to};
            request.baseline = {};
        }
        loadReport(m_shortener, request, m_summary.asOf, need<Report>([this, index, period](const Report &report) {
                       // Its slide must have all the clicks that the summary gives it, those outside its dates too.
                       if (period != whole() && report.stats.total.people < m_chosen.at(index).clicks.people) {
                           load(index, whole());
                           return;
                       }
                       Report &slide = m_reports[index] = report;
                       const auto known = std::ranges::find(std::as_const(*m_known.campaigns), m_chosen.at(index).id,
                                                            &links::Campaign::id);
                       if (known != m_known.campaigns->cend() && known->clicks.people > report.stats.total.people
                           && !(report.coversLaunch() && report.isRunning()))
                           slide.peopleInAll = known->clicks.people;
                       // Its last few days against those before them would read as a slump.
                       if (period != whole())
                           slide.change.reset();
                       m_progress(++m_done, m_chosen.size());
                       loadNext();
                   }),
                   m_known);
    }

    void finish() override
    {
        if (!knowsClicks())
            m_reports.removeIf([](const Report &report) { return report.stats.total.people == 0; });
        m_reply(unlessFailed(m_reports));
    }

    services::Shortener &m_shortener;
    const Report m_summary;
    ExportProgress m_progress;
    services::Reply<QList<Report>> m_reply;
    KnownForReport m_known;
    QList<links::Campaign> m_chosen;
    QList<Report> m_reports;
    qsizetype m_next = 0;
    qsizetype m_done = 0;
};

class ClickTableJob : public CallGroup
{
public:
    ClickTableJob(services::Shortener &shortener, QList<Report> reports, ExportProgress progress,
                  const services::Reply<ClickTable> &reply)
        : CallGroup(reply.context())
        , m_shortener(shortener)
        , m_reports(std::move(reports))
        , m_progress(std::move(progress))
        , m_reply(reply)
    {}

    void start(clicks::Step step)
    {
        m_table = {.step = step};
        if (m_shortener.can(services::Ability::ClickTable))
            fetchFrom(0, m_reports.first().stats.from);
        else
            expect<Done>([this](const auto &) {
                leaveOutLinks(Tr::tr("This service does not tell each link's clicks over time."));
            }).later(Done());
    }

private:
    void fetchFrom(qsizetype index, Instant from)
    {
        const Report &report = m_reports.at(index);
        const Period range{report.stats.from, report.stats.to};
        m_progress((from - range.from) * 100 / (range.to - range.from) + 100 * index, 100 * m_reports.size());
        m_shortener.fetchClickTable(
            report.request.subject, plainQueryFor(m_shortener, report, {from, range.to}, m_table.step, {}),
            expect<clicks::ClickTablePage>([this, index, from](const auto &page) {
                if (page && page->next.value_or(Instant::max()) > from)
                    take(index, *page);
                else
                    leaveOutLinks(page ? Tr::tr("The service's answer made no sense.") : page.error().message);
            }));
    }

    void take(qsizetype index, const clicks::ClickTablePage &page)
    {
        // A sheet has room for twice as many, but is then too slow to work with.
        constexpr qsizetype maxRows = 500'000;
        m_table.rows += page.rows;
        if (m_table.rows.size() > maxRows && m_table.step == clicks::Step::Month)
            leaveOutLinks(Tr::tr("Too many links were clicked for one sheet."));
        else if (m_table.rows.size() > maxRows)
            start(static_cast<clicks::Step>(static_cast<int>(m_table.step) + 1));
        else if (page.next)
            fetchFrom(index, *page.next);
        else if (index + 1 < m_reports.size())
            fetchFrom(index + 1, m_reports.at(index + 1).stats.from);
    }

    void leaveOutLinks(const QString &why)
    {
        m_table.rows.clear();
        m_table.whyWithoutLinks = why;
        for (const Report &report : m_reports) {
            const clicks::Subject &subject = report.request.subject;
            const bool isLink = subject.kind == clicks::Subject::Kind::Link;
            for (const QList<clicks::SeriesPoint> steps = report.seriesBy(m_table.step);
                 const clicks::SeriesPoint &step : steps)
                m_table.rows.append(
                    {step, isLink ? subject.id : QString(), report.settings.title,
                     subject.kind == clicks::Subject::Kind::Campaign ? report.name : report.settings.campaign,
                     report.settings.channel});
        }
    }

    void finish() override { m_reply(m_table); }

    services::Shortener &m_shortener;
    const QList<Report> m_reports;
    ExportProgress m_progress;
    services::Reply<ClickTable> m_reply;
    ClickTable m_table;
};

} // namespace

void loadCampaignReports(services::Shortener &shortener, const Report &summary, const ExportProgress &progress,
                         const services::Reply<QList<Report>> &reply)
{
    std::make_shared<CampaignReportsJob>(shortener, summary, progress, reply)->start();
}

void loadClickTable(services::Shortener &shortener, const QList<Report> &reports, clicks::Step step,
                    const ExportProgress &progress, const services::Reply<ClickTable> &reply)
{
    std::make_shared<ClickTableJob>(shortener, reports, progress, reply)->start(step);
}

} // namespace linkdesk::features
