#pragma once

#include "models/features/links/qr_verdicts.h"
#include "tests/support/server_process.h"

#include <QBuffer>
#include <QPainter>
#include <QStandardPaths>
#include <QSvgRenderer>
#include <QTemporaryDir>

namespace linkdesk::test {

inline bool hasQrTools()
{
    return std::ranges::none_of(QStringList{"zbarimg", "pdftoppm"},
                                [](const QString &tool) { return QStandardPaths::findExecutable(tool).isEmpty(); });
}

/// A PNG, SVG or PDF file as it would be printed: at the size that the file itself states.
inline QImage printOf(const QString &path, double pixelsPerMm)
{
    if (path.endsWith(".pdf")) {
        runProgram("pdftoppm", {"-r", QString::number(pixelsPerMm * 25.4), "-singlefile", path, path});
        return QImage(path + ".ppm");
    }
    if (path.endsWith(".png")) {
        const QImage image = QImage(path).convertToFormat(QImage::Format_RGB32);
        return image.scaledToWidth(qRound(image.width() * 1000.0 / image.dotsPerMeterX() * pixelsPerMm),
                                   Qt::SmoothTransformation);
    }
    QSvgRenderer drawing(path);
    // QtSvg has 90 pixels to the inch.
    QImage image(drawing.defaultSize() * (25.4 / 90 * pixelsPerMm), QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    drawing.render(&painter);
    return image;
}

/// The text of the QR code that zbar finds in a picture.
inline QString scan(const QImage &image)
{
    const QTemporaryDir folder;
    image.save(folder.filePath("scan.bmp"));
    return runProgram("zbarimg",
                      {"--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", folder.filePath("scan.bmp")})
        .out.trimmed();
}

/// A logo with no white in it, so that it does all the harm that it can.
inline QImage solidLogo(QSize size)
{
    QImage logo(size, QImage::Format_RGB32);
    logo.fill(QColor(0x10, 0x20, 0x60));
    QPainter(&logo).fillRect(QRect(QPoint(), size / 2), QColor(0xe0, 0x80, 0x00));
    return logo;
}

inline QByteArray pngOf(const QImage &image)
{
    QBuffer png;
    image.save(&png, "png");
    return png.data();
}

inline links::Link linkOfLength(qsizetype bytes)
{
    const QString code = QString("Autumn-sale-2030-").repeated(50).left(bytes - 12);
    return {.code = code, .shortUrl = "https://g.o/" + code};
}

} // namespace linkdesk::test
