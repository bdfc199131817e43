#include "ui/rehearsal/qr_view.h"

#include "ui/exports/qr_code.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace linkdesk::ui {

QrView::QrView()
{
    setFixedSize(264, 264);
}

void QrView::setText(const QString &text)
{
    if (std::exchange(m_text, text) == text)
        return;
    const Result<QrCode> code = QrCode::of(text, QrStyle(services::QrLook()));
    m_modules = code && !text.isEmpty() ? code->toImage(1) : QImage();
    setAccessibleName(tr("QR code of %1").arg(text));
    update();
}

void QrView::paintEvent(QPaintEvent *)
{
    if (m_modules.isNull())
        return;
    const int room = static_cast<int>(width() * devicePixelRatio());
    QImage picture = m_modules.scaled(m_modules.size() * std::max(1, room / m_modules.width()));
    picture.setDevicePixelRatio(devicePixelRatio());
    const int margin = static_cast<int>((width() - picture.deviceIndependentSize().width()) / 2);

    QPainter painter(this);
    painter.fillRect(rect(), Qt::white);
    painter.drawImage(margin, margin, picture);
}

} // namespace linkdesk::ui
