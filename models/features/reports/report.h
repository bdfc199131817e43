#pragma once

#include "models/domain/clicks/stats.h"
#include "models/domain/links/campaign.h"
#include "models/domain/links/link.h"
#include "models/domain/reports/chart_note.h"
#include "models/domain/reports/report_spec.h"

namespace linkdesk::features {

using reports::Baseline;
using reports::Life;
using reports::Period;
using reports::ReportRange;
using reports::ReportSpec;
using reports::startOfDay;

struct ReportRequest
{
    clicks::Subject subject;
    ReportRange range;
    QTimeZone zone = QTimeZone::utc();
    /// The campaign's zone, if this computer does not know it and `zone` stands in for it.
    QString unknownZone;
    bool wantsQuarters = false;
    Baseline baseline;
    clicks::Narrowing narrowing;

    /// A campaign on its own dates and in its own zone, where it has one that is known.
    static ReportRequest of(const links::Campaign &campaign, const QTimeZone &otherwise);
    /// One for each subject. Those side by side are neither narrowed nor compared with anything else.
    static QList<ReportRequest> allOf(const ReportSpec &spec, const QTimeZone &zone, const QString &unknownZone = {});

    bool operator==(const ReportRequest &) const = default;
};

/// Something that happened, and may explain a change in the clicks.
struct Marker
{
    enum class Kind : quint8 { Note, Start, End, DestinationEdit };

    Kind kind = Kind::Start;
    Instant at;
    /// The note, or the link that was edited if the report is about more than that one.
    QString text;
};

/// The finished steps of a report, and as much of its baseline.
struct Change
{
    /// Where the baseline is younger than the report's subject, this is shorter than the report.
    Period compared;
    Period earlier;
    /// People in those two.
    qint64 now = 0;
    qint64 before = 0;
    /// The rest is known only for a baseline that was asked for.
    QList<clicks::Share> channelsNow;
    clicks::Stats earlierStats;
    /// Of the other campaign.
    QString name;
};

/// All that was fetched for one subject and range.
struct Report
{
    ReportRequest request;
    /// Of the campaign, or the link's code after a slash.
    QString name;
    Life life;
    /// As it was asked for. The stats stop at `asOf`.
    Period period;
    Instant asOf;
    /// By the hour, unless quarters were asked for or the range has too many.
    clicks::Stats stats;
    /// For a campaign whose launch is in the range.
    QList<clicks::SeriesPoint> firstHours;
    QList<Marker> markers;
    /// Missing where there is nothing fair to compare with.
    std::optional<Change> change;
    /// Why the baseline that was asked for is missing.
    QString whyNotCompared;
    /// For a campaign on its own dates: its people before and after them.
    qint64 peopleOutside = 0;
    /// For the slide of a campaign that a period holds only a part of: its people of all time.
    std::optional<qint64> peopleInAll;
    /// Visitors who came after the end and found no fallback page, and what to give one. They count over all time, as
    /// they lie outside a campaign's own dates.
    qint64 turnedAway = 0;
    clicks::Subject needsFallback;
    /// For everything: each campaign with its clicks in the range, most first.
    QList<links::Campaign> campaigns;
    /// For a campaign.
    QList<links::SentCount> sent;
    /// For a link.
    links::LinkSettings settings;

    bool isRunning() const { return asOf >= stats.from && asOf < stats.to; }
    bool coversLaunch() const { return life.launch && stats.from <= *life.launch && *life.launch < stats.to; }
    /// Its series in steps that are no shorter than its own.
    QList<clicks::SeriesPoint> seriesBy(clicks::Step step) const;
};

/// The step that gives a stretch of this length enough bars to have a shape, and few enough to be read.
clicks::Step stepToSuit(std::chrono::milliseconds length);

/// People by weekday, from Monday, and by hour of the day.
using WeekGrid = std::array<std::array<qint64, 24>, 7>;
WeekGrid weekGridOf(const QList<clicks::SeriesPoint> &hours);

} // namespace linkdesk::features
