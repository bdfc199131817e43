#pragma once

#include "models/formats/decks/deck.h"

namespace linkdesk::decks {

/// The chart, with a copy of its values. It expects its workbook under the relationship rId1.
QString chartXml(const Chart &chart);
Result<QByteArray> chartWorkbook(const Chart &chart);

} // namespace linkdesk::decks
