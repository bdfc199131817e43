#pragma once

#include "ui/theme/colors.h"

#include <QPen>

class QPainter;

namespace linkdesk::ui {

/// The colour of a class of visit, counted in the order people, bots, tests, late.
QColor classColor(qsizetype index, const Colors &colors);

/// The line of a subject in a comparison. The hues are those that Okabe and Ito proposed for colour-blind readers,
/// and each has its own dashes besides.
QPen comparisonPen(qsizetype index, const Colors &colors);
/// The line of what a report is compared with.
QPen baselinePen(const Colors &colors);

/// Draws the sample that stands beside a series' name, and returns its width.
int paintSwatch(QPainter &painter, QPointF leftMiddle, qsizetype index, bool isComparison, const Colors &colors);

} // namespace linkdesk::ui
