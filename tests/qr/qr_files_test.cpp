#include "tests/qr/scanner.h"
#include "tests/support/registry.h"
#include "ui/exports/qr_code.h"
#include "ui/exports/qr_folder.h"

#include <QXmlStreamReader>

namespace linkdesk::test {
namespace {

using features::QrGrid;
using services::QrLook;

bool isAccepted(const QrLook &look, const links::Link &link)
{
    return features::judgeQrLook(look, {link}).refusal().obstacle.isEmpty();
}

/// The palest shade of a colour that is accepted, on the way to white.
quint32 palestShadeOf(const QColor &color, const links::Link &link)
{
    for (int white = 255;; --white) {
        const auto mix = [white](int value) { return value + (255 - value) * white / 255; };
        const quint32 shade = qRgb(mix(color.red()), mix(color.green()), mix(color.blue())) & 0xffffffU;
        if (isAccepted({.color = shade, .sizeMm = 100}, link))
            return shade;
    }
}

/// As a phone sees a print: on a grey table, a little askew, out of focus, and in dim light.
QImage photoOf(const QImage &print, double scale)
{
    QImage scene(print.size() * 1.3, QImage::Format_RGB32);
    scene.fill(Qt::darkGray);
    {
        QPainter painter(&scene);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.translate(scene.rect().center());
        painter.rotate(4);
        painter.drawImage(-print.rect().center(), print);
        painter.resetTransform();
        painter.fillRect(scene.rect(), QColor(40, 36, 30, 70));
    }
    const int width = qRound(scene.width() * scale);
    return scene.scaledToWidth(width, Qt::SmoothTransformation).scaledToWidth(width * 3 / 2, Qt::SmoothTransformation);
}

class QrFilesTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString save(const links::Link &link, const QrLook &look, const QString &ending) const
    {
        const QString path = m_folder.filePath("code." + ending);
        return ui::saveQrCode(link, ui::QrStyle(look), path) ? path : QString();
    }

private slots:
    void initTestCase()
    {
        if (!hasQrTools())
            QSKIP("zbarimg or pdftoppm is not installed.");
    }

    void looksAtTheirLimitsScanInPrint_data()
    {
        QTest::addColumn<int>("length");
        QTest::addColumn<QColor>("hue");
        QTest::addColumn<QSize>("logo");
        QTest::addColumn<QString>("caption");
        for (const int length : {20, 32, 44, 58, 100}) {
            QTest::addRow("plain, %d", length) << length << QColor() << QSize() << QString();
            QTest::addRow("grey, %d", length) << length << QColor(Qt::black) << QSize() << QString("Scan me");
            QTest::addRow("square logo, %d", length) << length << QColor() << QSize(200, 200) << QString();
            QTest::addRow("red, wide logo, %d", length)
                << length << QColor(Qt::red) << QSize(400, 100) << QString(60, 'W');
            QTest::addRow("green, tall logo, %d", length)
                << length << QColor(Qt::darkGreen) << QSize(100, 160) << QString();
            QTest::addRow("blue, square logo, %d", length)
                << length << QColor(Qt::blue) << QSize(64, 64) << QString("Größe");
        }
    }

    /// Each look has the palest colour, the largest logo and the smallest size that are accepted, all at once.
    void looksAtTheirLimitsScanInPrint()
    {
        QFETCH(const int, length);
        QFETCH(const QColor, hue);
        QFETCH(const QSize, logo);
        QFETCH(const QString, caption);
        const links::Link link = linkOfLength(length);
        QrLook look{.color = hue.isValid() ? palestShadeOf(hue, link) : 0,
                    .logo = logo.isValid() ? pngOf(solidLogo(logo)) : QByteArray(),
                    .logoPercent = QrLook::maxLogoPercent,
                    .caption = caption,
                    .sizeMm = 100};
        while (!isAccepted(look, link))
            QVERIFY(--look.logoPercent >= QrLook().logoPercent);
        look.sizeMm = QrLook::minSizeMm;
        while (!isAccepted(look, link))
            ++look.sizeMm;

        for (const QStringList endings = look.endings(); const QString &ending : endings) {
            const QImage print = printOf(save(link, look, ending), 48);
            QVERIFY2(std::abs(print.width() - 48 * look.sizeMm) < 20, qPrintable(ending));
            QVERIFY2(scan(print) == link.shortUrl, qPrintable(ending));
            // Twelve pixels a millimetre are 300 dpi.
            QVERIFY2(scan(photoOf(print, 12.0 / 48)) == link.shortUrl, qPrintable("photo of " + ending));
        }
        QCOMPARE(scan(QImage(save(link, look, "png"))), link.shortUrl);
    }

