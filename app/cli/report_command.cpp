#include "app/cli/commands.h"
#include "models/core/text.h"
#include "models/domain/links/written_dates.h"
#include "models/features/common/wording.h"
#include "models/features/reports/report_file_job.h"
#include "models/features/reports/report_loader.h"
#include "ui/exports/report_files.h"

namespace linkdesk::cli {

namespace {

using features::ReportRange;

struct ReportCall
{
    QString saved;
    QString campaign;
    QString code;
    QString from;
    QString to;
    std::optional<QTimeZone> zone;
    std::optional<ReportRange::Kind> range;
    /// A step's name, "auto", or nothing.
    QString step;
    /// A baseline's name, a campaign's, or nothing.
    QString compare;
    QString channel;
    QString headline;
    QString logo;
    ui::ReportExport look;
    QString out;
    std::shared_ptr<services::Shortener> shortener;
};

std::optional<Instant> boundFrom(const QString &text, links::DateRole role, const QTimeZone &zone)
{
    const auto instant = links::readDate(text, role, zone, links::orderProvedBy(text));
    return instant ? std::optional(*instant) : std::nullopt;
}

Result<features::ReportSpec> savedSpecOf(const ReportCall &call)
{
    if (!call.shortener->can(services::Ability::SharedReports))
        return Error{u"This version of the service keeps no saved reports."_s};
    const auto all = await<QList<reports::SavedReport>>([&](const auto &reply) { call.shortener->listReports(reply); });
    if (!all)
        return Error{all.error().message};
    QStringList names;
    for (const reports::SavedReport &report : *all) {
        if (nameKey(report.name) == nameKey(call.saved.trimmed()))
            return report.spec;
        names.append(u"'%1'"_s.arg(report.name));
    }
    return Error{u"There is no saved report named '%1'. %2"_s.arg(
        call.saved,
        names.isEmpty() ? u"Save one in the window."_s : u"There are: %1."_s.arg(names.mid(0, 20).join(u", ")))};
}

/// What the report is about, as it is before any other option changes it.
Result<features::ReportSpec> subjectSpecOf(const ReportCall &call)
{
    if (!call.saved.isEmpty())
        return savedSpecOf(call);
    features::ReportSpec spec{.step = clicks::Step::Hour};
    if (!call.code.isEmpty())
        spec.subjects = {clicks::Subject::link(call.code)};
    if (!call.campaign.isEmpty()) {
        const Result<links::Campaign> campaign = campaignNamed(*call.shortener, call.campaign);
        if (!campaign)
            return campaign.error();
        spec.subjects = {clicks::Subject::campaign(campaign->id)};
        spec.range = {ReportRange::Kind::Life};
        spec.timeZone = campaign->settings.timeZone;
    }
    return spec;
}

Result<> applyOptions(const ReportCall &call, const QTimeZone &zone, features::ReportSpec &spec)
{
    if (spec.subjects.size() > 1 && (!call.channel.isEmpty() || !call.compare.isEmpty()))
        return Error{u"That report shows several side by side, which goes with neither --channel nor --compare."_s};
    if (call.range)
        spec.range = {*call.range};
    if (!call.from.isEmpty() || !call.to.isEmpty()) {
        spec.range = {.kind = ReportRange::Kind::Exact,
                      .from = boundFrom(call.from, links::DateRole::Start, zone),
                      .to = boundFrom(call.to, links::DateRole::End, zone)};
        if (call.from.isEmpty() == spec.range.from.has_value() || call.to.isEmpty() == spec.range.to.has_value())
            return Error{u"The clocks skip or repeat that time in this zone. Give it with an offset."_s};
    }
    if (!call.step.isEmpty())
        spec.step = clicks::stepNames.find(call.step);
    if (!call.channel.isEmpty())
        spec.narrowing.channel = call.channel;
    if (!call.headline.isEmpty())
        spec.headline = call.headline;
    if (call.compare == u"period-before" || call.compare == u"last-year") {
        spec.baseline = {*features::Baseline::kindNames.find(call.compare)};
    } else if (!call.compare.isEmpty()) {
        const Result<links::Campaign> other = campaignNamed(*call.shortener, call.compare);
        if (!other)
            return other.error();
        if (spec.subjects.first().kind != clicks::Subject::Kind::Campaign)
            return Error{u"Only a campaign can be compared with a campaign."_s};
        spec.baseline = {features::Baseline::Kind::Campaign, static_cast<int>(other->id)};
    }
    return Done();
}

Result<> writeReportFile(const ReportCall &call, const QList<features::Report> &loaded,
                         const features::ReportContent &content, std::optional<clicks::Step> stepOfCampaigns)
{
    const bool isDeck = call.out.endsWith(u".pptx", Qt::CaseInsensitive);
    if (!isDeck && !call.out.endsWith(u".xlsx", Qt::CaseInsensitive))
        return ui::prepareReportFile(content, call.look, call.out)();
    std::optional<features::ReportFileJob> job;
    const auto caveats = await<QStringList>([&](const auto &reply) {
        job.emplace(*call.shortener, loaded, content, call.out, reply);
        if (isDeck)
            job->writeDeck(call.look.deckLook(), call.look.chartsEveryone, stepOfCampaigns);
        else
            job->writeWorkbook();
    });
    if (!caveats)
        return Error{caveats.error().message};
    std::ranges::for_each(*caveats, console::printNote);
    return Done();
}

Result<> runReport(ReportCall call)
{
    if (!call.logo.isEmpty()) {
        const Result<QImage> logo = ui::Branding::loadLogo(call.logo);
        if (!logo)
            return logo.error();
        call.look.branding.logo = *logo;
    }
    const auto info = infoOf(*call.shortener);
    Result<features::ReportSpec> spec = info ? subjectSpecOf(call) : info.error();
    if (!spec)
        return spec.error();
    const std::optional<QTimeZone> own = call.zone ? call.zone : findZone(spec->timeZone);
    const QTimeZone zone =
        own.value_or(findZone(QString::fromUtf8(QTimeZone::systemTimeZoneId())).value_or(QTimeZone::utc()));
    const QString unknownZone = own ? QString() : spec->timeZone;
    if (!unknownZone.isEmpty())
        console::printNote(features::standInZoneText(unknownZone, zone));
    if (const Result<> applied = applyOptions(call, zone, *spec); !applied)
        return applied.error();

    const auto loaded = await<QList<features::Report>>([&](const auto &reply) {
        features::loadReports(*call.shortener, features::ReportRequest::allOf(*spec, zone, unknownZone), info->now,
                              reply);
    });
    if (!loaded)
        return Error{loaded.error().message};
    const features::Report &first = loaded->first();
    std::ranges::for_each(first.stats.source.value_or(clicks::Source()).notes.mid(1), console::printNote);
    if (!first.whyNotCompared.isEmpty())
        console::printNote(u"Not compared. "_s + first.whyNotCompared);
    const auto content = features::ReportContent::of(*loaded, spec->step, info->isSample, spec->headline);
    if (spec->step && spec->step != clicks::Step::Hour && content.chart.step != spec->step)
        console::printNote(u"The range or the service does not allow that step, so the report goes by the %1."_s.arg(
            clicks::stepNames[content.chart.step]));
    return writeReportFile(call, *loaded, content,
                           call.saved.isEmpty() && call.step.isEmpty() ? std::nullopt : spec->step);
}

void checkReportOptions(console::Options &options, ReportCall &call)
{
    using Kind = ReportRange::Kind;
    if (QList{!call.campaign.isEmpty(), !call.code.isEmpty(), options.flag("everything"), !call.saved.isEmpty()}.count(
            true)
        != 1)
        options.refuse(u"Give one of --campaign, --link and --everything, or --saved."_s);
    QStringList ranges = ReportRange::kindNames.all();
    for (const Kind kind : {Kind::Days, Kind::Exact, Kind::SinceLaunch})
        ranges.removeOne(ReportRange::kindNames[kind]);
    if (!options.text("range").isEmpty() && !ranges.contains(options.text("range")))
        options.refuseValue("range", u"one of "_s + ranges.join(u", "));
    if (call.range && (!call.from.isEmpty() || !call.to.isEmpty()))
        options.refuse(u"Give either --range, or --from and --to."_s);
    if (!call.step.isEmpty() && call.step != u"auto" && !clicks::stepNames.find(call.step))
        options.refuseValue("step", u"one of %1, auto"_s.arg(clicks::stepNames.all().join(u", ")));
    FieldErrors errors;
    links::checkTextField(u"headline"_s, call.headline, features::ReportSpec::maxHeadlineLength, errors);
    if (!errors.isEmpty())
        options.refuse(u"--headline: "_s + errors.messages().first());
}

console::Command::Action prepareReport(console::Options &options)
{
    ReportCall call{.saved = options.text("saved"),
                    .campaign = options.text("campaign"),
                    .code = options.text("link"),
                    .from = options.text("from"),
                    .to = options.text("to"),
                    .zone = zoneFrom(options),
                    .range = ReportRange::kindNames.find(options.text("range")),
                    .step = options.text("step"),
                    .compare = options.text("compare"),
                    .channel = options.text("channel").trimmed(),
                    .headline = options.text("headline"),
                    .logo = options.text("logo"),
                    .look = {.branding = {.accent = ui::Branding::readColor(options.text("accent"))},
                             .chartsEveryone = options.flag("all-clicks")},
                    .out = outPathFrom(options, {u"pptx"_s, u"png"_s, u"svg"_s, u"pdf"_s, u"csv"_s, u"xlsx"_s}),
                    .shortener = shortenerFrom(options)};
    options.requiredText("out");
    checkReportOptions(options, call);
    for (const char *bound : {"from", "to"}) {
        if (!options.text(bound).isEmpty() && !boundFrom(options.text(bound), links::DateRole::Start, QTimeZone::utc()))
            options.refuseValue(bound, u"a date or a time, such as 2026-10-12 or 2026-10-12T09:00:00+02:00"_s);
    }
    if (!options.text("accent").isEmpty() && !call.look.branding.accent.isValid())
        options.refuseValue("accent", u"a colour such as #c8102e"_s);
    call.look.pixelWidth = options.choice("size", false, EnumNames<bool, 2>{{"1920x1080", "3840x2160"}}) ? 3840 : 1920;
    call.look.paper = paperFrom(options);
    return [call] { return runReport(call); };
}

} // namespace

console::Command reportCommand()
{
    return {u"report"_s,
            u"Writes a report on clicks as a deck, a picture, a PDF or a table."_s,
            {serverOption,
             providerOption,
             dataOption,
             plainHttpOption,
             {"campaign", "NAME", "Reports on a campaign, by default over its own dates and in its own zone."},
             {"link", "CODE", "Reports on a link, by default over the last 7 days."},
             {"everything", "", "Reports on all links, by default over the last 7 days."},
             {"saved", "NAME", "A report that was saved in the window. The options below change it."},
             {"range", "NAME", "Such as last-week, last-month, this-quarter or last-30-days."},
             {"from", "T", "A date or a time."},
             {"to", "T", "A date, which is included, or a time, which is not."},
             {"zone", "ZONE", "Such as Europe/Berlin. Default: the campaign's, or this computer's."},
             {"step", "quarter-hour|hour|day|week|month|auto", "Default: hour. With auto, one that suits the range."},
             {"compare", "WHAT", "period-before, last-year, or the name of another campaign."},
             {"channel", "NAME", "Leaves only the clicks of this channel."},
             {"headline", "TEXT", "Stands at the top, in place of the name."},
             {"size", "1920x1080|3840x2160", "Of a PNG. Default: 1920x1080."},
             paperOption,
             {"logo", "FILE", "A picture for the top right corner."},
             {"accent", "COLOUR", "Such as #c8102e."},
             {"all-clicks", "", "Also charts bots, tests and late visitors."},
             {"out", "FILE", "A .pptx, .png, .svg, .pdf, .csv or .xlsx file."}},
            prepareReport};
}

} // namespace linkdesk::cli
