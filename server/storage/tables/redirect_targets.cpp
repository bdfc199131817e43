#include "server/storage/tables/redirect_targets.h"

#include "models/core/ascii.h"

#include <QtEndian>

#include <utility>

namespace linkdesk::storage {
namespace {

/// The fixed part of a packed target, which the three texts follow. Nodes share it through Redis, so it is the same
/// for every compiler, and a change to it needs another marker.
struct Head
{
    /// The first release's entries were CBOR arrays, which start otherwise.
    static constexpr quint8 formatMarker = 0xf0;
    enum Flag : quint8 { ForwardQuery = 1, Disabled = 2, Deleted = 4, HasExtras = 8, FurtherAlias = 16 };

    /// The marker, plus the kind of code.
    quint8 markedKind;
    quint8 flags;
    quint16_le status;
    quint16_le locationSize;
    quint16_le fallbackSize;
    qint64_le linkId;
    qint64_le startsAt;
    qint64_le endsAt;
    quint32_le campaignId;
    quint32_le channelId;
};
static_assert(sizeof(Head) == 40);

/// Follows the head of the few links that need it. The routes then follow the fallback.
struct Extras
{
    quint32_le routesSize;
    qint32_le clickLimit;
    qint32_le version;
};

constexpr qint64 noTime = std::numeric_limits<qint64>::min();

std::optional<Instant> unpackTime(qint64 millis)
{
    return millis == noTime ? std::nullopt : std::optional(instantFromMillis(millis));
}

Head headOf(std::string_view bytes)
{
    return qFromUnaligned<Head>(bytes.data());
}

std::size_t extrasSizeOf(const Head &head)
{
    return (head.flags & Head::HasExtras) != 0 ? sizeof(Extras) : 0;
}

Extras extrasOf(const Head &head, std::string_view afterHead)
{
    return extrasSizeOf(head) != 0 ? qFromUnaligned<Extras>(afterHead.data()) : Extras{};
}

/// The code comes last, and a line break ends it.
RedirectTarget takeTarget(std::string_view &bytes)
{
    const auto take = [&](std::size_t size) { return std::exchange(bytes, bytes.substr(size)).substr(0, size); };
    const Head head = headOf(take(sizeof(Head)));
    const Extras extras = extrasOf(head, take(extrasSizeOf(head)));
    RedirectTarget target{.location = take(head.locationSize),
                          .fallback = take(head.fallbackSize),
                          .routes = take(extras.routesSize),
                          .linkId = head.linkId,
                          .campaignId = head.campaignId,
                          .channelId = head.channelId,
                          .codeKind = static_cast<links::CodeKind>(head.markedKind - Head::formatMarker),
                          .status = head.status,
                          .forwardQuery = (head.flags & Head::ForwardQuery) != 0,
                          .lifetime = {unpackTime(head.startsAt), unpackTime(head.endsAt),
                                       (head.flags & Head::Disabled) != 0, (head.flags & Head::Deleted) != 0},
                          .isFurtherAlias = (head.flags & Head::FurtherAlias) != 0,
                          .clickLimit = extras.clickLimit,
                          .version = extras.version};
    target.code = ascii::takeUntil(bytes, '\n');
    return target;
}

} // namespace

void RedirectTargets::append(const RedirectTarget &target)
{
    const links::Lifetime &lifetime = target.lifetime;
    const bool hasExtras = !target.routes.empty() || target.clickLimit != 0;
    Extras extras{};
    extras.routesSize = static_cast<quint32>(target.routes.size());
    extras.clickLimit = target.clickLimit;
    extras.version = target.version;
    Head head{};
    head.markedKind = static_cast<quint8>(Head::formatMarker + static_cast<int>(target.codeKind));
    head.flags =
        static_cast<quint8>((target.forwardQuery ? Head::ForwardQuery : 0) | (lifetime.disabled ? Head::Disabled : 0)
                            | (lifetime.deleted ? Head::Deleted : 0) | (hasExtras ? Head::HasExtras : 0)
                            | (target.isFurtherAlias ? Head::FurtherAlias : 0));
    head.status = static_cast<quint16>(target.status);
    head.locationSize = static_cast<quint16>(target.location.size());
    head.fallbackSize = static_cast<quint16>(target.fallback.size());
    head.linkId = target.linkId;
    head.startsAt = lifetime.startsAt ? toMillis(*lifetime.startsAt) : noTime;
    head.endsAt = lifetime.endsAt ? toMillis(*lifetime.endsAt) : noTime;
    head.campaignId = static_cast<quint32>(target.campaignId);
    head.channelId = static_cast<quint32>(target.channelId);
    m_bytes.reserve(m_bytes.size() + sizeof head + target.location.size() + target.fallback.size() + target.code.size()
                    + 1);
    m_bytes.append(reinterpret_cast<const char *>(&head), sizeof head);
    m_bytes.append(reinterpret_cast<const char *>(&extras), extrasSizeOf(head));
    m_bytes.append(target.location).append(target.fallback).append(target.routes).append(target.code).push_back('\n');
}

std::optional<RedirectTargets> RedirectTargets::fromBytes(std::string_view bytes)
{
    for (std::string_view rest = bytes; !rest.empty(); takeTarget(rest)) {
        if (rest.size() < sizeof(Head))
            return std::nullopt;
        const Head head = headOf(rest);
        if (head.markedKind < Head::formatMarker
            || head.markedKind > Head::formatMarker + static_cast<int>(links::CodeKind::Private)
            || rest.size() < sizeof head + extrasSizeOf(head))
            return std::nullopt;
        const std::size_t texts =
            std::size_t(head.locationSize) + head.fallbackSize + extrasOf(head, rest.substr(sizeof head)).routesSize;
        if (rest.find('\n', sizeof head + extrasSizeOf(head) + texts) == std::string_view::npos)
            return std::nullopt;
    }
    RedirectTargets targets;
    targets.setBytes(bytes);
    return targets;
}

std::vector<RedirectTarget> RedirectTargets::all() const
{
    std::vector<RedirectTarget> targets;
    for (std::string_view rest = m_bytes; !rest.empty();)
        targets.push_back(takeTarget(rest));
    return targets;
}

std::optional<RedirectTarget> RedirectTargets::match(std::string_view code) const
{
    // Giving an old link a further alias must not take visitors from a younger one.
    const auto rankOf = [](const RedirectTarget &target) {
        return std::tuple(target.isFurtherAlias, target.isFurtherAlias && target.lifetime.deleted, target.linkId);
    };
    std::optional<RedirectTarget> oldestAlias;
    for (std::string_view rest = m_bytes; !rest.empty();) {
        const RedirectTarget target = takeTarget(rest);
        if (target.code == code)
            return target;
        if (target.codeKind == links::CodeKind::Alias && (!oldestAlias || rankOf(target) < rankOf(*oldestAlias)))
            oldestAlias = target;
    }
    return oldestAlias;
}

} // namespace linkdesk::storage
