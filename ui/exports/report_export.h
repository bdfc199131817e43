#pragma once

#include "models/features/reports/report_content.h"
#include "models/formats/decks/deck.h"
#include "ui/exports/page_painter.h"

namespace linkdesk::ui {

struct ReportExport
{
    Branding branding;
    /// Whether the chart also has the bots, the tests and the late visitors.
    bool chartsEveryone = false;
    /// Of a slide, which is 16:9.
    int pixelWidth = 1920;
    QPageSize::PageSizeId paper = QPageSize::A4;
    QChar csvSeparator = sheets::localeSeparator();

    QImage toSlide(const features::ReportContent &content) const;
    QImage toChartPicture(const features::Chart &chart) const;
    QByteArray toSvg(const features::ReportContent &content) const;
    QByteArray toPdf(const features::ReportContent &content) const;
    decks::Look deckLook() const;
};

} // namespace linkdesk::ui
