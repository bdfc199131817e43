#pragma once

#include "models/domain/clicks/click_reason.h"
#include "server/clicks/user_agent.h"
#include "server/http/exchange.h"
#include "server/storage/tables/counters.h"
#include "server/visits/origin.h"

namespace linkdesk::clicks {

enum class ClickClass : quint8 { Test, Bot, Late, Person };

/// All that is kept of a visit. The visitor's address and user agent are not part of it.
struct Click
{
    ClickClass clickClass = ClickClass::Person;

    Device device = Device::Other;
    /// The host of the page that a person came from, in lower case. Empty for a direct visit.
    std::string referrer;
    ClickReason reason = ClickReason::Person;
    BotKind botKind = BotKind::Other;
    visits::Country country{};
    /// The name of the rule or variant that a person was sent by. Empty for the link's own destination.
    std::string destination;

    /// Makes it a bot's.
    void expose(BotKind kind)
    {
        clickClass = ClickClass::Bot;
        botKind = kind;
    }

    /// For a link that has ended: a person's click becomes a late one.
    void markLate()
    {
        if (clickClass == ClickClass::Person)
            *this = {.clickClass = ClickClass::Late, .reason = ClickReason::Late};
    }
};

/// Puts a visit into the first class that fits.
Click classify(const http::Request &request, UserAgentMemo &userAgents);

} // namespace linkdesk::clicks
