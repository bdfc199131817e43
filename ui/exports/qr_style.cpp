#include "ui/exports/qr_style.h"

#include "models/core/text.h"
#include "ui/exports/page_painter.h"
#include "ui/theme/fonts.h"

#include <QBuffer>
#include <QPainter>

namespace linkdesk::ui {
namespace {

/// The part of a picture that is not white.
QRect inkedPartOf(const QImage &picture)
{
    QRect inked;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (qGray(picture.pixel(x, y)) < 248)
                inked |= QRect(x, y, 1, 1);
        }
    }
    return inked;
}

} // namespace

QrStyle::QrStyle(services::QrLook chosen)
    : look(std::move(chosen))
    , logo(QImage::fromData(look.logo, "png"))
    , font(fontFor(TextStyle::Body))
{
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    // A ligature would not be found as its letters in a PDF. Scripts that need shaping still get it.
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
}

Result<QByteArray> QrStyle::readLogo(const QString &path)
{
    Result<QImage> picture = Branding::loadLogo(path, {512, 512});
    if (!picture)
        return picture.error();
    QImage flat(picture->size(), QImage::Format_RGB32);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(flat.rect(), *picture);
    const QRect inked = inkedPartOf(flat);
    if (inked.isEmpty())
        return Error{Tr::tr("This picture would not be seen on white. Choose a darker one.")};
    QBuffer png;
    flat.copy(inked).save(&png, "png");
    return png.data();
}

} // namespace linkdesk::ui
