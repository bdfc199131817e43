#include "ui/links/qr_button.h"

#include "models/core/text.h"
#include "models/services/preferences.h"
#include "ui/exports/qr_code.h"
#include "ui/theme/colors.h"

#include <QPainter>

namespace linkdesk::ui {

QrButton::QrButton(const services::Preferences &preferences)
    : m_preferences(preferences)
{
    setObjectName(u"qrButton"_s);
    setText(tr("Design the QR code"));
    setAccessibleName(text());
    setToolTip(text());
    setFixedSize(64, 64);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    connect(&preferences, &services::Preferences::qrLookChanged, this, &QrButton::dropPicture);
}

void QrButton::setLink(const QString &shortUrl)
{
    if (std::exchange(m_shortUrl, shortUrl) != shortUrl)
        dropPicture();
}

void QrButton::dropPicture()
{
    m_picture = {};
    update();
}

void QrButton::paintEvent(QPaintEvent *)
{
    const QRect place = rect().adjusted(2, 2, -2, -2);
    const int pixels = qRound(place.width() * devicePixelRatioF());
    if (m_picture.width() != pixels && !m_shortUrl.isEmpty()) {
        services::QrLook look = m_preferences.qrLook();
        look.caption.clear();
        if (const Result<QrCode> code = QrCode::of(m_shortUrl, QrStyle(look)))
            m_picture = code->toImage(4 * pixels)
                            .convertToFormat(QImage::Format_RGB32)
                            .scaledToWidth(pixels, Qt::SmoothTransformation);
    }

    const Colors colors = Colors::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() || underMouse() ? colors.accent : colors.line, hasFocus() ? 2 : 1));
    painter.setBrush(Qt::white);
    const double inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 4, 4);
    painter.drawImage(place, m_picture);
}

} // namespace linkdesk::ui
