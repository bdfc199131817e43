#pragma once

#include "models/features/common/status_message.h"
#include "models/features/reports/channel_figures.h"
#include "models/features/reports/chart.h"
#include "models/formats/sheets/table_writer.h"

namespace linkdesk::features {

/// A report in words and figures. The window and every export show this, so they cannot disagree.
struct ReportContent
{
    /// What it is about.
    QString title;
    /// The same with links named by their codes alone, as programs find it in a table.
    QString plainTitle;
    /// What a person has made of it, or nothing.
    QString headline;
    /// The range and the zone.
    QString subtitle;
    bool isSample = false;
    QList<Headline> headlines;
    Chart chart;
    std::optional<Chart> firstHours;
    std::optional<Chart> runningTotal;
    QList<ChannelFigures> channels;
    /// The two that matter most come first.
    QList<Ranking> rankings;
    std::optional<WeekGrid> week;
    /// Another maker's count has none of these three, and a comparison has no countries.
    std::optional<Ranking> countries;
    /// The classes of visit, and the kinds of bots, of all the subjects together.
    QList<Breakdown> breakdowns;
    QList<VisitorCount> visitors;
    /// What the figures are, and what they leave out.
    QStringList notes;

    /// Those on the rate, the baseline and the chart. A CSV file has no row for them, as its headings must stay where
    /// they are.
    QStringList furtherNotes;
    /// The fewest words that keep a slide true.
    QStringList slideNotes;

    /// More than one report make a comparison. With no step, it takes one that suits the range.
    static ReportContent of(const QList<Report> &reports, std::optional<clicks::Step> step, bool isSample,
                            const QString &headline = {});

    /// The two lines at the top of an export.
    QString heading() const { return headline.isEmpty() ? title : headline; }
    QString subheading() const;
    /// The charts that stand beside the main one.
    QList<Chart> sideCharts() const;
    /// The two at the foot of a slide.
    QList<Ranking> slideRankings() const;
    /// The title and the notes, and below them the steps, with the rankings to their right.
    sheets::Table toTable() const;
};

QString rangeCaption(const ReportRange &range, clicks::Subject::Kind subject);

} // namespace linkdesk::features
