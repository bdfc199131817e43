#pragma once

#include "models/features/reports/chart.h"
#include "ui/theme/paint_style.h"

#include <QRect>

class QPainter;
class QPen;

namespace linkdesk::ui {

/// Paints a card with the chart, its title and its legend. Without everyone, it has only the people's bars.
void paintChartCard(QPainter &painter, const QRect &place, const features::Chart &chart, const PaintStyle &paint,
                    bool chartsEveryone = false);
/// Paints a name with the sample of its line before it, from the right on. Returns where it begins.
int paintLineLegend(QPainter &painter, const QRect &place, const QString &name, const QPen &pen,
                    const PaintStyle &paint);

} // namespace linkdesk::ui
