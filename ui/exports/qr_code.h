#pragma once

#include "models/features/links/qr_grid.h"
#include "ui/exports/qr_style.h"

class QPainter;

namespace linkdesk::ui {

/// The QR code of a text in a style. It stands on opaque white, with its quiet zone, and any caption is below that.
/// Whether it would scan is for features::judgeQrLook() to say.
class QrCode
{
public:
    /// Fails if the text is too long, or the logo is damaged.
    static Result<QrCode> of(const QString &text, const QrStyle &style);

    /// At least so many pixels wide, with a whole number of them for each module, and the resolution that makes it
    /// print at its size.
    QImage toImage(int leastPixels = 1000) const;
    QByteArray toPng() const;
    QByteArray toSvg() const;
    QByteArray toPdf() const;

private:
    /// Drawings have so many units to a module, as fonts come only in whole sizes.
    static constexpr int unit = 100;

    QrCode(const QString &text, QrStyle style, const features::QrGrid &grid);
    void fitCaption();

    /// In units, with the caption.
    QSize size() const;
    double heightMm() const;
    /// The dark modules, joined along each row.
    QList<QRect> bars() const;
    void paintLogoAndCaption(QPainter &painter) const;

    QString m_text;
    QrStyle m_style;
    /// One pixel a module, with the quiet zone.
    QImage m_modules;
    QRectF m_logoPlace;
    int m_captionModules = 0;
    int m_baseline = 0;
};

} // namespace linkdesk::ui
