#include "models/domain/links/visitor.h"

#include "models/core/ascii.h"

namespace linkdesk::links {
namespace {

std::string_view withoutBlanks(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// In thousandths, from what follows the semicolon in "de;q=0.8".
int weightOf(std::string_view parameter)
{
    constexpr int full = 1000;
    parameter = withoutBlanks(parameter);
    if (!ascii::equalIgnoringCase(parameter.substr(0, 3), "q=0"))
        return full;
    int weight = 0;
    int unit = full;
    for (const char c : parameter.substr(std::min<std::size_t>(4, parameter.size()), 3))
        weight += ascii::isDigit(c) ? (c - '0') * (unit /= 10) : 0;
    return weight;
}

} // namespace

Os osOfUserAgent(std::string_view userAgent)
{
    userAgent = userAgent.substr(0, 600);
    const auto has = [userAgent](std::string_view word) { return ascii::contains(userAgent, word); };
    // Microsoft's phones name Android and the iPhone too, and its consoles Windows.
    if (has("Windows"))
        return has("Windows Phone") || has("Xbox") ? Os::Other : Os::Windows;
    if (has("Android"))
        return Os::Android;
    // An iPad that asks for desktop pages calls itself a Mac. Only its apps and other makers' browsers give it away.
    if (has("iPhone") || has("iPad") || has("iPod") || has("iOS") || (has("Macintosh") && has(" Mobile/")))
        return Os::Ios;
    return has("Macintosh") ? Os::Macos : Os::Other;
}

std::string firstLanguageIn(std::string_view header)
{
    std::string_view best;
    int bestWeight = 0;
    for (header = header.substr(0, 200); !header.empty() && bestWeight < weightOf({});) {
        std::string_view item = ascii::takeUntil(header, ',');
        const std::string_view language = withoutBlanks(ascii::takeUntil(item, ';'));
        if (const int weight = weightOf(item); !language.empty() && weight > bestWeight) {
            best = language;
            bestWeight = weight;
        }
    }
    std::string language = ascii::lowered(best);
    std::ranges::replace(language, '_', '-');
    return language;
}

} // namespace linkdesk::links
