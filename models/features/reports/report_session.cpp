#include "models/features/reports/report_session.h"

#include "models/core/text.h"
#include "models/domain/clicks/time_buckets.h"
#include "models/features/reports/change_loader.h"
#include "models/features/reports/report_loader.h"

namespace linkdesk::features {

namespace {

using RangeKind = ReportRange::Kind;

QString idOfSubject(const clicks::Subject &subject)
{
    return subject.kind == clicks::Subject::Kind::Link ? u'/' + subject.id : subject.id;
}

} // namespace

ReportSession::ReportSession(const ViewContext &context, QObject *parent)
    : QObject(parent)
    , m_context(context)
    , m_spec(context.preferences.lastReport(context.workspace.id))
{
    connect(&context.preferences, &services::Preferences::zoneChanged, this,
            [this] { setZone(m_context.preferences.zone()); });
    connect(&context.shortener(), &services::Shortener::outageChanged, this, &ReportSession::refresh);
}

ReportSpec ReportSession::spec() const
{
    ReportSpec whole = m_spec;
    whole.timeZone = QString::fromUtf8(zone().id());
    return whole;
}

QList<ReportSession::NamedSubject> ReportSession::subjects() const
{
    QList<NamedSubject> named;
    for (const clicks::Subject &subject : m_spec.subjects) {
        const links::Campaign *known = subject.kind == clicks::Subject::Kind::Campaign
                                           ? m_context.catalog.campaign(subject.id.toLongLong())
                                           : nullptr;
        const QString usual = known != nullptr                              ? known->settings.name
                              : subject.kind == clicks::Subject::Kind::Link ? idOfSubject(subject)
                              : subject.id.isEmpty()                        ? tr("All links")
                                                                            : tr("Campaign");
        named.append({subject, m_names.value(idOfSubject(subject), usual)});
    }
    return named;
}

QTimeZone ReportSession::zone() const
{
    return findZone(m_spec.timeZone).value_or(m_context.preferences.zone());
}

const links::Campaign *ReportSession::campaign() const
{
    const clicks::Subject &subject = m_spec.subjects.first();
    return m_spec.subjects.size() == 1 && subject.kind == clicks::Subject::Kind::Campaign
               ? m_context.catalog.campaign(subject.id.toLongLong())
               : nullptr;
}

void ReportSession::open(const NamedSubject &subject)
{
    const bool wasOnOwnDates = range().kind == RangeKind::Life || range().kind == RangeKind::SinceLaunch;
    if (m_spec.subjects.size() == 1)
        m_headlines.insert(idOfSubject(m_spec.subjects.first()), m_spec.headline);
    m_spec = {.subjects = {subject.subject},
              .range = m_spec.range,
              .timeZone = m_spec.timeZone,
              .headline = m_headlines.value(idOfSubject(subject.subject))};
    m_names.insert(idOfSubject(subject.subject), subject.name);
    m_unknownZone.clear();
    if (subject.subject.kind == clicks::Subject::Kind::Campaign) {
        const auto own =
            ReportRequest::of(campaign() != nullptr ? *campaign() : links::Campaign(), m_context.preferences.zone());
        m_spec.range = own.range;
        m_spec.timeZone = QString::fromUtf8(own.zone.id());
        m_unknownZone = own.unknownZone;
    } else if (wasOnOwnDates) {
        m_spec.range = {};
        m_spec.timeZone.clear();
    }
    restart();
}

void ReportSession::openSaved(const ReportSpec &spec)
{
    m_spec = spec;
    m_unknownZone = findZone(spec.timeZone) ? QString() : spec.timeZone;
    restart();
}

void ReportSession::addSubject(const NamedSubject &subject)
{
    // "Everything" is only what the page starts with, and would dwarf the others.
    m_spec.subjects.removeAll(clicks::Subject());
    if (m_spec.subjects.size() < ReportSpec::maxSubjects && !m_spec.subjects.contains(subject.subject))
        m_spec.subjects.append(subject.subject);
    m_names.insert(idOfSubject(subject.subject), subject.name);
    m_spec.baseline = {};
    m_spec.narrowing = {};
    restart();
}

void ReportSession::removeSubject(qsizetype index)
{
    m_spec.subjects.remove(index);
    restart();
}

void ReportSession::setRange(const ReportRange &range)
{
    // A step that was chosen for another range would rarely suit this one.
    if (range.kind != m_spec.range.kind)
        m_spec.step.reset();
    m_spec.range = range;
    restart();
}

void ReportSession::setZone(const QTimeZone &zone)
{
    m_spec.timeZone = zone == m_context.preferences.zone() ? QString() : QString::fromUtf8(zone.id());
    m_unknownZone.clear();
    restart();
}

void ReportSession::setStep(std::optional<clicks::Step> step)
{
    const QList<ReportRequest> before = requests();
    m_spec.step = step;
    remember();
    if (requests() != before)
        restart();
    else if (m_loading == Loading::Done)
        show(m_reports);
}

void ReportSession::setBaseline(const Baseline &baseline)
{
    m_spec.baseline = baseline;
    m_spec.subjects.resize(1);
    if (baseline.kind == Baseline::Kind::Campaign || range().kind == RangeKind::SinceLaunch)
        m_spec.range = {RangeKind::Life};
    restart();
}

void ReportSession::setNarrowing(const clicks::Narrowing &narrowing)
{
    m_spec.narrowing = narrowing;
    restart();
}

bool ReportSession::canNarrowTo(const Ranking &ranking) const
{
    return (ranking.kind == Ranking::Kind::Links && m_spec.narrowing.code.isEmpty())
           || (ranking.kind == Ranking::Kind::Channels && m_spec.narrowing.channel.isEmpty()
               && m_context.can(services::Ability::Narrowing));
}

void ReportSession::narrowTo(Ranking::Kind kind, const QString &key)
{
    if (m_context.can(services::Ability::Narrowing))
        (kind == Ranking::Kind::Channels ? m_spec.narrowing.channel : m_spec.narrowing.code) = key;
    else
        m_spec = {.subjects = {clicks::Subject::link(key)}, .range = m_spec.range, .timeZone = m_spec.timeZone};
    restart();
}

void ReportSession::setHeadline(const QString &headline)
{
    m_content.headline = m_spec.headline =
        QString(headline)
            .removeIf([](QChar c) { return c.category() == QChar::Other_Control && !c.isSpace(); })
            .simplified()
            .left(ReportSpec::maxHeadlineLength);
    remember();
    emit changed();
}

QList<ReportRequest> ReportSession::requests() const
{
    QList<ReportRequest> all = ReportRequest::allOf(m_spec, zone(), m_unknownZone);
    const bool isShort =
        range().from && range().to && stepToSuit(*range().to - *range().from) == clicks::Step::QuarterHour;
    for (ReportRequest &request : all)
        request.wantsQuarters = request.wantsQuarters || isShort;
    return all;
}

void ReportSession::remember()
{
    m_context.preferences.setLastReport(m_context.workspace.id, m_spec);
}

void ReportSession::restart()
{
    remember();
    m_loading = Loading::Pending;
    m_failure.clear();
    setZoom(std::nullopt);
    reload();
    emit requestChanged();
    emit changed();
}

void ReportSession::reload()
{
    m_call.cancel();
    refresh();
}

void ReportSession::refresh()
{
    if (m_call.isPending())
        return;
    const auto take = [this](const services::ServiceResult<QList<Report>> &reports) {
        m_failure = reports ? QString() : reports.error().message;
        m_loading = reports || m_loading == Loading::Done ? Loading::Done : Loading::Failed;
        if (!reports) {
            emit changed();
            return;
        }
        show(*reports);
        fetchQuarters();
    };
    loadReports(m_context.shortener(), requests(), m_context.clock.now(), m_call.reply<QList<Report>>(take), m_reports);
}

void ReportSession::show(const QList<Report> &reports)
{
    m_reports = reports;
    for (const Report &report : reports)
        m_names.insert(idOfSubject(report.request.subject), report.name);
    m_content = ReportContent::of(reports, m_spec.step, m_context.workspace.info.isSample, m_spec.headline);
    showZoom();
}

void ReportSession::setZoom(std::optional<Period> stretch)
{
    if (std::exchange(m_zoom, stretch) == stretch)
        return;
    if (!stretch) {
        m_quartersCall.cancel();
        m_quarters.reset();
        m_zoomed.reset();
    }
    if (m_loading != Loading::Done)
        return;
    const bool hasQuarters = m_quarters && m_quarters->from <= stretch->from
                             && m_quarters->to >= std::min(stretch->to, m_reports.first().asOf);
    if (!hasQuarters) {
        m_quarters.reset();
        fetchQuarters();
    }
    if (!stretch || zoomedStep() != shownChart().step)
        showZoom();
}

clicks::Step ReportSession::zoomedStep() const
{
    const clicks::Step usual = m_content.chart.step;
    // A step that was chosen stays for as long as it gives some bars.
    if (!m_zoom
        || (m_spec.step && m_zoom->to - m_zoom->from > 4 * clicks::usualLengthOf(usual) + std::chrono::hours(1)))
        return usual;
    return std::min(usual, stepToSuit(m_zoom->to - m_zoom->from));
}

void ReportSession::fetchQuarters()
{
    constexpr std::chrono::days margin(3);
    if (!m_zoom || zoomedStep() != clicks::Step::QuarterHour || m_reports.size() > 1 || m_content.chart.isSinceLaunch
        || m_reports.first().stats.step == clicks::Step::QuarterHour || !m_context.can(services::Ability::Quarters))
        return;
    const Report &report = m_reports.first();
    const Period around{std::max(report.stats.from, m_zoom->from - margin),
                        std::min(report.stats.to, m_zoom->to + margin)};
    m_context.shortener().fetchStats(
        report.request.subject,
        plainQueryFor(m_context.shortener(), report, around, clicks::Step::QuarterHour, u"zoom"_s),
        m_quartersCall.reply<clicks::Stats>([this](const auto &stats) {
            if (!stats || stats->copiedAt)
                return;
            m_quarters = *stats;
            // What is yet to come of the running hour would look like quarters with no clicks.
            for (const Instant now = m_context.clock.now();
                 m_quarters->from <= now && m_quarters->series.last().start > now;)
                m_quarters->to = m_quarters->series.takeLast().start;
            showZoom();
        }));
}

void ReportSession::showZoom()
{
    const clicks::Step step = zoomedStep();
    m_zoomed.reset();
    if (step != m_content.chart.step) {
        QList<Report> finer = m_reports;
        const bool takesQuarters = step == clicks::Step::QuarterHour && m_quarters;
        if (takesQuarters) {
            finer.first().stats = *m_quarters;
            finer.first().asOf = m_context.clock.now();
        }
        m_zoomed = Chart::ofReports(finer, step);
        if (m_content.chart.baseline && !takesQuarters)
            m_zoomed->addBaseline(finer.first(), m_content.chart.baseline->name);
    }
    emit changed();
}

} // namespace linkdesk::features
