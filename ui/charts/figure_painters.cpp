#include "ui/charts/figure_painters.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/charts/series_style.h"
#include "ui/widgets/layout/painting.h"

#include <QLocale>
#include <QPainter>
#include <cmath>

namespace linkdesk::ui {

namespace {

constexpr int inset = 16;

int lineHeightOf(const PaintStyle &paint)
{
    return QFontMetrics(paint.body).height();
}

int rankingRowHeight(const PaintStyle &paint)
{
    return lineHeightOf(paint) + 9;
}

QRect belowTitle(const QRect &place, const PaintStyle &paint)
{
    return place.adjusted(inset, lineHeightOf(paint) + 22, -inset, -10);
}

/// Returns the room below the title.
QRect paintTitledCard(QPainter &painter, const QRect &place, const QString &title, const PaintStyle &paint)
{
    paintCard(painter, place, paint);
    paintLine(painter, place.adjusted(inset, 14, -inset, 0), Qt::AlignTop, title, paint.font(TextStyle::Strong),
              paint.colors.text);
    return belowTitle(place, paint);
}

void fillRounded(QPainter &painter, const QRectF &place, qreal radius, const QColor &color)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(place, radius, radius);
}

QRectF weekCells(const QRect &place, const PaintStyle &paint)
{
    return belowTitle(place, paint).adjusted(36, 0, 2, -lineHeightOf(paint) - 2);
}

/// A long figure gets smaller before it is cut short.
TextStyle figureStyleFor(const QString &figure, TextStyle style, int width, const PaintStyle &paint)
{
    for (const TextStyle smaller : {TextStyle::Title, TextStyle::Heading})
        style = QFontMetrics(paint.font(style)).horizontalAdvance(figure) < width ? style : std::min(style, smaller);
    return style;
}

QColor weekCellColor(qint64 people, qint64 highest, const Colors &colors)
{
    // By the square root, or the hour of the mailing would make all others look empty.
    const float share = 0.12F + 0.88F * std::sqrt(static_cast<float>(people) / static_cast<float>(highest));
    return people == 0 ? mixed(colors.card, colors.muted, 0.08F) : mixed(colors.card, colors.accent, share);
}

/// A cell for no clicks, a quarter of the most, and the most, each with its number.
void paintWeekScale(QPainter &painter, const QRect &place, qint64 highest, const PaintStyle &paint)
{
    const QFont small = paint.font(TextStyle::Tiny);
    int right = place.right() - inset;
    for (const qint64 people : highest < 4 ? QList<qint64>{highest, 0} : QList<qint64>{highest, highest / 4, 0}) {
        const QString text = features::numberText(people);
        const int width = QFontMetrics(small).horizontalAdvance(text) + 2;
        const QRect line(right - width, place.top() + 14, width, lineHeightOf(paint));
        paintLine(painter, line, Qt::AlignVCenter, text, small, paint.colors.muted);
        fillRounded(painter, QRectF(line.left() - 13, line.center().y() - 4, 10, 10), 2,
                    weekCellColor(people, highest, paint.colors));
        right -= width + 20;
    }
}

/// The headings stand in the line of the title, and each column is as wide as its widest text.
void paintRankingColumns(QPainter &painter, const QRect &place, const features::Ranking &ranking,
                         const QList<features::RankedRow> &rows, const PaintStyle &paint)
{
    const QFontMetrics metrics(paint.body);
    const QStringList headings = QStringList{Tr::tr("Clicks")} + ranking.headings;
    const auto cellOf = [](const features::RankedRow &row, qsizetype column) {
        return column == 0 ? features::StatusMessage{.text = features::numberText(row.people)}
                           : row.cells.value(column - 1, {.text = u"–"_s});
    };
    int taken = 0;
    for (qsizetype column = headings.size() - 1; column >= 0; --column) {
        int width = metrics.horizontalAdvance(headings[column]);
        paintLine(painter, place.adjusted(inset, 15, -inset - taken, 0), Qt::AlignTop | Qt::AlignRight,
                  headings[column], paint.font(TextStyle::Small), paint.colors.muted);
        for (qsizetype i = 0; i < rows.size(); ++i) {
            const features::StatusMessage cell = cellOf(rows[i], column);
            width = std::max(width, metrics.horizontalAdvance(cell.text));
            paintLine(painter, rankingRowPlace(place, i, paint).adjusted(0, 0, -taken, 0),
                      Qt::AlignVCenter | Qt::AlignRight, cell.text, paint.body,
                      cell.tone == features::Tone::Neutral ? paint.colors.text : paint.colors.of(cell.tone));
        }
        taken += width + std::clamp(place.width() / 20 - 4, 10, 30);
    }
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const QRect line = rankingRowPlace(place, i, paint);
        painter.fillRect(QRect(line.topLeft(), QSize(line.width(), 1)), paint.colors.line);
        paintLine(painter, line.adjusted(0, 0, -taken, 0), Qt::AlignVCenter, rows[i].name, paint.body,
                  rows[i].isRest ? paint.colors.muted : paint.colors.text);
    }
}

