#pragma once

#include "server/http/exchange.h"

namespace linkdesk::redirect {

enum class VisitorPage : unsigned char { Unknown, Expired, Withdrawn, WrongMethod, Unavailable };

/// Answers with a small page for a person. The pages are fixed: nothing of a link or a request appears in them.
void answerWith(VisitorPage page, http::Response &response);

} // namespace linkdesk::redirect
