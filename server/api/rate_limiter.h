#pragma once

#include "models/core/instant.h"

#include <QHash>

#include <mutex>

namespace linkdesk::api {

/// A token bucket for each key, which refills evenly over an hour. Thread-safe.
class RateLimiter
{
public:
    /// A capacity of zero lifts the limit.
    explicit RateLimiter(qint64 capacity)
        : m_capacity(capacity)
    {}

    qint64 capacity() const { return m_capacity; }

    /// How long until the key has a token. Zero if it has one now.
    std::chrono::seconds waitFor(qint64 keyId, Instant now);
    void take(qint64 keyId, Instant now);
    /// Returns the tokens of links whose transaction was undone.
    void refund(qint64 keyId, qint64 count, Instant now);

private:
    struct Bucket
    {
        double tokens;
        Instant filledAt;
    };

    double &tokensOf(qint64 keyId, Instant now);

    const qint64 m_capacity;
    std::mutex m_mutex;
    QHash<qint64, Bucket> m_buckets;
};

} // namespace linkdesk::api
