#include "models/core/version.h"

namespace linkdesk {

QString productVersion()
{
    return QStringLiteral(LINKDESK_VERSION);
}

} // namespace linkdesk
