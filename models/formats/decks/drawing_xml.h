#pragma once

#include "models/formats/decks/deck.h"

namespace linkdesk::decks {

/// The pieces of DrawingML that slides and charts share.
///
/// All XML here is made by one call of QString::arg() with all its arguments. A second call on the result would take a
/// "%1" in a user's text for a place to fill.

/// Escaped, and without the characters that XML cannot hold.
QString xmlText(const QString &text);
/// The colour is one of the theme's, such as "accent1".
QString fillXml(const QString &color);
QString hairlineXml(const QString &element);
/// The attributes and the children of a run's properties, in an element of this name.
QString runPropertiesXml(const QString &element, const Paragraph &paragraph);
QString paragraphXml(const Paragraph &paragraph, bool isRightAligned = false);
QString offsetAndExtentXml(const QRect &place);
QString emusOf(int pixels);

} // namespace linkdesk::decks
