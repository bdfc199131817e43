#include "server/redirect/visitor_pages.h"

#include <array>

namespace linkdesk::redirect {
namespace {

struct Page
{
    int status;
    std::string html;
};

Page makePage(int status, std::string_view heading, std::string_view advice)
{
    std::string html = R"(<!doctype html><html lang="en"><meta charset="utf-8">)"
                       R"(<meta name="viewport" content="width=device-width,initial-scale=1">)"
                       R"(<meta name="color-scheme" content="light dark"><meta name="robots" content="noindex">)"
                       R"(<style>body{font:1rem/1.5 system-ui,sans-serif;max-width:30rem;margin:20vh auto 0;)"
                       R"(padding:0 1.5rem}h1{font-size:1.5rem;margin:0}p{opacity:.75}</style>)";
    html.append("<title>").append(heading).append("</title>");
    html.append("<h1>").append(heading).append("</h1><p>").append(advice).append("</p></html>\n");
    return {status, html};
}

} // namespace

void answerWith(VisitorPage page, http::Response &response)
{
    static const std::array pages{
        makePage(404, "This link was not found",
                 "Check it for a typing mistake. If it is new, it may not be live yet."),
        makePage(410, "This link has expired", "It was meant to work for a limited time, which is now over."),
        makePage(410, "This link is no longer available", "Its sender has turned it off."),
        makePage(405, "This link cannot be used that way", "Open it in a browser."),
        makePage(503, "This link cannot be opened just now", "Please try again in a moment.")};

    const Page &chosen = pages.at(static_cast<std::size_t>(page));
    response.start(chosen.status);
    response.addHeader("Cache-Control", "no-store");
    if (page == VisitorPage::WrongMethod)
        response.addHeader("Allow", "GET, HEAD");
    if (page == VisitorPage::Unavailable)
        response.addHeader("Retry-After", "1");
    response.setBody("text/html; charset=utf-8", chosen.html);
}

} // namespace linkdesk::redirect
