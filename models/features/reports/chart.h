#pragma once

#include "models/features/reports/chart_axes.h"
#include "models/features/reports/report.h"

namespace linkdesk::features {

/// What a chart shows, in no library's terms.
struct Chart
{
    static constexpr int maxSeries = ReportSpec::maxSubjects;

    struct Series
    {
        QString name;
        /// It has fewer than there are steps if its subject is younger than the others.
        QList<qint64> values;

        qint64 total() const;
        bool operator==(const Series &) const = default;
    };

    struct Mark
    {
        /// In steps from the start of the first.
        double position = 0;
        QString label;
        /// Whether a person wrote it.
        bool isNote = false;

        bool operator==(const Mark &) const = default;
    };

    /// A line for each subject. Otherwise the series are the four classes of visit, stacked.
    bool isComparison = false;
    /// The steps then count from 1970, as if each subject had been launched then.
    bool isSinceLaunch = false;
    /// A comparison of a report with its baseline, whose values add up the steps so far.
    bool isRunningTotal = false;
    clicks::Step step = clicks::Step::Hour;
    QList<clicks::SeriesPoint> steps;
    QList<Series> series;
    QList<Mark> marks;
    bool isLastRunning = false;
    /// Set where the days are a service's own, and need not begin at midnight: the wall clock at the end of the last.
    std::optional<QDateTime> endOfOwnDays;
    /// Where the last step ends, with the zone's offset then.
    clicks::SeriesPoint end;
    /// The people of what the report is compared with, as a line over the bars.
    std::optional<Series> baseline;
    /// In place of the usual title.
    QString heading;

    /// A series for each of the first so many classes.
    static Chart ofClasses(const QList<clicks::SeriesPoint> &steps, clicks::Step step, int classCount = 4);
    static Chart ofStats(const clicks::Stats &stats);
    /// More than one report make a comparison.
    static Chart ofReports(const QList<Report> &reports, clicks::Step step);

    /// Nothing unless the report has its first hours, and many more.
    static std::optional<Chart> ofFirstHours(const Report &report);
    /// Gives the chart of one report its baseline, and returns the running totals of the two.
    Chart addBaseline(const Report &report, const QString &name);

    QString title() const;
    /// The wall clock at both ends of a day that is not one of the calendar. Its clicks have no one date.
    std::optional<std::pair<QDateTime, QDateTime>> oddSpanOf(qsizetype index) const;
    /// Such as "Tue 13 Oct, 09:00–10:00" or "Hour 3 since launch".
    QString labelOf(qsizetype index) const;
    /// As short as an axis needs it, such as "13 Oct" or "09:00".
    QString shortLabelOf(qsizetype index) const;
    Period periodOf(qsizetype first, qsizetype count) const;
    /// For the steps from `first` on. Values are indexes among all steps.
    QList<Tick> ticks(qsizetype first, qsizetype count, int most, bool isRoomy) const;

    bool operator==(const Chart &) const = default;
};

/// One class of visit, as it is named and explained.
struct ClickClassText
{
    qint64 clicks::ClickCounts::*count;
    QString name;
    QString meaning;
};

/// In the order people, bots, tests, late.
QList<ClickClassText> clickClasses();

/// Such as "Hour".
QString stepHeading(clicks::Step step);

} // namespace linkdesk::features
