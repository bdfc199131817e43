#include "server/clicks/click.h"

#include "models/core/ascii.h"
#include "models/domain/links/url_text.h"
#include "server/visits/header_signs.h"

namespace linkdesk::clicks {
namespace {

bool isPrefetch(const http::Request &request)
{
    return std::ranges::any_of(request.fields, [](const http::Request::Field &field) {
        const auto isNamed = [&](std::string_view name) { return ascii::equalIgnoringCase(field.name, name); };
        if (!isNamed("Sec-Purpose") && !isNamed("Purpose") && !isNamed("X-Purpose") && !isNamed("X-Moz"))
            return false;
        const std::string purpose = ascii::lowered(field.value);
        return ascii::contains(purpose, "prefetch") || ascii::contains(purpose, "prerender")
               || ascii::contains(purpose, "preview");
    });
}

std::string referrerOf(const http::Request &request)
{
    constexpr std::size_t longestHost = 100;
    const std::string_view page = request.header("Referer").value_or("");
    if (page.empty())
        return {};
    std::string_view host = links::splitUrl(page).authority;
    host.remove_prefix(host.rfind('@') + 1);
    host = host.substr(0, host.find(':'));
    const auto isHostCharacter = [](char c) { return ascii::isLetterOrDigit(c) || c == '.' || c == '-' || c == '_'; };
    if (host.empty() || host.size() > longestHost || !ascii::isLetterOrDigit(host.front())
        || !std::ranges::all_of(host, isHostCharacter)) {
        return storage::otherReferrer;
    }
    return ascii::lowered(host);
}

} // namespace

Click classify(const http::Request &request, UserAgentMemo &userAgents)
{
    using Reason = ClickReason;
    if (request.header("X-Linkdesk-Test"))
        return {.clickClass = ClickClass::Test, .reason = Reason::TestHeader};
    if (links::hasParameter(request.query, links::testParameter))
        return {.clickClass = ClickClass::Test, .reason = Reason::TestParameter};
    const std::string_view userAgent = request.header("User-Agent").value_or("");
    if (request.method == "HEAD")
        return {.clickClass = ClickClass::Bot, .reason = Reason::Head, .botKind = visits::kindOfProgram(userAgent)};
    if (isPrefetch(request))
        return {.clickClass = ClickClass::Bot, .reason = Reason::Prefetch, .botKind = BotKind::Preview};
    const auto device = userAgents.deviceOfPerson(userAgent);
    if (!device)
        return {.clickClass = ClickClass::Bot,
                .reason = userAgent.empty() ? Reason::NoUserAgent : Reason::BotUserAgent,
                .botKind = visits::kindOfProgram(userAgent)};

    return {ClickClass::Person, *device, referrerOf(request)};
}

} // namespace linkdesk::clicks
