#pragma once

#include "models/views/note.h"

#include <QRect>

class QPainter;

namespace linkdesk::ui {

/// The size of a note drawn as a rounded label.
QSize pillSize(const views::Note &note);
/// Draws it at the left of the place, centred in its height.
void paintPill(QPainter &painter, const QRect &place, const views::Note &note);

/// Draws counts as small bars, with a dash for each zero.
void paintSparkline(QPainter &painter, const QRectF &place, const QList<qint64> &counts);

} // namespace linkdesk::ui
