#pragma once

#include "models/core/enum_names.h"

#include <QByteArray>
#include <QSize>
#include <QStringList>

namespace linkdesk::services {

enum class QrFormat : quint8 { All, Png, Svg, Pdf };

inline constexpr EnumNames<QrFormat, 4> qrFormatNames{{"all", "png", "svg", "pdf"}};

/// How QR codes are drawn and saved. They always stand on opaque white.
struct QrLook
{
    static constexpr int minSizeMm = 10;
    static constexpr int maxSizeMm = 1000;
    static constexpr int minLogoPercent = 10;
    static constexpr int maxLogoPercent = 40;
    static constexpr int maxCaptionLength = 60;

    /// Of the dark modules and the caption, as 0xRRGGBB.
    quint32 color = 0;
    /// A PNG picture, or empty.
    QByteArray logo;
    /// The logo's longer side, as a share of the code's width without its quiet zone.
    int logoPercent = 20;
    QString caption;
    /// The width, with the quiet zone. A caption adds to the height.
    int sizeMm = 30;
    QrFormat format = QrFormat::All;

    /// Such as "#c8102e".
    QString colorName() const;
    /// In pixels. Empty if there is no logo, or it is no PNG picture.
    QSize logoSize() const;
    /// Those of the files that are written for each link, such as "png".
    QStringList endings() const;

    /// Takes six hex digits, with or without the "#".
    static std::optional<quint32> readColor(const QString &text);
    /// One line of limited length, without the characters that XML or the settings file cannot hold.
    static QString readCaption(const QString &text);

    bool operator==(const QrLook &) const = default;
};

} // namespace linkdesk::services
