#pragma once

#include "models/checks/sms.h"
#include "models/services/rehearsal.h"
#include "models/views/note.h"

namespace linkdesk::views {

/// What a link answers at a moment, such as "410 · ended".
QString answerText(const checks::Cast &cast, const links::Link &link, Instant moment, std::optional<Instant> launch);

/// How a visit was counted and why, such as "counted as a bot: HEAD request".
QString countingText(const services::Visit &visit);

/// Such as "170 characters in GSM-7: 2 segments, with room for 136 more".
Note smsNote(const checks::SmsSize &size);

} // namespace linkdesk::views
