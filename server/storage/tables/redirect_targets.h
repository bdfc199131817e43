#pragma once

#include "models/domain/links/link.h"

#include <string>
#include <string_view>
#include <vector>

namespace linkdesk::storage {

/// What a redirect needs to know of a link. Its texts are views into the RedirectTargets that it came from.
struct RedirectTarget
{
    std::string_view code;
    std::string_view location;
    /// The link's own fallback, or else its campaign's.
    std::string_view fallback;
    /// The bytes of a links::RouteTable.
    std::string_view routes;
    qint64 linkId = 0;
    qint64 campaignId = 0;
    qint64 channelId = 0;
    links::CodeKind codeKind = links::CodeKind::Generated;
    int status = links::defaultRedirectStatus;
    bool forwardQuery = true;
    links::Lifetime lifetime;
    /// Whether `code` is not the link's own, but one of its further aliases. One that was removed counts as deleted.
    bool isFurtherAlias = false;
    /// Zero for none. The version is kept only with a limit.
    int clickLimit = 0;
    int version = 0;
};

/// The links whose codes are the same but for case. Nearly always there is one.
/// They are packed into one block, as a cache holds hundreds of thousands of these.
class RedirectTargets
{
public:
    void append(const RedirectTarget &target);

    bool isEmpty() const { return m_bytes.empty(); }
    std::string_view bytes() const { return m_bytes; }
    /// Takes what bytes() gave in any process, unless it is damaged or in another format.
    static std::optional<RedirectTargets> fromBytes(std::string_view bytes);
    /// Takes it unchecked.
    void setBytes(std::string_view bytes) { m_bytes = bytes; }

    std::vector<RedirectTarget> all() const;
    /// The link with exactly this code, or else the oldest custom alias, or else a further alias.
    std::optional<RedirectTarget> match(std::string_view code) const;

private:
    std::string m_bytes;
};

} // namespace linkdesk::storage
