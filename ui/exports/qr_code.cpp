#include "ui/exports/qr_code.h"

#include "models/core/text.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPdfWriter>
#include <QtMath>

#include <qrcodegen.hpp>

namespace linkdesk::ui {

namespace {

/// Qt makes pages of whole points only. The exact size is written over that, padded so that no offset in the file
/// moves.
QByteArray withPageSize(QByteArray pdf, QSizeF points)
{
    const QByteArray exact =
        QByteArray::number(points.width(), 'f', 3) + ' ' + QByteArray::number(points.height(), 'f', 3);
    for (const QByteArrayView box : {QByteArrayView("/MediaBox [0 0 "), QByteArrayView("/TrimBox [0 0 ")}) {
        const qsizetype found = pdf.indexOf(box);
        const qsizetype start = found + box.size();
        if (const qsizetype room = pdf.indexOf(']', start) - start; found >= 0 && room >= exact.size())
            pdf.replace(start, room, exact.leftJustified(room));
    }
    return pdf;
}

} // namespace

using features::QrGrid;

Result<QrCode> QrCode::of(const QString &text, const QrStyle &style)
{
    if (style.logo.isNull() != style.look.logo.isEmpty())
        return Error{Tr::tr("The logo cannot be read. Choose it again.")};
    const std::optional<QrGrid> grid = QrGrid::holding(text.toUtf8().size(), !style.logo.isNull());
    if (!grid)
        return Error{Tr::tr("The link is too long for this QR code.")};
    return QrCode(text, style, *grid);
}

QrCode::QrCode(const QString &text, QrStyle style, const QrGrid &grid)
    : m_text(text)
    , m_style(std::move(style))
    , m_modules(grid.sideWithQuietZone(), grid.sideWithQuietZone(), QImage::Format_Mono)
{
    using Encoder = qrcodegen::QrCode;
    const bool hasLogo = !m_style.logo.isNull();
    const QByteArray bytes = text.toUtf8();
    const Encoder code = Encoder::encodeSegments(
        {qrcodegen::QrSegment::makeBytes(std::vector<std::uint8_t>(bytes.begin(), bytes.end()))},
        hasLogo ? Encoder::Ecc::HIGH : Encoder::Ecc::MEDIUM, grid.version(), grid.version());

    const QRect cleared = hasLogo ? grid.logoArea(m_style.logo.size(), m_style.look.logoPercent) : QRect();
    m_modules.setColorTable({qRgb(255, 255, 255), QColor(m_style.look.color).rgb()});
    m_modules.fill(0);
    for (int y = 0; y < grid.side(); ++y) {
        for (int x = 0; x < grid.side(); ++x) {
            if (code.getModule(x, y) && !cleared.contains(x, y))
                m_modules.setPixel(x + QrGrid::quietZone, y + QrGrid::quietZone, 1);
        }
    }
    if (hasLogo) {
        const QSizeF room = (cleared.size() - QSize(1, 1)) * unit;
        m_logoPlace.setSize(QSizeF(m_style.logo.size()).scaled(room, Qt::KeepAspectRatio));
        m_logoPlace.moveCenter(QPointF(size().width(), size().width()) / 2);
    }
    if (!m_style.look.caption.isEmpty())
        fitCaption();
}

void QrCode::fitCaption()
{
    const int width = size().width();
    m_captionModules = (m_modules.width() + 3) / 6;
    const int fullSize = width / 11;
    m_style.font.setPixelSize(fullSize);
    const QFontMetricsF metrics(m_style.font);
    // Accents may rise above the font's own ascent.
    const QRectF ink = metrics.tightBoundingRect(m_style.look.caption);
    const double ascent = std::max(metrics.ascent(), -ink.top());
    const double height = ascent + std::max(metrics.descent(), ink.bottom());
    const int room = width - 2 * QrGrid::quietZone * unit;
    const double scale = std::min({1.0, room / std::max(1.0, metrics.horizontalAdvance(m_style.look.caption)),
                                   (m_captionModules - 1.5) * unit / height});
    m_style.font.setPixelSize(std::max(1, static_cast<int>(fullSize * scale)));
    m_baseline = width + unit / 2 + qRound(ascent * scale);
}

QSize QrCode::size() const
{
    return QSize(m_modules.width(), m_modules.height() + m_captionModules) * unit;
}

double QrCode::heightMm() const
{
    return static_cast<double>(m_style.look.sizeMm) * size().height() / size().width();
}

QList<QRect> QrCode::bars() const
{
    QList<QRect> bars;
    for (int y = 0; y < m_modules.height(); ++y) {
        for (int x = 1; x < m_modules.width(); ++x) {
            if (m_modules.pixelIndex(x, y) == 0)
                continue;
            if (m_modules.pixelIndex(x - 1, y) == 0)
                bars.append(QRect(x * unit, y * unit, 0, unit));
            bars.last().adjust(0, 0, unit, 0);
        }
    }
    return bars;
}

void QrCode::paintLogoAndCaption(QPainter &painter) const
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    if (!m_style.logo.isNull()) {
        // A painter skips pixels when it shrinks a picture to less than half.
        const QSize pixels = painter.transform().mapRect(m_logoPlace).size().toSize().expandedTo({1, 1});
        const bool shrinks =
            painter.paintEngine()->type() == QPaintEngine::Raster && pixels.width() < m_style.logo.width();
        painter.drawImage(m_logoPlace,
                          shrinks ? m_style.logo.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                  : m_style.logo);
    }
    if (const QString &caption = m_style.look.caption; !caption.isEmpty()) {
        painter.setFont(m_style.font);
        painter.setPen(QColor(m_style.look.color));
        painter.drawText(
            QPointF((size().width() - QFontMetricsF(m_style.font).horizontalAdvance(caption)) / 2, m_baseline),
            caption);
    }
}

