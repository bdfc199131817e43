#pragma once

#include <QImage>

namespace linkdesk::ui {

/// A QR code of a text. It is always black on opaque white, with the border of four modules that scanners need.
class QrCode
{
public:
    explicit QrCode(const QString &text);

    /// At least so many pixels wide, with a whole number of them for each module.
    QImage toImage(int leastPixels = 1000) const;
    QByteArray toSvg() const;

private:
    /// One pixel a module.
    QImage m_modules;
};

} // namespace linkdesk::ui
