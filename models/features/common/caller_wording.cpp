#include "models/features/common/caller_wording.h"

#include "models/core/text.h"

namespace linkdesk::features {

QString callerText(const QString &name)
{
    return name == localCallerName ? Tr::tr("this computer") : name;
}

} // namespace linkdesk::features
