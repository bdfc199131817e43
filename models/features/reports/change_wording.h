#pragma once

#include "models/features/common/status_message.h"
#include "models/features/reports/report.h"

namespace linkdesk::features {

/// Such as "The period before", or the other campaign's name.
QString baselineName(const Report &report);
/// Such as "Down 15% on the period before". The report must have a change.
StatusMessage changeDetail(const Report &report);
/// Says just what was compared with what.
QString changeSentence(const Report &report);

} // namespace linkdesk::features
