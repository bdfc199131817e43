#include "ui/exports/qr_code.h"

#include "models/core/text.h"

#include <qrcodegen.hpp>

namespace linkdesk::ui {

QrCode::QrCode(const QString &text)
{
    constexpr int border = 4;
    // The library throws past about 2,300 bytes. No short link is near that.
    const auto code =
        qrcodegen::QrCode::encodeText(text.toUtf8().left(2000).constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int side = code.getSize() + 2 * border;
    m_modules = QImage(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            m_modules.setPixelColor(x, y, code.getModule(x - border, y - border) ? Qt::black : Qt::white);
    }
}

QImage QrCode::toImage(int leastPixels) const
{
    const int side = m_modules.width() * ((leastPixels - 1) / m_modules.width() + 1);
    return m_modules.scaled(side, side);
}

QByteArray QrCode::toSvg() const
{
    QString path;
    for (int y = 0; y < m_modules.height(); ++y) {
        for (int x = 0; x < m_modules.width(); ++x) {
            if (m_modules.pixelColor(x, y) == Qt::black)
                path += u"M%1 %2h1v1h-1z"_s.arg(x).arg(y);
        }
    }
    return u"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %1 %1' shape-rendering='crispEdges'>"
           u"<rect width='%1' height='%1' fill='#fff'/><path d='%2'/></svg>\n"_s
               .arg(QString::number(m_modules.width()), path)
               .toUtf8();
}

} // namespace linkdesk::ui
