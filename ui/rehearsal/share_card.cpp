#include "ui/rehearsal/share_card.h"

#include "models/core/text.h"
#include "models/domain/links/destination.h"
#include "ui/widgets/layout/parts.h"
#include "ui/widgets/layout/text_block.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QImageReader>

namespace linkdesk::ui {

using features::Tone;

namespace {

/// Chat apps fill a wide frame with the middle of the picture.
constexpr QSize pictureSize(288, 151);

QPixmap framedPicture(QByteArray bytes, qreal pixelRatio)
{
    constexpr qint64 maxPixels = 16'000'000;
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    // They show no SVG, and Qt's could name files of this computer.
    if (!QByteArrayList{"png", "jpeg", "gif", "webp"}.contains(reader.format())
        || qint64(reader.size().width()) * reader.size().height() > maxPixels)
        return {};
    const QSize frame = pictureSize * pixelRatio;
    reader.setScaledSize(reader.size().scaled(frame, Qt::KeepAspectRatioByExpanding));
    const QImage image = reader.read();
    QPixmap pixmap = QPixmap::fromImage(
        image.copy(QRect(QPoint(image.width() - frame.width(), image.height() - frame.height()) / 2, frame)));
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

} // namespace

ShareCard::ShareCard()
    : m_picture(new QLabel)
    , m_title(new TextBlock(TextStyle::Strong, 2))
    , m_description(new TextBlock(TextStyle::Small, 2))
    , m_site(new TextBlock(TextStyle::Small, 1))
    , m_note(new TextBlock(TextStyle::Small, 3))
{
    setObjectName(u"shareCard"_s);
    m_picture->setObjectName(u"picture"_s);
    m_picture->setAccessibleName(tr("The card's picture"));
    m_title->setObjectName(u"title"_s);
    m_description->setObjectName(u"description"_s);
    m_note->setObjectName(u"note"_s);
    QVBoxLayout *inside = makeColumn(2, {12, 12, 12, 10});
    for (QWidget *part : std::initializer_list<QWidget *>{m_picture, m_title, m_description, m_site})
        inside->addWidget(part);
    QFrame *card = makeFrame(FrameRole::Card);
    card->setLayout(inside);
    QVBoxLayout *column = makeColumn(4);
    column->addWidget(makeLabel(tr("In a chat app"), TextStyle::Strong));
    column->addWidget(card);
    column->addWidget(m_note);
    setLayout(column);
}

void ShareCard::present(const services::Trace &trace, const std::optional<services::Trace> &picture)
{
    const html::ShareCard &card = trace.page.card;
    const QString host = links::hostOf(trace.last().url);
    const bool isCut = picture && picture->last().isCut;
    const QPixmap pixmap =
        picture && picture->endsOnPage() && !isCut ? framedPicture(picture->body, devicePixelRatio()) : QPixmap();
    m_picture->setPixmap(pixmap);
    m_picture->setVisible(!pixmap.isNull());
    m_title->setNote({Tone::Neutral, card.title.isEmpty() ? host : card.title});
    m_description->setNote({Tone::Neutral, card.description});
    m_description->setVisible(!card.description.isEmpty());
    m_site->setNote({Tone::Neutral, card.siteName.isEmpty() ? host : card.siteName});

    if (!card.hasOpenGraphTags)
        m_note->setNote({Tone::Neutral, tr("The page has no Open Graph tags, so some apps show only the address.")});
    else if (card.image.isEmpty())
        m_note->setNote({Tone::Neutral, tr("The page names no picture (og:image).")});
    else if (picture && !picture->endsOnPage())
        m_note->setNote({Tone::Warning, tr("Its picture could not be fetched: %1").arg(abridged(card.image))});
    else if (picture && pixmap.isNull())
        m_note->setNote({Tone::Neutral, isCut ? tr("Its picture is over 1 MB, and is not shown here.")
                                              : tr("Its picture is of a kind that cannot be shown here.")});
    else
        m_note->setNote({});
    m_note->setVisible(!m_note->text().isEmpty());
}

} // namespace linkdesk::ui
