#pragma once

#include "models/core/result.h"
#include "models/services/preferences.h"
#include "ui/theme/paint_style.h"

#include <QBuffer>
#include <QImage>
#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>

namespace linkdesk::ui {

/// How exports are dressed.
struct Branding
{
    QImage logo;
    /// Invalid for Linkdesk's own.
    QColor accent;

    static Branding of(const services::Preferences &preferences);
    /// Reads a picture, scaled down to what a page needs.
    static Result<QImage> loadLogo(const QString &path, QSize largest = {720, 200});

    /// Six hex digits, with or without a #. Anything else gives an invalid colour.
    static QColor readColor(const QString &text);

    /// Always light, and with a font of 13 units, whatever the screen has.
    PaintStyle paint() const;
};

/// Paints the title, the line below it, the logo and any warning that it is a sample. Returns where they end.
int paintMasthead(QPainter &painter, const QRect &place, const QString &title, const QString &subtitle, bool isSample,
                  const Branding &branding);

/// Paints the sentences at the foot of the place. Returns where they begin.
int paintFootnotes(QPainter &painter, const QRect &place, const QStringList &notes, const PaintStyle &paint);

/// A PDF in memory that is painted in units of 1/96 inch.
class PdfPages
{
public:
    PdfPages(QPageSize::PageSizeId paper, const QString &title);

    QPainter &painter() { return m_painter; }
    /// The page inside its margins.
    QRect room() const;
    void turn() { m_writer.newPage(); }
    QByteArray finish();

private:
    QBuffer m_buffer;
    QPdfWriter m_writer;
    QPainter m_painter;
};

} // namespace linkdesk::ui
