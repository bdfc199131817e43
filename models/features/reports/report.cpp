#include "models/features/reports/report.h"

#include "models/domain/clicks/time_buckets.h"

namespace linkdesk::features {

using namespace std::chrono;

ReportRequest ReportRequest::of(const links::Campaign &campaign, const QTimeZone &otherwise)
{
    const std::optional<QTimeZone> own = findZone(campaign.settings.timeZone);
    return {clicks::Subject::campaign(campaign.id),
            {ReportRange::Kind::Life},
            own.value_or(otherwise),
            own ? QString() : campaign.settings.timeZone};
}

QList<ReportRequest> ReportRequest::allOf(const ReportSpec &spec, const QTimeZone &zone, const QString &unknownZone)
{
    const bool isAlone = spec.subjects.size() == 1;
    QList<ReportRequest> requests;
    for (const clicks::Subject &subject : spec.subjects)
        requests.append({subject, spec.range, zone, unknownZone, spec.step == clicks::Step::QuarterHour,
                         isAlone ? spec.baseline : Baseline(), isAlone ? spec.narrowing : clicks::Narrowing()});
    return requests;
}

QList<clicks::SeriesPoint> Report::seriesBy(clicks::Step step) const
{
    return step <= stats.step ? stats.series : clicks::regrouped(stats.series, step);
}

clicks::Step stepToSuit(milliseconds length)
{
    using enum clicks::Step;
    return length <= 6h             ? QuarterHour
           : length <= days(8) + 1h ? Hour
           : length <= days(63)     ? Day
           : length <= days(200)    ? Week
                                    : Month;
}

WeekGrid weekGridOf(const QList<clicks::SeriesPoint> &hours)
{
    WeekGrid grid{};
    for (const clicks::SeriesPoint &hour : hours) {
        const sys_days day = floor<days>(localStartOf(hour));
        grid.at(weekday(day).iso_encoding() - 1).at(static_cast<std::size_t>((localStartOf(hour) - day) / 1h)) +=
            hour.clicks.people;
    }
    return grid;
}

} // namespace linkdesk::features
