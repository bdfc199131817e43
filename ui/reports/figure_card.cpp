#include "ui/reports/figure_card.h"

#include "models/core/text.h"
#include "models/features/common/wording.h"
#include "ui/charts/figure_painters.h"
#include "ui/widgets/layout/parts.h"

#include <QAccessible>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace linkdesk::ui {

namespace {

QString weekCellText(const features::WeekGrid &week, int day, int hour)
{
    return FigureCard::tr("%1, from %2: %3")
        .arg(QLocale().dayName(day + 1), features::timeText(QTime(hour, 0)),
             features::numberText(week.at(day).at(hour)));
}

} // namespace

FigureCard::FigureCard(const QString &name)
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
}

void FigureCard::showHeadline(const features::Headline &headline, const QList<features::Headline> &row)
{
    m_isHeadline = true;
    present(headlineHeight(width(), PaintStyle::ofWindow()), headline.label, {headline.figure, headline.detail.text},
            [this, headline, row](QPainter &painter, const PaintStyle &paint) {
                paintHeadline(painter, rect(), headline, headlineTypeFor(row, width(), paint), paint);
            });
}

void FigureCard::showRanking(const features::Ranking &ranking, bool canBePicked)
{
    m_pickable = canBePicked ? ranking : features::Ranking();
    setMouseTracking(canBePicked);
    if (m_pickable.rows.isEmpty() && hasFocus())
        focusNextChild();
    setFocusPolicy(m_pickable.rows.isEmpty() ? Qt::NoFocus : Qt::TabFocus);
    QStringList lines;
    for (const QList<features::RankedRow> rows = ranking.cutTo(25); const features::RankedRow &row : rows) {
        QStringList parts{tr("%1: %2").arg(row.name, features::numberText(row.people))};
        for (qsizetype i = 0; i < row.cells.size(); ++i)
            parts.append(ranking.headings[i] + u' ' + row.cells[i].text);
        lines.append(parts.join(u", "));
    }
    if (!ranking.whyUnknown.isEmpty())
        lines.append(ranking.whyUnknown);
    present(
        rankingHeight(6, PaintStyle::ofWindow()), ranking.title, lines,
        [this, ranking](QPainter &painter, const PaintStyle &paint) { paintRanking(painter, rect(), ranking, paint); });
}

void FigureCard::showWeek(const features::WeekGrid &week)
{
    QStringList peaks;
    for (int day = 0; day < 7; ++day)
        peaks.append(
            weekCellText(week, day, static_cast<int>(std::ranges::max_element(week.at(day)) - week.at(day).begin())));
    present(rankingHeight(6, PaintStyle::ofWindow()), tr("The busiest hour of each weekday"), peaks,
            [this](QPainter &painter, const PaintStyle &paint) { paintWeek(painter, rect(), *m_week, paint); });
    m_week = week;
}

void FigureCard::showBreakdown(const features::Breakdown &breakdown)
{
    QStringList lines;
    for (const features::ExplainedCount &row : breakdown.rows)
        lines.append(tr("%1: %2. %3").arg(row.name, features::countText(row.count, row.isLowerBound), row.meaning));
    present(breakdownHeight(PaintStyle::ofWindow()), breakdown.title, lines,
            [this, breakdown](QPainter &painter, const PaintStyle &paint) {
                paintBreakdown(painter, rect(), breakdown, paint);
            });
}

void FigureCard::present(int height, const QString &title, const QStringList &lines,
                         std::function<void(QPainter &, const PaintStyle &)> paint)
{
    m_paint = std::move(paint);
    setMinimumHeight(height);
    setAccessibleName(title);
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

bool FigureCard::event(QEvent *event)
{
    if (event->type() == QEvent::Resize && m_isHeadline)
        setMinimumHeight(headlineHeight(width(), PaintStyle::ofWindow()));
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut || event->type() == QEvent::Leave)
        pointAt(hasFocus() ? std::max<qsizetype>(m_pointed, 0) : -1);
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    // The tip has in full what the card may have had to cut short.
    const auto *help = static_cast<QHelpEvent *>(event);
    QString text = accessibleName() + u'\n' + accessibleDescription();
    if (m_week) {
        const auto cell = weekCellAt(help->pos(), rect(), PaintStyle::ofWindow());
        text = cell ? weekCellText(*m_week, cell->first, cell->second) : QString();
    }
    QToolTip::showText(help->globalPos(), literalToolTip(text.trimmed()), this);
    return true;
}

void FigureCard::paintEvent(QPaintEvent *)
{
    if (!m_paint)
        return;
    QPainter painter(this);
    const PaintStyle paint = PaintStyle::ofWindow();
    m_paint(painter, paint);
    if (m_pointed < 0 || m_pointed >= pickableRows().size())
        return;
    QColor veil = paint.colors.accent;
    veil.setAlphaF(0.1F);
    painter.setPen(hasFocus() ? QPen(paint.colors.accent) : QPen(Qt::NoPen));
    painter.setBrush(veil);
    painter.drawRoundedRect(QRectF(rankingRowPlace(rect(), m_pointed, paint)).adjusted(-6.5, 0.5, 6.5, -0.5), 4, 4);
}

QList<features::RankedRow> FigureCard::pickableRows() const
{
    QList<features::RankedRow> rows = rowsThatFit(rect(), m_pickable, PaintStyle::ofWindow());
    rows.removeIf([](const features::RankedRow &row) { return row.isRest; });
    return rows;
}

qsizetype FigureCard::rowAt(QPoint point) const
{
    qsizetype row = pickableRows().size() - 1;
    while (row >= 0 && !rankingRowPlace(rect(), row, PaintStyle::ofWindow()).contains(point))
        --row;
    return row;
}

void FigureCard::pointAt(qsizetype row)
{
    if (std::exchange(m_pointed, row) != row)
        update();
}

void FigureCard::pick(qsizetype row)
{
    if (const QString key = pickableRows().value(row).key; !key.isEmpty())
        emit picked(m_pickable.kind, key);
}

void FigureCard::mouseMoveEvent(QMouseEvent *event)
{
    pointAt(rowAt(event->pos()));
    setCursor(m_pointed >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void FigureCard::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        pick(rowAt(event->pos()));
}

void FigureCard::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QList<features::RankedRow> rows = pickableRows();
    if ((key == Qt::Key_Up || key == Qt::Key_Down) && !rows.isEmpty()) {
        pointAt(std::clamp<qsizetype>(m_pointed + (key == Qt::Key_Up ? -1 : 1), 0, rows.size() - 1));
        QAccessibleValueChangeEvent announcement(this, rows[m_pointed].name);
        QAccessible::updateAccessibility(&announcement);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        pick(m_pointed);
    } else {
        event->ignore();
    }
}

} // namespace linkdesk::ui
