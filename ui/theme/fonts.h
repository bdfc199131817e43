#pragma once

#include <QFont>

namespace linkdesk::ui {

/// The few sizes and weights that text comes in, all derived from the system's font.
enum class TextStyle : quint8 { Body, Strong, Small, SmallStrong, Heading, Title, Figure, Tiny };

QFont fontFor(TextStyle style);
QFont fontFor(TextStyle style, QFont body);

} // namespace linkdesk::ui
