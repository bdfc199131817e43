#pragma once

#include "models/core/result.h"
#include "models/services/qr_look.h"

#include <QFont>
#include <QImage>

namespace linkdesk::ui {

/// A look with its logo decoded and its font chosen, once for any number of codes. Any thread may then use it.
struct QrStyle
{
    explicit QrStyle(services::QrLook chosen);

    /// Reads a picture as the logo of a look: on white, without its blank margin, and small enough to be kept.
    static Result<QByteArray> readLogo(const QString &path);

    services::QrLook look;
    QImage logo;
    QFont font;
};

} // namespace linkdesk::ui
