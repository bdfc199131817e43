#pragma once

#include "models/core/result.h"
#include "models/domain/links/link.h"
#include "ui/exports/qr_style.h"

#include <atomic>

namespace linkdesk::ui {

/// The name for a link's QR code. The prefix keeps an alias such as "con" from being a name that Windows reserves.
QString qrFileName(const links::Link &link);

/// Writes the QR code of a link as PNG, SVG or PDF, by the path's ending.
Result<> saveQrCode(const links::Link &link, const QrStyle &style, const QString &path);

/// Makes the folder, and writes each link into it in the look's formats. It counts them in `done`, and heeds
/// `isCancelled`.
Result<> saveQrCodes(const QList<links::Link> &links, const QrStyle &style, const QString &folder,
                     std::atomic<qsizetype> &done, const std::atomic<bool> &isCancelled);

} // namespace linkdesk::ui
