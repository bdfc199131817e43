#pragma once

#include "models/features/rehearsal/finding.h"

namespace linkdesk::features {

/// What kept a trace from getting an answer to its last request, if anything. Whether a name that cannot be found or a
/// silent host is the site's fault depends on whether this computer is known to be online.
std::optional<Finding> faultOf(const services::Trace &trace, bool isOnline);

/// What is wrong with the way past the link's own redirect, and with the page at its end.
QList<Finding> findingsOnTheWay(const services::Trace &trace, bool isOnline);

/// Whether only permanent redirects lead to a sound page, none of which chooses a language or a device.
bool hasMovedForGood(const services::Trace &trace);

/// The destination pointed straight at the page where the trace ended, with its UTM values kept. Nothing if that is no
/// gain.
std::optional<QString> shortcutOf(const services::Trace &trace);

/// The findings of all visits, each once. One that only some visitors meet says who.
QList<Finding> findingsOfVisits(const Visits &visits, bool isOnline);

} // namespace linkdesk::features
