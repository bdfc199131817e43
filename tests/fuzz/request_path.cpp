#include "models/core/text.h"
#include "models/domain/links/alias.h"
#include "models/domain/links/printed_code.h"
#include "models/domain/links/url_text.h"
#include "server/api/call.h"
#include "server/clicks/click.h"
#include "server/http/request_reader.h"
#include "tests/fuzz/fuzz_target.h"

namespace linkdesk::fuzz {
namespace {

class SmallBodies final : public http::Handler
{
    http::BodyRule bodyRule(const http::Request &) const override { return {300}; }
    void handle(http::Exchange &) override {}
};

/// Takes a request through all that a visit or a call does with its bytes, and sums it up.
std::string use(const http::Request &request)
{
    static clicks::UserAgentMemo userAgents;
    const auto [code, strayQuery, strayLength] = links::readVisitPath(request.path, "/go");
    require(strayLength <= request.path.size(), "stray pairs are part of the path");
    require(std::ranges::all_of(code, links::isCodeCharacter), "a code has only a code's characters");
    for (const links::VisitPath &visit : links::readingsOfPath(request.path, "/go")) {
        require(visit.code == code || links::isPrintedCode(toQString(visit.code)),
                "a reading is a code that a link can have");
        require(visit.strayLength <= request.path.size(), "a stray query is part of the path");
    }
    std::string location;
    links::appendWithVisitorQuery(location, "https://shop.example/?a=1#top",
                                  strayQuery + '&' + std::string(request.query));
    require(location.starts_with("https://shop.example/?a=1") && location.find('#') == location.size() - 4,
            "a visitor only adds pairs");
    require(location.find_first_of("\r\n") == std::string::npos, "a visitor adds no header");
    const clicks::Click click = clicks::classify(request, userAgents);
    require(click.referrer.size() <= 100, "a referrer is short");
    require(request.body.size() <= 300, "a body keeps to its limit");
    return code + location + click.referrer + request.body + (api::parseBody(request.body) ? "+" : "-");
}

std::string readInPieces(std::string_view input, std::size_t pieceSize)
{
    const SmallBodies handler;
    http::Request request;
    http::RequestReader reader(request, handler);
    std::string summary;
    for (std::string_view unread = input.substr(0, 0);;) {
        const auto progress = reader.read(unread);
        const auto arrived = static_cast<std::size_t>(unread.data() - input.data()) + unread.size();
        if (progress == http::RequestReader::Progress::Complete) {
            summary += use(request);
            reader.reset();
        } else if (progress == http::RequestReader::Progress::Refused || arrived == input.size()) {
            return summary;
        } else {
            unread = {unread.data(), unread.size() + std::min(pieceSize, input.size() - arrived)};
        }
    }
}

} // namespace

void run(std::string_view input)
{
    require(readInPieces(input, input.size()) == readInPieces(input, 1 + input.size() % 13),
            "how the bytes arrive makes no difference");
}

} // namespace linkdesk::fuzz
