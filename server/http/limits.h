#pragma once

#include <chrono>
#include <cstddef>

namespace linkdesk::http {

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = 1024 * kibibyte;

/// The request line and the headers together.
inline constexpr std::size_t maxHeadBytes = 32 * kibibyte;
inline constexpr std::size_t maxFields = 250;

/// How much time and memory clients may take up.
struct Limits
{
    /// For the request line and the headers, and for each pause in a body.
    std::chrono::milliseconds headTimeout = std::chrono::seconds(10);
    std::chrono::milliseconds bodyTimeout = std::chrono::minutes(5);
    std::chrono::milliseconds idleTimeout = std::chrono::seconds(60);
    std::size_t connections = 10'000;
    /// All the bodies that are in memory at one time.
    std::size_t bufferedBodyBytes = 256 * mebibyte;
};

} // namespace linkdesk::http
