#pragma once

#include "models/sheets/sheet.h"

namespace linkdesk::sheets {

/// By its byte order mark, or else by what its bytes can be.
Encoding encodingOf(const QByteArray &bytes);

QString decoded(const QByteArray &bytes, Encoding encoding);

} // namespace linkdesk::sheets
