#pragma once

#include "models/domain/links/routing.h"

#include <string>
#include <string_view>

namespace linkdesk::links {

/// All that decides which of a link's destinations a visit gets.
struct Visitor
{
    static constexpr int lots = 100;

    Os os = Os::Other;
    /// The first choice in lower case, such as "de-at". Empty if there is none.
    std::string language;
    /// Two capitals. Empty if it is not known.
    std::string country;
    Instant at;
    /// From 0 to 99. The variants share these out in their order, and the link's own destination gets the highest.
    int lot = lots - 1;

    bool operator==(const Visitor &) const = default;
};

Os osOfUserAgent(std::string_view userAgent);

/// The language with the highest weight in an Accept-Language header, as Visitor::language has it.
std::string firstLanguageIn(std::string_view header);

} // namespace linkdesk::links
