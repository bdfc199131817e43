#pragma once

#include "models/domain/clicks/click_reason.h"
#include "models/domain/links/link.h"
#include "models/domain/links/visitor.h"
#include "server/http/exchange.h"

#include <functional>

namespace linkdesk::redirect {

/// What a visit met, and how it was counted.
struct VisitOutcome
{
    /// Empty if there is no such link.
    std::optional<links::LinkState> state;
    /// Empty if it was not counted.
    std::optional<clicks::ClickReason> reason;
    clicks::Device device = clicks::Device::Other;
    clicks::BotKind botKind = clicks::BotKind::Other;
};

/// Sees each visit with its answer, which it may still change. It runs on the service's threads, and must not wait.
using VisitObserver = std::function<void(http::Exchange &, const VisitOutcome &)>;

/// Lets a rehearsal say whom a visit is to be routed as. It runs on the same threads.
using VisitorOverride = std::function<std::optional<links::Visitor>(const http::Request &)>;

} // namespace linkdesk::redirect