int weekdayInRow(int row)
{
    return (QLocale().firstDayOfWeek() - 1 + row) % 7;
}

} // namespace

void paintCard(QPainter &painter, const QRect &place, const PaintStyle &paint)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(paint.colors.line);
    painter.setBrush(paint.colors.card);
    painter.drawRoundedRect(QRectF(place).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

int headlineHeight(int width, const PaintStyle &paint)
{
    return (width < 15 * lineHeightOf(paint) ? 5 : 4) * lineHeightOf(paint) + 30;
}

HeadlineType headlineTypeFor(const QList<features::Headline> &headlines, int width, const PaintStyle &paint)
{
    const int room = width - inset - 10;
    HeadlineType type;
    for (const features::Headline &headline : headlines) {
        if (headline.series < 0 && QFontMetrics(paint.body).horizontalAdvance(headline.label) >= room)
            type.label = TextStyle::Tiny;
        type.figure = headline.isInRanking ? type.figure : figureStyleFor(headline.figure, type.figure, room, paint);
    }
    return type;
}

void paintHeadline(QPainter &painter, const QRect &place, const features::Headline &headline, const HeadlineType &type,
                   const PaintStyle &paint)
{
    paintCard(painter, place, paint);
    const QRect inner = place.adjusted(inset, 14, -10, -13);
    const int swatch = headline.series < 0
                           ? 0
                           : paintSwatch(painter, inner.topLeft() + QPointF(0, lineHeightOf(paint) / 2.0),
                                         headline.series, true, paint.colors)
                                 + 6;
    paintLine(painter, inner.adjusted(swatch, 0, 0, 0), Qt::AlignTop, headline.label, paint.font(type.label),
              paint.colors.muted);

    const TextStyle style = figureStyleFor(headline.figure, type.figure, inner.width(), paint);
    const QRect figure(inner.left(), inner.top() + lineHeightOf(paint), inner.width(), 2 * lineHeightOf(paint) + 3);
    paintLine(painter, figure, Qt::AlignVCenter, headline.figure, paint.font(style), paint.colors.text);

    const QRect detail(figure.bottomLeft() + QPoint(0, 1), inner.bottomRight() + QPoint(0, 4));
    if (detail.height() < 2 * lineHeightOf(paint)) {
        paintLine(painter, detail, Qt::AlignTop, headline.detail.text, paint.font(TextStyle::Small),
                  paint.colors.of(headline.detail.tone));
        return;
    }
    painter.setFont(paint.font(TextStyle::Small));
    painter.setPen(paint.colors.of(headline.detail.tone));
    painter.drawText(detail, Qt::TextWordWrap, headline.detail.text);
}

int rankingHeight(qsizetype rows, const PaintStyle &paint)
{
    return lineHeightOf(paint) + 32 + static_cast<int>(rows) * rankingRowHeight(paint);
}

QList<features::RankedRow> rowsThatFit(const QRect &place, const features::Ranking &ranking, const PaintStyle &paint)
{
    return ranking.cutTo(std::max(belowTitle(place, paint).height() / rankingRowHeight(paint), 0));
}

QRect rankingRowPlace(const QRect &place, qsizetype row, const PaintStyle &paint)
{
    const QRect room = belowTitle(place, paint);
    return {room.left(), room.top() + static_cast<int>(row) * rankingRowHeight(paint), room.width(),
            rankingRowHeight(paint)};
}

void paintRanking(QPainter &painter, const QRect &place, const features::Ranking &ranking, const PaintStyle &paint)
{
    const QRect room = paintTitledCard(painter, place, ranking.title, paint);
    if (ranking.rows.isEmpty()) {
        painter.setFont(paint.body);
        painter.setPen(paint.colors.muted);
        painter.drawText(room.adjusted(0, 4, 0, 0), Qt::TextWordWrap,
                         ranking.whyUnknown.isEmpty() ? Tr::tr("No clicks by people") : ranking.whyUnknown);
        return;
    }
    const QList<features::RankedRow> rows = rowsThatFit(place, ranking, paint);
    if (!ranking.headings.isEmpty()) {
        paintRankingColumns(painter, place, ranking, rows, paint);
        return;
    }

    const QFontMetrics metrics(paint.body);
    qint64 highest = 1;
    int nameWidth = room.width() / 3;
    int numberWidth = 0;
    for (const features::RankedRow &row : rows) {
        highest = std::max(highest, row.isRest ? 0 : row.people);
        numberWidth = std::max(numberWidth, metrics.horizontalAdvance(features::numberText(row.people)));
        nameWidth = std::min(std::max(nameWidth, metrics.horizontalAdvance(row.name) + 2),
                             std::max(room.width() * 3 / 5, room.width() - 110));
    }
    const int barRoom = room.width() - nameWidth - numberWidth - 24;
    QRect line(room.topLeft(), QSize(room.width(), rankingRowHeight(paint)));
    for (const features::RankedRow &row : rows) {
        paintLine(painter, QRect(line.topLeft(), QSize(nameWidth, line.height())), Qt::AlignVCenter, row.name,
                  paint.body, row.isRest ? paint.colors.muted : paint.colors.text);
        paintLine(painter, line, Qt::AlignVCenter | Qt::AlignRight, features::numberText(row.people), paint.body,
                  paint.colors.text);
        const qreal length = barRoom * static_cast<qreal>(row.people) / static_cast<qreal>(highest);
        if (row.people > 0 && !row.isRest)
            fillRounded(painter, QRectF(line.left() + nameWidth + 10, line.center().y() - 3, std::max(length, 3.0), 8),
                        3, paint.colors.accent);
        line.translate(0, line.height());
    }
}

void paintWeek(QPainter &painter, const QRect &place, const features::WeekGrid &week, const PaintStyle &paint)
{
    const QRect room = paintTitledCard(painter, place, Tr::tr("When people click"), paint);
    const QRectF cells = weekCells(place, paint);
    const QSizeF cell(cells.width() / 24, cells.height() / 7);
    const QFont small = paint.font(TextStyle::Tiny);
    qint64 highest = 1;
    for (const auto &day : week)
        highest = std::max(highest, std::ranges::max(day));
    paintWeekScale(painter, place, highest, paint);

    for (int row = 0; row < 7; ++row) {
        const qreal top = cells.top() + row * cell.height();
        paintLine(painter, QRectF(room.left(), top - 5, 34, cell.height() + 8).toRect(), Qt::AlignVCenter,
                  QLocale().dayName(weekdayInRow(row) + 1, QLocale::ShortFormat), small, paint.colors.muted);
        for (int hour = 0; hour < 24; ++hour) {
            fillRounded(painter, QRectF(QPointF(cells.left() + hour * cell.width(), top), cell - QSizeF(1.5, 1.5)), 2,
                        weekCellColor(week.at(weekdayInRow(row)).at(hour), highest, paint.colors));
        }
    }
    for (int hour = 0; hour < 24; hour += 6)
        paintLine(painter,
                  QRectF(cells.left() + hour * cell.width(), cells.bottom() + 2, 6 * cell.width(), 20).toRect(),
                  Qt::AlignTop, features::timeText(QTime(hour, 0)), small, paint.colors.muted);
}

std::optional<std::pair<int, int>> weekCellAt(QPoint point, const QRect &place, const PaintStyle &paint)
{
    const QRectF cells = weekCells(place, paint);
    if (!cells.adjusted(0, 0, -1, -1).contains(point))
        return std::nullopt;
    return std::pair(weekdayInRow(static_cast<int>((point.y() - cells.top()) * 7 / cells.height())),
                     static_cast<int>((point.x() - cells.left()) * 24 / cells.width()));
}

int breakdownHeight(const PaintStyle &paint)
{
    return lineHeightOf(paint) + 32 + 4 * (3 * lineHeightOf(paint) + 4);
}

void paintBreakdown(QPainter &painter, const QRect &place, const features::Breakdown &breakdown,
                    const PaintStyle &paint)
{
    const QRect room = paintTitledCard(painter, place, breakdown.title, paint);
    const int indent = breakdown.hasSwatches ? 18 : 0;
    QRect entry(room.left() + indent, room.top() + 2, room.width() - indent, room.height() / 4);
    for (qsizetype i = 0; i < breakdown.rows.size(); ++i) {
        const features::ExplainedCount &row = breakdown.rows[i];
        if (breakdown.hasSwatches)
            paintSwatch(painter, QPointF(room.left(), entry.top() + lineHeightOf(paint) / 2.0), i, false, paint.colors);
        paintLine(painter, entry, Qt::AlignTop, row.name, paint.body, paint.colors.text);
        paintLine(painter, entry, Qt::AlignTop | Qt::AlignRight, features::countText(row.count, row.isLowerBound),
                  paint.body, row.count ? paint.colors.text : paint.colors.muted);
        painter.setFont(paint.font(TextStyle::Small));
        painter.setPen(paint.colors.muted);
        painter.drawText(entry.adjusted(0, lineHeightOf(paint) + 1, 0, 0), Qt::TextWordWrap, row.meaning);
        entry.translate(0, entry.height());
    }
}

} // namespace linkdesk::ui
