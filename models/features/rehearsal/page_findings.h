#pragma once

#include "models/features/rehearsal/finding.h"

namespace linkdesk::features {

/// Puts the verdict on the page that a trace ends on into words.
QList<Finding> findingsOfPage(const services::Trace &trace);

} // namespace linkdesk::features
