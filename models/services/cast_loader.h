#pragma once

#include "models/checks/cast.h"
#include "models/services/shortener.h"

namespace linkdesk::services {

/// What to rehearse: a campaign, or else these links, or else all.
struct CastChoice
{
    QString campaign;
    QStringList codes;
};

/// Reads the links afresh. The zone is for links that have none from their campaign.
void loadCast(Shortener &shortener, const CastChoice &choice, const QTimeZone &zone, const Reply<checks::Cast> &reply);

} // namespace linkdesk::services