QImage QrCode::toImage(int leastPixels) const
{
    const int pixels = (leastPixels - 1) / m_modules.width() + 1;
    // What is copied from below the modules has the first colour, white.
    QImage image = m_modules.copy(QRect(QPoint(), size() / unit)).scaled(size() / unit * pixels);
    if (!m_style.logo.isNull() || m_captionModules > 0) {
        image.convertTo(QImage::Format_RGB32);
        QPainter painter(&image);
        painter.scale(static_cast<double>(pixels) / unit, static_cast<double>(pixels) / unit);
        paintLogoAndCaption(painter);
    }
    const int dotsPerMeter = qRound(image.width() * 1000.0 / m_style.look.sizeMm);
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
    return image;
}

QByteArray QrCode::toPng() const
{
    // Twelve pixels a millimetre are 300 dpi. A poster is seen from further away, and needs fewer.
    QBuffer buffer;
    toImage(std::clamp(12 * m_style.look.sizeMm, 1000, 4000)).save(&buffer, "png");
    return buffer.data();
}

QByteArray QrCode::toSvg() const
{
    const services::QrLook &look = m_style.look;
    QString path;
    for (const QList<QRect> all = bars(); const QRect &bar : all)
        path += u"M%1 %2h%3v%4h-%3z"_s.arg(bar.x()).arg(bar.y()).arg(bar.width()).arg(bar.height());

    QString svg = uR"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
                  uR"(width="%1mm" height="%2mm" viewBox="0 0 %3 %4"><rect width="%3" height="%4" fill="#fff"/>)"
                  uR"(<path fill="%5" shape-rendering="crispEdges" d="%6"/>)"_s.arg(
                      QString::number(look.sizeMm), QString::number(heightMm()), QString::number(size().width()),
                      QString::number(size().height()), look.colorName(), path);
    if (!m_style.logo.isNull()) {
        svg += uR"(<image x="%1" y="%2" width="%3" height="%4" xlink:href="data:image/png;base64,%5"/>)"_s
                   .arg(m_logoPlace.x())
                   .arg(m_logoPlace.y())
                   .arg(m_logoPlace.width())
                   .arg(m_logoPlace.height())
                   .arg(QString::fromLatin1(look.logo.toBase64()));
    }
    if (!look.caption.isEmpty()) {
        svg += uR"(<text x="%1" y="%2" text-anchor="middle" font-family="'%3', sans-serif" font-weight="bold" )"
               uR"(font-size="%4" fill="%5">%6</text>)"_s.arg(
                   QString::number(size().width() / 2), QString::number(m_baseline),
                   QFontInfo(m_style.font).family().remove(u'\'').toHtmlEscaped(),
                   QString::number(m_style.font.pixelSize()), look.colorName(), look.caption.toHtmlEscaped());
    }
    return QString(svg + u"</svg>\n"_s).toUtf8();
}

QByteArray QrCode::toPdf() const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_text);
    writer.setCreator(u"Linkdesk"_s);
    const QSizeF points = QSizeF(m_style.look.sizeMm, heightMm()) * 72 / 25.4;
    const QSize page(qCeil(points.width()), qCeil(points.height()));
    writer.setPageSize(QPageSize(page, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});

    QPainter painter(&writer);
    const double dotsPerPoint = writer.resolution() / 72.0;
    // A page is measured from its foot, so what is cut off is at the top.
    painter.translate(0, (page.height() - points.height()) * dotsPerPoint);
    const double scale = points.width() * dotsPerPoint / size().width();
    painter.scale(scale, scale);
    painter.fillRect(QRect(QPoint(), size()), Qt::white);
    // As one path, the bars show no seams in a viewer.
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const QList<QRect> all = bars(); const QRect &bar : all)
        path.addRect(bar);
    painter.fillPath(path, QColor(m_style.look.color));
    paintLogoAndCaption(painter);
    painter.end();
    return withPageSize(buffer.data(), points);
}

} // namespace linkdesk::ui
