#include "ui/theme/fonts.h"

#include <QGuiApplication>

namespace linkdesk::ui {

QFont fontFor(TextStyle style)
{
    QFont font = QGuiApplication::font();
    const auto set = [&](qreal thirteenths, QFont::Weight weight) {
        font.setPointSizeF(font.pointSizeF() * thirteenths / 13);
        font.setWeight(weight);
    };
    switch (style) {
    case TextStyle::Body:
        break;
    case TextStyle::Strong:
        set(13, QFont::DemiBold);
        break;
    case TextStyle::Small:
        set(12, QFont::Normal);
        break;
    case TextStyle::SmallStrong:
        set(12, QFont::Medium);
        break;
    case TextStyle::Heading:
        set(16, QFont::DemiBold);
        break;
    case TextStyle::Title:
        set(20, QFont::Bold);
        break;
    }
    return font;
}

} // namespace linkdesk::ui
