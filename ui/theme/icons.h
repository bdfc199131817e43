#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace linkdesk::ui {

/// Draws resources/icons/NAME.svg in one colour, sharp at the painter's pixel ratio.
void paintIcon(QPainter &painter, const QRectF &place, const QString &name, const QColor &color);

} // namespace linkdesk::ui
