#include "models/links/url_text.h"

#include "models/core/ascii.h"
#include "models/links/alias.h"

#include <array>
#include <set>

namespace linkdesk::links {
namespace {

constexpr auto notFound = std::string_view::npos;

int hexValue(char c)
{
    if (ascii::isDigit(c))
        return c - '0';
    c = ascii::toLower(c);
    return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

std::string nameOf(std::string_view pair)
{
    return formDecoded(pair.substr(0, pair.find('=')));
}

bool isSentenceResidue(std::string_view text)
{
    // The last five are the no-break space, the zero-width space and its three relatives.
    static constexpr auto marks = std::to_array<std::string_view>(
        {"/",  ".",  ",",  ";",  ":",  "!",      "?",      ")",      "]",      "}",     ">", "\"",
         "'",  "*",  " ",  "…",  "”",  "“",      "’",      "‘",      "»",      "«",     "›", "。",
         "、", "，", "！", "？", "）", "\u00a0", "\u200b", "\u200c", "\u2060", "\ufeff"});
    while (!text.empty()) {
        const auto mark = std::ranges::find_if(marks, [&](std::string_view m) { return text.starts_with(m); });
        if (mark == marks.end())
            return false;
        text.remove_prefix(mark->size());
    }
    return true;
}

} // namespace

UrlParts splitUrl(std::string_view url)
{
    UrlParts parts;
    url = url.substr(0, url.find('#'));
    parts.path = ascii::takeUntil(url, '?');
    parts.query = url;
    if (const std::size_t colon = parts.path.find_first_of(":/");
        colon != notFound && parts.path.substr(colon).starts_with("://")) {
        parts.scheme = parts.path.substr(0, colon);
        parts.path.remove_prefix(colon + 3);
        parts.authority = parts.path.substr(0, parts.path.find('/'));
        parts.path.remove_prefix(parts.authority.size());
    }
    return parts;
}

std::string percentDecoded(std::string_view text)
{
    std::string decoded;
    decoded.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '%' && i + 2 < text.size() && hexValue(text[i + 1]) >= 0 && hexValue(text[i + 2]) >= 0) {
            decoded += static_cast<char>(hexValue(text[i + 1]) * 16 + hexValue(text[i + 2]));
            i += 2;
        } else {
            decoded += text[i];
        }
    }
    return decoded;
}

std::string formDecoded(std::string_view text)
{
    std::string spaced(text);
    std::ranges::replace(spaced, '+', ' ');
    return percentDecoded(spaced);
}

bool hasParameter(std::string_view query, std::string_view decodedName)
{
    while (!query.empty()) {
        if (nameOf(ascii::takeUntil(query, '&')) == decodedName)
            return true;
    }
    return false;
}

void appendWithVisitorQuery(std::string &out, std::string_view destination, std::string_view visitorQuery)
{
    if (visitorQuery.empty()) {
        out += destination;
        return;
    }
    // Names are compared decoded, as the shop will read them: "%70rice" must not get past "price".
    std::set<std::string> kept{std::string(testParameter)};
    const std::string_view ownQuery = splitUrl(destination).query;
    for (std::string_view rest = ownQuery; !rest.empty();) {
        if (const std::string_view pair = ascii::takeUntil(rest, '&'); !pair.empty())
            kept.insert(nameOf(pair));
    }

    const std::string_view beforeFragment = destination.substr(0, destination.find('#'));
    std::string_view separator = "&";
    if (!ascii::contains(beforeFragment, "?"))
        separator = "?";
    else if (ownQuery.empty() || ownQuery.ends_with('&'))
        separator = "";

    out += beforeFragment;
    while (!visitorQuery.empty()) {
        const std::string_view pair = ascii::takeUntil(visitorQuery, '&');
        if (pair.empty() || kept.contains(nameOf(pair)))
            continue;
        out.append(separator).append(pair);
        separator = "&";
    }
    out += destination.substr(beforeFragment.size());
}

std::string codeInPath(std::string_view path)
{
    if (!path.starts_with('/'))
        return {};
    std::string code = percentDecoded(path.substr(1));
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(code, isCodeCharacter) - code.begin());
    if (length < minAliasLength || length > maxAliasLength || !isSentenceResidue(std::string_view(code).substr(length)))
        return {};
    code.resize(length);
    return code;
}

} // namespace linkdesk::links
