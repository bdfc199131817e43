#pragma once

#include "server/http/exchange.h"

namespace linkdesk::redirect {

enum class VisitorPage : unsigned char { Unknown, Expired, Withdrawn, WrongMethod, Unavailable };

/// Answers with a small page for a person, in the browser's language if that is shipped. The pages are fixed: nothing
/// of a link or a request appears in them.
void answerWith(VisitorPage page, http::Exchange &exchange);

} // namespace linkdesk::redirect
