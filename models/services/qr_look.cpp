#include "models/services/qr_look.h"

#include "models/core/text.h"

#include <QRegularExpression>
#include <QtEndian>

namespace linkdesk::services {

QString QrLook::colorName() const
{
    return u'#' + QString::number(color, 16).rightJustified(6, u'0');
}

QSize QrLook::logoSize() const
{
    // Every PNG file begins with its signature and a header chunk that holds the width and the height.
    if (logo.size() < 24 || !logo.startsWith("\x89PNG"))
        return {};
    return {qFromBigEndian<qint32>(logo.constData() + 16), qFromBigEndian<qint32>(logo.constData() + 20)};
}

QStringList QrLook::endings() const
{
    return format == QrFormat::All ? qrFormatNames.all().mid(1) : QStringList{qrFormatNames[format]};
}

std::optional<quint32> QrLook::readColor(const QString &text)
{
    static const QRegularExpression hex(u"^#?([0-9a-fA-F]{6})$"_s);
    const QString digits = hex.match(text.trimmed()).captured(1);
    return digits.isEmpty() ? std::nullopt : std::optional(digits.toUInt(nullptr, 16));
}

QString QrLook::readCaption(const QString &text)
{
    QString caption;
    // Half of a surrogate pair arrives here as the replacement character.
    for (const QList<uint> points = text.simplified().left(maxCaptionLength).toUcs4(); const char32_t point : points) {
        if (QChar::category(point) != QChar::Other_Control && !QChar::isNonCharacter(point) && point != U'\uFFFD')
            caption += QString::fromUcs4(&point, 1);
    }
    return caption.simplified();
}

} // namespace linkdesk::services
