#include "ui/charts/series_style.h"

#include <QPainter>
#include <array>

namespace linkdesk::ui {

QColor classColor(qsizetype index, const Colors &colors)
{
    return QList{colors.accent, mixed(colors.muted, colors.card, 0.5F), colors.good,
                 mixed(colors.warning, QColor(0xf0a830), 0.6F)}
        .value(index);
}

QPen comparisonPen(qsizetype index, const Colors &colors)
{
    const bool isDark = colors.card.lightnessF() < 0.5F;
    const QList hues{QColor(isDark ? 0x56b4e9 : 0x0072b2), QColor(0xe69f00), colors.text, QColor(0xcc79a7),
                     QColor(0x009e73)};
    const QList<QList<qreal>> dashes{{}, {6, 1}, {1, 1}, {3, 1}, {5, 1, 1, 1}};
    QPen pen(hues.value(index), 2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    if (index > 0)
        pen.setDashPattern(dashes.value(index));
    return pen;
}

QPen baselinePen(const Colors &colors)
{
    QPen pen(colors.text, 1.5, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    pen.setDashPattern({3, 1.5});
    return pen;
}

int paintSwatch(QPainter &painter, QPointF leftMiddle, qsizetype index, bool isComparison, const Colors &colors)
{
    const int width = isComparison ? 24 : 10;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (isComparison) {
        painter.setPen(comparisonPen(index, colors));
        painter.drawLine(leftMiddle, leftMiddle + QPointF(width, 0));
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(classColor(index, colors));
        painter.drawRoundedRect(QRectF(leftMiddle - QPointF(0, 5), QSizeF(width, 10)), 2, 2);
    }
    painter.restore();
    return width;
}

} // namespace linkdesk::ui
