#pragma once

#include "models/features/reports/report_content.h"
#include "ui/theme/paint_style.h"

class QPainter;

/// Paints the parts of a report, for the window and for exports alike. Each fills a card's whole place.
namespace linkdesk::ui {

void paintCard(QPainter &painter, const QRect &place, const PaintStyle &paint);

/// A narrow card has room for a second line of detail.
int headlineHeight(int width, const PaintStyle &paint);
/// The type that all the headlines of a row share.
struct HeadlineType
{
    TextStyle label = TextStyle::Body;
    TextStyle figure = TextStyle::Figure;
};
/// The largest in which their labels and figures fit cards of this width. A name that a ranking has too is passed over.
HeadlineType headlineTypeFor(const QList<features::Headline> &headlines, int width, const PaintStyle &paint);
void paintHeadline(QPainter &painter, const QRect &place, const features::Headline &headline, const HeadlineType &type,
                   const PaintStyle &paint);

int rankingHeight(qsizetype rows, const PaintStyle &paint);
/// The rows that fit, of which the last may stand for the rest, and where one of them is.
QList<features::RankedRow> rowsThatFit(const QRect &place, const features::Ranking &ranking, const PaintStyle &paint);
QRect rankingRowPlace(const QRect &place, qsizetype row, const PaintStyle &paint);
void paintRanking(QPainter &painter, const QRect &place, const features::Ranking &ranking, const PaintStyle &paint);

void paintWeek(QPainter &painter, const QRect &place, const features::WeekGrid &week, const PaintStyle &paint);
/// The weekday, from Monday as 0, and the hour at a point of that place.
std::optional<std::pair<int, int>> weekCellAt(QPoint point, const QRect &place, const PaintStyle &paint);

/// Four kinds of visit, each with its count and what it means.
void paintBreakdown(QPainter &painter, const QRect &place, const features::Breakdown &breakdown,
                    const PaintStyle &paint);
int breakdownHeight(const PaintStyle &paint);

} // namespace linkdesk::ui
