#include "ui/exports/page_painter.h"

#include "models/core/text.h"
#include "ui/widgets/layout/painting.h"

#include <QDir>
#include <QImageReader>
#include <QTextOption>
#include <Qt>

namespace linkdesk::ui {

Branding Branding::of(const services::Preferences &preferences)
{
    return {QImage::fromData(preferences.exportLogo()), readColor(preferences.exportAccent())};
}

Result<QImage> Branding::loadLogo(const QString &path, QSize largest)
{
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (reader.format() == "svg")
        reader.setScaledSize(reader.size().scaled(largest, Qt::KeepAspectRatio));
    const QImage image = reader.read();
    if (image.isNull())
        return Error{
            Tr::tr("%1 cannot be read as a picture: %2.").arg(QDir::toNativeSeparators(path), reader.errorString())};
    return image.size().boundedTo(largest) == image.size()
               ? image
               : image.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QColor Branding::readColor(const QString &text)
{
    const QString digits = text.trimmed().remove(u'#');
    return digits.size() == 6 ? QColor::fromString(QString(u'#' + digits)) : QColor();
}

PaintStyle Branding::paint() const
{
    PaintStyle paint{Colors::light(), fontFor(TextStyle::Body)};
    paint.body.setPixelSize(13);
    paint.body.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps in glyphs, such as a raised colon between digits, that cannot be copied from a PDF.
    paint.body.setStyleStrategy(static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    if (accent.isValid())
        paint.colors.accent = accent;
    return paint;
}

int paintMasthead(QPainter &painter, const QRect &place, const QString &title, const QString &subtitle, bool isSample,
                  const Branding &branding)
{
    const PaintStyle paint = branding.paint();
    QRect room = place;
    if (!branding.logo.isNull()) {
        const QSizeF size = QSizeF(branding.logo.size()).scaled(170, 48, Qt::KeepAspectRatio);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(
            QRectF(QPointF(place.right() + 1 - size.width(), place.top() + (52 - size.height()) / 2), size),
            branding.logo);
        room.setRight(place.right() - qRound(size.width()) - 20);
    }

    // A long name wraps, in smaller type: an export must say in full what it is about.
    const bool isShort = QFontMetrics(paint.font(TextStyle::Figure)).horizontalAdvance(title) < room.width();
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.setFont(paint.font(isShort ? TextStyle::Figure : TextStyle::Heading));
    painter.setPen(paint.colors.text);
    painter.drawText(room, title, wrapping);
    room.setTop(qRound(painter.boundingRect(room, title, wrapping).bottom()) + 4);

    const int height = QFontMetrics(paint.body).height() + 4;
    room.setHeight(height);
    if (isSample) {
        const QString warning = Tr::tr("Sample data: made-up figures");
        const QRect pill(
            room.topLeft(),
            QSize(QFontMetrics(paint.font(TextStyle::SmallStrong)).horizontalAdvance(warning) + 18, height));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(paint.colors.tintOf(features::Tone::Warning));
        painter.drawRoundedRect(pill, height / 2.0, height / 2.0);
        paintLine(painter, pill, Qt::AlignCenter, warning, paint.font(TextStyle::SmallStrong), paint.colors.warning);
        if (QFontMetrics(paint.body).horizontalAdvance(subtitle) < room.width() - pill.width() - 12)
            room.setLeft(pill.right() + 10);
        else
            room.translate(0, height + 2);
    }
    painter.setFont(paint.body);
    painter.setPen(paint.colors.muted);
    const QRect lines = room.adjusted(0, 2, 0, 3 * height);
    painter.drawText(lines, subtitle, wrapping);
    return std::max(room.bottom(), qRound(painter.boundingRect(lines, subtitle, wrapping).bottom()));
}

int paintFootnotes(QPainter &painter, const QRect &place, const QStringList &notes, const PaintStyle &paint)
{
    QRect used;
    painter.setFont(paint.font(TextStyle::Small));
    painter.setPen(paint.colors.muted);
    painter.drawText(place, Qt::AlignBottom | Qt::TextWordWrap, notes.join(u' '), &used);
    return used.top();
}

PdfPages::PdfPages(QPageSize::PageSizeId paper, const QString &title)
    : m_writer(&m_buffer)
{
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setTitle(title);
    m_writer.setCreator(u"Linkdesk"_s);
    m_writer.setResolution(96);
    m_writer.setPageSize(QPageSize(paper));
    m_writer.setPageMargins({});
    m_painter.begin(&m_writer);
}

QRect PdfPages::room() const
{
    return QRect(0, 0, m_writer.width(), m_writer.height()).adjusted(48, 48, -48, -44);
}

QByteArray PdfPages::finish()
{
    m_painter.end();
    return m_buffer.data();
}

} // namespace linkdesk::ui
