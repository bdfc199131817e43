#pragma once

#include "models/formats/decks/deck.h"

namespace linkdesk::decks {

/// It expects its layout under the relationship rId1, and its charts from rId2 on.
QString slideXml(const Slide &slide);
/// The one master and its one layout, which has a title. The master expects that layout, the theme and the logo under
/// rId1 to rId3.
QString masterXml(const Look &look);
QString layoutXml();
QString themeXml(const Look &look);
/// It expects the master under rId1, and the slides from rId2 on.
QString presentationXml(qsizetype slideCount);

} // namespace linkdesk::decks
