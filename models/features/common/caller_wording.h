#pragma once

#include <QString>

namespace linkdesk::features {

/// The name under which "This computer" and the sample data store what their user does.
inline constexpr QStringView localCallerName = u"this computer";

/// The name of whoever changed, accepted or signed something, as it is shown.
QString callerText(const QString &name);

} // namespace linkdesk::features
