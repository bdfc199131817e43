#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace linkdesk::fuzz {

/// What each fuzzer does with one input.
void run(std::string_view input);

inline void require(bool holds, const char *promise)
{
    if (!holds) {
        std::fprintf(stderr, "Broken: %s\n", promise);
        std::abort();
    }
}

} // namespace linkdesk::fuzz
