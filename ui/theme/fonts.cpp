#include "ui/theme/fonts.h"

#include <QGuiApplication>
#include <array>

namespace linkdesk::ui {

QFont fontFor(TextStyle style)
{
    return fontFor(style, QGuiApplication::font());
}

QFont fontFor(TextStyle style, QFont body)
{
    // In the order of TextStyle, with sizes in thirteenths of the body's.
    static constexpr std::array<std::pair<int, QFont::Weight>, 8> styles{{{13, QFont::Normal},
                                                                          {13, QFont::DemiBold},
                                                                          {12, QFont::Normal},
                                                                          {12, QFont::Medium},
                                                                          {16, QFont::DemiBold},
                                                                          {20, QFont::Bold},
                                                                          {26, QFont::Bold},
                                                                          {11, QFont::Normal}}};
    const auto [size, weight] = styles.at(static_cast<std::size_t>(style));
    if (body.pixelSize() > 0)
        body.setPixelSize(body.pixelSize() * size / 13);
    else
        body.setPointSizeF(body.pointSizeF() * size / 13);
    body.setWeight(weight);
    return body;
}

} // namespace linkdesk::ui
