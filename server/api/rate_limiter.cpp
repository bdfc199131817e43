#include "server/api/rate_limiter.h"

#include <cmath>

namespace linkdesk::api {
namespace {

using Hours = std::chrono::duration<double, std::ratio<3600>>;

/// Keeps a rounding error from costing a caller who waited as told one more second.
constexpr double tolerance = 1e-9;

} // namespace

std::chrono::seconds RateLimiter::waitFor(qint64 keyId, Instant now)
{
    if (m_capacity == 0)
        return {};
    const std::scoped_lock lock(m_mutex);
    const double missing = std::max(0.0, 1 - tolerance - tokensOf(keyId, now));
    return std::chrono::ceil<std::chrono::seconds>(Hours(missing / static_cast<double>(m_capacity)));
}

void RateLimiter::take(qint64 keyId, Instant now)
{
    refund(keyId, -1, now);
}

void RateLimiter::refund(qint64 keyId, qint64 count, Instant now)
{
    if (m_capacity == 0)
        return;
    const std::scoped_lock lock(m_mutex);
    tokensOf(keyId, now) += static_cast<double>(count);
}

double &RateLimiter::tokensOf(qint64 keyId, Instant now)
{
    const auto capacity = static_cast<double>(m_capacity);
    auto bucket = m_buckets.find(keyId);
    if (bucket == m_buckets.end())
        bucket = m_buckets.insert(keyId, {capacity, now});
    const double elapsed = std::max(0.0, Hours(now - std::exchange(bucket->filledAt, now)).count());
    return bucket->tokens = std::min(capacity, bucket->tokens + elapsed * capacity);
}

} // namespace linkdesk::api
