#include "models/services/shortener.h"

#include "models/domain/links/overview.h"

namespace linkdesk::services {

void Shortener::fetchOverview(const QTimeZone &, const Reply<links::Overview> &reply)
{
    refuse(reply);
}

} // namespace linkdesk::services
