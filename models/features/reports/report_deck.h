#pragma once

#include "models/features/reports/report_content.h"
#include "models/formats/decks/deck.h"

namespace linkdesk::features {

/// A report as one slide of text, tables and charts that can be edited.
decks::Slide slideOf(const ReportContent &content, const decks::Look &look, bool chartsEveryone);

} // namespace linkdesk::features
