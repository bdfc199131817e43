#pragma once

#include <QString>

namespace linkdesk::features {

/// The name that a reader knows a site or an Android app by, such as "Facebook" for l.facebook.com. Any other host is
/// its own name, without "www." or "m.".
QString referrerGroupOf(const QString &host);

} // namespace linkdesk::features
