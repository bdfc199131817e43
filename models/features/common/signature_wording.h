#pragma once

#include "models/domain/links/campaign.h"
#include "models/features/common/status_message.h"

namespace linkdesk::features {

/// "Not checked", "Signed off" or "Changed since".
StatusMessage signatureNote(const links::Signature &signature);
/// Such as "Signed off by Ana on Mon 12 Apr 2027, 08:10."
QString signatureSentence(const links::Signature &signature, const QTimeZone &zone);

} // namespace linkdesk::features