    void longestLinkOfEachGridScansWithItsLargestLogo()
    {
        int grids = 0;
        for (const QByteArray &logo : {QByteArray(), pngOf(solidLogo({90, 90}))}) {
            for (int length = 13; const auto grid = QrGrid::holding(length, !logo.isEmpty()); ++length) {
                if (const auto next = QrGrid::holding(length + 1, !logo.isEmpty());
                    next && next->version() == grid->version())
                    continue;
                const links::Link link = linkOfLength(length);
                QrLook look{.logo = logo, .logoPercent = QrLook::maxLogoPercent, .sizeMm = 80};
                while (!isAccepted(look, link))
                    QVERIFY(--look.logoPercent >= QrLook::minLogoPercent);
                QCOMPARE(scan(ui::QrCode::of(link.shortUrl, ui::QrStyle(look))->toImage(500)), link.shortUrl);
                ++grids;
            }
        }
        QCOMPARE(grids, 20 + 12);
    }

    void largestLogoIsRefusedAndWouldNotScan()
    {
        const links::Link link = linkOfLength(24);
        const QrLook look{.logo = pngOf(solidLogo({90, 90})), .logoPercent = 55};
        QVERIFY(!isAccepted(look, link));
        QCOMPARE(scan(QImage(save(link, look, "png"))), "");
    }

    void filesStateTheirSizeAndKeepTheCaptionAsText()
    {
        const QString caption = "<b>20% off</b> & \"more\" %1";
        const links::Link link = linkOfLength(30);
        const QrLook look{.caption = caption, .sizeMm = 74};

        // The grid has 37 modules, and the caption 6 more.
        const QImage png(save(link, look, "png"));
        QVERIFY(std::abs(png.width() * 1000.0 / png.dotsPerMeterX() - 74) < 0.01);
        QVERIFY(std::abs(png.height() * 1000.0 / png.dotsPerMeterY() - 86) < 0.01);

        QFile svg(save(link, look, "svg"));
        QVERIFY(svg.open(QIODevice::ReadOnly));
        QXmlStreamReader xml(&svg);
        QVERIFY(xml.readNextStartElement());
        QCOMPARE(xml.attributes().value("width").toString(), "74mm");
        QCOMPARE(xml.attributes().value("height").toString(), "86mm");
        while (xml.readNextStartElement() && xml.name() != u"text")
            xml.skipCurrentElement();
        QCOMPARE(xml.readElementText(), caption);

        const QString pdf = save(link, look, "pdf");
        QCOMPARE(runProgram("pdftotext", {pdf, "-"}).out.simplified(), caption);
        const auto page =
            QRegularExpression(R"(Page size: +([\d.]+) x ([\d.]+))").match(runProgram("pdfinfo", {pdf}).out);
        QVERIFY2(std::abs(page.captured(1).toDouble() * 25.4 / 72 - 74) < 0.01, qPrintable(page.captured()));
        QVERIFY2(std::abs(page.captured(2).toDouble() * 25.4 / 72 - 86) < 0.01, qPrintable(page.captured()));
        QVERIFY(!runProgram("pdfimages", {"-list", pdf}).out.contains("image"));
    }

    void captionStaysOutOfTheQuietZoneAndInsideThePage()
    {
        const auto isBlank = [](const QImage &image, const QRect &place) {
            for (int i = 0; i < place.width() * place.height(); ++i) {
                if (qGray(image.pixel(place.x() + i % place.width(), place.y() + i / place.width())) < 250)
                    return false;
            }
            return true;
        };
        for (const QString &caption : {QString(60, 'W'), QString("ÅÉ\u0302\u0303 gjy")}) {
            for (const QStringList endings = QrLook().endings(); const QString &ending : endings) {
                // A module is then ten pixels wide.
                const QImage print = printOf(save(linkOfLength(30), {.caption = caption, .sizeMm = 37}, ending), 10);
                QVERIFY2(isBlank(print, {2, 332, 364, 37}), qPrintable(ending));
                QVERIFY2(!isBlank(print, {40, 372, 290, 50}), qPrintable(ending));
                for (const QRect &edge : {QRect(2, 370, 25, 56), QRect(342, 370, 25, 56), QRect(2, 424, 364, 3)})
                    QVERIFY2(isBlank(print, edge), qPrintable(ending));
            }
        }
    }

    void logoIsCroppedAndOneThatCannotBeSeenIsRefused()
    {
        const QString path = m_folder.filePath("logo.png");
        QImage picture(300, 300, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        QPainter(&picture).fillRect(0, 0, 50, 50, Qt::white);
        QVERIFY(picture.save(path));
        QVERIFY(ui::QrStyle::readLogo(path).error().message.contains("not be seen"));

        QPainter(&picture).fillRect(100, 120, 80, 20, Qt::red);
        QVERIFY(picture.save(path));
        const QrLook look{.logo = *ui::QrStyle::readLogo(path)};
        QCOMPARE(look.logoSize(), QSize(80, 20));
        QVERIFY(!ui::QrCode::of("https://g.o/a", ui::QrStyle({.logo = look.logo.left(40)})));
    }
};

LINKDESK_TEST(QrFilesTest)

} // namespace
} // namespace linkdesk::test

#include "qr_files_test.moc"
