#pragma once

#include <string>
#include <string_view>

/// Works on URLs as text. QUrl and QUrlQuery rebuild what they parse, and so change escapes, braces and plus signs.
namespace linkdesk::links {

/// The pieces of a URL or of a request's target, as views into it. Each lacks its delimiter.
struct UrlParts
{
    std::string_view scheme;
    std::string_view authority;
    std::string_view path;
    std::string_view query;
};

UrlParts splitUrl(std::string_view url);

/// Undoes percent-encoding. A percent sign that starts no escape stays as it is.
std::string percentDecoded(std::string_view text);

/// The same for a name or value in a query, where a plus sign is a space.
std::string formDecoded(std::string_view text);

/// The parameter that marks a visit as a test.
inline constexpr std::string_view testParameter = "ld-test";

bool hasParameter(std::string_view query, std::string_view decodedName);

/// Appends to `out` the destination with the visitor's pairs added byte for byte before its fragment.
/// The test marker and any name that the destination already has are left out.
void appendWithVisitorQuery(std::string &out, std::string_view destination, std::string_view visitorQuery);

/// The code that a request's path asks for, without what a sentence or a paste left behind it.
/// Empty if the path cannot be a short link.
std::string codeInPath(std::string_view path);

} // namespace linkdesk::links
