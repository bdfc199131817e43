#pragma once

#include "models/domain/clicks/stats.h"
#include "models/domain/clicks/subject.h"
#include "models/domain/links/campaign.h"
#include "models/domain/links/link.h"
#include "models/features/reports/report_range.h"

namespace linkdesk::features {

struct ReportRequest
{
    clicks::Subject subject;
    ReportRange range;
    QTimeZone zone = QTimeZone::utc();
    /// The campaign's zone, if this computer does not know it and `zone` stands in for it.
    QString unknownZone;

    /// A campaign on its own dates and in its own zone, where it has one that is known.
    static ReportRequest of(const links::Campaign &campaign, const QTimeZone &otherwise);

    bool operator==(const ReportRequest &) const = default;
};

/// Something that happened, and may explain a change in the clicks.
struct Marker
{
    enum class Kind : quint8 { Start, End, DestinationEdit };

    Kind kind = Kind::Start;
    Instant at;
};

/// People in the finished steps of a report, and in as many of the period before.
struct Change
{
    Period earlier;
    qint64 before = 0;
    qint64 now = 0;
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
    /// By the hour, unless the range has too many.
    clicks::Stats stats;
    QList<Marker> markers;
    /// Missing where the period before would begin before the launch.
    std::optional<Change> change;
    /// For a campaign on its own dates: its people before and after them.
    qint64 peopleOutside = 0;
    /// Visitors who came after the end and found no fallback page, and what to give one. They count over all time, as
    /// they lie outside a campaign's own dates.
    qint64 turnedAway = 0;
    clicks::Subject needsFallback;
    /// For everything: each campaign with its clicks in the range, most first.
    QList<links::Campaign> campaigns;
    /// For a link.
    links::LinkSettings settings;

    bool isRunning() const { return asOf >= stats.from && asOf < stats.to; }
};

/// Adds hours up to the days of their own zone.
QList<clicks::SeriesPoint> byDay(const QList<clicks::SeriesPoint> &hours);

/// People by weekday, from Monday, and by hour of the day.
using WeekGrid = std::array<std::array<qint64, 24>, 7>;
WeekGrid weekGridOf(const QList<clicks::SeriesPoint> &hours);

} // namespace linkdesk::features
